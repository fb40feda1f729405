import { assign, fromPromise, setup } from 'xstate';
import { type Choices, type Reading, readSource, type Source } from '../../deck/read/index.js';

interface Context {
  readonly source: Source;
  readonly choices: Choices;
  /** The last one that worked, so that a choice that fails can be taken back. */
  readonly reading?: Reading;
  readonly failure?: unknown;
}

type Event =
  | { type: 'start' | 'retype'; source: Source }
  | { type: 'choose'; choices: Choices }
  | { type: 'accept' | 'split' | 'stay' };

/** A list on its way in. It can be accepted only once it has pairs and no open question. */
export const readingMachine = setup({
  types: { context: {} as Context, events: {} as Event },
  actors: {
    read: fromPromise<Reading, Context>(async ({ input }) =>
      readSource(input.source, input.choices),
    ),
  },
  guards: {
    isEmpty: ({ context: { source } }) => 'text' in source && !source.text.trim(),
    // Only its length may be in question.
    canSplit: ({ context: { reading } }) =>
      Boolean(reading?.deck && (!reading.question || reading.question.answers[0]?.range)),
    isClear: ({ context: { reading } }) => Boolean(reading?.deck && !reading.question),
  },
}).createMachine({
  id: 'reading',
  context: { source: { text: '' }, choices: {} },
  initial: 'empty',
  on: {
    start: {
      target: '.starting',
      actions: assign(({ event }) => ({ source: event.source, choices: {}, reading: undefined })),
    },
    retype: { target: '.starting', actions: assign({ source: ({ event }) => event.source }) },
    choose: {
      target: '.starting',
      actions: assign({
        choices: ({ context, event }) => ({ ...context.choices, ...event.choices }),
      }),
    },
  },
  states: {
    starting: { always: [{ guard: 'isEmpty', target: 'empty' }, 'reading'] },
    empty: { entry: assign({ choices: {}, reading: undefined }) },
    reading: {
      invoke: {
        src: 'read',
        input: ({ context }) => context,
        onDone: { target: 'shown', actions: assign({ reading: ({ event }) => event.output }) },
        onError: { target: 'failed', actions: assign({ failure: ({ event }) => event.error }) },
      },
    },
    shown: {
      on: {
        accept: { guard: 'isClear', target: 'accepted' },
        split: { guard: 'canSplit', target: 'accepted' },
      },
    },
    accepted: { on: { stay: 'shown' } },
    failed: {},
  },
});
