// The pairs that a class missed, and what it took them for.
import { type Deck, type DeckPair, sidesOf } from '../deck/deck.js';
import type { Pair } from '../deck/pairs.js';
import { MAX_TEXT_LENGTH, wordsOf } from '../deck/sides.js';
import type { Field } from './csv.js';

/** More would bury the mix-ups that are worth a word in class. */
const CONFUSIONS_SHOWN = 3;

/** How a whole class has done on one pair. */
export interface PairTally {
  readonly misses: number;
  /** How often it was taken for each other pair, by that pair's place in the deck. */
  readonly confusedWith: Readonly<Record<number, number>>;
}

export interface MissedPair {
  readonly pair: Pair;
  /** In the deck. */
  readonly place: number;
  readonly misses: number;
  /** Most often first. */
  readonly confusedWith: readonly { readonly pair: Pair; readonly count: number }[];
}

/** Most missed first. */
export function missedPairs(
  tally: readonly PairTally[],
  deckPairs: readonly DeckPair[],
): MissedPair[] {
  const pairs = deckPairs.map(sidesOf);
  const confusionsIn = ({ confusedWith }: PairTally): MissedPair['confusedWith'] =>
    Object.entries(confusedWith)
      .map(([other, count]) => ({ pair: pairs[Number(other)] as Pair, count }))
      .sort((a, b) => b.count - a.count)
      .slice(0, CONFUSIONS_SHOWN);
  return pairs
    .flatMap((pair, index) => {
      const counts = tally[index];
      return counts?.misses
        ? { pair, place: index, misses: counts.misses, confusedWith: confusionsIn(counts) }
        : [];
    })
    .sort((a, b) => b.misses - a.misses);
}

/** Another deck with the same settings and looks, and only the pairs that were missed. */
export function deckOfMissed(
  { id, lastPairId, sections, ...deck }: Deck,
  tally: readonly PairTally[],
  title: string,
): Deck {
  const pairs = missedPairs(tally, deck.pairs).map(({ pair, place }): DeckPair => {
    const note = deck.pairs[place]?.[2]?.note;
    return note ? [...pair, { note }] : pair;
  });
  return { ...deck, title: title.slice(0, MAX_TEXT_LENGTH), pairs };
}

export const pairInWords = (pair: Pair): string => pair.map(wordsOf).join(' – ');

/** For a CSV: an empty row, the headings, and a row for each. None if nothing was missed. */
export function missedRows(
  tally: readonly PairTally[],
  pairs: readonly DeckPair[],
  headings: Readonly<Record<'pair' | 'misses' | 'confusedWith', string>>,
): Field[][] {
  const rows = missedPairs(tally, pairs).map(({ pair, misses, confusedWith }) => [
    ...pair.map(wordsOf),
    misses,
    confusedWith.map(({ pair, count }) => `${pairInWords(pair)} (${count})`).join(' · '),
  ]);
  return rows.length
    ? [[], [headings.pair, null, headings.misses, headings.confusedWith], ...rows]
    : [];
}
