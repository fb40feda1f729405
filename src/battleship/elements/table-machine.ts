import { type ActorRefFrom, enqueueActions, fromCallback, sendTo, setup } from 'xstate';
import type { Timed } from '../../common/stopwatch.js';
import { withEvent } from '../../common/with-event.js';
import {
  type ConnectionEvent,
  type ConnectionInput,
  connectionMachine,
} from '../../online/connection-machine.js';
import type { Connection } from '../../online/outcomes.js';
import { CONNECTION_CHANGED, type ConnectionChange } from '../../online/status.js';
import { isWellFormed, type Order, type Sight } from '../core/duel.js';
import { battleshipMachine } from '../core/player-machine.js';
import { Solo } from '../core/solo.js';

/** What a player can send. A `cell` counts row by row. */
export type BattleshipEvent = Order | { type: 'host' | 'join'; name: string } | { type: 'leave' };

export type TableEvent = Timed &
  (
    | BattleshipEvent
    | { type: 'playComputer'; computer: Solo }
    | { type: 'judged'; sight: Sight }
    | { type: 'suspend' | 'wake' }
    | ConnectionChange
  );

export interface TableInput extends ConnectionInput {
  /** Of a room that this player hosts. */
  readonly size: number;
}

export interface TableContext {
  readonly size: number;
  readonly player: ActorRefFrom<typeof battleshipMachine>;
  readonly connection: Connection;
  /** It keeps its seed and its fleet to itself. */
  readonly computer: Solo | null;
  /** The last that the server sent, to tell when it sends another. */
  readonly serverSight: object | null;
  /** When the turn's time runs out, on the clock that events are timed by. */
  readonly deadline: number | null;
}

const orderTypes = ['arrange', 'ready', 'fire', 'resign', 'rematch'] as const;

function onOrders<const Transition>(transition: Transition): Record<Order['type'], Transition> {
  return Object.fromEntries(orderTypes.map((type) => [type, transition])) as Record<
    Order['type'],
    Transition
  >;
}

