import assert from 'node:assert/strict';
import { test } from 'node:test';
import { badSetting } from '../../src/common/game-error.ts';
import { Settings } from '../../src/dom/settings.ts';
import { standInElement, standInProblems } from './stand-ins.js';

/** `applied` has `'bad'`, or whether the settings asked for a new game. */
function open(attributes) {
  const element = standInElement(attributes);
  const { problems, fired } = standInProblems();
  const [applied, shown] = [[], []];
  const settings = new Settings(element, problems, {
    read() {
      if (attributes.seed === 'x') throw badSetting('seed', 'x', 'a number');
      return { key: attributes.seed };
    },
    apply(values) {
      applied.push(values?.isNewGame ?? 'bad');
      return () => shown.push(values?.key);
    },
  });
  function set(change) {
    Object.assign(attributes, change);
    settings.changed();
    return settings.flush();
  }
  return { element, settings, applied, shown, fired, set };
}

test('changes made in one task apply once, and only on a page', async () => {
  const { element, settings, applied } = open({ seed: '1' });
  element.isConnected = false;
  settings.changed();
  await Promise.resolve();
  assert.deepEqual(applied, []);
  element.isConnected = true;
  settings.changed();
  settings.changed();
  await Promise.resolve();
  assert.deepEqual([applied, settings.flush().key], [[true], '1']);
});

test('a getter sees new settings at once, and their effects wait for the microtask', async () => {
  const { settings, shown } = open({ seed: '1' });
  settings.changed();
  assert.deepEqual([settings.current().key, shown], ['1', []]);
  await Promise.resolve();
  assert.deepEqual(shown, ['1']);
});

test('other settings or another player ask for a new game, and a first storage key does not', () => {
  const { applied, set } = open({});
  const changes = [{ seed: '1' }, { seed: '1' }, { seed: '2' }];
  for (const change of [...changes, { 'storage-key': 'ada' }, { 'storage-key': 'bea' }])
    set(change);
  assert.deepEqual(applied, [true, false, true, false, true]);
});

test('a bad setting is reported once, and correcting it keeps the game', () => {
  const { applied, fired, set } = open({});
  const results = ['1', 'x', 'x', '1'].map((seed) => set({ seed }) !== null);
  assert.deepEqual(results, [true, false, false, true]);
  assert.deepEqual([applied, fired()], [[true, 'bad', 'bad', false], ['invalid-seed']]);
});

test('while the parser is among the children, a fault waits to be reported', () => {
  const { element, fired, set } = open({});
  element.ownerDocument.readyState = 'loading';
  element.firstElementChild = {};
  assert.deepEqual([set({ seed: 'x' }), fired()], [null, []]);
  element.ownerDocument.readyState = 'interactive';
  assert.deepEqual([set({}), fired()], [null, ['invalid-seed']]);
});
