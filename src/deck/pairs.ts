import { GameError } from '../common/game-error.js';
import { isInRange } from '../common/numbers.js';
import { MAX_TEXT_LENGTH, type Side, tidySide } from './sides.js';

export type Pair = readonly [Side, Side];

export const MAX_PAIRS = 512;

export function badPairs(message: string): GameError {
  return new GameError('invalid-pairs', `pairs: ${message}`);
}

/** A tidy copy, or an error that names the pair at fault. */
export function checkPairs(pairs: unknown): Pair[] {
  const count = Array.isArray(pairs) ? pairs.length : 0;
  if (!isInRange(count, 1, MAX_PAIRS)) {
    throw badPairs(`use an array of 1 to ${MAX_PAIRS} pairs, not ${count}.`);
  }
  return Array.from(pairs as unknown[], (pair, index) => {
    const [a, b] = Array.isArray(pair) && pair.length === 2 ? pair.map(tidySide) : [];
    if (a && b) return [a, b];
    throw badPairs(
      `pair ${index + 1} needs two sides, each a text of 1 to ${MAX_TEXT_LENGTH} characters or an image or audio with alt text.`,
    );
  });
}
