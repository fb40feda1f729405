import { assertEvent, assign, cancel, enqueueActions, sendTo, setup } from 'xstate';
import { banked, started, stoppedAt, type Timed } from '../../common/stopwatch.js';
import { canPair, isInPlay, pairsLeft } from './board.js';
import type { Deal } from './deal.js';
import { failureOf, isPickFinal, playedMs } from './limits.js';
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
    events: {} as MatchEvent | SelectionReport | (Timed & { type: 'timeUp' }),
    children: {} as { selection: 'selection' },
  },
  actors: { selection: selectionMachine },
  guards: {
    isInPlay: ({ context, event }) => event.type === 'pick' && isInPlay(context.board, event.index),
    areInPlay: ({ context, event }) =>
      event.type === 'attempt' && canPair(context.board, event.first, event.second),
    isBoardClear: ({ context }) => pairsLeft(context.board) === 0,
    isAtLimit: ({ context, event }) => failureOf(context, event.at) !== undefined,
  },
  actions: {
    startClock: assign({ stopwatch: ({ context, event }) => started(context.stopwatch, event.at) }),
    stopClock: assign({
      stopwatch: ({ context, event }) => stoppedAt(playedMs(context, event.at)),
    }),
    setAlarm: enqueueActions(({ context: { deal, stopwatch }, enqueue }) => {
      if (!deal.timeLimit || stopwatch.since === null) return;
      const delay = deal.timeLimit * 1000 - stopwatch.bankedMs;
      // It carries the time that it is due, since a timer may fire a little early.
      enqueue.raise({ type: 'timeUp', at: stopwatch.since + delay }, { id: 'alarm', delay });
    }),
    cancelAlarm: cancel('alarm'),
    forward: sendTo('selection', ({ event }) => event),
    markPair: assign(({ context }) => hint(context)),
    judge: assign(({ context, event }) => {
      assertEvent(event, 'attempt');
      const stopwatch = banked(context.stopwatch, event.at);
      return attempt(
        { ...context, stopwatch },
        event.first,
        event.second,
        playedMs(context, event.at),
      );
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
        input: ({ context }) => ({
          ...variantOf(context.deal),
          isFinal: isPickFinal(context.deal),
        }),
      },
      always: [
        { guard: 'isBoardClear', target: 'cleared' },
        { guard: 'isAtLimit', target: 'exit' },
      ],
      initial: 'running',
      states: {
        running: {
          entry: ['startClock', 'setAlarm'],
          exit: ['stopClock', 'cancelAlarm'],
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
