import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createActor } from 'xstate';
import { changesBetween } from '../../../src/match/core/changes.ts';
import { checkDeal, dealBoard, sessionMachine, viewOf } from '../../../src/match/core/index.ts';
import { anySeed, forAll } from '../../support/properties.js';

const nextStates = {
  'idle start': 'running',
  'running pause': 'paused',
  'paused resume': 'running',
  'cleared exit': 'exit',
};

/** The rules as plainly as they can be written. Returns the names of the events that it expects. */
function step(model, { type, index }) {
  if (type !== 'pick') {
    const next = nextStates[`${model.state} ${type}`];
    model.state = next ?? model.state;
    return next ? ['state-change', ...(next === 'exit' ? ['exit'] : [])] : [];
  }
  if (model.state !== 'running' || model.matched[index]) return [];
  const first = model.active;
  model.active = first === null ? index : null;
  if (first === null) return ['tile-activate'];
  if (first === index) return ['tile-deactivate'];
  const names = ['tile-activate', 'tile-deactivate', 'tile-deactivate', 'attempt'];
  model.attempts++;
  if (model.faces[first] !== model.faces[index]) model.misses++;
  else model.matched[first] = model.matched[index] = true;
  if (model.matched.includes(false)) return names;
  model.state = 'cleared';
  return [...names, 'state-change', 'clear'];
}

test('random input does what a simple model of the rules does', () => {
  const input = fc.record({
    type: fc.constantFrom('start', 'pause', 'resume', 'resume', 'exit', ...Array(12).fill('pick')),
    index: fc.nat(5),
    waitMs: fc.nat(5000),
  });
  const endings = new Set();
  forAll([anySeed, fc.array(input, { maxLength: 200, size: 'max' })], (seed, inputs) => {
    const deal = checkDeal({ seed, rows: 2, columns: 3 });
    const faces = dealBoard(deal).cards.map(({ face }) => face);
    const matched = faces.map(() => false);
    const model = { state: 'idle', faces, matched, active: null, attempts: 0, misses: 0, ms: 0 };
    const actor = createActor(sessionMachine, { input: deal }).start();
    let now = 0;
    for (const { type, index, waitMs } of inputs) {
      now += waitMs;
      if (model.state === 'running') model.ms += waitMs;
      const before = viewOf(actor.getSnapshot(), now);
      actor.send({ type, index, at: now });
      const view = viewOf(actor.getSnapshot(), now);
      assert.deepEqual(
        changesBetween(before, view).map(([name]) => name),
        step(model, { type, index }),
      );
      assert.deepEqual(
        [view.state, view.elapsedMs, view.attempts, view.misses],
        [model.state, model.ms, model.attempts, model.misses],
      );
      assert.deepEqual(
        view.tiles.map((tile) => [tile.face, tile.active, tile.matched]),
        faces.map((face, at) => [face, at === model.active, matched[at]]),
      );
    }
    endings.add(model.state);
  });
  assert.equal(endings.size, 5, 'the runs should end in every state');
});
