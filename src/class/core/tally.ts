import type { Answer } from '../../activities/activity.js';
import type { PairTally } from '../../results/missed.js';

export const emptyTally = (pairs: readonly unknown[]): PairTally[] =>
  pairs.map(() => ({ misses: 0, confusedWith: {} }));

/** A `change` of -1 takes the answers out again. */
export function tallied(
  tally: readonly PairTally[],
  answers: readonly Answer[],
  change: 1 | -1,
): readonly PairTally[] {
  return answers.reduce((before, { pair, verdict, takenFor: other }) => {
    if (pair === undefined || verdict !== 'wrong') return before;
    const { misses, confusedWith } = before[pair] as PairTally;
    const counts = { ...confusedWith };
    if (other !== undefined) {
      counts[other] = (counts[other] ?? 0) + change;
      if (!counts[other]) delete counts[other];
    }
    return before.with(pair, { misses: misses + change, confusedWith: counts });
  }, tally);
}
