import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  averageOfFive,
  kindOf,
  loadStats,
  noStats,
  recordOf,
  streakOn,
  withDailyStart,
  withRun,
} from '../../../src/match/extras/stats-record.ts';

const kind = 'classic 6x6';
const [version1, version2] = [1, 2].map((version) =>
  JSON.parse(readFileSync(new URL(`../fixtures/stats-v${version}.json`, import.meta.url))),
);
const run = (ms, hints = 0) => ({ ms, hints });
const afterRuns = (runs) =>
  recordOf(
    runs.reduce(
      (stats, each) => withRun(stats, kind, each, { seed: 7, day: 20180309, isToday: false }),
      noStats,
    ),
    kind,
  );
const on = (seed, day = seed) => ({ seed, day });
const afterDaily = (stats, seed, day = seed, isToday = true) =>
  withRun(withDailyStart(stats, kind, seed), kind, run(1), { seed, day, isToday });

test('version 1 stats open whole, under the same names for kinds of board', () => {
  const stats = loadStats(version1);
  const board = { variant: 'classic', rows: 6, columns: 6 };
  assert.deepEqual(recordOf(stats, kindOf(board)).runs, [run(21_500), run(19_000, 2)]);
  assert.equal(streakOn(stats, on(20180310)), 4);
  assert.equal(kindOf({ ...board, pairs: [['dog', 'Hund']] }), 'classic 6x6 c5nsyh');
});

test('version 2 stats open whole', () => {
  assert.deepEqual(loadStats(version2), version2);
  assert.throws(() => loadStats({ ...version1, version: 2 }), { code: 'save-damaged' });
  assert.throws(() => loadStats({ ...version2, version: 3 }), { code: 'save-newer' });
});

test('a deck keeps its kind when its sides gain a language, a caption or a sound', () => {
  const kindWith = (...pair) => kindOf({ variant: 'classic', rows: 6, columns: 6, pairs: [pair] });
  assert.equal(kindWith('dog', { text: 'Hund', lang: 'de' }), 'classic 6x6 c5nsyh');
  assert.equal(
    kindWith({ text: 'Hund', image: 'a.png', alt: 'dog', audio: 'a.mp3' }, 'x'),
    kindWith({ image: 'a.png', alt: 'dog' }, 'x'),
  );
  assert.notEqual(
    kindWith({ audio: 'a.mp3', alt: 'sound' }, 'x'),
    kindWith({ audio: 'b.mp3', alt: 'sound' }, 'x'),
  );
});

test('damaged stats are refused', () => {
  for (const change of [
    { boards: null },
    { boards: { a: null } },
    { boards: { a: { runs: [{}] } } },
    { streak: 3 },
  ]) {
    assert.throws(() => loadStats({ ...version1, ...change }), { code: 'save-damaged' });
  }
});

test('a run with hints is the best only until there is one without', () => {
  assert.deepEqual(afterRuns([run(9, 1), run(5, 1)]).best, run(5, 1));
  assert.deepEqual(afterRuns([run(5, 1), run(30), run(20), run(25), run(1, 1)]).best, run(20));
});

test('the average is of the last five, and the best outlives the list', () => {
  const runs = Array.from({ length: 30 }, (_, index) => run(10 * (index + 1)));
  assert.equal(averageOfFive(afterRuns(runs.slice(0, 4))), null);
  const record = afterRuns(runs);
  assert.deepEqual(
    [averageOfFive(record), record.best, record.runs.length],
    [run(280), run(10), 20],
  );
});

test('only the first daily try counts, even if it was given up', () => {
  assert.equal(recordOf(afterDaily(afterDaily(noStats, 20180309), 20180309), kind).runs.length, 1);
  const secondTry = afterDaily(withDailyStart(noStats, kind, 20180309), 20180309);
  assert.deepEqual([recordOf(secondTry, kind).runs, streakOn(secondTry, on(20180309))], [[], 0]);
});

test('a streak crosses months and midnight, and ends with a missed day', () => {
  const stats = afterDaily(
    afterDaily(afterDaily(noStats, 20240228), 20240229),
    20240301,
    20240301,
    false,
  );
  assert.deepEqual(
    [20240301, 20240302, 20240303].map((day) => streakOn(stats, on(day))),
    [3, 3, 0],
  );
  assert.equal(streakOn(afterDaily(stats, 20240303), on(20240303)), 1);
});

test("a streak lives through a skipped UTC board, if none of the player's own days was skipped", () => {
  const monday = afterDaily(noStats, 20240304);
  assert.equal(afterDaily(monday, 20240306, 20240305).streak.days, 2);
  assert.equal(afterDaily(monday, 20240306, 20240306).streak.days, 1);
});
