import { type DeckPair, sidesOf } from '../deck/deck.js';
import { looksOf } from '../deck/lookalikes.js';
import type { Side } from '../deck/sides.js';

/** Gives the first `count` candidates that share no side with each other, or with any that it gave before. */
export type Picker = (candidates: readonly number[], count: number) => number[];

/** Returns a maker of pickers, which take sides with the same `keyOf` to be the same. */
export function pickersBy(keyOf: (side: Side) => string): (pairs: readonly DeckPair[]) => Picker {
  // Where many pairs share a side, each round looks through the whole queue.
  const known = new WeakMap<DeckPair, readonly string[]>();
  const keysOf = (pair: DeckPair): readonly string[] =>
    known.get(pair) ?? (known.set(pair, sidesOf(pair).map(keyOf)).get(pair) as string[]);
  return (pairs) => {
    const taken = new Set<string>();
    return (candidates, count) => {
      const chosen: number[] = [];
      for (const index of candidates) {
        if (chosen.length >= count) break;
        const keys = keysOf(pairs[index] as DeckPair);
        if (keys.some((key) => taken.has(key))) continue;
        for (const key of keys) taken.add(key);
        chosen.push(index);
      }
      return chosen;
    };
  };
}

/** Sides that look the same never share a round, since either would be a right answer. */
export const unlikePicker = pickersBy(looksOf);
