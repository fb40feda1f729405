// What every race has in common, whether it is run on one board or through a lesson.
import { notAllowed } from '../common/game-error.js';
import type { Timed } from './times.js';

export const COUNTDOWN_MS = 3000;

export type Phase = 'lobby' | 'countdown' | 'racing' | 'over';

export interface Racer extends Timed {
  readonly name: string;
  /** How many steps have been judged. */
  readonly attempts: number;
  /** Has no socket. */
  readonly isAway?: boolean;
  /** Went on purpose after the start, and so is left out of a rematch. */
  readonly hasLeft?: boolean;
  /** Finished faster than a person can, which is no win. */
  readonly isTooFast?: true;
}

/** How far a racer has come. */
export interface Standing {
  readonly pairs: number;
  readonly misses: number;
  readonly finishedMs: number | null;
  readonly isTooFast?: true;
  /** In a class, from 0 to 100. It comes before the time. */
  readonly score?: number;
  /** In a class, how far through its activities, from 0 to 100. */
  readonly headway?: number;
  /** In a face-down lesson, an attempt on unseen tiles is neither a pair nor a miss. */
  readonly hasPicked?: boolean;
}

/** Times are the judge's. */
export interface Race<Entrant extends Racer> {
  readonly seed: number;
  /** Counts the races that this group has run. Absent means 1. */
  readonly heat?: number;
  readonly phase: Phase;
  readonly startsAt: number;
  readonly racers: readonly Entrant[];
  /** In a public race, once nobody can catch up any more. */
  readonly winner: number | null;
}

/** What is raced over. */
export interface Course<Entrant extends Racer, Step> {
  /** Nobody finishes in less. */
  readonly fastestMs: number;
  /** Throws a `GameError` for a step that can't be taken. */
  take(racer: Entrant, step: Step, elapsedMs: number): Entrant;
  standingOf(racer: Entrant): Standing;
}

export const heatOf = (race: Race<Racer>): number => race.heat ?? 1;

/** Negative during the countdown. */
export const elapsedIn = ({ phase, startsAt }: Race<Racer>, now: number): number =>
  phase === 'lobby' ? 0 : now - startsAt;

/** The seed is kept back until then, so that nobody can study the board. */
export const hasStarted = ({ phase }: Race<Racer>): boolean =>
  phase === 'racing' || phase === 'over';

export function newRace(seed: number): Race<never> {
  return { seed, phase: 'lobby', startsAt: 0, racers: [], winner: null };
}

export function withRacer<State extends Race<Racer>>(
  race: State,
  seat: number,
  change: Partial<Racer>,
): State {
  return {
    ...race,
    racers: race.racers.with(seat, { ...(race.racers[seat] as Racer), ...change }),
  };
}

/** `heardAt` is when the judge last heard from a racer who is away. */
export function withPresence<State extends Race<Racer>>(
  race: State,
  seat: number,
  isAway: boolean,
  heardAt = 0,
): State {
  const seenMs = Math.max(race.racers[seat]?.seenMs ?? 0, heardAt - race.startsAt);
  return withRacer(race, seat, { isAway, ...(isAway && hasStarted(race) && { seenMs }) });
}

export function started<State extends Race<Racer>>(race: State, now: number): State {
  if (race.phase !== 'lobby') return race;
  return { ...race, phase: 'countdown', startsAt: now + COUNTDOWN_MS };
}

export function afterCountdown<State extends Race<Racer>>(race: State, now: number): State {
  return race.phase === 'countdown' && now >= race.startsAt ? { ...race, phase: 'racing' } : race;
}

/** `number` counts a racer's steps from 0, so that one sent twice is judged once. */
export function withStep<Entrant extends Racer, Step, State extends Race<Entrant>>(
  race: State,
  course: Course<Entrant, Step>,
  seat: number,
  step: Step & { readonly number: number },
  elapsedMs: number,
): State {
  const before = race.racers[seat] as Entrant;
  if (step.number < before.attempts) return race;
  if (!hasStarted(race)) throw notAllowed('The race is not running.');
  if (step.number > before.attempts) throw notAllowed('A step before this one is missing.');
  const racer = {
    ...course.take(before, step, elapsedMs),
    attempts: before.attempts + 1,
    seenMs: elapsedMs,
  };
  const { finishedMs } = course.standingOf(racer);
  if (finishedMs === null) return withRacer(race, seat, racer);
  const finisher = finishedMs < course.fastestMs ? { ...racer, isTooFast: true as const } : racer;
  return overOnceFinished(withRacer(race, seat, finisher), course);
}

export function overOnceFinished<Entrant extends Racer, State extends Race<Entrant>>(
  race: State,
  { standingOf }: Pick<Course<Entrant, never>, 'standingOf'>,
): State {
  const isFinished = (racer: Entrant): boolean => standingOf(racer).finishedMs !== null;
  const isOver = race.phase === 'racing' && race.racers.length && race.racers.every(isFinished);
  return isOver ? { ...race, phase: 'over' } : race;
}

/** Back to the lobby with everyone who hasn't left. `afresh` puts a racer at the start. */
export function rematched<Entrant extends Racer, State extends Race<Entrant>>(
  race: State,
  seed: number,
  afresh: (racer: Entrant) => Entrant,
): State {
  const racers = race.racers
    .filter(({ hasLeft }) => !hasLeft)
    .map((racer) => ({ ...afresh(racer), ...(racer.isAway && { isAway: true }) }));
  return { ...race, ...newRace(seed), heat: heatOf(race) + 1, racers };
}

/** Leaving the lobby gives up the place. Later, the racer's result stays. */
export function withoutRacer<State extends Race<Racer>>(race: State, seat: number): State {
  if (race.phase === 'lobby') return { ...race, racers: race.racers.toSpliced(seat, 1) };
  return race.racers[seat]?.hasLeft ? race : withRacer(race, seat, { hasLeft: true });
}
