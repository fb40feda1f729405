import { assign, enqueueActions, fromCallback, fromPromise, sendTo, setup } from 'xstate';
import type { Problem } from '../common/game-error.js';
import { withEvent } from '../common/with-event.js';
import type { RoomServer, SeatRequest } from './room-server.js';
import type { SeatName } from './seats.js';
import type { SocketEvent } from './socket.js';

/** The server beats every 15 seconds. */
const SILENCE_MS = 40_000;

/** The server answers every order, so this silence tells of a dead connection much sooner. */
const ANSWER_MS = 5000;

/** More at once could pass the server's rate limit, which closes the socket before any is answered. */
const ORDERS_IN_FLIGHT = 50;

/** After these, trying the same invitation again is no use. */
const closedRooms = ['no-room', 'room-full', 'room-started'];

/** What a connection needs of a server. */
export type SeatServer = Pick<
  RoomServer,
  | 'findSeat'
  | 'keepSeat'
  | 'releaseSeat'
  | 'keptWith'
  | 'keepWith'
  | 'openSocket'
  | 'url'
  | 'lastName'
>;

export interface ConnectionInput {
  readonly server: SeatServer;
  /** The room that a link or an attribute names. */
  readonly invitation?: string | null;
  /** A seat to go back to. */
  readonly seat?: SeatName | null;
}

export interface ConnectionContext extends Required<ConnectionInput> {
  /** What the server last showed this player. */
  readonly sight: object | null;
  /** Each is kept with the seat and sent again on every new socket, until the server answers it. */
  readonly unanswered: readonly { readonly id: number }[];
  readonly nextId: number;
  /** The last order that the server stored. */
  readonly storedId: number | null;
  readonly refusal: Problem | null;
}

export type EnterEvent = { type: 'host' | 'join'; name: string; options?: object };

export type ConnectionEvent =
  | EnterEvent
  | { type: 'order'; order: object }
  | { type: 'leave' | 'suspend' | 'wake' | 'overdue' }
  | SocketEvent;

/** `id` is that of the order which the server is answering. */
type Answer = { readonly id?: number };

type SocketCommand = { type: 'send'; messages: readonly object[] } | { type: 'reconnect' };

/** Without their ids, which mean something only to this actor. */
function keepOrders({ server, seat, unanswered }: ConnectionContext): void {
  if (seat) server.keepWith(seat, { orders: unanswered.map(({ id, ...order }) => order) });
}

