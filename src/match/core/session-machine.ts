import { assign, createMachine, sendTo } from 'xstate';
import { elapsed, started, stoppedAt } from '../../common/stopwatch.js';
import { isInPlay, pairsLeft } from './board.js';
import type { Deal } from './deal.js';
import { attempt, begin, hint, type Progress } from './rules.js';
import { type AttemptEvent, type PickEvent, selectionMachine } from './selection-machine.js';
import { variantOf } from './variants.js';

export type PlayerEvent =
  PickEvent | { type: 'start' | 'pause' | 'resume' | 'exit' | 'hint'; at: number };

export const sessionMachine = createMachine(
  {
    id: 'session',
    types: {} as {
      input: Deal | Progress;
      context: Progress;
      events: PlayerEvent | AttemptEvent;
      actors: { id: 'selection'; src: 'selection'; logic: typeof selectionMachine };
    },
    context: ({ input }) => ('board' in input ? input : begin(input)),
    initial: 'idle',
    states: {
      idle: { on: { start: 'playing' } },
      playing: {
        // Invoked here, not on `running`, so that a pause keeps the selection.
        invoke: {
          id: 'selection',
          src: 'selection',
          input: ({ context }) => variantOf(context.deal),
        },
        always: { guard: 'isBoardClear', target: 'cleared' },
        initial: 'running',
        states: {
          running: {
            entry: 'startClock',
            exit: 'stopClock',
            on: {
              pick: { guard: 'isInPlay', actions: 'forward' },
              attempt: { actions: 'judge' },
              hint: { actions: ['markPair', 'forward'] },
              pause: { target: 'paused', actions: 'forward' },
            },
          },
          paused: { on: { resume: 'running' } },
        },
      },
      cleared: { on: { exit: 'exit' } },
      exit: { type: 'final' },
    },
  },
  {
    actors: { selection: selectionMachine },
    guards: {
      isInPlay: ({ context, event }) =>
        event.type === 'pick' && isInPlay(context.board, event.index),
      isBoardClear: ({ context }) => pairsLeft(context.board) === 0,
    },
    actions: {
      startClock: assign({
        stopwatch: ({ context, event }) => started(context.stopwatch, event.at),
      }),
      stopClock: assign({
        stopwatch: ({ context, event }) => stoppedAt(elapsed(context.stopwatch, event.at)),
      }),
      forward: sendTo('selection', ({ event }) => event),
      markPair: assign(({ context }) => hint(context)),
      judge: assign(({ context, event }) =>
        event.type === 'attempt'
          ? attempt(context, event.first, event.second, elapsed(context.stopwatch, event.at))
          : context,
      ),
    },
  },
);
