import { assertEvent, assign, enqueueActions, not, sendTo, setup } from 'xstate';
import type { Timed } from '../../common/stopwatch.js';
import type { Deck } from '../../deck/deck.js';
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
import type { RaceOrder, RaceSight } from '../core/board-race.js';
import type { Pair } from '../index.js';
import {
  agrees,
  hasFinished,
  isUnderWay,
  type Played,
  progressAt,
  type RaceProgress,
  storedProgress,
  withStep,
} from './race-progress.js';

export interface RaceInput extends ConnectionInput {
  /** On the clock that events are timed by. */
  readonly now: number;
}

export interface RaceContext extends Pick<RaceInput, 'server'> {
  readonly connection: Connection;
  readonly status: Status<RaceSight, RaceOrder>;
  /** When the last sight came. */
  readonly seenAt: number;
  /** The room's own, once they have come. */
  readonly pairs: readonly Pair[] | undefined;
  /** `null` unless the player has pairs to find. */
  readonly progress: RaceProgress | null;
  /** What the board in the game was laid out from, or `null` while the game is the player's own. */
  readonly hosted: RaceProgress | null;
}

export type RaceEvent = Timed &
  (
    | EnterEvent
    | { type: 'start' | 'rematch' | 'leave' | 'newGame' | 'damaged' }
    | ({ type: 'play' } & Played)
    | ConnectionChange
    | DownloadFailure
  );

/** `sending` is for a player who has finished, until the server has their last move. */
export type RaceStage = 'waiting' | 'lobby' | 'countdown' | 'racing' | 'sending' | 'finished';

function stageOf({ status: { sight, unanswered }, progress }: RaceContext): RaceStage {
  if (progress) return 'racing';
  if (!sight) return unanswered.some(({ type }) => type === 'attempt') ? 'sending' : 'waiting';
  if (sight.phase === 'lobby' || sight.phase === 'countdown') return sight.phase;
  return hasFinished(sight) ? 'finished' : 'sending';
}

export const boardOf = ({ status, progress, hosted }: RaceContext): RaceSight['board'] =>
  (status.sight ?? progress ?? hosted)?.board;

function stored({ server, status: { seat } }: Pick<RaceContext, 'server' | 'status'>) {
  return storedProgress(seat ? server.keptWith(seat).progress : undefined);
}

function store({ server, status: { seat } }: RaceContext, progress: RaceProgress | null): void {
  if (seat) server.keepWith(seat, { progress: progress ?? undefined });
}

const enterIf = <Stage extends RaceStage>(stage: Stage) =>
  ({ guard: { type: 'isStage', params: stage }, target: stage }) as const;
const leaveUnless = (stage: RaceStage) =>
  ({ guard: { type: 'isPastStage', params: stage }, target: 'following' }) as const;

