// The public race: up to eight players on one board.
import { GameError, notAllowed } from '../../common/game-error.js';
import { placeOf } from '../../race/places.js';
import {
  afterCountdown,
  type Course,
  elapsedIn,
  hasStarted,
  heatOf,
  type Phase,
  type Race,
  type Racer,
  rematched,
  type Standing,
  started,
  withStep,
} from '../../race/race.js';
import { type Arrival, catchUpEnd, LATENCY_MS, type TimedStep, timeOf } from '../../race/times.js';
import { canPair } from './board.js';
import { checkDeal, type Deal } from './deal.js';
import { attempt, begin, type Progress } from './rules.js';

const MAX_RACERS = 8;
const CLASSIC_PAIRS = 18;
/** A race lasts ten minutes, or on a large board this long for each pair. */
const LIMIT = { leastMs: 600_000, pairMs: 10_000 };

type Match = readonly [first: number, second: number, elapsedMs: number];

interface BoardRacer extends Racer {
  readonly matches: readonly Match[];
}

/** A deal with no seed. Its pairs, if it has any, are an outline. */
export type RaceBoard = Pick<Deal, 'variant' | 'rows' | 'columns' | 'pairs'>;

export interface RacerSight extends Standing {
  readonly name: string;
  readonly place: number;
}

export interface BoardRace extends Race<BoardRacer> {
  /** Absent for the classic board. */
  readonly board?: RaceBoard;
  /** Present once an outage has put off the end. */
  readonly endsAt?: number;
  /** When a racer last came back after the start. */
  readonly rejoinedAt?: number;
  /** Someone who has finished wants to race again, once the others are done. */
  readonly isRematchWanted?: boolean;
  readonly lastResults?: readonly RacerSight[];
}

interface RaceAttempt extends TimedStep {
  readonly type: 'attempt';
  readonly first: number;
  readonly second: number;
}

/** An order for an earlier `heat` is ignored. */
export type RaceOrder = ({ readonly type: 'start' | 'rematch' } | RaceAttempt) & {
  readonly heat: number;
};

export interface RaceSight extends Pick<BoardRacer, 'attempts' | 'matches'> {
  readonly phase: Phase;
  readonly heat: number;
  readonly winner: number | null;
  readonly seat: number;
  /** `null` until the start. */
  readonly seed: number | null;
  /** Negative during the countdown. */
  readonly elapsedMs: number;
  readonly pairCount: number;
  /** Absent for the classic board. With `hasDeck`, the pairs are the room's deck. */
  readonly board?: Omit<RaceBoard, 'pairs'> & { readonly hasDeck: boolean };
  /** By seat. */
  readonly racers: readonly RacerSight[];
  readonly isRematchWanted: boolean;
  /** In the lobby of a rematch. */
  readonly lastResults?: readonly RacerSight[];
}

function pairCountOf({ board }: BoardRace): number {
  return board ? (board.pairs?.length ?? (board.rows * board.columns) / 2) : CLASSIC_PAIRS;
}

export const limitMsFor = (pairCount: number): number =>
  Math.max(LIMIT.leastMs, LIMIT.pairMs * pairCount);

/** Where each list of matches has led, so that an attempt never replays those before it. */
const reached = new WeakMap<readonly Match[], Progress>();

function courseOf(race: BoardRace, fastestPairMs = 0): Course<BoardRacer, RaceAttempt> {
  const pairCount = pairCountOf(race);
  const after = (progress: Progress, match: Match): Progress =>
    attempt({ ...progress, attempts: [] }, ...match);
  return {
    fastestMs: pairCount * fastestPairMs,
    take(racer, { first, second }, elapsedMs) {
      const before =
        reached.get(racer.matches) ??
        racer.matches.reduce(after, begin(checkDeal({ ...race.board, seed: race.seed })));
      reached.set(racer.matches, before);
      if (!canPair(before.board, first, second))
        throw notAllowed('Those tiles cannot be picked now.');
      const match: Match = [first, second, Math.max(elapsedMs, racer.matches.at(-1)?.[2] ?? 0)];
      const progress = after(before, match);
      if (!progress.attempts[0]?.matched) return racer;
      const matches = [...racer.matches, match];
      reached.set(matches, progress);
      return { ...racer, matches };
    },
    standingOf: ({ attempts, matches, isTooFast }) => ({
      pairs: matches.length,
      misses: attempts - matches.length,
      finishedMs: matches[pairCount - 1]?.[2] ?? null,
      ...(isTooFast && { isTooFast }),
    }),
  };
}

const atStart = ({ name }: { name: string }): BoardRacer => ({ name, attempts: 0, matches: [] });

export function withEntrant(race: BoardRace, name: string): BoardRace {
  if (race.phase !== 'lobby') throw new GameError('room-started', 'This race has already started.');
  if (race.racers.length === MAX_RACERS)
    throw new GameError('room-full', `This race already has ${MAX_RACERS} players.`);
  return { ...race, racers: [...race.racers, atStart({ name })] };
}

/** The judge has been able to take attempts since `upSince`. */
export interface Present {
  readonly now: number;
  readonly upSince: number;
  readonly catchUpMs: number;
}

