// A few pairs at a time go through the activities.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { range } from '../../src/common/numbers.ts';
import { seededRandom } from '../../src/common/random.ts';
import { advance } from '../../src/lesson/core/engine.ts';
import {
  beginLesson,
  isDone,
  isInRound,
  isShowing,
  questionIn,
} from '../../src/lesson/core/progress.ts';
import { resultOf } from '../../src/lesson/core/result.ts';
import { loadSave, saveOf } from '../../src/lesson/core/save.ts';
import { isCi } from '../support/ci.js';
import { anySeed, forAll } from '../support/properties.js';
import {
  answered,
  deal,
  numbered,
  planOf,
  played,
  rightAnswerIn,
  stepped,
  steppedUntil,
  WHOLE_PATH,
} from './pupils.js';

const begin = (given) => beginLesson(planOf({ activities: WHOLE_PATH, ...given }));
const ended = (progress, knows, random) => steppedUntil(progress, isDone, knows, random);
const stored = (progress) => JSON.parse(JSON.stringify(saveOf('playing', progress)));
const asked = (progress) => steppedUntil(progress, questionIn);
const anyPath = fc.shuffledSubarray(WHOLE_PATH, { minLength: 1 });
const anyDirection = fc.constantFrom('forward', 'backward', 'both');

/** `activity pair` for each answer to the end, and `stop` at each place to stop. */
function logOf(start, knows) {
  const log = [];
  for (let at = start; !isDone(at); ) {
    const before = at;
    at = stepped(at, knows);
    log.push(...at.answers.map(({ pair }) => `${at.round.activity.name} ${pair}`));
    if (at.stops > before.stops) log.push('stop');
  }
  return log;
}

for (const [activities, margin] of [
  [WHOLE_PATH, 5],
  [['choose'], 9],
]) {
  test(`with ${activities}, the mean score is within ${margin} points of what pupils know`, (t) => {
    const means = [0, 25, 50, 75, 100].map((share) => {
      const scores = range(isCi ? 150 : 30).map((seed) => {
        const start = begin({ activities, pairs: numbered(24), seed: 1000 * seed });
        return resultOf(ended(start, (pair) => pair < share * 0.24, seededRandom(-seed))).score;
      });
      const mean = scores.reduce((sum, score) => sum + score) / scores.length;
      assert.ok(Math.abs(mean - share) <= (share === 100 ? 0 : margin), `${mean} for ${share}%`);
      return mean.toFixed(1);
    });
    t.diagnostic(means.join(', '));
  });
}

test('full knowledge is 100 on any path, and a path that asks nothing has no score', () => {
  const sizes = [fc.integer({ min: 1, max: 14 }), fc.integer({ min: 2, max: 8 })];
  forAll(
    [anySeed, anyPath, anyDirection, ...sizes],
    (seed, activities, direction, count, roundSize) => {
      const done = ended(begin({ seed, activities, direction, roundSize, pairs: numbered(count) }));
      assert.equal(resultOf(done).score, `${activities}` === 'meet' ? null : 100);
    },
  );
});

test('a set goes through every activity before the next begins, and sets are of like size', () => {
  const log = logOf(begin({ pairs: numbered(7) })).map((entry) => entry.split(' ')[0]);
  const firstSet = log.slice(0, log.indexOf('stop'));
  assert.deepEqual([...new Set(firstSet)], WHOLE_PATH);
  assert.equal(firstSet.filter((name) => name === 'meet').length, 4);
});

test('sixty known words take two answers each', () => {
  const questions = logOf(begin({ pairs: numbered(60) })).filter(
    (entry) => !/meet|stop/.test(entry),
  );
  assert.equal(questions.length, 126);
});

test('a pupil who says that they know the words goes straight to typing them', () => {
  let progress = deal(begin({ pairs: numbered(60) }));
  for (const _ of range(6)) progress = played(progress, { type: 'know' });
  assert.equal(deal(progress).round.activity.name, 'type');
});

test('a missed pair comes back after two others or more, even from the end of a set', () => {
  for (const place of range(6)) {
    let progress = asked(begin({ activities: ['type'] }));
    for (const _ of range(place)) progress = asked(answered(progress, rightAnswerIn(progress)));
    const { pair } = questionIn(progress);
    const log = logOf(answered(progress, null)).filter((entry) => entry !== 'stop');
    assert.ok(log.indexOf(`type ${pair}`) >= 2, `${place}: ${log}`);
  }
});

