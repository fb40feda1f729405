import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { range } from '../../src/common/numbers.ts';
import { beginLesson } from '../../src/lesson/core/progress.ts';
import { reviewOf } from '../../src/lesson/core/review.ts';
import { dayOf, duePairs, readSchedule } from '../../src/lesson/core/schedule.ts';
import { withRecall } from '../../src/lesson/core/spacing.ts';
import { numbered, planOf } from './pupils.js';

function dayIn(zone, time) {
  process.env.TZ = zone;
  return dayOf(new Date(time));
}

/** Pair 1 is known and pair 2 is missed. */
const learntOn = (day) =>
  withRecall(withRecall(readSchedule(null, 'd'), 1, true, day), 2, false, day);
const dueOn = (schedule, day) => duePairs(schedule, [1, 2], day);

test('a missed pair comes back after 1, 3, 8 and 22 days, and a known one after 3, 14 and 57', () => {
  const gapsOf = (id, count) => {
    let schedule = learntOn(100);
    return range(count).map(() => {
      const [, , seen, due] = schedule.cards[id];
      schedule = withRecall(schedule, id, true, due);
      return due - seen;
    });
  };
  assert.deepEqual(
    [gapsOf(2, 4), gapsOf(1, 3)],
    [
      [1, 3, 8, 22],
      [3, 14, 57],
    ],
  );
});

for (const [name, learnt, later, due] of [
  [
    'the same evening, past midnight in UTC',
    'America/Los_Angeles 2027-01-11T08:00-08:00',
    'America/Los_Angeles 2027-01-11T23:50-08:00',
    [],
  ],
  [
    'the next morning, eight hours later',
    'Pacific/Auckland 2027-01-11T23:00+13:00',
    'Pacific/Auckland 2027-01-12T07:00+13:00',
    [1],
  ],
  [
    'the evening of a day of 25 hours',
    'Europe/Berlin 2027-10-31T00:10+02:00',
    'Europe/Berlin 2027-10-31T23:50+01:00',
    [],
  ],
  [
    'the third day, when one had 23 hours',
    'Europe/Berlin 2027-03-27T23:50+01:00',
    'Europe/Berlin 2027-03-30T00:10+02:00',
    [1, 0],
  ],
  [
    'a flight west, back into yesterday',
    'Asia/Tokyo 2027-01-12T09:00+09:00',
    'Pacific/Honolulu 2027-01-11T22:00-10:00',
    [],
  ],
  [
    'the next morning in another time zone',
    'Europe/London 2027-01-11T18:00Z',
    'Asia/Tokyo 2027-01-12T08:00+09:00',
    [1],
  ],
])
  test(`what is due on ${name}`, () =>
    assert.deepEqual(
      dueOn(learntOn(dayIn(...learnt.split(' '))), dayIn(...later.split(' '))),
      due,
    ));

test('a second answer on one day, or one with the clock set back, changes nothing', () => {
  const schedule = learntOn(100);
  assert.deepEqual(
    [withRecall(schedule, 2, true, 100), withRecall(schedule, 1, false, 70)],
    [schedule, schedule],
  );
  assert.deepEqual(dueOn(schedule, 70), []);
});

test('a stored schedule of version 1 follows its ids through an edit, and a newer or damaged one is refused', () => {
  const stored = JSON.parse(readFileSync(new URL('fixtures/schedule-v1.json', import.meta.url)));
  assert.deepEqual(duePairs(readSchedule(stored, 'd'), [9, 2], 20_830), [1]);
  assert.throws(() => readSchedule({ ...stored, version: 2 }, 'd'), { code: 'save-newer' });
  assert.throws(() => readSchedule({ ...stored, cards: { 1: [0] } }, 'd'), /"cards"/);
});

test('a month away gives twenty pairs, in the hardest activity', () => {
  const home = beginLesson(planOf({ pairs: numbered(100), activities: ['type', 'match', 'meet'] }));
  const { queue, plan } = reviewOf(home, range(100), 1);
  assert.deepEqual(
    [queue.toSorted((a, b) => a - b), plan.activities.map(({ name }) => name)],
    [range(20), ['type']],
  );
});

test("the scheduling library leaves the page's dates as they were", () =>
  assert.deepEqual(Object.keys(Date.prototype), []));
