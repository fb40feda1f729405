import { assign, fromPromise, sendParent, setup } from 'xstate';
import type { Problem } from '../common/game-error.js';
import type { Deck } from '../deck/deck.js';
import { fetchDeck } from './decks.js';

const RETRY_MS = 2000;

export interface DownloadSource {
  readonly server: string;
  readonly room: string;
  readonly token?: string | undefined;
  /** Throws a `GameError` for a deck that can't be used. */
  check(data: unknown): Deck;
}

/** What the download tells its parent at each try that fails. */
export interface DownloadFailure {
  readonly type: 'downloadFailed';
  readonly problem: Problem;
}

/** Fetches a room's deck, for as long as it takes. If the room has gone, its socket says so. */
export const downloadMachine = setup({
  types: {
    input: {} as DownloadSource,
    context: {} as DownloadSource & { readonly deck?: Deck; readonly problem?: Problem },
    output: {} as Deck,
  },
  actors: {
    fetch: fromPromise<Deck, DownloadSource>(async ({ input }) =>
      input.check(await fetchDeck(input.server, input.room, input.token)),
    ),
  },
  // A deck that this script can't read won't get better.
  guards: { mayHeal: ({ context }) => context.problem?.code !== 'deck-newer' },
  actions: {
    keepDeck: assign((_, deck: Deck) => ({ deck })),
    keepProblem: assign((_, problem: Problem) => ({ problem })),
    reportProblem: sendParent(({ context: { problem } }) => ({ type: 'downloadFailed', problem })),
  },
  delays: { retry: RETRY_MS },
}).createMachine({
  id: 'download',
  context: ({ input }) => input,
  initial: 'fetching',
  states: {
    fetching: {
      invoke: {
        src: 'fetch',
        input: ({ context }) => context,
        onDone: {
          target: 'arrived',
          actions: { type: 'keepDeck', params: ({ event }) => event.output },
        },
        onError: {
          target: 'failed',
          actions: { type: 'keepProblem', params: ({ event }) => event.error as Problem },
        },
      },
    },
    failed: { entry: 'reportProblem', after: { retry: { guard: 'mayHeal', target: 'fetching' } } },
    arrived: { type: 'final' },
  },
  output: ({ context }) => context.deck as Deck,
});
