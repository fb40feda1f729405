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
  /** The same with no capitals and no closing mark. */
  readonly looseReadings: readonly string[];
}

/** Each question looks through the whole deck. */
const known = new WeakMap<DeckPair, readonly Meaning[]>();

function meaningFrom(side: Side): Meaning {
  const { text, image } = partsOf(side);
  const forms = formsOf(side);
  // The same words under two pictures are two sides.
  const looks = looksOf(side);
  const isText = text && !image;
  const readings = [looks, ...(isText ? alternativesIn(text).map((each) => each.trim()) : [])];
  const looseReadings = readings.map((each) => each.toLowerCase().replace(/[.!?]+$/, ''));
  const keys = [looks, ...(isText ? forms.map(({ key }) => key) : [])];
  return { side, forms, keys, readings, looseReadings };
}

export function meaningOf(pair: DeckPair, side: number): Meaning {
  if (!known.has(pair)) known.set(pair, sidesOf(pair).map(meaningFrom));
  return known.get(pair)?.[side] as Meaning;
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
  const prompt = meaningOf(pairs[asked] as DeckPair, from).looseReadings;
  const answers: Meaning[] = [];
  for (const pair of pairs)
    for (const side of [0, 1])
      if (meaningOf(pair, side).looseReadings.some((each) => prompt.includes(each)))
        answers.push(meaningOf(pair, 1 - side));
  return answers;
}
