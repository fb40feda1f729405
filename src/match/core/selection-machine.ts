import { assign, createMachine, sendParent } from 'xstate';

/** `at` is a reading of a monotonic clock, in milliseconds. */
export type PickEvent = { type: 'pick'; index: number; at: number };
export type AttemptEvent = { type: 'attempt'; first: number; second: number; at: number };

export interface SelectionContext {
  readonly active: number | null;
}

/** Turns picks into attempts. It knows nothing of faces: the session judges. */
export const selectionMachine = createMachine(
  {
    id: 'selection',
    types: {} as { context: SelectionContext; events: PickEvent },
    context: { active: null },
    initial: 'empty',
    states: {
      empty: {
        entry: 'deactivate',
        on: { pick: { target: 'holding', actions: 'activate' } },
      },
      holding: {
        on: {
          pick: [
            { guard: 'isSameTile', target: 'empty' },
            { target: 'empty', actions: 'reportAttempt' },
          ],
        },
      },
    },
  },
  {
    guards: {
      isSameTile: ({ context, event }) => event.index === context.active,
    },
    actions: {
      activate: assign({ active: ({ event }) => event.index }),
      deactivate: assign({ active: null }),
      reportAttempt: sendParent(({ context, event }) => ({
        type: 'attempt',
        first: context.active,
        second: event.index,
        at: event.at,
      })),
    },
  },
);
