// What the teacher takes away from a game.
import { type Deck, type DeckPair, sidesOf } from '../../deck/deck.js';
import type { Pair } from '../../deck/pairs.js';
import { MAX_TEXT_LENGTH, wordsOf } from '../../deck/sides.js';
import { hasPlayed, ranked } from '../../race/places.js';
import { csvOf, type Field } from './csv.js';
import type { TeacherSight } from './sights.js';
import type { PairTally } from './tally.js';

/** More would bury the mix-ups that are worth a word in class. */
const CONFUSIONS_SHOWN = 3;

type Results = Pick<TeacherSight, 'pupils' | 'tally'>;

export interface ClassReport {
  /** Best first. */
  readonly pupils: readonly {
    readonly name: string;
    readonly place: number;
    readonly pairs: number;
    readonly misses: number;
    readonly finishedMs: number | null;
  }[];
  /** For each pair of the deck, in order. */
  readonly pairs: readonly PairTally[];
}

export interface MissedPair {
  readonly pair: Pair;
  readonly misses: number;
  /** Most often first. */
  readonly confusedWith: readonly { readonly pair: Pair; readonly count: number }[];
}

export type Headings = Readonly<
  Record<'pupil' | 'place' | 'pairs' | 'misses' | 'seconds' | 'pair' | 'confusedWith', string>
>;

export function reportOf({ pupils, tally }: Results): ClassReport {
  return {
    pupils: ranked(pupils).map(({ id, hasPicked, isAway, ...result }) => result),
    pairs: tally,
  };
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
        ? { pair, misses: counts.misses, confusedWith: confusionsIn(counts) }
        : [];
    })
    .sort((a, b) => b.misses - a.misses);
}

/** Another deck with the same settings and looks, and only the pairs that were missed. */
export function deckOfMissed(
  { id, lastPairId, ...deck }: Deck,
  tally: readonly PairTally[],
  title: string,
): Deck {
  const pairs = missedPairs(tally, deck.pairs).map(({ pair }) => pair);
  return { ...deck, title: title.slice(0, MAX_TEXT_LENGTH), pairs };
}

const pairInWords = (pair: Pair): string => pair.map(wordsOf).join(' – ');

/** The pupils, and then under an empty row the pairs that were missed. */
export function reportCsv(
  results: Results,
  pairs: readonly DeckPair[],
  headings: Headings,
  locale?: string,
): string {
  const pupilRows = ranked(results.pupils).map((row) => {
    const { name, place, pairs, misses, finishedMs } = row;
    const seconds = finishedMs === null ? null : Math.floor(finishedMs / 1000);
    return [name, hasPlayed(row) ? place : null, pairs, misses, seconds];
  });
  const pairRows = missedPairs(results.tally, pairs).map(({ pair, misses, confusedWith }) => [
    ...pair.map(wordsOf),
    misses,
    confusedWith.map(({ pair, count }) => `${pairInWords(pair)} (${count})`).join(' · '),
  ]);
  const rows: Field[][] = [
    [headings.pupil, headings.place, headings.pairs, headings.misses, headings.seconds],
    ...pupilRows,
  ];
  if (pairRows.length)
    rows.push([], [headings.pair, null, headings.misses, headings.confusedWith], ...pairRows);
  return csvOf(rows, locale);
}
