/**
 * An `unasked` pair was added to the deck after the try, or the pupil never got to it. The last three
 * are wrong guesses among so many options. Stored data depends on this order.
 */
export const OUTCOMES = [
  'known',
  'missed',
  'unasked',
  'guessedOf2',
  'guessedOf3',
  'guessedOf4',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** In sixths of a pair. Among four options, blind guessing is right once for every three times that it is wrong. */
const WORTH: Record<Outcome, number> = {
  known: 6,
  missed: 0,
  unasked: 0,
  guessedOf2: -6,
  guessedOf3: -3,
  guessedOf4: -2,
};

export const isMissed = (outcome: Outcome): boolean => outcome !== 'known' && outcome !== 'unasked';

/** With fewer than two options it was no guess. */
export const missAmong = (options: number): Outcome =>
  options < 2 ? 'missed' : (OUTCOMES[options + 1] ?? 'missed');

/**
 * The share of the pairs that were never missed, less what luck has added to it. It is rounded
 * down, so that only a clean lesson gets 100.
 */
export function scoreOf({ outcomes }: { readonly outcomes: readonly Outcome[] }): number {
  const earned = outcomes.reduce((sum, outcome) => sum + WORTH[outcome], 0);
  return Math.floor((100 * Math.max(0, earned)) / (WORTH.known * outcomes.length));
}

/**
 * A digit for each, which is how a room and a kept report hold them. They come in short runs, so
 * that one answer changes little of what is stored and sent, however long the deck is.
 */
export const digitsOf = (outcomes: readonly Outcome[]): string[] =>
  outcomes
    .map((outcome) => OUTCOMES.indexOf(outcome))
    .join('')
    .match(/.{1,32}/g) ?? [];

export const outcomesIn = (digits: readonly string[]): Outcome[] =>
  [...digits.join('')].map((digit) => OUTCOMES[Number(digit)] ?? 'unasked');
