import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createActor, SimulatedClock } from 'xstate';
import { getAdjacencyMap, getShortestPaths } from 'xstate/graph';
import {
  checkDeal,
  dealBoard,
  selectionMachine,
  sessionMachine,
  viewOf,
} from '../../../src/match/core/index.ts';
import { nameOf, transitionsOf } from '../../support/transitions.js';

const deal = checkDeal({ seed: 2018, rows: 2, columns: 2 });
const indices = [0, 1, 2, 3];
const picks = indices.map((index) => ({ type: 'pick', index, at: 0 }));
const buttons = ['start', 'pause', 'resume', 'exit'].map((type) => ({ type, at: 0 }));
const openIndices = ({ context }) => indices.filter((index) => !context.board.cards[index].matched);

// The graph walks a machine with no running child, so the child's attempts are injected.
const sessionGraph = {
  input: deal,
  events: (snapshot) => [
    ...buttons,
    ...openIndices(snapshot).flatMap((first, _, open) =>
      open
        .filter((second) => second > first)
        .map((second) => ({ type: 'attempt', first, second, at: 0 })),
    ),
  ],
  serializeState: (snapshot) => JSON.stringify([snapshot.value, openIndices(snapshot)]),
};

const asPlayerEvents = (event) =>
  event.type === 'attempt' ? [picks[event.first], picks[event.second]] : [event];

function play(events, taken = new Set(), input = deal) {
  const clock = new SimulatedClock();
  const actor = createActor(sessionMachine, {
    input,
    clock,
    inspect: ({ _transitions = [] }) => {
      for (const transition of _transitions) taken.add(nameOf(transition));
    },
  }).start();
  for (const event of events) {
    if (event.waitMs) clock.increment(event.waitMs);
    else actor.send(event);
  }
  return actor.getSnapshot();
}

test('the session is idle → running ⇄ paused → cleared → exit, and nothing else', () => {
  const stateOf = (snapshot) => snapshot.value.playing ?? snapshot.value;
  const moves = Object.values(getAdjacencyMap(sessionMachine, sessionGraph)).flatMap(
    ({ state: from, transitions }) =>
      Object.values(transitions)
        .filter(({ state: to }) => stateOf(to) !== stateOf(from))
        .map(({ event, state: to }) => `${stateOf(from)} ${event.type} ${stateOf(to)}`),
  );
  assert.deepEqual([...new Set(moves)].sort(), [
    'cleared exit exit',
    'idle start running',
    'paused resume running',
    'running attempt cleared',
    'running pause paused',
  ]);
});

test('real picks follow the graph through every transition of both machines', () => {
  const taken = new Set();
  const edges = getAdjacencyMap(sessionMachine, sessionGraph);
  for (const { state, steps } of getShortestPaths(sessionMachine, sessionGraph)) {
    const path = steps.slice(1).flatMap(({ event }) => asPlayerEvents(event));
    for (const edge of Object.values(edges[sessionGraph.serializeState(state)].transitions)) {
      const reached = play([...path, ...asPlayerEvents(edge.event)], taken);
      assert.equal(sessionGraph.serializeState(reached), sessionGraph.serializeState(edge.state));
    }
    for (const pick of picks) {
      assert.deepEqual(viewOf(play([...path, pick, pick], taken), 0), viewOf(play(path), 0));
    }
  }
  const [start, pause] = buttons;
  const faceDown = { ...deal, variant: 'memory' };
  const endings = [
    [[picks[0], { type: 'hint' }], 'empty'],
    [[picks[0], picks[1]], 'revealing'],
    [[picks[0], picks[1], { waitMs: 1000 }], 'empty'],
    [[picks[0], picks[1], pause], 'empty'],
    [[picks[0], picks[1], picks[2]], 'holding'],
  ];
  for (const [events, selection] of endings) {
    const { children } = play([start, ...events], taken, faceDown);
    assert.equal(children.selection.getSnapshot().value, selection);
  }
  play([start, picks[0], picks[0], picks[1]], taken, { ...faceDown, attemptLimit: 1 });
  const defined = [sessionMachine, selectionMachine].flatMap(({ root }) => transitionsOf(root));
  assert.deepEqual([...taken].sort(), defined.sort());
});

test('exit ends the statechart', () => {
  const { cards } = dealBoard(deal);
  const inPairs = picks.toSorted((a, b) => cards[a.index].face - cards[b.index].face);
  assert.equal(play([buttons[0], ...inPairs, buttons[3]]).status, 'done');
});
