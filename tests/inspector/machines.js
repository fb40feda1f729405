// Machines shaped like other games, to prove that the inspector knows none of them.
import { assign, createMachine, fromPromise } from 'xstate';

export const sudoku = createMachine(
  {
    id: 'sudoku',
    context: { values: Array(81).fill(0), undone: [] },
    initial: 'generating',
    on: { newPuzzle: '.generating' },
    states: {
      generating: { invoke: { src: 'generate', onDone: 'playing', onError: 'failed' } },
      playing: {
        always: { guard: 'isSolved', target: 'solved' },
        initial: 'running',
        states: {
          running: {
            on: {
              enter: { guard: 'isOpenCell', actions: 'write' },
              undo: { guard: 'canUndo', actions: 'stepBack' },
              hint: { target: 'running', reenter: true, actions: 'reveal' },
              pause: 'paused',
            },
          },
          paused: { on: { resume: 'running', giveUp: '#sudoku.failed' } },
        },
      },
      failed: {},
      solved: { type: 'final' },
    },
  },
  {
    actors: { generate: fromPromise(async () => null) },
    guards: { isSolved: () => false, isOpenCell: () => true, canUndo: () => false },
  },
);

const opponent = createMachine({
  id: 'computer',
  initial: 'hunting',
  states: {
    hunting: { on: { hit: 'targeting', miss: 'hunting' } },
    targeting: { on: { sunk: 'hunting', hit: { actions: 'narrow' } } },
  },
});

export const battleship = createMachine(
  {
    id: 'battleship',
    type: 'parallel',
    states: {
      game: {
        initial: 'lobby',
        on: { leave: '.lobby' },
        states: {
          lobby: { on: { host: 'placing', join: 'placing', playComputer: 'placing' } },
          placing: {
            on: {
              place: { actions: 'moveShip' },
              ready: { guard: 'isFleetPlaced', target: 'battle' },
            },
          },
          battle: {
            invoke: { src: opponent },
            initial: 'waiting',
            states: {
              waiting: { on: { turn: 'aiming', lastShipSunk: '#lost' } },
              aiming: { on: { fire: [{ guard: 'sinksLast', target: '#won' }, 'waiting'] } },
            },
          },
          won: { id: 'won', type: 'final' },
          lost: { id: 'lost', type: 'final' },
        },
      },
      connection: {
        initial: 'offline',
        states: {
          offline: { on: { host: 'connecting' } },
          connecting: { on: { open: 'online', close: 'retrying' } },
          online: { on: { close: 'retrying' } },
          retrying: { after: { backoff: 'connecting' } },
        },
      },
    },
  },
  { guards: { isFleetPlaced: () => true, sinksLast: () => false }, delays: { backoff: 1000 } },
);

export const world = createMachine(
  {
    id: 'world',
    context: () => ({ turn: 0, squares: Array.from({ length: 128 * 128 }, () => ({ grass: 0 })) }),
    initial: 'paused',
    on: { act: { actions: 'applyAct' } },
    states: {
      paused: { on: { run: 'running', step: { actions: 'advance' } } },
      running: {
        after: { 20: { target: 'running', reenter: true, actions: 'advance' } },
        on: { pause: 'paused' },
      },
    },
  },
  {
    actions: {
      advance: assign(({ context: { turn, squares } }) => ({
        turn: turn + 1,
        squares: squares.map(({ grass }) => ({ grass: grass + 1 })),
      })),
      applyAct: assign({
        squares: ({ context, event }) => context.squares.with(event.index, { grass: -1 }),
      }),
    },
  },
);
