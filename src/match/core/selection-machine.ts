import { assertEvent, assign, sendParent, setup } from 'xstate';
import type { Timed } from '../../common/stopwatch.js';
import type { Variant } from './variants.js';

/** `index` counts the tiles row by row. */
export type PickEvent = Timed & { type: 'pick'; index: number };

/** What the selection tells the session. */
export type SelectionReport =
  (Timed & { type: 'attempt'; first: number; second: number }) | (Timed & { type: 'turnedBack' });

export interface SelectionInput extends Variant {
  /** A tile that has been turned can't be put back, which would be a free look. */
  readonly isFinal?: boolean;
}

export interface SelectionContext {
  readonly revealMs: number;
  readonly isFinal: boolean;
  /** One tile while holding, and the two of an attempt while revealing. */
  readonly picked: readonly number[];
}

/** Turns picks into attempts. It knows nothing of faces: the session judges. */
export const selectionMachine = setup({
  types: {
    input: {} as SelectionInput | undefined,
    context: {} as SelectionContext,
    events: {} as PickEvent | { type: 'hint' } | { type: 'pause' },
  },
  delays: { revealTime: ({ context }) => context.revealMs },
  guards: {
    isSameTile: ({ context, event }) => event.type === 'pick' && event.index === context.picked[0],
    staysTurned: ({ context, event }) =>
      context.isFinal && event.type === 'pick' && event.index === context.picked[0],
    mayPutBack: ({ context }) => !context.isFinal,
    isFaceDown: ({ context }) => context.revealMs > 0,
  },
  actions: {
    add: assign(({ context, event }) => {
      assertEvent(event, 'pick');
      return { picked: [...context.picked, event.index] };
    }),
    drop: assign({ picked: [] }),
    reportAttempt: sendParent(({ context, event }) => {
      assertEvent(event, 'pick');
      return { type: 'attempt', first: context.picked[0], second: event.index, at: event.at };
    }),
    // A child's timeout reaches its parent's subscribers only if it tells the parent.
    reportTurn: sendParent({ type: 'turnedBack' }),
  },
}).createMachine({
  id: 'selection',
  context: ({ input }) => ({
    revealMs: input?.revealMs ?? 0,
    isFinal: input?.isFinal ?? false,
    picked: [],
  }),
  initial: 'empty',
  states: {
    empty: {
      entry: 'drop',
      on: { pick: { target: 'holding', actions: 'add' } },
    },
    holding: {
      on: {
        pick: [
          { guard: 'staysTurned' },
          { guard: 'isSameTile', target: 'empty' },
          { guard: 'isFaceDown', target: 'revealing', actions: ['reportAttempt', 'add'] },
          { target: 'empty', actions: 'reportAttempt' },
        ],
        hint: { guard: 'mayPutBack', target: 'empty' },
      },
    },
    revealing: {
      after: { revealTime: { target: 'empty', actions: 'reportTurn' } },
      on: { pick: { target: 'holding', actions: ['drop', 'add'] }, pause: 'empty' },
    },
  },
});
