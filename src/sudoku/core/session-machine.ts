import { assign, createMachine } from 'xstate';
import { elapsed, started, stoppedAt } from '../../common/stopwatch.js';
import { hint, isSolved, type Progress, play, withMoves } from './rules.js';

type WriteRequest = { type: 'enter' | 'mark'; cell: number; digit: number };
export type Request =
  WriteRequest | { type: 'start' | 'pause' | 'resume' | 'undo' | 'redo' | 'hint' };

/** `at` is a reading of a monotonic clock, in milliseconds. */
export type SudokuEvent = Request & { at: number };

export const sudokuMachine = createMachine(
  {
    id: 'sudoku',
    types: {} as { input: Progress; context: Progress; events: SudokuEvent },
    context: ({ input }) => input,
    initial: 'idle',
    states: {
      idle: {
        on: {
          start: 'running',
          enter: { guard: 'isOpen', target: 'running', actions: 'write' },
          mark: { guard: 'isOpen', target: 'running', actions: 'write' },
          hint: { target: 'running', actions: 'advise' },
        },
      },
      running: {
        entry: 'startClock',
        exit: 'stopClock',
        always: { guard: 'isSolved', target: 'won' },
        on: {
          enter: { guard: 'isOpen', actions: 'write' },
          mark: { guard: 'isOpen', actions: 'write' },
          undo: { guard: 'canUndo', actions: 'undo' },
          redo: { guard: 'canRedo', actions: 'redo' },
          hint: { actions: 'advise' },
          pause: 'paused',
        },
      },
      paused: { on: { resume: 'running' } },
      won: { type: 'final' },
    },
  },
  {
    guards: {
      isOpen: ({ context, event }) => context.givens[(event as WriteRequest).cell] === 0,
      isSolved: ({ context }) => isSolved(context),
      canUndo: ({ context }) => context.cursor > 0,
      canRedo: ({ context }) => context.cursor < context.moves.length,
    },
    actions: {
      startClock: assign({
        stopwatch: ({ context, event }) => started(context.stopwatch, event.at),
      }),
      stopClock: assign({
        stopwatch: ({ context, event }) => stoppedAt(elapsed(context.stopwatch, event.at)),
      }),
      write: assign(({ context, event }) => {
        const { type, cell, digit } = event as WriteRequest;
        return play(context, [type, cell, digit]);
      }),
      undo: assign(({ context }) => withMoves(context, context.moves, context.cursor - 1)),
      redo: assign(({ context }) => withMoves(context, context.moves, context.cursor + 1)),
      advise: assign(({ context }) => hint(context)),
    },
  },
);
