import type { Answer } from '../../activities/activity.js';
import type { PairTally } from '../../results/missed.js';

/** How often a pupil missed each pair: by its place, then a space and that of the pair it was taken for, if any. */
export type Mistakes = Readonly<Record<string, number>>;

export const emptyTally = (pairs: readonly unknown[]): PairTally[] =>
  pairs.map(() => ({ misses: 0, confusedWith: {} }));

export function withMistakes(mistakes: Mistakes, answers: readonly Answer[]): Mistakes {
  const keys = answers.flatMap(({ pair, verdict, takenFor }) =>
    pair === undefined || verdict !== 'wrong' ? [] : [pair, takenFor].join(' ').trim(),
  );
  const counts = keys.map((key) => [key, (mistakes[key] ?? 0) + 1]);
  return keys.length ? { ...mistakes, ...Object.fromEntries(counts) } : mistakes;
}

/** A `sign` of -1 takes the mistakes out again. */
export function tallied(
  tally: readonly PairTally[],
  mistakes: Mistakes,
  sign: 1 | -1,
): readonly PairTally[] {
  return Object.entries(mistakes).reduce((before, [key, count]) => {
    const [pair = 0, other] = key.split(' ').map(Number);
    const { misses, confusedWith } = before[pair] as PairTally;
    const counts = { ...confusedWith };
    if (other !== undefined) {
      counts[other] = (counts[other] ?? 0) + sign * count;
      if (!counts[other]) delete counts[other];
    }
    return before.with(pair, { misses: misses + sign * count, confusedWith: counts });
  }, tally);
}
