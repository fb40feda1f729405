import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PageLifetime } from '../../src/dom/page-lifetime.ts';
import { standInElement } from './stand-ins.js';

function connect(t) {
  const element = standInElement();
  const onLeave = t.mock.fn();
  const lifetime = new PageLifetime(element, onLeave);
  const hidePage = () => element.ownerDocument.defaultView.dispatchEvent(new Event('pagehide'));
  return { element, lifetime, hidePage, signal: lifetime.connect(), leaves: onLeave.mock };
}

test('a move ends the old signal but is no leaving', async (t) => {
  const { lifetime, signal, leaves } = connect(t);
  lifetime.disconnect();
  const next = lifetime.connect();
  await Promise.resolve();
  assert.deepEqual([signal.aborted, next.aborted, leaves.callCount()], [true, false, 0]);
});

test('a removal is a leaving, after which the page is no longer heard', async (t) => {
  const { element, lifetime, hidePage, leaves } = connect(t);
  element.isConnected = false;
  lifetime.disconnect();
  await Promise.resolve();
  hidePage();
  assert.equal(leaves.callCount(), 1);
});

test('leaving the page is a leaving', (t) => {
  const { hidePage, leaves } = connect(t);
  hidePage();
  assert.equal(leaves.callCount(), 1);
});
