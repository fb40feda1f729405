import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { classroomAt } from '../../src/class/core/classroom.ts';
import { withoutRacer, withPresence } from '../../src/race/race.ts';
import { timeOf } from '../../src/race/times.ts';
import { forAll } from '../support/properties.js';
import { deckOf } from './player.js';
import { begun, finished, joined, ordered } from './room.js';

const racing = begun(deckOf(2));
/** Ada was last heard from at 10 s, and the teacher ended the game at 20 s. */
const ended = ordered(withPresence(racing, 0, true, 10_000), { type: 'end' }, 20_000);
const finishOf = (room, times, seat = 0) => finished(room, seat, times).racers[seat].finishedMs;
const at = (room, now, upSince = -9000) =>
  classroomAt(room, { now, upSince, catchUpMs: 30_000, unclaimedSeatMs: 60_000 });

test('a step is never later than it arrived, nor earlier than the judge last saw its pupil', () => {
  const time = fc.integer({ min: 0, max: 60_000 });
  const claim = fc.integer({ min: -60_000, max: 120_000 });
  forAll([fc.tuple(time, time, time, time), claim], (times, elapsedMs) => {
    const [seenMs, heardAt, linkedAt] = times;
    const now = Math.max(...times);
    const counted = timeOf({ number: 1, elapsedMs }, { seenMs }, 0, { now, linkedAt, heardAt });
    assert.ok(counted <= now && counted >= Math.max(seenMs, heardAt));
  });
});

test('on a sound connection a step counts when it arrives, whatever it claims', () => {
  assert.equal(finishOf(racing, { now: 9000, elapsedMs: 5 }), 9000);
});

test('a second socket is no outage', () => {
  assert.equal(finishOf(racing, { now: 9000, elapsedMs: 5, linkedAt: 8900, heardAt: 8900 }), 9000);
});

test('a pupil who was cut off at the end keeps what she had finished before it', () => {
  assert.equal(finishOf(ended, { now: 25_000, linkedAt: 25_000, elapsedMs: 15_000 }), 15_000);
});

test('she gets nothing for playing after the end, even with her clock set back', () => {
  for (const elapsedMs of [22_000, 0, -3_600_000])
    assert.equal(finished(ended, 0, { now: 25_000, linkedAt: 25_000, elapsedMs }), ended);
});

test('a name that joins after the end waits for the next game', () => {
  const room = joined(ended, 'Late', 21_000);
  for (const elapsedMs of [500, 19_500])
    assert.equal(finished(room, 2, { now: 21_500, linkedAt: 21_200, elapsedMs }), room);
});

test('a result is final after the while to catch up, which an outage of the server puts off', () => {
  const lateFinish = (room) => finishOf(room, { now: 90_000, linkedAt: 90_000, elapsedMs: 15_000 });
  assert.deepEqual(
    [at(ended, 49_999), at(ended, 50_000), at(ended, 90_000, 80_000)].map(lateFinish),
    [15_000, null, 15_000],
  );
});

test('another game waits until a pupil who was cut off has had her while, unless she left', () => {
  const again = (room) => ordered(room, { type: 'rematch' }).phase;
  assert.throws(() => again(ended), /catch up/);
  assert.deepEqual([at(ended, 50_000), withoutRacer(ended, 0)].map(again), ['lobby', 'lobby']);
});
