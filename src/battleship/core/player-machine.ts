import { assign, setup } from 'xstate';
import { withEvent } from '../../common/with-event.js';
import type { Order, Sight } from './duel.js';

export type BattleshipState = 'lobby' | Sight['state'];
export type PlayerEvent =
  Order | { type: 'sight'; sight: Sight } | { type: 'leave' } | { type: 'answered' };

export interface PlayerContext {
  /** What the judge last showed this player. The opponent's fleet is never here. */
  readonly sight: Sight | null;
  /** A `ready` or `fire` that the judge has yet to answer. */
  readonly asked: Order | null;
}

const judged =
  (state: Sight['state']) =>
  ({ context }: { context: PlayerContext }): boolean =>
    context.sight?.state === state &&
    !(context.asked && (state === 'placing' || state === 'aiming'));

/** One player's side of a game. It says which orders may be given, and follows the judge's answers. */
export const battleshipMachine = setup({
  types: { context: {} as PlayerContext, events: {} as PlayerEvent },
  guards: {
    isSeated: ({ context }) => context.sight !== null,
    hasOpponent: ({ context }) => context.sight?.opponent !== null,
    isOpponentHere: ({ context }) => !context.sight?.opponentLeft,
    isPlacing: judged('placing'),
    isPlaced: (args) => !judged('placing')(args),
    isMyTurn: judged('aiming'),
    isTurnOver: (args) => !judged('aiming')(args),
    hasWon: judged('won'),
    hasLost: judged('lost'),
    isNotWon: (args) => !judged('won')(args),
    isNotLost: (args) => !judged('lost')(args),
    isUntried: ({ context, event }) =>
      event.type === 'fire' && !context.sight?.shots.includes(event.cell),
  },
  actions: {
    keepSight: assign({ sight: ({ event }) => (event.type === 'sight' ? event.sight : null) }),
    awaitAnswer: assign((_, asked: Order) => ({ asked })),
    // A moved ship shows at once. The other orders change nothing until the judge answers.
    showOrder: assign({
      sight: ({ context: { sight }, event }) =>
        sight && event.type === 'arrange' ? { ...sight, fleet: event.fleet } : sight,
    }),
    stopWaiting: assign({ asked: null }),
    forgetGame: assign({ sight: null, asked: null }),
  },
}).createMachine({
  id: 'battleship',
  context: { sight: null, asked: null },
  initial: 'lobby',
  on: {
    sight: { actions: 'keepSight' },
    answered: { actions: 'stopWaiting' },
    leave: { guard: 'isSeated', target: '.lobby', actions: 'forgetGame' },
  },
  states: {
    lobby: { always: { guard: 'isSeated', target: 'playing' } },
    playing: {
      always: [
        { guard: 'hasWon', target: 'won' },
        { guard: 'hasLost', target: 'lost' },
      ],
      on: { resign: { guard: 'hasOpponent', actions: 'showOrder' } },
      initial: 'placing',
      states: {
        placing: {
          always: { guard: 'isPlaced', target: 'waiting' },
          on: {
            arrange: { actions: 'showOrder' },
            ready: { target: 'waiting', actions: withEvent('awaitAnswer') },
          },
        },
        waiting: {
          always: [
            { guard: 'isMyTurn', target: 'aiming' },
            { guard: 'isPlacing', target: 'placing' },
          ],
        },
        aiming: {
          always: { guard: 'isTurnOver', target: 'waiting' },
          on: {
            fire: { guard: 'isUntried', target: 'waiting', actions: withEvent('awaitAnswer') },
          },
        },
      },
    },
    won: {
      always: { guard: 'isNotWon', target: 'playing' },
      on: { rematch: { guard: 'isOpponentHere', actions: 'showOrder' } },
    },
    lost: {
      always: { guard: 'isNotLost', target: 'playing' },
      on: { rematch: { guard: 'isOpponentHere', actions: 'showOrder' } },
    },
  },
});
