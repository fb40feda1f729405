// Where a pupil stands in a lesson. A pair is known by its place in the deck.
import type { Activity, Answer, Hand, Mark, Material } from '../../activities/activity.js';
import { range } from '../../common/numbers.js';
import { seededRandom, shuffled } from '../../common/random.js';

/** Everything that decides a lesson before its first round. */
export interface Plan extends Material {
  readonly activity: Activity;
  /** Orders the pairs. */
  readonly seed: number;
  /** Lays out the rounds, where each pupil of a class has their own. Default: `seed`. */
  readonly layoutSeed?: number;
}

export interface Round {
  readonly hand: Hand;
  readonly columns: number | undefined;
  /** The activity's own. */
  readonly state: unknown;
  /** The pairs that have been missed in it, which must come back. */
  readonly missed: readonly number[];
  readonly elapsedMs: number;
}

/** A finished try. */
export interface Try {
  /** For each pair, or `null` for one that was added to the deck since. */
  readonly misses: readonly (number | null)[];
  readonly elapsedMs: number;
}

export interface Progress {
  readonly plan: Plan;
  /** The pairs that have yet to be shown to be known. */
  readonly queue: readonly number[];
  /** Their misses, and the time, stop counting once the lesson has been graded. */
  readonly marks: readonly Mark[];
  readonly elapsedMs: number;
  readonly isGraded: boolean;
  /** How many have been finished. */
  readonly rounds: number;
  /** The one that is being played, or the last. */
  readonly round: Round | null;
  /** Those that the last step gave. */
  readonly answers: readonly Answer[];
  /** It outlasts starting again. */
  readonly best: Try | null;
}

export interface LessonResult {
  /** 0 to 100: the share of the pairs that were never missed. */
  readonly score: number;
  readonly elapsedMs: number;
  readonly pairs: readonly { readonly misses: number }[];
}

export const FRESH_MARK: Mark = { misses: 0, isRepeat: false };

export function beginLesson(plan: Plan, best: Try | null = null): Progress {
  const queue = shuffled(range(plan.pairs.length), seededRandom(plan.seed));
  const marks = queue.map(() => FRESH_MARK);
  return {
    plan,
    queue,
    marks,
    elapsedMs: 0,
    isGraded: false,
    rounds: 0,
    round: null,
    answers: [],
    best,
  };
}

export function isInRound({ plan, round }: Progress): boolean {
  return round !== null && !plan.activity.isOver(round.state);
}

export const isDone = (progress: Progress): boolean =>
  !progress.queue.length && !isInRound(progress);

export function missedPairs({ marks }: Progress): number[] {
  return range(marks.length).filter((pair) => marks[pair]?.misses);
}

/** Rounded down, so that only a clean lesson gets 100. */
export function scoreOf({ misses }: Try): number {
  return Math.floor((100 * misses.filter((count) => count === 0).length) / misses.length);
}

const tryOf = ({ marks, elapsedMs }: Progress): Try => ({
  misses: marks.map(({ misses }) => misses),
  elapsedMs,
});

/** Ends the try, which becomes the best one unless an earlier one beats it. */
export function graded(progress: Progress): Progress {
  const [made, { best }] = [tryOf(progress), progress];
  return { ...progress, isGraded: true, best: best && scoreOf(best) > scoreOf(made) ? best : made };
}

/** `null` until the lesson has been graded. */
export function resultOf(progress: Progress): LessonResult | null {
  const { marks, elapsedMs, isGraded } = progress;
  if (!isGraded) return null;
  return {
    score: scoreOf(tryOf(progress)),
    elapsedMs,
    pairs: marks.map(({ misses }) => ({ misses })),
  };
}
