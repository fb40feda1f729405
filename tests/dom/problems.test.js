import assert from 'node:assert/strict';
import { test } from 'node:test';
import { standInProblems } from './stand-ins.js';

const messages = { badSetting: '{message}', unsaved: 'Not saved. {message}' };
const full = { code: 'full', message: 'It is full.' };
const odd = { code: 'odd', message: 'It is odd.' };

test('a problem fires once while it lasts, and again if it comes back', () => {
  const { problems, fired } = standInProblems();
  for (const problem of [full, { ...full }, odd, null, odd]) problems.report('unsaved', problem);
  assert.deepEqual(fired(), ['full', 'odd', 'odd']);
});

test('each kind is worded by its own message, and none hides another', () => {
  const { problems } = standInProblems();
  problems.report('unsaved', full);
  problems.report('badSetting', odd);
  assert.equal(problems.text(messages), 'Not saved. It is full. It is odd.');
  for (const kind of Object.keys(messages)) problems.report(kind, null);
  assert.equal(problems.text(messages), '');
});

test('a suspected problem shows at once, and fires only when it is confirmed', () => {
  const { problems, fired } = standInProblems();
  problems.suspect('badSetting', odd);
  assert.deepEqual([problems.text(messages), fired()], ['It is odd.', []]);
  problems.report('badSetting', odd);
  assert.deepEqual(fired(), ['odd']);
});
