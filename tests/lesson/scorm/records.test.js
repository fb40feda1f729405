import assert from 'node:assert/strict';
import { test } from 'node:test';
import { timespanOf } from '../../../src/lesson/scorm/records.ts';

test('times are written as SCORM timespans', () => {
  assert.deepEqual([0, 59_999, 3_723_450, 1e12].map(timespanOf), [
    '00:00:00.00',
    '00:00:59.99',
    '01:02:03.45',
    '9999:59:59.99',
  ]);
});
