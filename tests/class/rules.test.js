import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { newClassroom, obeyPupil, obeyTeacher, withPupil } from '../../src/class/core/classroom.ts';
import { randomCode, tidyCode } from '../../src/class/core/codes.ts';
import { lessonOf, pairsLearnt, progressOf, RULES } from '../../src/class/core/course.ts';
import { caughtUp } from '../../src/class/core/pupil-play.ts';
import { reportOf } from '../../src/class/core/report.ts';
import { pupilSightOf, teacherSightOf } from '../../src/class/core/sights.ts';
import { seededRandom } from '../../src/common/random.ts';
import { looksOf } from '../../src/deck/lookalikes.ts';
import { outlineOf } from '../../src/deck/outline.ts';
import { isDone } from '../../src/lesson/core/progress.ts';
import { ranked } from '../../src/race/places.ts';
import { afterCountdown } from '../../src/race/race.ts';
import { anySeed, forAll } from '../support/properties.js';
import { deckOf, nextStep } from './player.js';

/** A class whose clock reads 0 at the start. */
function begun(deck, names = ['Ada', 'Bea'], seed = 7) {
  const lesson = lessonOf(deck, RULES);
  const empty = newClassroom('CODE', { ...lesson, pairs: outlineOf(lesson.pairs, looksOf) }, seed);
  const room = names.reduce((each, name) => withPupil(each, name, 200), empty);
  return afterCountdown(obeyTeacher(room, { type: 'start', heat: 1 }, -3000), 0);
}

const progressAt = (room, seat) => progressOf(room.lesson, room.seed, room.racers[seat]);

function step(room, seat, { isWrong, now = 1000, elapsedMs = now, linkedAt = -5000 } = {}) {
  const { attempts: number } = room.racers[seat];
  const order = { ...nextStep(progressAt(room, seat), isWrong), heat: 1, number, elapsedMs };
  return obeyPupil(room, seat, order, { now, linkedAt });
}

function finished(room, seat, times) {
  while (room.racers[seat].finishedMs === null) room = step(room, seat, times);
  return room;
}

test("the judge's outline, a pupil's real deck and a replay always agree", () => {
  const side = fc.constantFrom(...'abcdefghijklmnopqrstuvwxyz', "l'a", 'l’a', {
    image: 'cat.png',
    alt: 'cat',
  });
  const decks = fc.record({
    pairs: fc.array(fc.tuple(side, side), { maxLength: 14 }),
    variant: fc.constantFrom('classic', 'memory', 'connect'),
    roundSize: fc.integer({ min: 2, max: 8 }),
  });
  forAll([decks, anySeed, fc.array(fc.boolean(), { maxLength: 30 })], (deck, seed, slips) => {
    let room = begun(deck, ['Ada'], seed);
    const sightNow = () => pupilSightOf(room, 0, 9);
    let play = caughtUp(null, sightNow(), [], deck);
    for (let number = 0; !isDone(play.progress); number++) {
      const order = { ...nextStep(play.progress, slips[number]), heat: 1, number, elapsedMs: 9 };
      play = caughtUp(play, sightNow(), [order], deck);
      room = obeyPupil(room, 0, order, { now: 9, linkedAt: 0 });
      const { pairs, misses } = room.racers[0];
      assert.deepEqual([pairs, misses], [pairsLearnt(play.progress), play.misses]);
    }
    assert.deepEqual([room.phase, room.racers[0].pairs], ['over', deck.pairs.length || 18]);
    assert.deepEqual(
      room.tally.map(({ misses }) => misses),
      play.progress.marks.slice(0, deck.pairs.length).map(({ misses }) => misses),
    );
    assert.deepEqual(caughtUp(null, sightNow(), [], deck), play);
  });
});

test('everyone gets the same pairs, each in their own arrangement', () => {
  const room = step(step(begun(deckOf(20)), 0), 1);
  const [ada, bea] = [0, 1].map((seat) => progressAt(room, seat).round);
  assert.deepEqual(ada.hand, bea.hand);
  assert.notDeepEqual(ada.state.tiles, bea.state.tiles);
});

