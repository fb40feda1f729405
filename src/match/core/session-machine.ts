import { assertEvent, assign, sendTo, setup } from 'xstate';
import { banked, started, stopped, type Timed } from '../../common/stopwatch.js';
import { canPair, isInPlay, pairsLeft } from './board.js';
import type { Deal } from './deal.js';
import { attempt, begin, hint, type Progress } from './rules.js';
import { type PickEvent, type SelectionReport, selectionMachine } from './selection-machine.js';
import { variantOf } from './variants.js';

/** What a player can send to the session. */
export type MatchEvent =
  PickEvent | (Timed & { type: 'start' | 'pause' | 'resume' | 'exit' | 'hint' });

export const sessionMachine = setup({
  types: {
    input: {} as Deal | Progress,
    context: {} as Progress,
    events: {} as MatchEvent | SelectionReport,
    children: {} as { selection: 'selection' },
  },
  actors: { selection: selectionMachine },
  guards: {
    isInPlay: ({ context, event }) => event.type === 'pick' && isInPlay(context.board, event.index),
    areInPlay: ({ context, event }) =>
      event.type === 'attempt' && canPair(context.board, event.first, event.second),
    isBoardClear: ({ context }) => pairsLeft(context.board) === 0,
  },
  actions: {
    startClock: assign({ stopwatch: ({ context, event }) => started(context.stopwatch, event.at) }),
    stopClock: assign({ stopwatch: ({ context, event }) => stopped(context.stopwatch, event.at) }),
    forward: sendTo('selection', ({ event }) => event),
    markPair: assign(({ context }) => hint(context)),
    judge: assign(({ context, event }) => {
      assertEvent(event, 'attempt');
      const stopwatch = banked(context.stopwatch, event.at);
      return attempt({ ...context, stopwatch }, event.first, event.second, stopwatch.bankedMs);
    }),
  },
}).createMachine({
  id: 'session',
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
            attempt: { guard: 'areInPlay', actions: 'judge' },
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
});
