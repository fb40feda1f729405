import assert from 'node:assert/strict';
import { test } from 'node:test';
import { indexOf } from '../../src/common/grid.ts';
import { seededRandom, shuffled } from '../../src/common/random.ts';
import { elapsed, formatTime, started, stoppedAt } from '../../src/common/stopwatch.ts';

test('times read mm:ss, round down, and go on past 59 minutes', () => {
  const times = [0, 999, 1000, 59_999, 60_000, 3_599_000, 3_600_000, 6_005_000].map(formatTime);
  assert.equal(times.join(' '), '00:00 00:00 00:01 00:59 01:00 59:59 60:00 100:05');
});

test('a stopwatch adds only the time since its start', () => {
  assert.equal(elapsed(stoppedAt(700), 50_000), 700);
  assert.equal(elapsed(started(stoppedAt(700), 50_000), 50_300), 1000);
});

test('consecutive seeds give every order of four items equally often', () => {
  const counts = new Map();
  for (let seed = 0; seed < 24_000; seed++) {
    const order = shuffled([0, 1, 2, 3], seededRandom(seed)).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, n) => sum + (n - 1000) ** 2 / 1000, 0);
  assert.equal(counts.size, 24);
  // The 99.9th percentile for 23 degrees of freedom.
  assert.ok(chiSquared < 49.7, `chi-squared is ${chiSquared}`);
});

test('a cell off the board is a RangeError', () => {
  assert.equal(indexOf({ row: 3, column: 1 }, 4, 14), 13);
  const offBoard = [[-1, 0], [0, -1], [0, 4], [3, 2], [4, 0], [0.5, 0], ['1', 1], [NaN, 0], [0]];
  for (const [row, column] of offBoard) {
    assert.throws(() => indexOf({ row, column }, 4, 14), RangeError);
  }
});
