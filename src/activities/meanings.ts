// Which sides of a deck mean the same, so that no right answer is ever offered or judged as a wrong one.
import { type DeckPair, sidesOf } from '../deck/deck.js';
import { looksOf } from '../deck/lookalikes.js';
import { partsOf, type Side } from '../deck/sides.js';
import type { From } from './direction.js';
import { alternativesIn, type Form, formsOf } from './forms.js';

export interface Meaning {
  readonly side: Side;
  readonly forms: readonly Form[];
  /** Two sides that share one can't be told apart. */
  readonly keys: readonly string[];
  /** What it says as a prompt, where letter case and brackets tell it from others: each of its alternatives. */
  readonly readings: readonly string[];
}

/** Each question looks through the whole deck. */
const known = new WeakMap<DeckPair, readonly Meaning[]>();

function meaningFrom(side: Side): Meaning {
  const { text, image } = partsOf(side);
  const forms = formsOf(side);
  // The same words under two pictures are two sides.
  const looks = looksOf(side);
  if (image || !text) return { side, forms, keys: [looks], readings: [looks] };
  const readings = [looks, ...alternativesIn(text).map((each) => each.trim())];
  return { side, forms, keys: [looks, ...forms.map(({ key }) => key)], readings };
}

export function meaningOf(pair: DeckPair, side: number): Meaning {
  const meanings = known.get(pair) ?? sidesOf(pair).map(meaningFrom);
  known.set(pair, meanings);
  return meanings[side] as Meaning;
}

/** The pair's own answer, and then that of every other pair that has the same prompt. */
export function rightAnswersTo(pairs: readonly DeckPair[], asked: number, from: From): Meaning[] {
  const own = pairs[asked] as DeckPair;
  const { readings } = meaningOf(own, from);
  const others = pairs.filter(
    (pair) =>
      pair !== own && meaningOf(pair, from).readings.some((each) => readings.includes(each)),
  );
  return [own, ...others].map((pair) => meaningOf(pair, 1 - from));
}

/** Those, and any others that a pupil could argue for: of a prompt that is nearly the same, on either side. */
export function arguableAnswersTo(
  pairs: readonly DeckPair[],
  asked: number,
  from: From,
): Meaning[] {
  const plain = ({ readings }: Meaning): string[] =>
    readings.map((each) => each.toLowerCase().replace(/[.!?]+$/, ''));
  const prompt = plain(meaningOf(pairs[asked] as DeckPair, from));
  return pairs.flatMap((pair) =>
    [0, 1].flatMap((side) =>
      plain(meaningOf(pair, side)).some((each) => prompt.includes(each))
        ? meaningOf(pair, 1 - side)
        : [],
    ),
  );
}