test('only the last activity that asks is graded, and it lets a pair go after three misses', () => {
  let isChoosing = true;
  const practised = steppedUntil(
    begin({ activities: ['choose', 'type', 'meet'], pairs: numbered(6) }),
    (at) => {
      isChoosing = at.round?.activity.name === 'choose';
      return false;
    },
    (pair) => !isChoosing && pair !== 2,
  );
  assert.deepEqual(
    resultOf(practised).pairs.map(({ misses }) => misses),
    [0, 0, 3, 0, 0, 0],
  );
  const again = deal(advance(practised, { type: 'practise' }));
  assert.deepEqual([questionIn(again).pair, resultOf(ended(again)).score], [2, 83]);
});

test('"I don\'t know" is a miss, and a wrong guess costs a third more', () => {
  const start = asked(begin({ activities: ['choose'], pairs: numbered(10) }));
  const scoreAfter = (value) => resultOf(ended(answered(start, value))).score;
  assert.deepEqual([scoreAfter(null), scoreAfter((rightAnswerIn(start) + 1) % 4)], [90, 86]);
});

test('an answer that is almost right earns the full mark if it is corrected at once', () => {
  const start = asked(begin({ activities: ['type'], pairs: [['bike', 'le vélo']] }));
  const almost = answered(start, 'le velo');
  assert.deepEqual([almost.answers[0].slip, isShowing(almost)], ['accent', false]);
  const scoreAfter = (text) => resultOf(ended(answered(almost, text))).score;
  assert.deepEqual([scoreAfter('le vélo'), scoreAfter('le vèlo')], [100, 0]);
});

test("another pair's answer is wrong however near, unless that pair has the same prompt", () => {
  const pairs = [
    ['yes', 'sí'],
    ['if', 'si'],
    ['yes / okay', 'vale'],
  ];
  const start = steppedUntil(
    begin({ activities: ['type'], pairs }),
    (at) => questionIn(at)?.pair === 0,
  );
  const outcomes = ['si', 'vale'].map((text) => answered(start, text).answers[0]);
  assert.deepEqual(
    outcomes.map(({ verdict, takenFor }) => [verdict, takenFor]),
    [
      ['wrong', 1],
      ['right', undefined],
    ],
  );
});

test('brackets, letter case and the column each tell two pairs apart', () => {
  for (const pairs of [
    [
      ['you (formal)', 'Sie'],
      ['you (informal)', 'du'],
    ],
    [
      ['Cobalt', 'Co'],
      ['Carbon monoxide', 'CO'],
    ],
    [
      ['Sie', 'you'],
      ['sie', 'they'],
    ],
  ]) {
    const start = steppedUntil(
      begin({ activities: ['type'], pairs }),
      (at) => questionIn(at)?.pair === 0,
    );
    assert.equal(answered(start, pairs[1][1]).answers[0].takenFor, 1);
  }
  const pairs = [
    ['pain', 'la douleur'],
    ['bread', 'pain'],
  ];
  const start = steppedUntil(
    begin({ activities: ['type'], pairs }),
    (at) => questionIn(at)?.pair === 0,
  );
  assert.equal(answered(start, 'bread').answers[0].verdict, 'wrong');
});

test('guessing earns as little among two or three options as among four', () => {
  for (const articles of [
    ['le', 'la'],
    ['der', 'die', 'das'],
  ]) {
    const pairs = range(24).map((at) => [`noun ${at}`, articles[at % articles.length]]);
    const scores = range(60).map((seed) => {
      const start = begin({ activities: ['choose'], pairs, seed: 1000 * seed });
      return resultOf(ended(start, (pair) => pair < 12, seededRandom(-seed))).score;
    });
    assert.ok(Math.abs(scores.reduce((sum, score) => sum + score) / 60 - 50) < 5, `${articles}`);
  }
});

test('a side that cannot be typed is chosen, or asked the other way round where both are allowed', () => {
  const pairs = [
    ['dog', { image: 'dog.png', alt: 'a dog' }],
    ['rain', 'word '.repeat(30)],
    ['cat', '🐈'],
    ['yes', 'ja'],
  ];
  const askedIn = (direction) =>
    logOf(begin({ activities: ['type'], pairs, direction }))
      .filter((each) => each !== 'stop')
      .sort();
  assert.deepEqual(askedIn('forward'), ['choose 0', 'choose 1', 'choose 2', 'type 3']);
  assert.deepEqual(askedIn('both'), ['type 0', 'type 1', 'type 2', 'type 3']);
});

