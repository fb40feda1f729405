// One player's side of a race, which is kept with their seat so that it outlasts a reload with no server.
import { limitMsFor, type RaceSight } from '../core/board-race.js';
import type { MatchSave, MatchStep } from '../index.js';

/** The server counts a player's misses but doesn't keep them, or their hints. */
export interface RaceProgress
  extends Pick<MatchSave, 'seed' | 'attempts' | 'hints'>,
    Pick<RaceSight, 'heat' | 'pairCount' | 'board'> {
  /** By this device's calendar clock. */
  readonly startedAt: number;
  /** How many attempts have been sent, which is the next one's number. */
  readonly sent: number;
  readonly pairs: number;
}

/** What stored progress means if it doesn't say. */
const FIRST_CLASSIC_RACE = { heat: 1, pairCount: 18 };

export function storedProgress(kept: object | undefined): RaceProgress | null {
  return kept ? ({ ...FIRST_CLASSIC_RACE, ...kept } as RaceProgress) : null;
}

export function isUnderWay(progress: RaceProgress | null, now: number): progress is RaceProgress {
  if (!progress || progress.pairs >= progress.pairCount) return false;
  return now - progress.startedAt < limitMsFor(progress.pairCount);
}

export const hasFinished = ({ phase, matches, pairCount }: RaceSight): boolean =>
  phase === 'over' || matches.length === pairCount;

export function agrees(progress: RaceProgress | null, sight: RaceSight): boolean {
  const { heat, attempts, matches } = sight;
  return progress?.heat === heat && progress.sent === attempts && progress.pairs === matches.length;
}

/** Another tab may have played on, and left `stored`. After another device, only the server's matches are known. */
export function progressAt(
  sight: RaceSight,
  stored: RaceProgress | null,
  now: number,
): RaceProgress {
  const { heat, seed, board, pairCount, attempts, matches, elapsedMs } = sight;
  return {
    heat,
    seed: seed as number,
    board,
    pairCount,
    attempts: stored && agrees(stored, sight) ? stored.attempts : matches,
    hints: stored?.heat === heat ? stored.hints : 0,
    startedAt: now - elapsedMs,
    sent: attempts,
    pairs: matches.length,
  };
}

export interface Played {
  readonly step: MatchStep;
  readonly isMatch: boolean;
  readonly elapsedMs: number;
}

export function withStep(
  progress: RaceProgress,
  { step, isMatch, elapsedMs }: Played,
): RaceProgress {
  if (step.type === 'hint') return { ...progress, hints: progress.hints + 1 };
  return {
    ...progress,
    attempts: [...progress.attempts, [step.first, step.second, elapsedMs]],
    sent: progress.sent + 1,
    pairs: progress.pairs + Number(isMatch),
  };
}
