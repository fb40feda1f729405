import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { obeyPupil, obeyTeacher, withPupil } from '../../src/class/core/classroom.ts';
import { randomCode, tidyCode } from '../../src/class/core/codes.ts';
import { pairsLearnt, resultAt } from '../../src/class/core/course.ts';
import { caughtUp } from '../../src/class/core/pupil-play.ts';
import { reportOf } from '../../src/class/core/report.ts';
import { placedIn, pupilSightOf, teacherSightOf } from '../../src/class/core/sights.ts';
import { seededRandom } from '../../src/common/random.ts';
import { isDone, questionIn } from '../../src/lesson/core/progress.ts';
import { placed, ranked } from '../../src/race/places.ts';
import { withPresence } from '../../src/race/race.ts';
import { anySeed, forAll } from '../support/properties.js';
import { deckOf, nextStep } from './player.js';
import {
  begun,
  finished,
  joined,
  lobby,
  opened,
  ordered,
  progressAt,
  resultsIn,
  step,
} from './room.js';

test("the judge's deck with no media, a pupil's real one and a replay always agree", () => {
  const side = fc.constantFrom(...'abcdefghijklmnopqrstuvwxyz', "l'a", 'l’a', {
    image: 'cat.png',
    alt: 'cat',
  });
  const decks = fc.record({
    pairs: fc.array(fc.tuple(side, side), { maxLength: 14 }),
    variant: fc.constantFrom('classic', 'memory', 'connect'),
    roundSize: fc.integer({ min: 2, max: 8 }),
    activities: fc.subarray(['meet', 'match', 'choose', 'type']),
    direction: fc.constantFrom('forward', 'backward', 'both'),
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
    assert.deepEqual(room.racers[0].result, resultAt(deck, play.progress, play.misses));
    assert.deepEqual(ordered(room, { type: 'remove', pupil: 1 }).tally, begun(deck).tally);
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

test('a careful pupil comes before one who is quick and misses, and a guesser comes last', () => {
  let room = begun(deckOf(8, { activities: ['choose'] }), ['Quick', 'Guesser', 'Careful', 'Slow']);
  while (room.racers[0].misses < 3) room = step(room, 0, { isWrong: true });
  room = finished(room, 0, { now: 5000 });
  for (let guess = 0; room.racers[1].finishedMs === null; guess++) {
    const isAsked = questionIn(progressAt(room, 1));
    room = step(room, 1, { now: 6000, move: isAsked && { type: 'answer', value: guess % 3 } });
  }
  room = finished(finished(room, 2, { now: 16_000 }), 3, { now: 17_000 });
  assert.deepEqual(
    resultsIn(room).map(({ name, place }) => name + place),
    ['Careful1', 'Slow2', 'Quick3', 'Guesser4'],
  );
  assert.equal(resultsIn(room)[0].score, 100);
});

test('the judge marks a typed answer itself, whatever the order says of it', () => {
  const room = step(begun({ pairs: [['bear', 'der Bär']], activities: ['type'] }), 0);
  const verdictOn = (value) =>
    progressAt(step(room, 0, { move: { type: 'answer', value, verdict: 'right' } }), 0).answers[0]
      .verdict;
  assert.deepEqual(['Der Bär ', 'der Bar', 'Hund'].map(verdictOn), ['right', 'almost', 'wrong']);
});

test('the teacher picks one activity for a quick game, and then the whole deck again', () => {
  const waiting = lobby(deckOf(4, { activities: ['meet', 'match'] }));
  const quick = ordered(waiting, { type: 'activity', activity: 'type' });
  const whole = ordered(quick, { type: 'activity', activity: null });
  const firstOf = (room) => progressAt(step(opened(room), 0), 0).round.activity.name;
  assert.deepEqual([quick, whole].map(firstOf), ['type', 'meet']);
  assert.throws(() => ordered(opened(quick), { type: 'activity', activity: 'match' }), {
    code: 'not-allowed',
  });
  assert.throws(() => ordered(waiting, { type: 'activity', activity: 'meet' }), {
    code: 'bad-message',
  });
});

test('nobody in the lower half is given a place, until the teacher asks', () => {
  const names = [...'abcdefgh'];
  const over = names.reduce(
    (room, _, seat) => finished(room, seat, { now: 9000 - seat }),
    begun(deckOf(2), names),
  );
  const placesIn = (room) => names.map((_, seat) => pupilSightOf(room, seat, 0).place);
  assert.deepEqual(placesIn(over), [null, null, null, null, 4, 3, 2, 1]);
  assert.equal(
    placedIn(teacherSightOf(over, 0))
      .map(({ name }) => name)
      .join(''),
    'hgfeabcd',
  );
  const asked = ordered(over, { type: 'settings', settings: { showsAllPlaces: true } });
  assert.deepEqual(placesIn(asked), [8, 7, 6, 5, 4, 3, 2, 1]);
});

test('in a group of any size, the last is never given a place or left out alone', () => {
  forAll([fc.uniqueArray(fc.nat(100), { minLength: 3, maxLength: 12 })], (scores) => {
    const rows = scores.map((score) => ({ score, pairs: 1, misses: 0, finishedMs: null }));
    const unplaced = placed(rows, {}).filter(({ place }) => !place);
    assert.ok(unplaced.length > 1 && unplaced.some(({ score }) => score === Math.min(...scores)));
  });
});

test('names that no page came for are gone after "play again"', () => {
  const room = withPresence(
    withPupil(finished(begun(deckOf(2), ['Ada']), 0), 'Ghost', 200, 0),
    1,
    true,
  );
  assert.deepEqual(
    ordered(room, { type: 'rematch' }).racers.map(({ name }) => name),
    ['Ada'],
  );
});

test('when the game is ended before a check, a board cleared with no miss still counts', () => {
  let room = begun(deckOf(4), ['Ada', 'Idle']);
  for (const _ of ['deal', 1, 2, 3, 4]) room = step(room, 0);
  assert.deepEqual(
    resultsIn(ordered(room, { type: 'end' }, 5000)).map(({ score }) => score),
    [100, 0],
  );
});

test('a dotted capital makes no new name, and a dotless letter does', () => {
  const room = lobby(deckOf(2), ['İpek', 'Sıla', 'Sila', 'Strauß']);
  for (const name of ['ipek', 'İPEK', 'sıla', 'STRAUSS', 'Ｓｉｌａ'])
    assert.throws(() => joined(room, name), { code: 'name-taken' }, name);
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

test('with no scores, finishers rank by time, the rest by pairs and then misses, and equals share a place', () => {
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
