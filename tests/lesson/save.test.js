import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { range } from '../../src/common/numbers.ts';
import { seededRandom, shuffled } from '../../src/common/random.ts';
import { beginLesson, isDone, isInRound } from '../../src/lesson/core/progress.ts';
import { resultOf } from '../../src/lesson/core/result.ts';
import { loadSave, saveOf } from '../../src/lesson/core/save.ts';
import { scoreOf } from '../../src/results/score.ts';
import { anySeed, forAll } from '../support/properties.js';
import { deal, expert, finished, mistaken, numbered, openTiles, planOf, tried } from './pupils.js';

const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url)));
const stored = (progress) => JSON.parse(JSON.stringify(saveOf('playing', progress)));

function guessed(start, moves, seed) {
  const random = seededRandom(seed);
  return range(moves).reduce((progress) => {
    if (isDone(progress)) return progress;
    if (!isInRound(progress)) return deal(progress);
    const guess = shuffled(openTiles(progress), random).map(({ at }) => at);
    return tried(progress, random(2) ? expert(progress) : guess);
  }, start);
}

test('a lesson goes on the same from a save at any point', () => {
  const variant = fc.constantFrom('classic', 'memory', 'connect');
  forAll([anySeed, variant, fc.nat(60)], (seed, variant, moves) => {
    const plan = planOf({ variant, roundSize: 5, pairs: numbered(9) });
    const progress = guessed(beginLesson({ ...plan, seed }), moves, seed);
    const twin = loadSave(stored(progress), plan);
    assert.deepEqual(
      [stored(twin), stored(finished(twin))],
      [stored(progress), stored(finished(progress))],
    );
  });
});

test('the largest save fits in 4,000 characters', () => {
  const pairs = numbered(512).map((pair, place) => [...pair, { id: 46_655 - 7 * place }]);
  const plan = planOf({ id: 'x'.repeat(100), pairs, roundSize: 18, seed: -(2 ** 31) });
  let progress = deal(
    beginLesson(plan, {
      outcomes: Array(512).fill('guessedOf4'),
      confusions: Array(8).fill([0, 1]),
      elapsedMs: 1e9,
    }),
  );
  const onBoard = progress.round.hand.pairs;
  for (const at of range(1500))
    progress = mistaken(progress, onBoard[at % 18], onBoard[(at + 1) % 18]);
  for (const _ of range(17)) progress = tried(progress, expert(progress));
  assert.ok(JSON.stringify(stored(progress)).length < 4000);
  assert.deepEqual(
    resultOf(finished(loadSave(stored(progress), plan))),
    resultOf(finished(progress)),
  );
});

/** What a pupil has on each pair, by its id. */
const earned = ({ plan, marks, queue }) =>
  new Map(plan.pairIds.map((id, place) => [id, [marks[place].misses, queue.includes(place)]]));

test('after any edit, a pupil keeps what they have earned on the pairs that remain', () => {
  const pairs = numbered(9).map((pair, place) => [...pair, { id: 3 * place + 1 }]);
  const edits = [fc.shuffledSubarray(pairs, { minLength: 1 }), fc.nat(2), fc.boolean()];
  forAll([anySeed, fc.nat(70), ...edits], (seed, moves, remaining, addedCount, isReworded) => {
    const before = guessed(
      beginLesson(planOf({ id: 'unit', pairs, seed, roundSize: 5 })),
      moves,
      seed,
    );
    const added = range(addedCount).map((at) => [`new ${at}`, `neu ${at}`, { id: 100 + at }]);
    const reworded = remaining.map(([a, b, details]) => [isReworded ? `${a}!` : a, b, details]);
    const plan = planOf({
      id: 'unit',
      pairs: [...added, ...reworded],
      roundSize: 3,
      variant: 'memory',
    });
    const after = loadSave(stored(before), plan);
    const wanted = plan.pairIds.map((id) => [id, earned(before).get(id) ?? [0, true]]);
    assert.deepEqual([...earned(after)], wanted);
    assert.deepEqual(
      resultOf(finished(after)).pairs.map(({ misses }) => misses),
      wanted.map(([, [misses]]) => misses),
    );
  });
});

test('a corrected typo leaves even the board in play as it was', () => {
  const before = guessed(beginLesson(planOf({ id: 'unit' })), 4, 7);
  const plan = planOf({ id: 'unit', pairs: numbered(12).with(3, ['a3', 'corrected']) });
  assert.deepEqual(openTiles(loadSave(stored(before), plan)), openTiles(before));
});

test('new pairs reopen a finished lesson, whose best try earns nothing for them', () => {
  const done = finished(beginLesson(planOf({ id: 'unit', pairs: numbered(6) })));
  const reopened = loadSave(stored(done), planOf({ id: 'unit', pairs: numbered(8) }));
  assert.deepEqual(
    [resultOf(reopened), reopened.queue.toSorted(), scoreOf(reopened.best)],
    [null, [6, 7], 75],
  );
  assert.equal(scoreOf(finished(reopened).best), 100);
});

const released = fixture('saves-v1.json');
const shownTiles = (progress) =>
  progress.round.state.game.board.cards.map((_, at) => {
    const tile = openTiles(progress).find((each) => each.at === at);
    return tile ? progress.plan.pairs[tile.pair][tile.side] : null;
  });

for (const [name, { save, tiles, result }] of Object.entries(released.cases)) {
  test(`a version 1 save opens with its board and its result: ${name}`, () => {
    const progress = loadSave(save, planOf(released.deck));
    assert.deepEqual(
      [isInRound(progress) ? shownTiles(progress) : null, resultOf(progress)],
      [tiles, result],
    );
    const { score } = resultOf(finished(loadSave(stored(progress), progress.plan)));
    assert.equal(
      score,
      { betweenRounds: 71, midRound: 42, memoryWithFillers: 100 }[name] ?? result.score,
    );
  });
}

test('a version 1 save follows its deck through an edit that takes a pair from its board', () => {
  const { save } = released.cases.midRound;
  const pairs = released.deck.pairs.map((pair, place) => [...pair, { id: place + 1 }]).slice(1);
  const progress = loadSave(save, planOf({ id: save.deck, pairs }));
  assert.deepEqual(
    [...earned(progress).values()],
    [
      [1, true],
      [0, false],
      [0, true],
      [0, false],
      [1, true],
      [1, true],
    ],
  );
});

const faults = {
  'save-v1.json': { seed: 0.5, variant: 'x', misses: '', queue: 'zz', rounds: -1, isGraded: 1 },
  'save-v2.json': {
    seed: 0.5,
    pairs: '1',
    misses: '0',
    queued: 99,
    best: { outcomes: '1'.repeat(9), confusions: '', elapsedMs: 0 },
    activities: 'dance',
    stages: 'z'.repeat(12),
    set: 'zz',
  },
};

for (const [name, changes] of Object.entries(faults)) {
  test(`${name} opens whole, and a damaged one is refused by its field`, () => {
    const save = fixture(name);
    const progress = loadSave(save, planOf());
    assert.deepEqual([openTiles(progress).length, resultOf(finished(progress)).score], [10, 83]);
    const round = { ...save.round, attempts: '00', steps: [0] };
    for (const [field, value] of Object.entries({ ...changes, round }))
      assert.throws(
        () => loadSave({ ...save, [field]: value }, planOf()),
        new RegExp(`"${field}"`),
      );
    assert.throws(() => loadSave(save, planOf({ pairs: numbered(13) })), {
      code: 'save-other-deck',
    });
    assert.throws(() => loadSave({ ...save, version: 3 }, planOf()), { code: 'save-newer' });
  });
}
