import { range } from '../../common/numbers.js';
import { seededRandom, shuffled } from '../../common/random.js';
import type { Pair } from '../../deck/pairs.js';
import { checkDeal } from '../../match/core/deal.js';
import { beginRound, type Round } from './round.js';
import type { Choice } from './rounds.js';

/** Misses are counted no further, which keeps a save small. */
export const MAX_MISSES = 35;

/** Everything that decides a lesson before its first round. */
export interface Plan {
  readonly pairs: readonly Pair[];
  readonly seed: number;
  readonly variant: string;
  readonly roundSize: number;
}

export interface LessonResult {
  /** 0 to 100: the share of the pairs that were never missed. */
  readonly score: number;
  readonly elapsedMs: number;
  readonly pairs: readonly { readonly misses: number }[];
}

export interface LessonProgress {
  readonly plan: Plan;
  /** The pairs that have yet to be found cleanly, by their place in the deck. */
  readonly queue: readonly number[];
  /** How many rounds have been finished. */
  readonly rounds: number;
  /** The round that is being played, or the last one. */
  readonly round: Round | null;
  /** These two stop counting once the lesson has been graded. */
  readonly misses: readonly number[];
  readonly elapsedMs: number;
  readonly isGraded: boolean;
}

export function beginLesson(plan: Plan): LessonProgress {
  const queue = shuffled(range(plan.pairs.length), seededRandom(plan.seed));
  const misses = queue.map(() => 0);
  return { plan, queue, rounds: 0, round: null, misses, elapsedMs: 0, isGraded: false };
}

/** With no `columns`, the board takes the game's usual shape. */
export function dealRound(
  { plan, rounds }: LessonProgress,
  choice: Choice,
  columns?: number,
): Round {
  const pairs = [...choice.pairs, ...choice.fillers].map((index) => plan.pairs[index]);
  const seed = (plan.seed + rounds + 1) | 0;
  return beginRound(choice, checkDeal({ seed, pairs, columns, variant: plan.variant }));
}

/** A missed pair goes to the back of the queue, and the rest leave it. */
export function afterRound(
  progress: LessonProgress,
  { pairs, missed, game }: Round,
): LessonProgress {
  const waiting = progress.queue.filter((index) => !pairs.includes(index));
  const queue = [...waiting, ...pairs.filter((index) => missed.includes(index))];
  const next = { ...progress, queue, rounds: progress.rounds + 1 };
  if (progress.isGraded) return next;
  const misses = [...progress.misses];
  for (const index of missed) misses[index] = Math.min((misses[index] as number) + 1, MAX_MISSES);
  const elapsedMs = progress.elapsedMs + (game.attempts.at(-1)?.elapsedMs ?? 0);
  return { ...next, misses, elapsedMs, isGraded: queue.length === 0 };
}

export function toPractise({ misses }: LessonProgress): number[] {
  return range(misses.length).filter((index) => misses[index]);
}

/** `null` until the lesson has been graded. Rounded down, so that only a clean lesson gets 100. */
export function resultOf({ misses, elapsedMs, isGraded }: LessonProgress): LessonResult | null {
  const score = Math.floor((100 * misses.filter((count) => !count).length) / misses.length);
  return isGraded ? { score, elapsedMs, pairs: misses.map((count) => ({ misses: count })) } : null;
}
