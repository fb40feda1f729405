// What becomes of the link in the page's address.
import { assign, fromPromise, setup } from 'xstate';
import type { GameError } from '../../common/game-error.js';
import { decodeRun, linkProblem, type SharedRun } from './run-link.js';

/** What the chart asks of the page. */
export interface LinkPage {
  isRaceOnBoard(): boolean;
  /** Whether the run names media that the page's own game doesn't use. */
  fetchesMore(run: SharedRun): boolean;
  /** Answers with a `deal`, whether or not a race has let go. */
  askForBoard(): void;
  show(run: SharedRun): void;
  hide(): void;
}

interface LinkContext {
  readonly page: LinkPage;
  readonly code: string | null;
  readonly run: SharedRun | null;
  readonly problem: GameError | null;
}

type LinkEvent = { type: 'address'; code: string | null } | { type: 'deal' };

export const linkMachine = setup({
  types: {} as { context: LinkContext; events: LinkEvent; input: LinkPage },
  actors: { decode: fromPromise<SharedRun, string>(({ input }) => decodeRun(input)) },
  guards: {
    isSameLink: ({ context, event }) => event.type === 'address' && event.code === context.code,
    isLink: ({ event }) => event.type === 'address' && event.code !== null,
    isRaceOnBoard: ({ context }) => context.page.isRaceOnBoard(),
    fetchesMore: ({ context: { page, run } }) => run !== null && page.fetchesMore(run),
  },
  actions: {
    takeAddress: assign(({ event }) => ({
      code: event.type === 'address' ? event.code : null,
      run: null,
      problem: null,
    })),
    refuseMedia: assign({ problem: () => linkProblem('link-pictures') }),
    askForBoard: ({ context }) => context.page.askForBoard(),
    show: ({ context: { page, run } }) => run && page.show(run),
    hide: ({ context }) => context.page.hide(),
  },
}).createMachine({
  id: 'link',
  context: ({ input }) => ({ page: input, code: null, run: null, problem: null }),
  initial: 'none',
  on: {
    address: [
      { guard: 'isSameLink' },
      { guard: 'isLink', target: '.reading', actions: 'takeAddress' },
      { target: '.none', actions: 'takeAddress' },
    ],
  },
  states: {
    none: {},
    reading: {
      invoke: {
        src: 'decode',
        input: ({ context }) => context.code ?? '',
        onDone: {
          target: 'waiting',
          actions: [assign({ run: ({ event }) => event.output }), 'askForBoard'],
        },
        onError: {
          target: 'refused',
          actions: assign({ problem: ({ event }) => event.error as GameError }),
        },
      },
    },
    waiting: {
      on: {
        deal: [
          { guard: 'isRaceOnBoard' },
          { guard: 'fetchesMore', target: 'refused', actions: 'refuseMedia' },
          { target: 'shown' },
        ],
      },
    },
    shown: {
      entry: 'show',
      exit: 'hide',
      on: { deal: { guard: 'isRaceOnBoard', target: 'waiting' } },
    },
    refused: {},
  },
});
