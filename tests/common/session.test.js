import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createActor, createMachine, SimulatedClock, sendTo } from 'xstate';
import { Session } from '../../src/common/session.ts';
import { matchingGame, replayOf } from '../../src/match/core/game.ts';
import { checkDeal } from '../../src/match/core/index.ts';
import { loadSave, saveOf } from '../../src/match/core/save.ts';

const start = { type: 'start' };
const pick = (index) => ({ type: 'pick', index });
const pairEvents = [
  'tile-activate',
  'tile-activate',
  'tile-deactivate',
  'tile-deactivate',
  'attempt',
];

/** A session on seed 2018, where tiles 19 and 20 match. `heard` gets what happens from outside. */
function open(variant) {
  const clock = new SimulatedClock();
  const heard = [];
  const take = () => session.takeChanges().map(([name]) => name);
  const session = new Session(matchingGame, clock, { onOutsideEvent: () => heard.push(take()) });
  session.start(checkDeal({ seed: 2018, variant }));
  assert.deepEqual(take(), ['deal']);
  return { session, clock, heard, take };
}

test('it sends what the chart allows, and reports only settled views', async () => {
  const { session, heard, take } = open();
  assert.deepEqual([session.send(pick(19)), session.send(start)], [false, true]);
  for (const index of [19, 20]) session.send(pick(index));
  assert.deepEqual([take(), session.view.pairsLeft], [['state-change', ...pairEvents], 17]);
  await Promise.resolve();
  assert.deepEqual(heard, []);
});

test('an event sent to the actor is reported at once, at the present time unless it has its own', () => {
  const { session, clock, heard } = open();
  clock.increment(1000);
  session.actor.send(start);
  session.actor.send({ type: 'pause', at: 1750 });
  assert.deepEqual([heard, session.view.elapsedMs], [[['state-change'], ['state-change']], 750]);
});

test('events from another actor system are timed and reported too, and none is lost', async () => {
  const { session, clock, heard } = open();
  const entry = [start, pick(19), pick(20)].map((event) => sendTo(session.actor, event));
  clock.increment(1000);
  createActor(createMachine({ entry })).start();
  await Promise.resolve();
  clock.increment(500);
  session.send({ type: 'pause' });
  assert.deepEqual([heard, session.view.elapsedMs], [[['state-change', ...pairEvents]], 500]);
});

test('moves that a subscriber makes are each reported', () => {
  const { session, heard, take } = open();
  const picks = [19, 20, 0, 6].map(pick);
  session.actor.subscribe(() => picks.splice(0).map(session.actor.send));
  session.send(start);
  assert.deepEqual([session.view.attempts, session.view.pairsLeft], [2, 17]);
  assert.equal([...heard.flat(), ...take()].filter((name) => name === 'attempt').length, 2);
});

test("a child's timeout is reported within its timer", () => {
  const { session, clock, heard } = open('memory');
  for (const event of [start, pick(0), pick(1)]) session.send(event);
  session.takeChanges();
  clock.increment(1000);
  assert.deepEqual([heard.length, session.view.tiles[0].face], [1, null]);
});

test('no malformed or backdated event stops the actor or spoils its save', () => {
  const { session, clock } = open();
  clock.increment(5000);
  const events = [
    start,
    ...[pick('3'), pick(99), { type: 'pick' }, { type: 'nonsense' }, pick(0)],
    ...[
      [4, 4],
      [0, 7],
      [-1, 2],
    ].map(([first, second]) => ({ type: 'attempt', first, second })),
    ...[19, 20].map((index) => ({ ...pick(index), at: 9000 })),
    ...[2, 3].map((index) => ({ ...pick(index), at: 0 })),
  ];
  for (const event of events) {
    session.actor.send(event);
    assert.equal(loadSave(saveOf(session.snapshot, clock.now())).state, 'running');
  }
});

test('a replay reaches a saved state in silence, and the old actor stops', () => {
  const { session, take } = open();
  for (const event of [start, pick(19), pick(20), pick(0)]) session.send(event);
  const old = session.actor;
  const position = loadSave(saveOf(session.snapshot, 0));
  session.past = { view: session.view };
  take();
  session.start(position.progress, replayOf(position));
  assert.deepEqual(take(), ['tile-deactivate', 'deal', 'state-change']);
  assert.deepEqual(
    [old.getSnapshot().status, session.shown.state, session.view.active],
    ['stopped', 'paused', { row: 0, column: 0 }],
  );
});

test('`inspect` is introduced to running actors, follows a new deal, and lets go', () => {
  const { session } = open();
  const introduced = [];
  session.send(start);
  session.inspect = {
    next: ({ type, actorRef }) => type === '@xstate.actor' && introduced.push(actorRef),
  };
  const first = session.actor;
  const { selection } = first.getSnapshot().children;
  session.start(checkDeal({ seed: 7 }));
  session.inspect = null;
  session.send(start);
  assert.deepEqual(introduced, [first, selection, session.actor]);
  assert.throws(() => Object.assign(session, { inspect: {} }), { code: 'invalid-inspect' });
});
