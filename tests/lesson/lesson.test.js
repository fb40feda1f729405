import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { pairsOn } from '../../src/activities/match/board.ts';
import { range } from '../../src/common/numbers.ts';
import { looksOf } from '../../src/deck/lookalikes.ts';
import { advance } from '../../src/lesson/core/engine.ts';
import { beginLesson, isDone } from '../../src/lesson/core/progress.ts';
import { resultOf } from '../../src/lesson/core/result.ts';
import { loadSave, saveOf } from '../../src/lesson/core/save.ts';
import { scoreOf } from '../../src/results/score.ts';
import { anySeed, forAll } from '../support/properties.js';
import {
  deal,
  finished,
  found,
  mistaken,
  numbered,
  planOf,
  roundFinished,
  tileOf,
} from './pupils.js';

const begin = (given) => beginLesson(planOf(given));

test('a miss is held against the pair picked first, which comes back until it is found cleanly', () => {
  const start = deal(begin({ pairs: numbered(6) }));
  const [pair, other] = start.round.hand.pairs;
  let progress = deal(roundFinished(mistaken(start, pair, other)));
  assert.equal(progress.round.hand.pairs[0], pair);
  progress = roundFinished(mistaken(progress, pair, other));
  assert.ok(progress.queue.includes(pair));
  assert.deepEqual(resultOf(finished(progress)), {
    score: 83,
    elapsedMs: 4000,
    pairs: range(6).map((each) => ({ misses: each === pair ? 2 : 0 })),
  });
});

test('a pair counts at once when found among five or more, and otherwise is asked again among spares', () => {
  const start = deal(begin({ roundSize: 6 }));
  const { pairs } = start.round.hand;
  const first = pairs.reduce(found, start);
  assert.deepEqual(first.queue.slice(-4), pairs.slice(2));
  const { hand } = deal(roundFinished(deal(first))).round;
  assert.deepEqual([hand.pairs, hand.spares.length], [pairs.slice(2), 4]);
});

test('a hint counts as a miss, and practice leaves the score alone', () => {
  const start = deal(begin({ pairs: numbered(4) }));
  const [hinted, other] = start.round.hand.pairs;
  const move = { type: 'hint', tile: tileOf(start, hinted, 0) };
  const done = finished(advance(start, { type: 'play', move }));
  const practice = deal(advance(done, { type: 'practise' }));
  assert.deepEqual([resultOf(done).score, practice.round.hand.pairs], [75, [hinted]]);
  const again = roundFinished(mistaken(practice, hinted, other));
  assert.deepEqual([again.queue, resultOf(finished(again))], [[hinted], resultOf(done)]);
});

test('starting again keeps the best try until a better one is finished', () => {
  const withMisses = (count, best) => {
    const start = deal(beginLesson(planOf({ pairs: numbered(4) }), best));
    const { pairs } = start.round.hand;
    const missed = pairs
      .slice(0, count)
      .reduce((each, pair) => mistaken(each, pair, pairs[3]), start);
    return finished(missed).best;
  };
  const bests = [];
  for (const count of [2, 3, 1]) bests.push(withMisses(count, bests.at(-1)));
  assert.deepEqual(bests.map(scoreOf), [50, 50, 75]);
});

function handsOf(given) {
  const hands = [];
  for (let progress = begin(given); !isDone(progress); hands.push(progress.round.hand))
    progress = roundFinished(deal(progress));
  return hands;
}

test('pairs that share a side never share a round, even as spares, and every pair is played', () => {
  const word = fc.constantFrom('fast', 'schnell', 'almost', 'café', 'cafe\u0301', ...'abcdef');
  forAll(
    [fc.array(fc.tuple(word, word), { minLength: 1, maxLength: 20 }), anySeed],
    (pairs, seed) => {
      const hands = handsOf({ pairs, seed });
      for (const hand of hands) {
        const sides = pairsOn(hand).flatMap((at) => [
          ...new Set(pairs[at].map((side) => side.normalize())),
        ]);
        assert.equal(new Set(sides).size, sides.length);
      }
      assert.equal(new Set(hands.flatMap((hand) => hand.pairs)).size, pairs.length);
    },
  );
});

test('sides that only look the same never share a round', () => {
  const deck = JSON.parse(
    readFileSync(new URL('fixtures/near-duplicate-sides.json', import.meta.url)),
  );
  for (const hand of range(20).flatMap((seed) => handsOf({ ...deck, seed })))
    assert.ok(![0, 1].every((pair) => pairsOn(hand).includes(pair)));
});

test('signs that look the same have the same looks, and those that differ do not', () => {
  const alike = [
    ['“so”', '"so"'],
    ['e-mail', 'e‑mail'],
    ['5 − 3', '5 – 3'],
    ['ＡＢＣ', 'ABC'],
    ['and…', 'and...'],
    ['ﬁn', 'fin'],
    ['Р', 'P'],
    ['сор', 'cop'],
    ['Tür\u00adschild', 'Türschild'],
  ];
  const unlike = [
    ['10²', '102'],
    ['H₂O', 'H2O'],
    ['si', 'sí'],
    ['Sie', 'sie'],
    ['か', 'が'],
    ['й', 'и'],
  ];
  const isAlike = ([a, b]) => looksOf(a) === looksOf(b);
  assert.deepEqual([alike.filter((each) => !isAlike(each)), unlike.filter(isAlike)], [[], []]);
});

test('an activity that knows nothing of tiles runs on the same engine and save', () => {
  const quiz = {
    name: 'type',
    asks: 'one',
    choose: ({ queue }) => ({ pairs: queue.slice(0, 1), spares: [], style: '' }),
    deal: ({ pairs: [pair] }, { pairs }) => ({ pair, wanted: pairs[pair][1], said: [] }),
    take: (round, { text }) => ({
      round: { ...round, said: [...round.said, text] },
      answers: [{ pair: round.pair, verdict: text === round.wanted ? 'right' : 'wrong' }],
    }),
    isOver: ({ said, wanted }) => said.includes(wanted),
    stepsOf: ({ said }) => said.map((text) => ({ type: 'say', text })),
    packStep: ({ text }) => text,
    unpackStep: (text) => ({ type: 'say', text }),
  };
  const plan = { ...planOf({ pairs: numbered(2) }), activities: [quiz], catalog: { type: quiz } };
  const say = (progress, text) => advance(progress, { type: 'play', move: { type: 'say', text } });
  let progress = loadSave(saveOf('playing', say(deal(beginLesson(plan)), 'no idea')), plan);
  assert.deepEqual(progress.round.state.said, ['no idea']);
  for (const next of [(same) => same, deal, deal]) {
    progress = next(progress);
    progress = say(progress, progress.round.state.wanted);
  }
  assert.equal(resultOf(progress).score, 50);
});
