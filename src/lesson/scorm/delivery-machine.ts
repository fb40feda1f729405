import { assign, fromCallback, setup } from 'xstate';
import type { Evidence } from './requests.js';

/** What the chart drives. */
export interface Courier {
  /** Whether a grade that may have been lost has to be sent again. */
  needsNudge(): boolean;
  nudge(): void;
  /** `false` if the platform refuses, or the device is offline. */
  commit(tell: (evidence: Evidence) => void, signal: AbortSignal): boolean;
  /** The last commit has arrived. With `isProven`, the platform has also taken it. */
  settle(isProven: boolean): void;
}

interface Context {
  readonly courier: Courier;
  /** The last failure, until a commit has gone better. The pupil is warned for as long. */
  readonly failure: 'refused' | 'lost' | null;
  /** Of the commit that is under way, or the last. */
  readonly evidence: Evidence | null;
  /** Commits in a row that failed, or of which nothing was heard. */
  readonly tries: number;
}

type Event =
  /** A `move` can wait to share a commit, and a `flush` can't. */
  | { type: 'move' | 'flush' | 'online' | 'accepted' | 'refused' }
  | { type: 'evidence'; evidence: Evidence };

/** Gets a pupil's place and grade to the platform, and goes on trying for as long as they may not be there. */
export const deliveryMachine = setup({
  types: { input: {} as Courier, context: {} as Context, events: {} as Event },
  actors: {
    commit: fromCallback<Event, Courier>(({ input: courier, sendBack }) => {
      const watching = new AbortController();
      const tell = (evidence: Evidence): void => sendBack({ type: 'evidence', evidence });
      sendBack({ type: courier.commit(tell, watching.signal) ? 'accepted' : 'refused' });
      return () => watching.abort();
    }),
  },
  delays: {
    // A commit may hold the page until the server answers, so moves share one.
    batch: 15_000,
    listen: 2000,
    // Two beacons that are sent together may arrive in either order.
    beacon: 2000,
    retry: ({ context }) => Math.min(2500 * 2 ** context.tries, 20_000),
    again: ({ context }) => 5000 * 2 ** context.tries,
  },
  guards: {
    needsNudge: ({ context }) => context.courier.needsNudge(),
    isSentAtOnce: ({ context }) => context.evidence === null || context.evidence === 'proven',
    isLost: ({ event }) => event.type === 'evidence' && event.evidence === 'lost',
    hasArrived: ({ context }) => context.evidence !== null,
  },
  actions: {
    nudge: ({ context }) => context.courier.nudge(),
    settle: ({ context }) => context.courier.settle(context.evidence === 'proven'),
    forgetEvidence: assign({ evidence: null }),
    keepEvidence: assign(({ event }) =>
      event.type === 'evidence' ? { evidence: event.evidence } : {},
    ),
    noteFailure: assign((_, failure: Context['failure']) => ({ failure })),
    // A platform that has said "true" of a lost commit is not taken at its word.
    forgiveRefusal: assign({
      failure: ({ context }) => (context.failure === 'lost' ? 'lost' : null),
    }),
    countTry: assign({ tries: ({ context }) => context.tries + 1 }),
    forgetTries: assign({ tries: 0 }),
  },
}).createMachine({
  id: 'delivery',
  context: ({ input: courier }) => ({ courier, failure: null, evidence: null, tries: 0 }),
  initial: 'preparing',
  on: { flush: { target: '.preparing', actions: 'forgetTries' } },
  states: {
    preparing: { always: [{ guard: 'needsNudge', target: 'nudging' }, { target: 'sending' }] },
    nudging: {
      entry: 'nudge',
      always: { guard: 'isSentAtOnce', target: 'sending' },
      after: { beacon: 'sending' },
      on: { flush: 'sending' },
    },
    sending: {
      entry: 'forgetEvidence',
      invoke: { src: 'commit', input: ({ context }) => context.courier },
      on: {
        accepted: { actions: 'forgiveRefusal' },
        refused: { target: 'failing', actions: { type: 'noteFailure', params: 'refused' } },
        evidence: [
          {
            guard: 'isLost',
            target: 'failing',
            actions: ['keepEvidence', { type: 'noteFailure', params: 'lost' }],
          },
          { actions: 'keepEvidence' },
        ],
        move: 'waiting',
      },
      after: {
        listen: [
          { guard: 'hasArrived', target: 'delivered' },
          { target: 'unsure', actions: 'countTry' },
        ],
      },
    },
    delivered: {
      entry: ['settle', { type: 'noteFailure', params: null }],
      on: { move: 'waiting' },
    },
    waiting: { after: { batch: 'preparing' }, on: { online: 'preparing' } },
    unsure: {
      entry: { type: 'noteFailure', params: null },
      after: { again: 'preparing' },
      on: { move: 'waiting', online: 'preparing' },
    },
    failing: { entry: 'countTry', after: { retry: 'preparing' }, on: { online: 'preparing' } },
  },
});
