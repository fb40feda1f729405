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
const version1 = JSON.parse(readFileSync(new URL('../fixtures/stats-v1.json', import.meta.url)));
const run = (ms, hints = 0) => ({ ms, hints });
const afterRuns = (runs) =>
  recordOf(
    runs.reduce((stats, each) => withRun(stats, kind, each, 7, 20180309), noStats),
    kind,
  );
const afterDaily = (stats, day, today = day) =>
  withRun(withDailyStart(stats, kind, day), kind, run(1), day, today);

test('version 1 stats open whole, under the same names for kinds of board', () => {
  const stats = loadStats(version1);
  const board = { variant: 'classic', rows: 6, columns: 6 };
  assert.deepEqual(recordOf(stats, kindOf(board)).runs, [run(21_500), run(19_000, 2)]);
  assert.equal(streakOn(stats, 20180310), 4);
  assert.equal(kindOf({ ...board, pairs: [['dog', 'Hund']] }), 'classic 6x6 c5nsyh');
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
  assert.deepEqual([recordOf(secondTry, kind).runs, streakOn(secondTry, 20180309)], [[], 0]);
});

test('a streak crosses months and midnight, and ends with a missed day', () => {
  const stats = afterDaily(afterDaily(afterDaily(noStats, 20240228), 20240229), 20240301, 20240302);
  assert.deepEqual(
    [20240301, 20240302, 20240303].map((day) => streakOn(stats, day)),
    [3, 3, 0],
  );
  assert.equal(streakOn(afterDaily(stats, 20240303), 20240303), 1);
});
