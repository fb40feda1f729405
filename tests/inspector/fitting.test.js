import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bestFit } from '../../src/inspector/chart/fitting.ts';

const chart = { RIGHT: { width: 1000, height: 200 }, DOWN: { width: 300, height: 600 } };
const fitIn = (width, height) => Object.values(bestFit([chart, chart], { width, height }));

test('charts run the way that shows them largest, and shrink only while they can be read', () => {
  assert.deepEqual(fitIn(1100, 500), ['RIGHT', 1, true]);
  assert.deepEqual(fitIn(700, 500), ['DOWN', 0.8, true]);
  assert.deepEqual(fitIn(300, Infinity), ['DOWN', 1, true]);
  assert.deepEqual(fitIn(400, 100), ['DOWN', 0.62, false]);
});