/** A player's way through a room's races. The game judges picks itself, and the server judges them again. */
export const raceMachine = setup({
  types: { input: {} as RaceInput, context: {} as RaceContext, events: {} as RaceEvent },
  actors: { connection: connectionMachine, download: downloadMachine },
  guards: {
    hasSeat: ({ context }) => context.status.seat !== null,
    isStage: ({ context }, stage: RaceStage) => stageOf(context) === stage,
    isPastStage: ({ context }, stage: RaceStage) => stageOf(context) !== stage,
    hasDeck: ({ context }) => boardOf(context)?.hasDeck === true,
    isNotRacing: ({ context }) => !['countdown', 'racing'].includes(stageOf(context)),
  },
  actions: {
    tellConnection: sendTo('connection', ({ event }) => event),
    order: sendTo('connection', ({ context, event: { type } }) => ({
      type: 'order',
      order: { type, heat: context.status.sight?.heat },
    })),
    // Puts the player where the server has them, unless it has yet to hear of their attempts.
    followConnection: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, CONNECTION_CHANGED);
      const [status, now] = [statusOf<RaceSight, RaceOrder>(event.snapshot), event.at ?? 0];
      const { sight, unanswered } = status;
      enqueue.assign({ status });
      if (!sight || sight === context.status.sight) return;
      enqueue.assign({ seenAt: now });
      const isRacing = sight.phase === 'racing' && !hasFinished(sight);
      const kept = stored({ ...context, status });
      if (!isRacing || context.progress?.heat !== sight.heat) enqueue.assign({ progress: null });
      if (!isRacing || kept?.heat !== sight.heat) enqueue(({ context }) => store(context, null));
      if (!isRacing || unanswered.length || agrees(context.progress, sight)) return;
      const progress = progressAt(sight, kept, now);
      enqueue.assign({ progress, hosted: progress });
      enqueue(({ context }) => store(context, progress));
    }),
    takeStep: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, 'play');
      const before = context.progress as RaceProgress;
      const after = withStep(before, event);
      // The game's own clock stands while a phone sleeps.
      const elapsedMs = Math.round(Math.max(event.elapsedMs, (event.at ?? 0) - before.startedAt));
      const order = { ...event.step, heat: before.heat, number: before.sent, elapsedMs };
      enqueue.assign({ progress: after.pairs < after.pairCount ? after : null });
      enqueue(() => store(context, after));
      if (order.type === 'attempt') enqueue.sendTo('connection', { type: 'order', order });
    }),
    // The server's next word puts the board back.
    dropProgress: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ progress: null, hosted: null });
      enqueue(() => store(context, null));
    }),
    keepPairs: assign((_, { pairs }: Deck) => ({ pairs: pairs as readonly Pair[] })),
    giveGameBack: assign({ hosted: null }),
    forgetRoom: assign({ pairs: undefined, progress: null, hosted: null }),
  },
}).createMachine({
  id: 'race',
  context: ({ input: { now, ...input }, spawn }) => {
    const connection = spawn('connection', { id: 'connection', input, syncSnapshot: true });
    const [{ server }, status] = [input, statusOf<RaceSight, RaceOrder>(connection.getSnapshot())];
    // A race goes on from what the seat has kept, with no word from the server.
    const kept = stored({ server, status });
    const progress = isUnderWay(kept, now) ? kept : null;
    return {
      server,
      connection,
      status,
      seenAt: now,
      pairs: undefined,
      progress,
      hosted: progress,
    };
  },
  initial: 'outside',
  on: { [CONNECTION_CHANGED]: { actions: 'followConnection' } },
  states: {
    outside: {
      always: { guard: 'hasSeat', target: 'seated' },
      on: { host: { actions: 'tellConnection' }, join: { actions: 'tellConnection' } },
    },
    seated: {
      type: 'parallel',
      always: { guard: not('hasSeat'), target: 'outside', actions: 'forgetRoom' },
      on: {
        leave: { actions: 'tellConnection' },
        newGame: { guard: 'isNotRacing', actions: 'giveGameBack' },
      },
      states: {
        stage: {
          initial: 'following',
          states: {
            following: {
              always: [
                enterIf('lobby'),
                enterIf('countdown'),
                enterIf('racing'),
                enterIf('sending'),
                enterIf('finished'),
                { target: 'waiting' },
              ],
            },
            waiting: { always: leaveUnless('waiting') },
            lobby: { always: leaveUnless('lobby'), on: { start: { actions: 'order' } } },
            countdown: { entry: 'giveGameBack', always: leaveUnless('countdown') },
            racing: {
              always: leaveUnless('racing'),
              on: { play: { actions: 'takeStep' }, damaged: { actions: 'dropProgress' } },
            },
            sending: { always: leaveUnless('sending') },
            finished: { always: leaveUnless('finished'), on: { rematch: { actions: 'order' } } },
          },
        },
        pairs: {
          initial: 'none',
          states: {
            none: { always: { guard: 'hasDeck', target: 'downloading' } },
            downloading: {
              invoke: {
                id: 'download',
                src: 'download',
                input: ({ context: { server, status } }) => ({
                  server: server.url,
                  room: (status.seat as SeatName).room,
                  // The game checks the pairs as it deals them.
                  check: (data) => data as Deck,
                }),
                onDone: {
                  target: 'here',
                  actions: { type: 'keepPairs', params: ({ event }) => event.output },
                },
              },
            },
            here: {},
          },
        },
      },
    },
  },
});