test('the direction decides the side that is shown', () => {
  const promptsIn = (direction) => {
    const prompts = new Set();
    for (let at = begin({ activities: ['choose'], direction }); !isDone(at); at = stepped(at))
      prompts.add(questionIn(at)?.prompt[0] ?? '');
    return [...prompts].sort().join('');
  };
  assert.deepEqual(['forward', 'backward', 'both'].map(promptsIn), ['a', 'b', 'ab']);
});

test('the last answer gives the grade, with its feedback still in view', () => {
  const last = answered(asked(begin({ activities: ['type'], pairs: numbered(1) })), 'b0');
  const reloaded = loadSave(stored(last), last.plan);
  assert.deepEqual([isShowing(reloaded), resultOf(reloaded).score], [true, 100]);
});

function halfPlayed(given, steps) {
  const random = seededRandom(given.seed);
  let left = steps;
  return steppedUntil(
    begin(given),
    () => left-- <= 0,
    () => random(3) > 0,
    random,
  );
}

test('any path goes on the same from a save at any point, so a reload takes no miss back', () => {
  forAll([anySeed, anyPath, anyDirection, fc.nat(120)], (seed, activities, direction, steps) => {
    const progress = halfPlayed(
      { seed, activities, direction, pairs: numbered(9), roundSize: 4 },
      steps,
    );
    const twin = loadSave(stored(progress), progress.plan);
    assert.deepEqual(
      [questionIn(twin), stored(ended(twin))],
      [questionIn(progress), stored(ended(progress))],
    );
  });
});

test('misses outlast any change to the pairs and the activities, and the lesson can be finished', () => {
  const pairs = numbered(9).map((pair, place) => [...pair, { id: place + 1 }]);
  const asks = anyPath.filter((path) => `${path}` !== 'meet');
  const edits = [fc.option(asks), fc.shuffledSubarray(pairs, { minLength: 1 })];
  forAll([anySeed, asks, fc.nat(150), ...edits], (seed, activities, steps, others, remaining) => {
    const before = halfPlayed({ id: 'unit', seed, activities, pairs, roundSize: 4 }, steps);
    const plan = planOf({ id: 'unit', activities: others ?? activities, pairs: remaining });
    const reopened = loadSave(stored(loadSave(stored(before), plan)), plan);
    assert.deepEqual(
      resultOf(ended(reopened)).pairs.map(({ misses }) => misses),
      plan.pairIds.map((id) => before.marks[id - 1].misses),
    );
  });
});

test('cards that were only looked at earn nothing once the lesson asks', () => {
  const looked = ended(begin({ id: 'unit', activities: ['meet'] }));
  const reopened = loadSave(stored(looked), planOf({ id: 'unit', activities: ['meet', 'type'] }));
  assert.deepEqual([resultOf(reopened), reopened.queue.length], [null, 12]);
});

test('a save of 512 wrong guesses, in the middle of a long typed answer, fits in 4,000 characters', () => {
  const pairs = numbered(512).map((pair, place) => [...pair, { id: 46_655 - 7 * place }]);
  const plan = planOf({ id: 'x'.repeat(36), activities: ['type'], pairs, roundSize: 18 });
  const start = beginLesson(plan, {
    outcomes: Array(512).fill('guessedOf4'),
    confusions: Array(8).fill([0, 1]),
    elapsedMs: 1e9,
  });
  const marks = start.marks.map((mark) => ({ ...mark, misses: 1, guessedOf: 4 }));
  const progress = answered(deal({ ...start, marks }), 'x'.repeat(500));
  assert.ok(JSON.stringify(stored(progress)).length < 4000);
});

test('a save in mid-path opens whole', () => {
  const save = JSON.parse(readFileSync(new URL('fixtures/save-v2-path.json', import.meta.url)));
  const progress = loadSave(save, planOf({ activities: WHOLE_PATH }));
  assert.deepEqual(
    [isInRound(progress), progress.round.state.given, resultOf(ended(progress)).score],
    [true, ['no idea'], 91],
  );
});
