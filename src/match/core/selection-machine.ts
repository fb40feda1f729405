import { assign, createMachine, sendParent } from 'xstate';
import type { Variant } from './variants.js';

/** `at` is a reading of a monotonic clock, in milliseconds. */
export type PickEvent = { type: 'pick'; index: number; at: number };
export type AttemptEvent = { type: 'attempt'; first: number; second: number; at: number };

export interface SelectionContext {
  readonly revealMs: number;
  /** One tile while holding, and the two of an attempt while revealing. */
  readonly picked: readonly number[];
}

/** Turns picks into attempts. It knows nothing of faces: the session judges. */
export const selectionMachine = createMachine(
  {
    id: 'selection',
    types: {} as {
      input: Variant;
      context: SelectionContext;
      events: PickEvent | { type: 'hint' | 'pause' };
    },
    context: ({ input }) => ({ revealMs: input?.revealMs ?? 0, picked: [] }),
    initial: 'empty',
    states: {
      empty: {
        entry: 'drop',
        on: { pick: { target: 'holding', actions: 'add' } },
      },
      holding: {
        on: {
          pick: [
            { guard: 'isSameTile', target: 'empty' },
            { guard: 'isFaceDown', target: 'revealing', actions: ['reportAttempt', 'add'] },
            { target: 'empty', actions: 'reportAttempt' },
          ],
          hint: 'empty',
        },
      },
      revealing: {
        after: { revealTime: 'empty' },
        on: { pick: { target: 'holding', actions: ['drop', 'add'] }, pause: 'empty' },
      },
    },
  },
  {
    delays: { revealTime: ({ context }) => context.revealMs },
    guards: {
      isSameTile: ({ context, event }) => (event as PickEvent).index === context.picked[0],
      isFaceDown: ({ context }) => context.revealMs > 0,
    },
    actions: {
      add: assign({
        picked: ({ context, event }) => [...context.picked, (event as PickEvent).index],
      }),
      drop: assign({ picked: [] }),
      reportAttempt: sendParent(({ context, event }) => {
        const { index, at } = event as PickEvent;
        return { type: 'attempt', first: context.picked[0], second: index, at };
      }),
    },
  },
);
