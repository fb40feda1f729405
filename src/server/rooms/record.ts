import { GameError } from '../../common/game-error.js';
import { classJudge } from './class-judge.js';
import { duelJudge } from './duel-judge.js';
import { homeworkJudge } from './homework-judge.js';
import type { Judge, Moment } from './judge.js';
import { raceJudge } from './race-judge.js';

export type GameName = 'battleship' | 'race' | 'class' | 'homework';
const judges: Record<GameName, Judge<unknown>> = {
  battleship: duelJudge,
  race: raceJudge,
  class: classJudge,
  homework: homeworkJudge,
};

/** All that is stored of a room. Each function here that changes nothing returns the same one. */
export interface RoomRecord {
  readonly game: GameName;
  readonly playerIds: readonly string[];
  readonly state: unknown;
  /** In a room with a code, a mark of each network that it has been used from. */
  readonly networks?: readonly string[];
}

/** With no name, they can only go back to a seat that they have. */
export interface Visitor {
  readonly id: string;
  readonly name?: string;
}

export const judgeOf = ({ game }: RoomRecord): Judge<unknown> => judges[game];

export const noSuchRoom = (): GameError =>
  new GameError('no-room', 'There is no such room. The link may be wrong or out of date.');

export const notSeated = ({ game }: RoomRecord): GameError =>
  game === 'class'
    ? new GameError('removed', 'You are no longer in this room.')
    : new GameError('no-room', 'You have left this room.');

function withState(record: RoomRecord, state: unknown): RoomRecord {
  if (state === record.state) return record;
  const vacated = judgeOf(record).vacated?.(record.state, state);
  if (!vacated?.length) return { ...record, state };
  const playerIds = record.playerIds.filter((_, seat) => !vacated.includes(seat));
  return { ...record, state, playerIds };
}

/** As time limits and countdowns have left it. */
export function recordAt(record: RoomRecord, moment: Moment): RoomRecord {
  return withState(record, judgeOf(record).at(record.state, moment));
}

export function withAway(
  record: RoomRecord,
  playerId: string,
  isAway: boolean,
  moment: Moment,
): RoomRecord {
  const [judge, seat] = [judgeOf(record), record.playerIds.indexOf(playerId)];
  if (seat < 0 || judge.isAway(record.state, seat) === isAway) return record;
  return withState(record, judge.withAway(record.state, seat, isAway, moment));
}

/** Seats a new player, or brings one back. */
export function withPlayer(record: RoomRecord, { id, name }: Visitor, moment: Moment): RoomRecord {
  const [judge, seat] = [judgeOf(record), record.playerIds.indexOf(id)];
  if (seat >= 0)
    return withAway(withState(record, judge.rejoin(record.state, seat, moment)), id, false, moment);
  if (name === undefined) throw notSeated(record);
  const seated = withState(record, judge.seat(record.state, name, moment));
  return { ...seated, playerIds: [...seated.playerIds, id] };
}

/** A new room, whose maker has the first seat and has yet to arrive. */
export function hostedBy(
  host: Visitor,
  game: GameName,
  state: unknown,
  moment: Moment,
): RoomRecord {
  return withAway(withPlayer({ game, playerIds: [], state }, host, moment), host.id, true, moment);
}

export function withOrder(
  record: RoomRecord,
  playerId: string,
  order: { readonly type?: unknown },
  moment: Moment,
): RoomRecord {
  const [judge, seat] = [judgeOf(record), record.playerIds.indexOf(playerId)];
  if (seat < 0) throw notSeated(record);
  const state =
    order.type === 'leave'
      ? judge.leave(record.state, seat, moment)
      : judge.obey(record.state, seat, order, moment);
  return withState(record, state);
}

export interface Result {
  readonly playerId: string;
  readonly hasWon: boolean;
}

/** What the score table gains from one change. */
export function resultsBetween(before: RoomRecord, after: RoomRecord): Result[] {
  const judge = judgeOf(after);
  const outcomes = judge.outcomes?.(after.state);
  if (!outcomes || judge.outcomes?.(before.state)) return [];
  return after.playerIds.flatMap((playerId, seat) => {
    const hasWon = outcomes[seat] ?? null;
    return hasWon === null ? [] : [{ playerId, hasWon }];
  });
}
