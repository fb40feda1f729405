import { assign, fromPromise, setup } from 'xstate';
import type { Entry } from '../lessons/library.js';
import { type Delivery, sendCodes } from '../lessons/sending.js';

const RETRY_MS = 15_000;

/** Gets a homework's codes to its server. Its state is what the pupil is told. */
export const courierMachine = setup({
  types: {
    input: {} as Entry,
    context: {} as Entry,
    events: {} as { type: 'code'; code: string } | { type: 'retry' },
  },
  actors: { send: fromPromise<Delivery, Entry>(({ input }) => sendCodes(input)) },
  guards: {
    is: (_, { wanted, got }: { wanted: Delivery; got: Delivery }) => wanted === got,
  },
  actions: {
    keep: assign(({ context }, code: string) => ({ unsent: [...context.unsent, code] })),
    empty: assign({ unsent: [] }),
  },
}).createMachine({
  id: 'courier',
  context: ({ input }) => input,
  initial: 'sending',
  on: {
    code: { target: '.sending', actions: { type: 'keep', params: ({ event }) => event.code } },
  },
  states: {
    sending: {
      invoke: {
        src: 'send',
        input: ({ context }) => context,
        onDone: [
          {
            guard: {
              type: 'is',
              params: ({ event }) => ({ wanted: 'arrived', got: event.output }),
            },
            target: 'arrived',
            actions: 'empty',
          },
          {
            guard: {
              type: 'is',
              params: ({ event }) => ({ wanted: 'refused', got: event.output }),
            },
            target: 'refused',
          },
          { target: 'waiting' },
        ],
      },
    },
    waiting: { after: { [RETRY_MS]: 'sending' }, on: { retry: 'sending' } },
    arrived: {},
    refused: {},
  },
});
