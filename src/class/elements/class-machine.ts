import { assertEvent, assign, enqueueActions, fromPromise, not, sendTo, setup } from 'xstate';
import type { ActivityStep } from '../../activities/activity.js';
import type { Problem } from '../../common/game-error.js';
import type { Timed } from '../../common/stopwatch.js';
import { checkDeck, type Deck } from '../../deck/deck.js';
import { isLocalAddress } from '../../dom/addresses.js';
import { allows } from '../../lesson/core/engine.js';
import { isDone, isInRound, type Progress } from '../../lesson/core/progress.js';
import {
  type ConnectionInput,
  connectionMachine,
  type EnterEvent,
} from '../../online/connection-machine.js';
import { type DownloadFailure, downloadMachine } from '../../online/download-machine.js';
import type { Connection } from '../../online/outcomes.js';
import type { SeatName } from '../../online/seats.js';
import {
  CONNECTION_CHANGED,
  type ConnectionChange,
  type Status,
  statusOf,
} from '../../online/status.js';
import type { Phase } from '../../race/race.js';
import type { PupilOrder, TeacherOrder } from '../core/classroom.js';
import { caughtUp, type PupilPlay } from '../core/pupil-play.js';
import type { KeptGame } from '../core/report.js';
import type { ClassSight } from '../core/sights.js';
import type { ClassSeat, ClassServer } from './class-server.js';

/** The least time between a board's last answer and whatever follows it. */
const REST_MS = 600;

const roomClosed = { code: 'room-closed', message: 'This room has been deleted or has expired.' };

/** What the chart needs to know of the screen. */
export interface Layout {
  columnsFor(progress: Progress): number | undefined;
  lingerMs(progress: Progress): number;
}

export interface ClassInput extends ConnectionInput {
  readonly server: ClassServer;
  readonly layout: Layout;
}

/** What this browser has to go back to. */
export interface Returns {
  readonly openSeats: readonly ClassSeat[];
  readonly rooms: readonly ClassSeat[];
  readonly games: readonly KeptGame[];
}

const noReturns: Returns = { openSeats: [], rooms: [], games: [] };

export interface ClassContext extends Pick<ClassInput, 'server' | 'layout'> {
  readonly connection: Connection;
  readonly status: Status<ClassSight, PupilOrder | TeacherOrder>;
  /** Empty, except at the entrance. */
  readonly returns: Returns;
  /** An earlier game, while its report is open. */
  readonly shownGame: KeptGame | null;
  readonly deck: Deck | undefined;
  /** A pupil's, while the class is racing and the deck is here. */
  readonly play: PupilPlay | null;
  /** A new object each time that something goes wrong. */
  readonly problem: Problem | null;
  readonly deckProblem: Problem | null;
  /** Where other devices reach the server. */
  readonly publicUrl: string;
  /** On the clock that events are timed by. */
  readonly startedAt: number;
}

export type ClassEvent = Timed &
  (
    | EnterEvent
    | { type: 'order'; order: TeacherOrder }
    | { type: 'play'; move: ActivityStep }
    | { type: 'openReport'; game: KeptGame }
    | { type: 'leave' | 'suspend' | 'wake' | 'deleteRoom' | 'closeReport' | 'storageChanged' }
    | ConnectionChange
    | DownloadFailure
  );

function playIn({ status, deck, play }: ClassContext): PupilPlay | null {
  const { sight, unanswered, isSuspended } = status;
  if (sight?.role !== 'pupil' || sight.phase !== 'racing' || (sight.hasDeck && !deck)) return null;
  // Its unanswered orders are out of sight until it wakes.
  return isSuspended ? play : caughtUp(play, sight, unanswered, deck);
}

function orderFor(step: object, { play, startedAt }: ClassContext, { at = startedAt }: Timed) {
  const elapsedMs = Math.max(0, Math.round(at - startedAt));
  const order = { ...step, heat: play?.heat, number: play?.steps.length, elapsedMs };
  return { type: 'order', order };
}

const inPhase = (phase: Phase) => ({ type: 'isPhase', params: phase }) as const;
const pastPhase = (phase: Phase) =>
  ({ guard: { type: 'isPastPhase', params: phase }, target: 'following' }) as const;

