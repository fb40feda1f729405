import { assertEvent, assign, setup } from 'xstate';
import { isInRange } from '../../common/numbers.js';
import { canPair, pairsLeft } from '../../match/core/board.js';
import { afterRound, dealRound, type LessonProgress, toPractise } from './progress.js';
import { type Round, withAttempt, withHint } from './round.js';
import { chooseRound } from './rounds.js';

export type LessonState = 'idle' | 'playing' | 'between' | 'done';

/** `next` may ask for a smaller round and for its columns, to fit a screen. */
export type LessonEvent = { type: 'next'; size?: number; columns?: number } | { type: 'practise' };

/** What the round's game tells the lesson. Tiles count row by row. */
export type RoundReport =
  | { type: 'attempt'; first: number; second: number; elapsedMs: number }
  | { type: 'hint'; tile: number };

const roundOf = ({ round }: LessonProgress): Round => round as Round;

export const lessonMachine = setup({
  types: {
    input: {} as LessonProgress,
    context: {} as LessonProgress,
    events: {} as LessonEvent | RoundReport,
  },
  guards: {
    isInRound: ({ context: { round } }) => round !== null && pairsLeft(round.game.board) > 0,
    hasBegun: ({ context }) => context.rounds > 0,
    areInPlay: ({ context, event }) =>
      event.type === 'attempt' &&
      canPair(roundOf(context).game.board, event.first, event.second) &&
      isInRange(event.elapsedMs, 0, Number.MAX_SAFE_INTEGER),
    isCleared: ({ context }) => pairsLeft(roundOf(context).game.board) === 0,
    isAllLearnt: ({ context }) => context.queue.length === 0,
    hasMisses: ({ context }) => context.misses.some(Boolean),
  },
  actions: {
    deal: assign(({ context, event }) => {
      assertEvent(event, 'next');
      const { pairs, roundSize } = context.plan;
      const size = isInRange(event.size, 1, roundSize) ? event.size : roundSize;
      return { round: dealRound(context, chooseRound(pairs, context.queue, size), event.columns) };
    }),
    judge: assign(({ context, event }) => {
      assertEvent(event, 'attempt');
      return { round: withAttempt(roundOf(context), event.first, event.second, event.elapsedMs) };
    }),
    chargeHint: assign(({ context, event }) => {
      assertEvent(event, 'hint');
      return { round: withHint(roundOf(context), event.tile) };
    }),
    settleRound: assign(({ context }) => afterRound(context, roundOf(context))),
    queueMisses: assign({ queue: ({ context }) => toPractise(context), round: null }),
  },
}).createMachine({
  id: 'lesson',
  context: ({ input }) => input,
  initial: 'idle',
  states: {
    idle: {
      // A saved lesson goes straight to where it was.
      always: [
        { guard: 'isInRound', target: 'playing' },
        { guard: 'hasBegun', target: 'between' },
      ],
      on: { next: { target: 'playing', actions: 'deal' } },
    },
    playing: {
      always: { guard: 'isCleared', target: 'between', actions: 'settleRound' },
      on: { attempt: { guard: 'areInPlay', actions: 'judge' }, hint: { actions: 'chargeHint' } },
    },
    between: {
      always: { guard: 'isAllLearnt', target: 'done' },
      on: { next: { target: 'playing', actions: 'deal' } },
    },
    done: { on: { practise: { guard: 'hasMisses', target: 'between', actions: 'queueMisses' } } },
  },
});
