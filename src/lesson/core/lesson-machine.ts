import { assign, setup } from 'xstate';
import { advance, allows, type Fit, type Step } from './engine.js';
import { isDone, isInRound, isShowing, type Progress } from './progress.js';

export type LessonState = 'idle' | 'playing' | 'between' | 'done';

export type LessonEvent = ({ type: 'next' } & Fit) | { type: 'practise' };

/** What the round's view tells the lesson. */
export type PlayEvent = Extract<Step, { type: 'play' }>;

/** In a round, `next` is the activity's own step. */
const stepOf = (event: LessonEvent | PlayEvent): Step =>
  event.type === 'next' ? { type: 'play', move: { type: 'next' } } : event;

/** `fit` says how large a round the screen has room for. */
export const lessonMachineWith = (fit: (progress: Progress) => Fit) =>
  setup({
    types: {
      input: {} as Progress,
      context: {} as Progress,
      events: {} as LessonEvent | PlayEvent,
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
    },
    actions: {
      advance: assign(({ context, event }) => advance(context, stepOf(event))),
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
    states: {
      idle: {
        // A saved lesson goes straight to where it was.
        always: [
          { guard: 'isUnderWay', target: 'playing' },
          { guard: 'hasBegun', target: 'between' },
        ],
        on: { next: { target: 'playing', actions: 'deal' } },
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
        always: { guard: 'isDone', target: 'done' },
        on: { next: { target: 'playing', actions: 'deal' } },
      },
      done: { on: { practise: { guard: 'isAllowed', target: 'between', actions: 'advance' } } },
    },
  });

export type LessonMachine = ReturnType<typeof lessonMachineWith>;
