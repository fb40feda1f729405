import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../src/common/numbers.ts';
import { seededRandom } from '../../src/common/random.ts';
import { beginLesson, isDone, questionIn } from '../../src/lesson/core/progress.ts';
import {
  answered,
  deal,
  numbered,
  planOf,
  rightAnswerIn,
  stepped,
  steppedUntil,
} from '../lesson/pupils.js';

const begin = (given) => beginLesson(planOf({ activities: ['choose'], ...given }));

/** Every question of some lessons, with the index of its right option. */
function questionsOf(given, lessons = 20) {
  const questions = [];
  for (const seed of range(lessons))
    for (let at = begin({ ...given, seed: 100 * seed }); !isDone(at); at = stepped(at))
      if (questionIn(at)) questions.push({ ...questionIn(at), right: rightAnswerIn(at) });
  return questions;
}

test('no option is a second right answer, or the prompt itself', () => {
  const pairs = [
    ['big', 'groß'],
    ['Big!', 'weit'],
    ['large', 'Groß'],
    ['tall', { text: 'hoch', also: ['groß'] }],
    ['huge / big', 'riesig'],
    ['großartig', 'big'],
    ['great', 'großartig'],
    ...numbered(2),
  ];
  const offered = questionsOf({ pairs })
    .filter(({ pair }) => pair === 0)
    .flatMap(({ options }) => options);
  assert.deepEqual([...new Set(offered)].sort(), ['b0', 'b1', 'groß']);
});

test('options are of one kind and of like length, where the deck allows', () => {
  const pairs = range(5).flatMap((at) => [
    [`short ${at}`, `Hut${at}`],
    [`long ${at}`, `Ein ziemlich langer Satz mit der Nummer ${at}.`],
    [`picture ${at}`, { image: `${at}.png`, alt: `${at}` }],
  ]);
  const kindOf = (side) => (side.image ? 'picture' : side.length > 9 ? 'long' : 'short');
  for (const { prompt, options } of questionsOf({ pairs }))
    assert.deepEqual(options.map(kindOf), Array(4).fill(prompt.split(' ')[0]));
});

test('neither the place nor the length of an option gives it away', () => {
  const random = seededRandom(1);
  const pairs = range(24).map((at) => [
    `${at}`,
    String.fromCharCode(97 + at).repeat(3 + random(12)),
  ]);
  const questions = questionsOf({ pairs }, 40);
  const rankByLength = ({ options, right }) =>
    range(4)
      .sort((a, b) => options[a].length - options[b].length)
      .indexOf(right);
  for (const placeOf of [({ right }) => right, rankByLength])
    for (const place of range(4)) {
      const share = questions.filter((each) => placeOf(each) === place).length / questions.length;
      assert.ok(share > 0.17 && share < 0.33, `${share} at ${place}`);
    }
});

test('what a pupil took for the answer is offered again when the pair comes back', () => {
  for (const seed of range(10)) {
    const start = deal(begin({ pairs: numbered(40), seed }));
    const { pair, options } = questionIn(start);
    const wrong = (rightAnswerIn(start) + 1) % 4;
    const again = steppedUntil(answered(start, wrong), (at) => questionIn(at)?.pair === pair);
    assert.ok(questionIn(again).options.includes(options[wrong]));
  }
});

test('an option that is not there is refused', () => {
  const start = deal(begin({ pairs: numbered(2) }));
  for (const value of [2, -1, 0.5, '0', undefined])
    assert.throws(() => answered(start, value), { code: 'not-allowed' });
});
