import { assign, setup } from 'xstate';
import { advance, allows, type Fit, type Step } from './engine.js';
import { isDone, isInRound, type Progress } from './progress.js';

export type LessonState = 'idle' | 'playing' | 'between' | 'done';

export type LessonEvent = ({ type: 'next' } & Fit) | { type: 'practise' };

/** What the round's view tells the lesson. */
export type PlayEvent = Extract<Step, { type: 'play' }>;

const stepOf = (event: LessonEvent | PlayEvent): Step =>
  event.type === 'next' ? { ...event, type: 'deal' } : event;

export const lessonMachine = setup({
  types: {
    input: {} as Progress,
    context: {} as Progress,
    events: {} as LessonEvent | PlayEvent,
  },
  guards: {
    isAllowed: ({ context, event }) => allows(context, stepOf(event)),
    isInRound: ({ context }) => isInRound(context),
    isRoundOver: ({ context }) => !isInRound(context),
    hasBegun: ({ context }) => context.rounds > 0,
    isDone: ({ context }) => isDone(context),
  },
  actions: {
    advance: assign(({ context, event }) => advance(context, stepOf(event))),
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
      on: { next: { target: 'playing', actions: 'advance' } },
    },
    playing: {
      always: { guard: 'isRoundOver', target: 'between' },
      on: { play: { guard: 'isAllowed', actions: 'advance' } },
    },
    between: {
      always: { guard: 'isDone', target: 'done' },
      on: { next: { target: 'playing', actions: 'advance' } },
    },
    done: { on: { practise: { guard: 'isAllowed', target: 'between', actions: 'advance' } } },
  },
});