test('a miss is tallied with what it was taken for, until its pupil is removed', () => {
  const room = step(step(begun(deckOf(2)), 0), 0, { isWrong: true });
  const [{ pair }] = progressAt(room, 0).answers;
  assert.deepEqual(
    [room.tally[pair], room.tally[1 - pair]],
    [
      { misses: 1, confusedWith: { [1 - pair]: 1 } },
      { misses: 0, confusedWith: {} },
    ],
  );
  assert.deepEqual(
    obeyTeacher(room, { type: 'remove', pupil: 1 }, 0).tally,
    begun(deckOf(2)).tally,
  );
});

test('a step counts once, in its own heat, and only if it can be taken', () => {
  const room = step(begun(deckOf(4)), 0);
  const obey = (order) =>
    obeyPupil(room, 0, { heat: 1, elapsedMs: 0, ...order }, { now: 0, linkedAt: 0 });
  const attempt = nextStep(progressAt(room, 0));
  assert.equal(obey({ ...attempt, number: 0 }), room);
  assert.equal(obey({ ...attempt, number: 1, heat: 0 }), room);
  for (const order of [
    { number: 2 },
    { first: 8 },
    { first: attempt.second },
    { type: 'deal', columns: 4 },
  ])
    assert.throws(() => obey({ ...attempt, number: 1, ...order }), { code: 'not-allowed' });
});

test("the judge's clock gives the time, unless an outage or the end held the step up", () => {
  const room = begun(deckOf(2));
  const timeOf = (start, times) => finished(start, 0, times).racers[0].finishedMs;
  assert.equal(timeOf(room, { now: 9000, elapsedMs: 1 }), 9000);
  assert.equal(timeOf(room, { now: 9000, elapsedMs: 4000, linkedAt: 8000 }), 4000);
  const ended = obeyTeacher(room, { type: 'end', heat: 1 }, 5000);
  assert.equal(timeOf(ended, { now: 9000, elapsedMs: 4000 }), 4000);
  assert.equal(step(ended, 0, { now: 9000, elapsedMs: 6000 }), ended);
});

test('a pupil learns their place at the end, unless ranks are hidden', () => {
  const racing = finished(begun(deckOf(2)), 1);
  const over = finished(racing, 0, { now: 2000 });
  const hidden = obeyTeacher(over, { type: 'settings', settings: { hidesRanks: true } }, 0);
  assert.deepEqual(
    [racing, over, hidden].map((room) => pupilSightOf(room, 1, 0).place),
    [null, 1, null],
  );
});

for (const [variant, misses] of Object.entries({ classic: 1, memory: 0 })) {
  test(`in ${variant}, a pupil who was only dealt a board ranks below one who picked wrongly`, () => {
    const dealt = step(step(begun(deckOf(4, { variant })), 0), 1);
    const over = obeyTeacher(step(dealt, 1, { isWrong: true }), { type: 'end', heat: 1 }, 5000);
    assert.deepEqual(
      [0, 1].map((seat) => pupilSightOf(over, seat, 0).place),
      [null, 1],
    );
    assert.deepEqual(
      reportOf(teacherSightOf(over, 0)).pupils.map((row) => [row.name, row.place, row.misses]),
      [
        ['Bea', 1, misses],
        ['Ada', 2, 0],
      ],
    );
  });
}

test('finishers rank by time, the rest by pairs and then misses, and equals share a place', () => {
  const row = (name, pairs, misses, finishedMs = null) => ({ name, pairs, misses, finishedMs });
  const rows = [
    row('e', 1, 0),
    row('d', 2, 5),
    row('c', 2, 1),
    row('C', 2, 1),
    row('b', 4, 0, 900),
    row('a', 4, 9, 800),
  ];
  assert.equal(
    ranked(rows)
      .map(({ name, place }) => name + place)
      .join(' '),
    'a1 b2 c3 C3 d5 e6',
  );
});

test('a code survives any case, width, spacing or look-alike letter', () => {
  forAll([anySeed], (seed) => {
    const code = randomCode(seededRandom(seed));
    assert.equal(tidyCode(` ${[...code.toLowerCase()].join('-')}\n`), code);
  });
  assert.equal(tidyCode('ｂ кмт\u200b ху'), 'BKMTXY');
});
