import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { createActor } from 'xstate';
import { range } from '../../src/common/numbers.ts';
import { seededRandom, shuffled } from '../../src/common/random.ts';
import { lessonMachine } from '../../src/lesson/core/lesson-machine.ts';
import { beginLesson, resultOf } from '../../src/lesson/core/progress.ts';
import { loadSave, saveOf } from '../../src/lesson/core/save.ts';
import { fitRound } from '../../src/lesson/elements/layout.ts';
import { findPair } from '../../src/match/core/solvable.ts';
import { variantOf } from '../../src/match/core/variants.ts';
import { anySeed, forAll } from '../support/properties.js';

const numbered = (count) => range(count).map((index) => [`a${index}`, `b${index}`]);
const planOf = (more) => ({
  pairs: numbered(12),
  seed: 1,
  variant: 'classic',
  roundSize: 6,
  ...more,
});

function open(progress) {
  const actor = createActor(lessonMachine, { input: progress }).start();
  const lesson = {
    send: actor.send,
    state: () => actor.getSnapshot().value,
    progress: () => actor.getSnapshot().context,
    round: () => lesson.progress().round,
    save: () => saveOf(lesson.state(), lesson.progress()),
    attempt: ([first, second]) => actor.send({ type: 'attempt', first, second, elapsedMs: 1000 }),
    finishRound(player = expert) {
      while (lesson.state() === 'playing') lesson.attempt(player(lesson.round()));
    },
    finish(player) {
      while (lesson.state() !== 'done') {
        actor.send({ type: 'next' });
        lesson.finishRound(player);
      }
      return resultOf(lesson.progress());
    },
  };
  return lesson;
}

const begin = (more) => open(beginLesson(planOf(more)));
const openTiles = ({ game }) =>
  range(game.board.cards.length).filter((tile) => !game.board.cards[tile].matched);
const tileOf = ({ game }, face) => game.board.cards.findIndex((tile) => tile.face === face);
const expert = ({ game }) => findPair(game.board, variantOf(game.deal).reach);
const guesser = (random) => (round) => shuffled(openTiles(round), random).slice(0, 2);

/** Knows every pair, and every tile that has been turned, but no other. */
function perfectRecall(round) {
  const faceOf = (tile) => round.game.board.cards[tile].face;
  const seen = openTiles(round).filter((tile) => round.seen.has(tile));
  const partnerOf = (tile) =>
    seen.find((other) => other !== tile && faceOf(other) === faceOf(tile));
  const [fresh, another] = openTiles(round).filter((tile) => !round.seen.has(tile));
  const first = seen.find((tile) => partnerOf(tile) !== undefined) ?? fresh;
  return [first, partnerOf(first) ?? another];
}

test('in memory, perfect recall always scores 100', () => {
  forAll(
    [anySeed, fc.integer({ min: 2, max: 18 })],
    (seed, roundSize) => {
      assert.equal(
        begin({ seed, roundSize, variant: 'memory', pairs: numbered(20) }).finish(perfectRecall)
          .score,
        100,
      );
    },
    50,
  );
});

test('a guesser scores far less, in classic and in memory', (t) => {
  for (const variant of ['classic', 'memory']) {
    const scores = range(20).map(
      (seed) => begin({ seed, variant }).finish(guesser(seededRandom(seed))).score,
    );
    const mean = scores.reduce((sum, score) => sum + score) / scores.length;
    t.diagnostic(`${variant}: ${mean}`);
    assert.ok(mean < 35, `${variant}: ${mean}`);
  }
});

test('a missed pair comes back until it is found cleanly, and its misses stay counted', () => {
  const lesson = begin({ pairs: numbered(4) });
  const missed = [];
  for (const _ of [1, 2]) {
    lesson.send({ type: 'next' });
    missed.push(lesson.round().pairs.slice(0, 2));
    lesson.attempt([0, 1].map((face) => tileOf(lesson.round(), face)));
    lesson.finishRound();
    assert.deepEqual([lesson.state(), lesson.progress().queue], ['between', missed[0]]);
  }
  const { score, elapsedMs, pairs } = lesson.finish();
  assert.deepEqual([score, elapsedMs], [50, 3000]);
  assert.deepEqual(
    pairs,
    range(4).map((index) => ({ misses: missed[0].includes(index) ? 2 : 0 })),
  );
});

