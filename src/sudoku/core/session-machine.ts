import { assign, fromPromise, setup } from 'xstate';
import { started, stopped, type Timed } from '../../common/stopwatch.js';
import { withEvent } from '../../common/with-event.js';
import { generate, type Recipe } from './generator.js';
import {
  begin,
  canPlay,
  hint,
  isSolved,
  type Progress,
  play,
  undealt,
  withMoves,
} from './rules.js';
import { canBringBack, loadSave, type Replacing } from './save.js';

/** `cell` counts row by row. */
type WriteEvent = { type: 'enter' | 'mark'; cell: number; digit: number };

/** `bringBack` returns to the puzzle that this one replaced. */
export type SudokuEvent = Timed &
  (WriteEvent | { type: 'start' | 'pause' | 'resume' | 'undo' | 'redo' | 'hint' | 'bringBack' });

export type SudokuInput = (Progress | Recipe) & Partial<Replacing>;

const writing = { guard: withEvent('isOpen'), actions: withEvent('write') };

export const sudokuMachine = setup({
  types: {
    input: {} as SudokuInput,
    context: {} as Progress & Replacing,
    events: {} as SudokuEvent | (Timed & { type: 'hurry' }),
  },
  actors: { generator: fromPromise<string, Recipe>(async ({ input }) => generate(input)) },
  guards: {
    needsPuzzle: ({ context }) => !context.givens.some(Boolean),
    isOpen: ({ context }, { type, cell, digit }: WriteEvent) =>
      canPlay(context, [type, cell, digit]),
    isSolved: ({ context }) => isSolved(context),
    canUndo: ({ context }) => context.cursor > 0,
    canRedo: ({ context }) => context.cursor < context.moves.length,
    canBringBack: ({ context }) => canBringBack(context),
  },
  actions: {
    deal: assign(({ context }, puzzle: string) => begin(puzzle, context.recipe)),
    startClock: assign({ stopwatch: ({ context, event }) => started(context.stopwatch, event.at) }),
    stopClock: assign({ stopwatch: ({ context, event }) => stopped(context.stopwatch, event.at) }),
    write: assign(({ context }, { type, cell, digit }: WriteEvent) =>
      play(context, [type, cell, digit]),
    ),
    undo: assign(({ context }) => withMoves(context, context.moves, context.cursor - 1)),
    redo: assign(({ context }) => withMoves(context, context.moves, context.cursor + 1)),
    advise: assign(({ context }) => hint(context)),
    restore: assign(({ context }) => loadSave(context.replaced).progress),
  },
}).createMachine({
  id: 'sudoku',
  context: ({ input: { replaced = null, ...start } }) => ({
    ...('givens' in start ? start : undealt(start)),
    replaced,
  }),
  initial: 'idle',
  on: { bringBack: { guard: 'canBringBack', target: '.paused', actions: 'restore' } },
  states: {
    generating: {
      invoke: {
        id: 'generator',
        src: 'generator',
        input: ({ context }) => context.recipe as Recipe,
        onDone: { target: 'idle', actions: { type: 'deal', params: ({ event }) => event.output } },
      },
      on: {
        // For a page that asks for the puzzle before it is ready.
        hurry: {
          target: 'idle',
          actions: { type: 'deal', params: ({ context }) => generate(context.recipe as Recipe) },
        },
      },
    },
    idle: {
      always: { guard: 'needsPuzzle', target: 'generating' },
      on: {
        start: 'running',
        enter: { ...writing, target: 'running' },
        mark: { ...writing, target: 'running' },
        hint: { target: 'running', actions: 'advise' },
      },
    },
    running: {
      entry: 'startClock',
      exit: 'stopClock',
      always: { guard: 'isSolved', target: 'won' },
      on: {
        enter: writing,
        mark: writing,
        undo: { guard: 'canUndo', actions: 'undo' },
        redo: { guard: 'canRedo', actions: 'redo' },
        hint: { actions: 'advise' },
        pause: 'paused',
      },
    },
    paused: { on: { resume: 'running' } },
    won: { type: 'final' },
  },
});
