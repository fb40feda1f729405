// Which sides of a deck mean the same, so that no right answer is ever offered or judged as a wrong one.
import { type DeckPair, sidesOf } from '../deck/deck.js';
import { looksOf } from '../deck/lookalikes.js';
import { partsOf, type Side } from '../deck/sides.js';
import type { From } from './direction.js';
import { type Form, formsOf } from './forms.js';

export interface Meaning {
  readonly side: Side;
  readonly forms: readonly Form[];
  /** Two sides that share one can't be told apart. */
  readonly keys: readonly string[];
}

/** Each question looks through the whole deck. */
const known = new WeakMap<DeckPair, readonly Meaning[]>();

function meaningFrom(side: Side): Meaning {
  const { image } = partsOf(side);
  const forms = formsOf(side);
  // The same words under two pictures are two sides.
  return { side, forms, keys: [looksOf(side), ...(image ? [] : forms.map(({ key }) => key))] };
}

export function meaningOf(pair: DeckPair, side: number): Meaning {
  const meanings = known.get(pair) ?? sidesOf(pair).map(meaningFrom);
  known.set(pair, meanings);
  return meanings[side] as Meaning;
}

/** The pair's own answer, and then that of every other pair that has its prompt on either side. */
export function rightAnswersTo(pairs: readonly DeckPair[], asked: number, from: From): Meaning[] {
  const own = pairs[asked] as DeckPair;
  const prompt = new Set(meaningOf(own, from).keys);
  const others = pairs.flatMap((pair) =>
    [0, 1].flatMap((side) =>
      pair !== own && meaningOf(pair, side).keys.some((key) => prompt.has(key))
        ? meaningOf(pair, 1 - side)
        : [],
    ),
  );
  return [meaningOf(own, 1 - from), ...others];
}
