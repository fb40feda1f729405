import type { Mark } from '../../activities/activity.js';

/** With four options, blind guessing is right once for every three times that it is wrong. */
const WRONG_FOR_EACH_LUCKY = 3;

/** An `unasked` pair was added to the deck after the try. Stored data depends on this order. */
export const OUTCOMES = ['known', 'missed', 'guessed', 'unasked'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** A finished try. */
export interface Try {
  /** For each pair. */
  readonly outcomes: readonly Outcome[];
  readonly elapsedMs: number;
}

export const outcomeOf = ({ misses, isGuess }: Mark): Outcome =>
  misses ? (isGuess ? 'guessed' : 'missed') : 'known';

/**
 * The share of the pairs that were never missed, less what luck has added to it. It is rounded
 * down, so that only a clean lesson gets 100.
 */
export function scoreOf({ outcomes }: Pick<Try, 'outcomes'>): number {
  const countOf = (wanted: Outcome): number => outcomes.filter((each) => each === wanted).length;
  const earned = Math.max(0, WRONG_FOR_EACH_LUCKY * countOf('known') - countOf('guessed'));
  return Math.floor((100 * earned) / (WRONG_FOR_EACH_LUCKY * outcomes.length));
}