/** The race as the clock has left it. */
export function raceAt(before: BoardRace, present: Present): BoardRace {
  const { now, upSince, catchUpMs } = present;
  const race = withWinner(afterCountdown(before, now), present);
  if (race.phase !== 'racing') return race;
  const endsAt = race.endsAt ?? race.startsAt + limitMsFor(pairCountOf(race));
  if (endsAt < upSince + catchUpMs) return { ...race, endsAt: now + catchUpMs };
  return now < endsAt ? race : withWinner({ ...race, phase: 'over' }, present);
}

/** The seat and time of the fastest so far. */
function leaderOf(race: BoardRace): { seat: number; finishedMs: number } | undefined {
  const finishers = race.racers.flatMap(({ matches, isTooFast }, seat) => {
    const finishedMs = matches[pairCountOf(race) - 1]?.[2];
    return finishedMs === undefined || isTooFast ? [] : { seat, finishedMs };
  });
  return finishers.sort((a, b) => a.finishedMs - b.finishedMs)[0];
}

/** The fastest wins, once nobody who was cut off could still prove to have been faster. */
function withWinner(race: BoardRace, { now, upSince, catchUpMs }: Present): BoardRace {
  const leader = race.winner === null && leaderOf(race);
  if (!leader) return race;
  // Whoever has just come back is still sending, and after a restart nobody is yet known to be away.
  const isSettling = now < Math.max(race.rejoinedAt ?? upSince, upSince) + 2 * LATENCY_MS;
  const mayCatchUp = (racer: BoardRacer): boolean => {
    const { seenMs, isAway, hasLeft } = racer;
    if (!isRacing(race, racer) || hasLeft || (seenMs ?? 0) >= leader.finishedMs) return false;
    // Someone who was away from before the start never got the board.
    if (!isAway) return isSettling;
    return seenMs !== undefined && now < catchUpEnd(race.startsAt + seenMs, upSince, catchUpMs);
  };
  return race.racers.some(mayCatchUp) ? race : { ...race, winner: leader.seat };
}

export function obeyInRace(
  race: BoardRace,
  seat: number,
  order: RaceOrder,
  arrival: Arrival,
  fastestPairMs: number,
): BoardRace {
  if (order.heat !== heatOf(race)) return race;
  const racer = race.racers[seat] as BoardRacer;
  switch (order.type) {
    case 'start':
      if (race.racers.length < 2) throw notAllowed('A race needs at least two players.');
      return started(race, arrival.now);
    case 'rematch':
      if (isRacing(race, racer) || !hasStarted(race)) throw notAllowed('This race is not over.');
      return race.isRematchWanted ? race : { ...race, isRematchWanted: true };
    case 'attempt':
      if (race.phase === 'over' && order.number >= racer.attempts)
        throw notAllowed('The race is not running.');
      return withStep(
        race,
        courseOf(race, fastestPairMs),
        seat,
        order,
        timeOf(order, racer, race.startsAt, arrival),
      );
  }
}

const isRacing = (race: BoardRace, { matches }: BoardRacer): boolean =>
  race.phase === 'racing' && matches.length < pairCountOf(race);

/** Begins a rematch that is wanted, unless someone who is here is still racing. */
export function withRematchIfDue(race: BoardRace, newSeed: () => number): BoardRace {
  const isAwaited = (racer: BoardRacer): boolean =>
    isRacing(race, racer) && !racer.isAway && !racer.hasLeft;
  const isUndecided = race.winner === null && leaderOf(race);
  if (!race.isRematchWanted || isUndecided || race.racers.some(isAwaited)) return race;
  const { endsAt, rejoinedAt, isRematchWanted, ...finished } = race;
  return rematched({ ...finished, lastResults: standingsOf(race) }, newSeed(), atStart);
}

/**
 * Once there is a winner, whether each racer won. One who made no attempt never raced, if they had
 * gone or were only carried into a rematch.
 */
export function outcomesOf(race: BoardRace): (boolean | null)[] | null {
  if (race.winner === null) return null;
  return race.racers.map(({ isAway, attempts }, seat) =>
    !attempts && (isAway || heatOf(race) > 1) ? null : seat === race.winner,
  );
}

function standingsOf(race: BoardRace): RacerSight[] {
  const { standingOf } = courseOf(race);
  const standings = race.racers.map((racer) => ({ name: racer.name, ...standingOf(racer) }));
  return standings.map((standing) => ({ ...standing, place: placeOf(standing, standings) }));
}

export function raceSightOf(race: BoardRace, seat: number, now: number): RaceSight {
  const { phase, winner, board, lastResults } = race;
  const { attempts, matches } = race.racers[seat] as BoardRacer;
  return {
    phase,
    heat: heatOf(race),
    winner,
    seat,
    attempts,
    matches,
    seed: hasStarted(race) ? race.seed : null,
    elapsedMs: elapsedIn(race, now),
    pairCount: pairCountOf(race),
    racers: standingsOf(race),
    isRematchWanted: race.isRematchWanted ?? false,
    ...(board && {
      board: {
        variant: board.variant,
        rows: board.rows,
        columns: board.columns,
        hasDeck: board.pairs !== undefined,
      },
    }),
    ...(phase === 'lobby' && lastResults && { lastResults }),
  };
}
