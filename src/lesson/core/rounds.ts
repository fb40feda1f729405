import { range } from '../../common/numbers.js';
import type { Pair } from '../../deck/pairs.js';
import { appearanceOf } from '../../deck/sides.js';

/** A pair that is alone in a round needs no knowledge, so it gets company up to this many. */
const PADDED_SIZE = 3;

/** Pairs are known by their place in the deck. */
export interface Choice {
  readonly pairs: readonly number[];
  /** Already learnt. They only keep a lone pair company, and a miss on them costs nothing. */
  readonly fillers: readonly number[];
}

/** Where many pairs share a side, each round looks through the whole queue. */
const appearances = new WeakMap<Pair, readonly string[]>();

function appearancesOf(pair: Pair): readonly string[] {
  if (!appearances.has(pair)) appearances.set(pair, pair.map(appearanceOf));
  return appearances.get(pair) as readonly string[];
}

/** The first pairs of the queue that share no side, since on one board those would match each other. */
export function chooseRound(deck: readonly Pair[], queue: readonly number[], size: number): Choice {
  const taken = new Set<string>();
  const take = (candidates: readonly number[], count: number): number[] => {
    const chosen: number[] = [];
    for (const index of candidates) {
      if (chosen.length === count) break;
      const sides = appearancesOf(deck[index] as Pair);
      if (sides.some((side) => taken.has(side))) continue;
      for (const side of sides) taken.add(side);
      chosen.push(index);
    }
    return chosen;
  };
  const pairs = take(queue, size);
  if (pairs.length > 1) return { pairs, fillers: [] };
  const waiting = new Set(queue);
  const learnt = range(deck.length).filter((index) => !waiting.has(index));
  return { pairs, fillers: take(learnt, Math.min(size, PADDED_SIZE) - 1) };
}
