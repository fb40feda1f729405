// Simulated pupils, who know some pairs and guess at the rest. None learns, so a true score is what they know.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { selectionMover } from '../../src/activities/match/listening.ts';
import { range } from '../../src/common/numbers.ts';
import { seededRandom, shuffled } from '../../src/common/random.ts';
import { beginLesson, isInRound, outcomeOf } from '../../src/lesson/core/progress.ts';
import { resultOf } from '../../src/lesson/core/result.ts';
import { variantOf } from '../../src/match/core/variants.ts';
import { scoreOf } from '../../src/results/score.ts';
import { isCi } from '../support/ci.js';
import { anySeed, forAll } from '../support/properties.js';
import { deal, finished, found, numbered, openTiles, planOf, tried } from './pupils.js';

const PAIRS = 24;

/** Face down, they turn tiles at random, and recall only the last two. */
function turnTiles(progress, random) {
  const open = openTiles(progress);
  const last = progress.round.state.game.attempts.at(-1);
  const [first, other] = shuffled(open, random);
  const recalled = open.find(
    ({ at, pair }) =>
      pair === first.pair && at !== first.at && [last?.first, last?.second].includes(at),
  );
  return [first.at, (recalled ?? other).at];
}

function pupilWho({ knows, takesKnownFirst, eliminates }, random) {
  return (progress) => {
    const { deal, attempts } = progress.round.state.game;
    if (variantOf(deal).revealMs) return turnTiles(progress, random);
    const open = openTiles(progress);
    const first =
      (takesKnownFirst && open.find(({ pair, isSpare }) => knows(pair) && !isSpare)) || open[0];
    const isTried = ({ at }) =>
      attempts.some((made) =>
        [made.first, made.second].every((tile) => [at, first.at].includes(tile)),
      );
    const options = open.filter((tile) =>
      tile.side !== first.side && knows(first.pair)
        ? tile.pair === first.pair
        : tile.side !== first.side && !isTried(tile) && !(eliminates && knows(tile.pair)),
    );
    return [first.at, options[random(options.length)].at];
  };
}

/** Stops once only missed pairs are left, since nothing can change the score from there. */
function scoreWhen(settings, pupil) {
  let progress = beginLesson(planOf({ pairs: numbered(PAIRS), ...settings }));
  while (progress.queue.some((pair) => !progress.marks[pair].misses))
    progress = isInRound(progress) ? tried(progress, pupil(progress)) : deal(progress);
  return scoreOf({ outcomes: progress.marks.map(outcomeOf) });
}

const habits = {
  'take what they know first': { takesKnownFirst: true },
  'go in reading order': {},
  'take what they know first, and rule out the words that they know': {
    takesKnownFirst: true,
    eliminates: true,
  },
  'go in reading order, and rule out the words that they know': { eliminates: true },
};
const sizes = isCi ? range(17).map((step) => step + 2) : [2, 6];
const settings = [
  ...sizes.map((roundSize) => ({ roundSize })),
  { variant: 'memory', roundSize: 4 },
];

for (const [name, habit] of Object.entries(habits)) {
  test(`pupils who ${name} score within 9 points of what they know`, (t) => {
    for (const share of [50, 75, 100]) {
      const knows = (pair) => pair < (PAIRS * share) / 100;
      const means = settings.map((setting) => {
        const scores = range(share === 100 ? 5 : 150).map((seed) =>
          scoreWhen(
            { ...setting, seed: 1000 * seed },
            pupilWho({ ...habit, knows }, seededRandom(-seed)),
          ),
        );
        const mean = scores.reduce((sum, score) => sum + score) / scores.length;
        const isTrue = share === 100 ? mean === 100 : Math.abs(mean - share) <= 9;
        assert.ok(isTrue, `${mean} for ${share}% with ${JSON.stringify(setting)}`);
        return mean;
      });
      t.diagnostic(
        `${share}%: ${Math.min(...means).toFixed(1)} to ${Math.max(...means).toFixed(1)}`,
      );
    }
  });
}

test('full knowledge is 100 in every variant, at any size and with any recall of places', () => {
  const variant = fc.constantFrom('classic', 'memory', 'connect');
  const sizes = [fc.integer({ min: 2, max: 12 }), fc.integer({ min: 1, max: 20 })];
  forAll([anySeed, variant, ...sizes], (seed, variant, roundSize, count) => {
    const start = beginLesson(planOf({ seed, variant, roundSize, pairs: numbered(count) }));
    const forgetful = pupilWho({ knows: () => true }, seededRandom(seed));
    assert.equal(
      resultOf(finished(start, variant === 'memory' ? forgetful : undefined)).score,
      100,
    );
  });
});

test('the last pair of a round is not free', () => {
  const scores = range(100).map((seed) => {
    const pupil = pupilWho(
      { knows: (pair) => pair < 5, takesKnownFirst: true },
      seededRandom(seed),
    );
    return resultOf(finished(beginLesson(planOf({ seed, pairs: numbered(6) })), pupil)).score;
  });
  assert.deepEqual([...new Set(scores)].sort(), [100, 83]);
  assert.ok(scores.filter((score) => score === 100).length < 35);
});

test('two tiles of one side are no miss', () => {
  const start = deal(beginLesson(planOf({ pairs: numbered(4) })));
  const [first, second] = openTiles(start).filter(({ side }) => side === 0);
  assert.equal(resultOf(finished(tried(start, [first.at, second.at]))).score, 100);
});

test('a spare tile that is picked first blames the pair that it was taken for', () => {
  let progress = deal(beginLesson(planOf({ roundSize: 12 })));
  for (const pair of progress.round.hand.pairs) progress = found(progress, pair);
  const check = deal(progress);
  const [question, spare] = [openTiles(check)[0], openTiles(check).find(({ isSpare }) => isSpare)];
  assert.deepEqual(tried(check, [spare.at, question.at]).answers, [
    { pair: question.pair, verdict: 'wrong', takenFor: spare.pair, from: 0 },
  ]);
});

const word = (face) => ({ face, side: 0, content: 'dog' });
const sound = (face, side = 1) => ({ face, side, content: { audio: 'a.mp3', alt: 'a sound' } });

test('listening, and another tile of the same side, only move the selection', () => {
  const moves = selectionMover();
  assert.deepEqual(
    [
      moves(word(0), word(1)),
      moves(sound(0), sound(1)),
      moves(word(0), sound(0)),
      moves(word(1), sound(2)),
      moves(sound(2), word(2)),
      moves(word(1), sound(1)),
    ],
    [true, true, false, true, false, true],
  );
});

test('two sounds are paired by going straight back to the first', () => {
  const moves = selectionMover();
  const [first, second] = [sound(0, 0), sound(1)];
  assert.deepEqual([moves(first, second), moves(second, first)], [true, false]);
});

test('the first sound that is tried for a word is an answer if it is right, whatever came before', () => {
  const moves = selectionMover();
  assert.deepEqual([moves(word(0), sound(1)), moves(word(2), sound(2))], [true, false]);
});
