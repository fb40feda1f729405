import { assign, setup } from 'xstate';
import { advance, allows, type Fit, type Step } from './engine.js';
import { type Claim, handedIn } from './hand-in.js';
import { isDone, isInRound, isShowing, type Progress } from './progress.js';
import { reviewOf } from './review.js';

export type LessonState = 'idle' | 'playing' | 'between' | 'done';

export type LessonEvent = ({ type: 'next' } & Fit) | { type: 'practise' };

/** What the round's view tells the lesson. */
export type PlayEvent = Extract<Step, { type: 'play' }>;

/** What the element tells the lesson, since it takes a clock, storage or chance. */
export type OwnEvent =
  | { type: 'review'; due: readonly number[]; seed: number }
  | { type: 'leaveReview' }
  | ({ type: 'handIn' } & Claim);

type Event = LessonEvent | PlayEvent | OwnEvent;

/** In a round, `next` is the activity's own step. */
const stepOf = (event: Event): Step =>
  event.type === 'play' || event.type === 'practise'
    ? event
    : { type: 'play', move: { type: 'next' } };

function withOwnEvent(progress: Progress, event: Event): Progress | undefined {
  if (event.type === 'review') return reviewOf(progress, event.due, event.seed);
  if (event.type !== 'handIn') return;
  const home = progress.home && handedIn(progress.home, event);
  return progress.home ? (home ? { ...progress, home } : undefined) : handedIn(progress, event);
}

/** `fit` says how large a round the screen has room for. */
export const lessonMachineWith = (fit: (progress: Progress) => Fit) =>
  setup({
    types: {
      input: {} as Progress,
      context: {} as Progress,
      events: {} as Event,
    },
    guards: {
      isAllowed: ({ context, event }) => allows(context, stepOf(event)),
      isUnderWay: ({ context }) => isInRound(context) || context.set.length > 0,
      isRoundOver: ({ context }) => !isInRound(context),
      isSetOver: ({ context }) => !isInRound(context) && !context.set.length,
      isShowing: ({ context }) => isShowing(context),
      isAsking: ({ context }) => isInRound(context) && !isShowing(context),
      hasBegun: ({ context }) => context.rounds > 0,
      isDone: ({ context }) => isDone(context),
      isPossible: ({ context, event }) => withOwnEvent(context, event) !== undefined,
      isReview: ({ context }) => context.home !== null,
      isReviewOver: ({ context }) => context.home !== null && isDone(context),
    },
    actions: {
      advance: assign(({ context, event }) => advance(context, stepOf(event))),
      take: assign(({ context, event }) => withOwnEvent(context, event) ?? context),
      goHome: assign(({ context }) => context.home ?? context),
      deal: assign(({ context, event }) => {
        const given = event.type === 'next' && (event.size || event.columns) ? event : undefined;
        // The answer that ended a board is still to be reported.
        const { answers } = context;
        return { ...advance(context, { ...(given ?? fit(context)), type: 'deal' }), answers };
      }),
    },
  }).createMachine({
    id: 'lesson',
    context: ({ input }) => input,
    initial: 'idle',
    on: {
      handIn: { guard: 'isPossible', actions: 'take' },
      leaveReview: { guard: 'isReview', target: '.idle', actions: 'goHome' },
    },
    states: {
      idle: {
        // A saved lesson goes straight to where it was.
        always: [
          { guard: 'isUnderWay', target: 'playing' },
          { guard: 'hasBegun', target: 'between' },
        ],
        on: {
          next: { target: 'playing', actions: 'deal' },
          review: { guard: 'isPossible', target: 'playing', actions: ['take', 'deal'] },
        },
      },
      playing: {
        initial: 'asking',
        always: [
          { guard: 'isSetOver', target: 'between' },
          { guard: 'isRoundOver', target: '.asking', actions: 'deal' },
        ],
        on: { play: { guard: 'isAllowed', actions: 'advance' } },
        states: {
          asking: { always: { guard: 'isShowing', target: 'showing' } },
          // A card that is being met, or the feedback on an answer.
          showing: {
            always: { guard: 'isAsking', target: 'asking' },
            on: { next: { actions: 'advance' } },
          },
        },
      },
      between: {
        always: [
          { guard: 'isReviewOver', target: 'idle', actions: 'goHome' },
          { guard: 'isDone', target: 'done' },
        ],
        on: { next: { target: 'playing', actions: 'deal' } },
      },
      done: {
        on: {
          practise: { guard: 'isAllowed', target: 'between', actions: 'advance' },
          review: { guard: 'isPossible', target: 'playing', actions: ['take', 'deal'] },
        },
      },
    },
  });

export type LessonMachine = ReturnType<typeof lessonMachineWith>;
