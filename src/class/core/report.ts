// What the teacher takes away from a game.
import type { DeckPair } from '../../deck/deck.js';
import { hasPlayed, ranked } from '../../race/places.js';
import { csvOf } from '../../results/csv.js';
import { missedRows, type PairTally } from '../../results/missed.js';
import type { TeacherSight } from './sights.js';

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

export type Headings = Readonly<
  Record<'pupil' | 'place' | 'pairs' | 'misses' | 'seconds' | 'pair' | 'confusedWith', string>
>;

export function reportOf({ pupils, tally }: Results): ClassReport {
  return {
    pupils: ranked(pupils).map(({ id, hasPicked, isAway, ...result }) => result),
    pairs: tally,
  };
}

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
  const head = [headings.pupil, headings.place, headings.pairs, headings.misses, headings.seconds];
  return csvOf([head, ...pupilRows, ...missedRows(results.tally, pairs, headings)], locale);
}
