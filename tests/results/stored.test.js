import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { checkResults } from '../../src/editor/results/results-store.ts';
import { lessonsInFile } from '../../src/site/lessons/progress-file.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

test('stored results of version 1 open whole, and newer ones are refused', () => {
  const results = JSON.parse(fixture('results-v1.json'));
  assert.deepEqual(checkResults(results), results);
  assert.throws(() => checkResults({ ...results, version: 2 }), { code: 'save-newer' });
});

test('a file of progress of version 1 opens whole, and a damaged one is refused', async () => {
  const progress = fixture('progress-v1.json');
  assert.deepEqual(await lessonsInFile(new Blob([progress])), JSON.parse(progress).lessons);
  await assert.rejects(lessonsInFile(new Blob(['{"version":1}'])), /damaged/);
});