/** Who the player is facing. It passes their orders to the computer or the server, and the answers back. */
export const tableMachine = setup({
  types: { input: {} as TableInput, context: {} as TableContext, events: {} as TableEvent },
  actors: {
    player: battleshipMachine,
    connection: connectionMachine,
    computer: fromCallback<Order, Solo>(({ input: computer, receive, sendBack }) => {
      receive((order) => {
        computer.play(order);
        sendBack({ type: 'judged', sight: computer.sight });
      });
    }),
  },
  guards: {
    isAllowed: ({ context }, order: Order) => {
      const player = context.player.getSnapshot();
      return player.can(order) && isWellFormed(order, player.context.sight?.size ?? 0);
    },
    isComputer: ({ event }) => event.type === 'playComputer' && event.computer instanceof Solo,
    canConnect: ({ context }, event: ConnectionEvent) =>
      context.connection.getSnapshot().can(event),
    hasNewSight: ({ context }, { snapshot }: ConnectionChange) => {
      const { sight } = snapshot.context;
      return sight !== null && sight !== context.serverSight;
    },
    hasSeat: ({ context }) => context.connection.getSnapshot().context.seat !== null,
    hasLostSeat: ({ context }) => !context.connection.getSnapshot().context.seat,
  },
  actions: {
    tellPlayer: sendTo('player', ({ event }) => event),
    tellComputer: sendTo('computer', ({ event }) => event),
    tellConnection: sendTo('connection', ({ context: { size }, event }) => ({
      ...event,
      options: { size },
    })),
    tellServer: sendTo('connection', ({ context, event: { at, ...order } }) => ({
      type: 'order',
      order: { ...order, round: context.player.getSnapshot().context.sight?.round },
    })),
    seatComputer: enqueueActions(({ enqueue }, { computer }: { computer: Solo }) => {
      enqueue.assign({ computer });
      enqueue.sendTo('player', { type: 'sight', sight: computer.sight });
    }),
    showJudgement: enqueueActions(({ enqueue }, { sight }: { sight: Sight }) => {
      enqueue.sendTo('player', { type: 'sight', sight });
      enqueue.sendTo('player', { type: 'answered' });
    }),
    showSight: enqueueActions(({ context, enqueue }, event: Timed & ConnectionChange) => {
      const { sight: serverSight, unanswered } = event.snapshot.context;
      const { msLeft, ...sight } = serverSight as Sight & { msLeft: number | null };
      const shown = context.player.getSnapshot().context.sight;
      // An answer to an earlier move of a ship must not drag it back.
      const fleet = (unanswered.length && sight.state === 'placing' && shown?.fleet) || sight.fleet;
      const { server, seat } = event.snapshot.context;
      // The server has the whole game, so this only marks the seat as one to come back to.
      const progress = sight.ending ? undefined : { round: sight.round };
      if (seat) enqueue(() => server.keepWith(seat, { progress }));
      enqueue.assign({ serverSight, deadline: msLeft === null ? null : (event.at ?? 0) + msLeft });
      enqueue.sendTo('player', { type: 'sight', sight: { ...sight, fleet } });
    }),
    noteAnswers: enqueueActions(({ context, enqueue }) => {
      const connection = context.connection.getSnapshot();
      const isSettled =
        connection.matches({ seated: 'connected' }) && !connection.context.unanswered.length;
      if (isSettled && context.player.getSnapshot().context.asked)
        enqueue.sendTo('player', { type: 'answered' });
    }),
    clearTable: enqueueActions(({ enqueue }) => {
      enqueue.assign({ computer: null, serverSight: null, deadline: null });
      enqueue.sendTo('player', { type: 'leave' });
    }),
    leaveRoom: sendTo('connection', { type: 'leave' }),
    // An invitation that the player hasn't taken up is still there after a game against the computer.
    standAside: sendTo('connection', ({ context }) => ({
      type: context.connection.getSnapshot().context.seat ? 'leave' : 'suspend',
    })),
  },
}).createMachine({
  id: 'table',
  context: ({ input: { size, ...input }, spawn }) => ({
    size,
    player: spawn('player', { id: 'player' }),
    connection: spawn('connection', { id: 'connection', input, syncSnapshot: true }),
    computer: null,
    serverSight: null,
    deadline: null,
  }),
  initial: 'lobby',
  on: {
    playComputer: {
      guard: 'isComputer',
      target: '.computer',
      actions: ['standAside', 'clearTable', withEvent('seatComputer')],
    },
    suspend: { guard: withEvent('canConnect'), actions: 'tellConnection' },
    wake: { guard: withEvent('canConnect'), actions: 'tellConnection' },
  },
  states: {
    lobby: {
      on: {
        host: { guard: withEvent('canConnect'), actions: 'tellConnection' },
        join: { guard: withEvent('canConnect'), actions: 'tellConnection' },
        leave: { guard: 'hasSeat', actions: 'leaveRoom' },
        [CONNECTION_CHANGED]: {
          guard: withEvent('hasNewSight'),
          target: 'online',
          actions: withEvent('showSight'),
        },
      },
    },
    computer: {
      invoke: { id: 'computer', src: 'computer', input: ({ context }) => context.computer as Solo },
      on: {
        ...onOrders({ guard: withEvent('isAllowed'), actions: ['tellPlayer', 'tellComputer'] }),
        judged: { actions: withEvent('showJudgement') },
        leave: { target: 'lobby', actions: 'clearTable' },
      },
    },
    online: {
      on: {
        ...onOrders({ guard: withEvent('isAllowed'), actions: ['tellPlayer', 'tellServer'] }),
        [CONNECTION_CHANGED]: [
          { guard: 'hasLostSeat', target: 'lobby', actions: 'clearTable' },
          { guard: withEvent('hasNewSight'), actions: [withEvent('showSight'), 'noteAnswers'] },
          { actions: 'noteAnswers' },
        ],
        leave: { target: 'lobby', actions: ['leaveRoom', 'clearTable'] },
      },
    },
  },
});