/** One player's seat in a room: getting it, staying in touch with it, and leaving it. */
export const connectionMachine = setup({
  types: {
    input: {} as ConnectionInput,
    context: {} as ConnectionContext,
    events: {} as ConnectionEvent,
  },
  actors: {
    findSeat: fromPromise<SeatName, { server: SeatServer; request: SeatRequest }>(({ input }) =>
      input.server.findSeat(input.request),
    ),
    socket: fromCallback<SocketCommand, { server: SeatServer; seat: SeatName }>(
      ({ input, sendBack, receive }) => {
        const socket = input.server.openSocket(input.seat, sendBack);
        receive((command) => {
          if (command.type === 'reconnect') socket.reconnect();
          else for (const message of command.messages) socket.send(message);
        });
        return () => socket.close();
      },
    ),
  },
  delays: { silence: SILENCE_MS },
  guards: {
    hasSeat: ({ context }) => context.seat !== null,
    isInvited: ({ context }) => context.invitation !== null,
    // Other errors come just before the socket closes, which says whether they are final.
    isForPlayer: ({ context, event }) =>
      event.type === 'error' &&
      (event.code === 'server-full' || context.unanswered.some(({ id }) => id === event.id)),
  },
  actions: {
    sit: assign((_, seat: SeatName) => ({ seat })),
    keepSeat: ({ context }) => context.seat && context.server.keepSeat(context.seat),
    releaseSeat: ({ context }) => context.seat && context.server.releaseSeat(context.seat),
    forgetSeat: assign({ seat: null, sight: null }),
    dropInvitation: assign({ invitation: null }),
    queue: assign(({ context: { unanswered, nextId } }, order: object) => ({
      unanswered: [...unanswered, { ...order, id: nextId }],
      nextId: nextId + 1,
      refusal: null,
    })),
    sendLast: sendTo('socket', ({ context }) => ({
      type: 'send',
      messages: context.unanswered.length > ORDERS_IN_FLIGHT ? [] : context.unanswered.slice(-1),
    })),
    // Counts from the first order that waits, and afresh from each answer.
    timeAnswer: enqueueActions(({ context: { unanswered }, event, enqueue }) => {
      if (event.type === 'order' && unanswered.length > 1) return;
      enqueue.cancel('overdue');
      if (unanswered.length)
        enqueue.raise({ type: 'overdue' }, { id: 'overdue', delay: ANSWER_MS });
    }),
    sendOldest: sendTo('socket', ({ context }) => ({
      type: 'send',
      messages: context.unanswered.slice(0, ORDERS_IN_FLIGHT),
    })),
    // An exit action, because a transition's own would come after the socket has closed.
    sayGoodbyeIfLeaving: enqueueActions(({ context, event, enqueue }) => {
      const messages = [{ type: 'leave', id: context.nextId }];
      if (event.type === 'leave') enqueue.sendTo('socket', { type: 'send', messages });
    }),
    reconnect: sendTo('socket', { type: 'reconnect' }),
    keepOrders: ({ context }) => keepOrders(context),
    takeUpOrders: assign(({ context: { server, seat, nextId } }) => {
      const orders = (seat && server.keptWith(seat).orders) ?? [];
      const unanswered = orders.map((order, index) => ({ ...order, id: nextId + index }));
      return { unanswered, nextId: nextId + orders.length };
    }),
    // They stay with the seat, for whenever it is taken again.
    putDownOrders: assign({ unanswered: [] }),
    settleOrder: enqueueActions(({ context, enqueue }, answer: Answer) => {
      const unanswered = context.unanswered.filter(({ id }) => id !== answer.id);
      if (unanswered.length === context.unanswered.length) return;
      enqueue.assign({ unanswered });
      enqueue(({ context }) => keepOrders(context));
      const messages = unanswered.slice(ORDERS_IN_FLIGHT - 1, ORDERS_IN_FLIGHT);
      if (messages.length) enqueue.sendTo('socket', { type: 'send', messages });
    }),
    keepSight: assign(({ context }, { sight, id }: Answer & { sight: object }) => ({
      sight,
      storedId: id ?? context.storedId,
      refusal: null,
    })),
    noteRefusal: assign(({ context }, { code, message }: Problem) => ({
      refusal: { code, message },
      invitation: closedRooms.includes(code) ? null : context.invitation,
    })),
    forgetRefusal: assign({ refusal: null }),
  },
}).createMachine({
  id: 'connection',
  context: ({ input: { server, invitation = null, seat = null } }) => ({
    server,
    invitation,
    seat,
    sight: null,
    unanswered: [],
    nextId: 0,
    storedId: null,
    refusal: null,
  }),
  initial: 'outside',
  on: {
    leave: {
      target: '.outside',
      actions: ['releaseSeat', 'forgetSeat', 'dropInvitation', 'forgetRefusal'],
    },
  },
  states: {
    outside: {
      always: [
        { guard: 'hasSeat', target: 'seated' },
        { guard: 'isInvited', target: 'invited' },
      ],
      on: { host: 'entering' },
    },
    invited: { on: { join: 'entering', host: 'entering' } },
    entering: {
      entry: 'forgetRefusal',
      invoke: {
        src: 'findSeat',
        input: ({ context: { server, invitation }, event }) => {
          const { type, name, options }: { type: string; name?: string; options?: object } = event;
          const room = type === 'join' ? invitation : null;
          return { server, request: { name: String(name ?? ''), options, room } };
        },
        onDone: { target: 'seated', actions: { type: 'sit', params: ({ event }) => event.output } },
        onError: {
          target: 'outside',
          actions: { type: 'noteRefusal', params: ({ event }) => event.error as Problem },
        },
      },
      on: { suspend: 'outside' },
    },
    seated: {
      entry: ['keepSeat', 'takeUpOrders'],
      exit: ['sayGoodbyeIfLeaving', 'putDownOrders'],
      invoke: {
        id: 'socket',
        src: 'socket',
        input: ({ context: { server, seat } }) => ({ server, seat: seat as SeatName }),
      },
      on: {
        order: {
          actions: [
            { type: 'queue', params: ({ event }) => event.order },
            'keepOrders',
            'sendLast',
            'timeAnswer',
          ],
        },
        opened: { actions: 'sendOldest' },
        sight: {
          target: '.connected',
          actions: [withEvent('settleOrder'), withEvent('keepSight'), 'timeAnswer'],
        },
        error: {
          guard: 'isForPlayer',
          actions: [withEvent('settleOrder'), 'timeAnswer', withEvent('noteRefusal')],
        },
        expelled: {
          target: 'outside',
          actions: ['releaseSeat', 'forgetSeat', withEvent('noteRefusal')],
        },
        suspend: 'suspended',
      },
      initial: 'connecting',
      states: {
        connecting: {
          initial: 'first',
          states: { first: { on: { lost: 'again' } }, again: {} },
        },
        connected: {
          after: { silence: { target: 'connecting.again', actions: 'reconnect' } },
          on: {
            beat: { target: 'connected', reenter: true },
            lost: 'connecting.again',
            overdue: { target: 'connecting.again', actions: 'reconnect' },
          },
        },
      },
    },
    // The element is off its page. The seat stays ours, with no socket.
    suspended: { on: { wake: 'seated' } },
  },
});