/** The entrance, and then one stay in one room, as its teacher or as a pupil. */
export const classMachine = setup({
  types: { input: {} as ClassInput, context: {} as ClassContext, events: {} as ClassEvent },
  actors: {
    connection: connectionMachine,
    download: downloadMachine,
    findOpenSeats: fromPromise<ClassSeat[], ClassServer>(({ input }) => input.openSeats()),
    findAddress: fromPromise<string, ClassServer>(({ input }) => input.publicUrl()),
    deleteRoom: fromPromise<void, ClassContext>(({ input: { server, status } }) =>
      server.deleteRoom(status.seat as SeatName),
    ),
  },
  delays: {
    rest: ({ context: { layout, play } }) =>
      Math.max(REST_MS, play ? layout.lingerMs(play.progress) : 0),
  },
  guards: {
    isEntering: ({ context: { status } }) => status.isAsking || status.seat !== null,
    isGameGone: ({ context: { server, shownGame } }) =>
      shownGame !== null && !server.games.has(shownGame),
    hasSight: ({ context }) => context.status.sight !== null,
    isPhase: ({ context }, phase: Phase) => context.status.sight?.phase === phase,
    isPastPhase: ({ context: { status } }, phase: Phase) =>
      (status.sight?.phase ?? phase) !== phase,
    isTeacher: ({ context }) => context.status.sight?.role === 'teacher',
    isConnected: ({ context }) => context.status.isConnected,
    needsDeck: ({ context: { status } }) => Boolean(status.sight?.hasDeck && !status.isSuspended),
    needsAddress: ({ context: { status, server } }) =>
      status.isConnected && status.sight?.role === 'teacher' && isLocalAddress(server.url),
    isInRound: ({ context: { play } }) => play !== null && isInRound(play.progress),
    isBoardOver: ({ context: { play } }) =>
      play?.progress.round?.activity.asks === 'several' && !isInRound(play.progress),
    isDone: ({ context: { play } }) => play !== null && isDone(play.progress),
    isDealDue: ({ context: { play, status } }) =>
      play !== null && !status.isSuspended && allows(play.progress, { type: 'deal' }),
    isAllowed: ({ context: { play, status }, event }) =>
      event.type === 'play' && play !== null && !status.isSuspended && allows(play.progress, event),
  },
  actions: {
    tellConnection: sendTo('connection', ({ event }) => event),
    followConnection: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, CONNECTION_CHANGED);
      const [before, status] = [context.status, statusOf<ClassSight, PupilOrder>(event.snapshot)];
      const { seat, sight, refusal } = status;
      const lostSeat = !seat && refusal && before.seat;
      const hasNewSight = sight !== null && sight !== before.sight;
      enqueue.assign({ status });
      if (hasNewSight) enqueue.assign({ startedAt: (event.at ?? 0) - sight.elapsedMs });
      if (refusal !== before.refusal || (hasNewSight && before.isConnected))
        enqueue.assign({ problem: lostSeat && refusal.code === 'no-room' ? roomClosed : refusal });
    }),
    readStorage: assign({
      returns: ({ context: { server, returns } }) => ({
        ...returns,
        rooms: server.rooms,
        games: server.games.list(),
      }),
    }),
    keepOpenSeats: assign(({ context }, openSeats: ClassSeat[]) => ({
      returns: { ...context.returns, openSeats },
    })),
    forgetReturns: assign({ returns: noReturns }),
    showGame: assign((_, shownGame: KeptGame) => ({ shownGame })),
    hideGame: assign({ shownGame: null }),
    catchUp: assign({ play: ({ context }) => playIn(context) }),
    keepDeck: assign((_, deck: Deck) => ({ deck, deckProblem: null })),
    keepDeckProblem: assign((_, deckProblem: Problem) => ({ deckProblem })),
    dropDeck: assign({ deck: undefined, deckProblem: null }),
    keepAddress: assign((_, publicUrl: string) => ({ publicUrl })),
    keepProblem: assign((_, problem: Problem) => ({ problem })),
    sendDeal: sendTo('connection', ({ context, event }) => {
      const columns = context.layout.columnsFor((context.play as PupilPlay).progress) ?? 2;
      return orderFor({ type: 'deal', columns }, context, event);
    }),
    sendMove: sendTo('connection', ({ context, event }) => {
      assertEvent(event, 'play');
      return orderFor(event.move, context, event);
    }),
    // Or the socket would report the room's end as a fault.
    closeSocket: sendTo('connection', { type: 'suspend' }),
    openSocket: sendTo('connection', { type: 'wake' }),
    leaveRoom: sendTo('connection', { type: 'leave' }),
  },
}).createMachine({
  id: 'class',
  context: ({ input: { layout, ...input }, spawn }) => {
    const connection = spawn('connection', { id: 'connection', input, syncSnapshot: true });
    return {
      server: input.server,
      layout,
      connection,
      status: statusOf(connection.getSnapshot()),
      returns: noReturns,
      shownGame: null,
      deck: undefined,
      play: null,
      problem: null,
      deckProblem: null,
      publicUrl: input.server.url,
      startedAt: 0,
    };
  },
  initial: 'outside',
  on: {
    [CONNECTION_CHANGED]: { actions: ['followConnection', 'catchUp'] },
    suspend: { actions: 'tellConnection' },
    wake: { actions: 'tellConnection' },
  },
  states: {
    outside: {
      always: { guard: 'isEntering', target: 'entering' },
      on: { host: { actions: 'tellConnection' }, join: { actions: 'tellConnection' } },
      exit: 'forgetReturns',
      initial: 'entrance',
      states: {
        entrance: {
          entry: 'readStorage',
          invoke: {
            src: 'findOpenSeats',
            input: ({ context }) => context.server,
            onDone: { actions: { type: 'keepOpenSeats', params: ({ event }) => event.output } },
          },
          on: {
            storageChanged: { target: 'entrance', reenter: true },
            openReport: {
              target: 'report',
              actions: { type: 'showGame', params: ({ event }) => event.game },
            },
          },
        },
        report: {
          exit: 'hideGame',
          on: {
            closeReport: 'entrance',
            storageChanged: { guard: 'isGameGone', target: 'entrance' },
          },
        },
      },
    },
    entering: {
      always: [
        { guard: 'hasSight', target: 'inRoom' },
        { guard: not('isEntering'), target: 'outside' },
      ],
    },
    inRoom: {
      type: 'parallel',
      always: { guard: not('hasSight'), target: 'outside', actions: 'dropDeck' },
      on: {
        order: { guard: 'isTeacher', actions: 'tellConnection' },
        leave: { actions: 'tellConnection' },
      },
      states: {
        phase: {
          initial: 'following',
          states: {
            following: {
              always: [
                { guard: inPhase('lobby'), target: 'lobby' },
                { guard: inPhase('countdown'), target: 'countdown' },
                { guard: inPhase('racing'), target: 'racing' },
                { target: 'over' },
              ],
            },
            lobby: { always: pastPhase('lobby') },
            countdown: { always: pastPhase('countdown') },
            racing: {
              always: pastPhase('racing'),
              initial: 'waiting',
              states: {
                // The teacher stays here.
                waiting: {
                  always: [
                    { guard: 'isInRound', target: 'playing' },
                    { guard: 'isDone', target: 'finished' },
                    { guard: 'isDealDue', target: 'dealing' },
                  ],
                },
                dealing: {
                  entry: 'sendDeal',
                  always: { guard: not('isDealDue'), target: 'waiting' },
                },
                playing: {
                  always: [
                    { guard: 'isBoardOver', target: 'resting' },
                    { guard: not('isInRound'), target: 'waiting' },
                  ],
                  on: { play: { guard: 'isAllowed', actions: 'sendMove' } },
                },
                resting: {
                  always: { guard: 'isInRound', target: 'playing' },
                  after: { rest: 'waiting' },
                },
                finished: { always: { guard: not('isDone'), target: 'waiting' } },
              },
            },
            over: { always: pastPhase('over') },
          },
        },
        deck: {
          initial: 'absent',
          states: {
            absent: { always: { guard: 'needsDeck', target: 'downloading' } },
            downloading: {
              always: { guard: not('needsDeck'), target: 'absent' },
              invoke: {
                id: 'download',
                src: 'download',
                input: ({ context: { server, status } }) => ({
                  server: server.url,
                  room: (status.seat as SeatName).room,
                  token: server.tokenOf(status.seat as SeatName),
                  check: checkDeck,
                }),
                onDone: {
                  target: 'here',
                  actions: [{ type: 'keepDeck', params: ({ event }) => event.output }, 'catchUp'],
                },
              },
              on: {
                downloadFailed: {
                  actions: { type: 'keepDeckProblem', params: ({ event }) => event.problem },
                },
              },
            },
            here: {},
          },
        },
        // Asked on each new socket, since the server may have been restarted to let other devices in.
        address: {
          initial: 'unasked',
          states: {
            unasked: { always: { guard: 'needsAddress', target: 'asking' } },
            asking: {
              invoke: {
                src: 'findAddress',
                input: ({ context }) => context.server,
                onDone: {
                  target: 'asked',
                  actions: { type: 'keepAddress', params: ({ event }) => event.output },
                },
                onError: 'asked',
              },
            },
            asked: { always: { guard: not('isConnected'), target: 'unasked' } },
          },
        },
        room: {
          initial: 'open',
          states: {
            open: { on: { deleteRoom: { guard: 'isTeacher', target: 'deleting' } } },
            deleting: {
              entry: 'closeSocket',
              invoke: {
                src: 'deleteRoom',
                input: ({ context }) => context,
                onDone: { target: 'open', actions: 'leaveRoom' },
                onError: {
                  target: 'open',
                  actions: [
                    { type: 'keepProblem', params: ({ event }) => event.error as Problem },
                    'openSocket',
                  ],
                },
              },
            },
          },
        },
      },
    },
  },
});