test('a hint counts as a miss, a lone pair gets company, and practice leaves the score alone', () => {
  const lesson = begin({ pairs: numbered(4) });
  lesson.send({ type: 'next' });
  const [hinted] = lesson.round().pairs;
  lesson.send({ type: 'hint', tile: tileOf(lesson.round(), 0) });
  const result = lesson.finish();
  for (const type of ['practise', 'next']) lesson.send({ type });
  assert.deepEqual(
    [result.score, lesson.round().pairs, lesson.round().fillers.length],
    [75, [hinted], 2],
  );
  lesson.attempt([0, 1].map((face) => tileOf(lesson.round(), face)));
  lesson.finishRound();
  assert.deepEqual([lesson.progress().queue, lesson.finish()], [[hinted], result]);
});

test('pairs that share a side never share a round, and every pair is played', () => {
  const word = fc.constantFrom('fast', 'schnell', 'almost', 'café', 'cafe\u0301', ...'abcdef');
  forAll(
    [fc.array(fc.tuple(word, word), { minLength: 1, maxLength: 20 }), anySeed],
    (pairs, seed) => {
      const lesson = begin({ pairs, seed });
      const played = [];
      while (lesson.state() !== 'done') {
        lesson.send({ type: 'next' });
        const { cards } = lesson.round().game.board;
        assert.equal(new Set(cards.map(({ face }) => face)).size, cards.length / 2);
        played.push(...lesson.round().pairs);
        lesson.finishRound();
      }
      assert.deepEqual(
        played.sort((a, b) => a - b),
        range(pairs.length),
      );
    },
  );
});

test('a lesson goes on the same from a save at any point', () => {
  const variant = fc.constantFrom('classic', 'memory', 'connect');
  forAll(
    [anySeed, variant, fc.nat(40)],
    (seed, name, moves) => {
      const plan = planOf({ variant: name, roundSize: 3, pairs: numbered(7) });
      const lesson = begin({ ...plan, seed });
      const player = guesser(seededRandom(seed));
      for (const _ of range(moves)) {
        if (lesson.state() === 'playing') lesson.attempt(player(lesson.round()));
        else lesson.send({ type: 'next' });
      }
      const twin = open(loadSave(JSON.parse(JSON.stringify(lesson.save())), plan));
      assert.deepEqual([twin.save(), twin.finish()], [lesson.save(), lesson.finish()]);
    },
    60,
  );
});

test('the largest save fits in 4,000 characters', () => {
  const lesson = begin({ pairs: numbered(512), roundSize: 18, seed: -(2 ** 31) });
  lesson.send({ type: 'next' });
  for (const _ of range(1500)) lesson.attempt([0, 1].map((face) => tileOf(lesson.round(), face)));
  for (const _ of range(17)) lesson.attempt(expert(lesson.round()));
  assert.ok(JSON.stringify(lesson.save()).length < 4000);
  assert.deepEqual(open(loadSave(lesson.save(), lesson.progress().plan)).finish(), lesson.finish());
});

test('a version 1 save opens whole, and a damaged one is refused by its field', () => {
  const version1 = JSON.parse(readFileSync(new URL('fixtures/save-v1.json', import.meta.url)));
  const lesson = open(loadSave(version1, planOf()));
  assert.deepEqual([lesson.save(), openTiles(lesson.round()).length], [version1, 10]);
  assert.equal(lesson.finish().score, 83);
  const faults = {
    seed: 0.5,
    variant: 'x',
    misses: '0',
    queue: 'zz',
    rounds: -1,
    isGraded: 1,
    round: { ...version1.round, attempts: '00' },
  };
  for (const [field, value] of Object.entries(faults))
    assert.throws(
      () => loadSave({ ...version1, [field]: value }, planOf()),
      new RegExp(`"${field}"`),
    );
  assert.throws(() => loadSave(version1, planOf({ pairs: numbered(13) })), {
    code: 'save-other-deck',
  });
});

test('a round shrinks until its texts fit the room', () => {
  const sizeFor = (text) => {
    const pairs = range(18).map((index) => [`${index}`, `${text} ${index}`]);
    return fitRound(beginLesson(planOf({ pairs, roundSize: 18 })), { width: 316, height: 490 })
      .size;
  };
  const [short, long] = ['dog', 'a long definition '.repeat(6)].map(sizeFor);
  assert.ok(short === 18 && long >= 2 && long < 8, `${short} and ${long}`);
});
