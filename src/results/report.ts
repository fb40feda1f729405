// What a teacher learns from the results that were handed in.
import { type Deck, type DeckPair, pairIdsOf, sidesOf } from '../deck/deck.js';
import { type HandIn, markText } from './code.js';
import { csvOf, type Field } from './csv.js';
import { missedRows, type PairTally, pairInWords } from './missed.js';
import { keyOfName } from './names.js';
import { type Outcome, scoreOf } from './score.js';

export interface Received {
  readonly handIn: HandIn;
  readonly isLate?: boolean;
}

export interface PupilResult {
  readonly name: string;
  /** The name, with the pupil's mark if another has that name too. */
  readonly label: string;
  readonly score: number;
  readonly tries: number;
  /** The best result came after the due date. */
  readonly isLate: boolean;
  /** For each pair of the deck. */
  readonly outcomes: readonly Outcome[];
}

export interface Report {
  /** By name. */
  readonly pupils: readonly PupilResult[];
  /** For each pair of the deck. Its misses count pupils. */
  readonly tally: readonly PairTally[];
}

/** One pupil on one device. */
export const pupilKeyOf = ({ name, mark }: HandIn): string => `${keyOfName(name)} ${mark}`;

/** Over the pairs that the pupil was asked, so that one added to the deck since costs nothing. */
function scoreOnAsked(all: readonly Outcome[]): number {
  const outcomes = all.filter((outcome) => outcome !== 'unasked');
  return outcomes.length ? scoreOf({ outcomes }) : 0;
}

/** They must be of this deck. With `joinsNames`, all of one name are one pupil, as on two devices. */
export function reportOn(deck: Deck, received: readonly Received[], joinsNames = false): Report {
  const placeOf = new Map(pairIdsOf(deck.pairs).map((id, place) => [id, place]));
  const best = new Map<
    string,
    Omit<PupilResult, 'label' | 'name'> & { handIn: HandIn; asked: number }
  >();
  for (const { handIn, isLate = false } of received) {
    const outcomes = deck.pairs.map((): Outcome => 'unasked');
    const kept = handIn.pairs.filter(({ id }) => placeOf.has(id));
    for (const { id, outcome } of kept) outcomes[placeOf.get(id) as number] = outcome;
    const key = joinsNames ? keyOfName(handIn.name) : pupilKeyOf(handIn);
    const made = { handIn, outcomes, isLate, score: scoreOnAsked(outcomes), asked: kept.length };
    const other = best.get(key);
    const gain =
      other &&
      (made.score - other.score ||
        made.asked - other.asked ||
        Number(other.isLate) - Number(isLate));
    const tries = Math.max(handIn.tries, other?.tries ?? 0);
    best.set(key, { ...(other && !(gain && gain > 0) ? other : made), tries });
  }

  const tally = deck.pairs.map(() => ({ misses: 0, confusedWith: {} as Record<number, number> }));
  const namesakes = new Map<string, number>();
  for (const { handIn } of best.values()) {
    const key = keyOfName(handIn.name);
    namesakes.set(key, (namesakes.get(key) ?? 0) + 1);
    for (const { id, outcome, takenFor = -1 } of handIn.pairs) {
      const [counts, other] = [tally[placeOf.get(id) ?? -1], placeOf.get(takenFor)];
      if (!counts || outcome === 'known') continue;
      counts.misses++;
      if (other !== undefined) counts.confusedWith[other] = (counts.confusedWith[other] ?? 0) + 1;
    }
  }
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const pupils = [...best.values()].map(({ handIn: { name, mark }, asked, ...result }) => {
    const label = namesakes.get(keyOfName(name)) === 1 ? name : `${name} (${markText(mark)})`;
    return { name, label, ...result };
  });
  return { pupils: pupils.sort((a, b) => compare(a.label, b.label)), tally };
}

/** The report's words where it is not shown in a class's own language. */
export const englishHeadings = {
  pupil: 'Pupil',
  score: 'Score',
  tries: 'Tries',
  late: 'Late',
  pair: 'Missed pair',
  misses: 'Missed by',
  confusedWith: 'Taken for',
  grid: 'Each pupil and each pair',
  classList: 'Class list, one name on each line',
  missing: 'Missing: {names}',
  nobodyMissing: 'Nobody is missing.',
  unlisted: 'Not on the list: {names}',
};

const cellOf = (outcome: Outcome): Field =>
  outcome === 'unasked' ? null : Number(outcome === 'known');

/** What a report says of each pupil, under its heading. */
export type Column<Pupil> = readonly [heading: string, fieldOf: (pupil: Pupil) => Field];

/** A row for each pupil: the columns, and 1 for each pair that they knew. Then the pairs that were missed. */
export function csvOfPupils<Pupil extends Pick<PupilResult, 'outcomes'>>(
  pairs: readonly DeckPair[],
  { pupils, tally }: { readonly pupils: readonly Pupil[]; readonly tally: readonly PairTally[] },
  columns: readonly Column<Pupil>[],
  headings: Readonly<Record<'pair' | 'misses' | 'confusedWith', string>>,
  locale?: string,
): string {
  const head = [
    ...columns.map(([heading]) => heading),
    ...pairs.map((pair) => pairInWords(sidesOf(pair))),
  ];
  const rows = pupils.map((pupil) => [
    ...columns.map(([, fieldOf]) => fieldOf(pupil)),
    ...pupil.outcomes.map(cellOf),
  ]);
  return csvOf([head, ...rows, ...missedRows(tally, pairs, headings)], locale);
}

export function csvOfReport({ pairs }: Deck, report: Report, locale?: string): string {
  const { pupil, score, tries, late } = englishHeadings;
  const columns: Column<PupilResult>[] = [
    [pupil, ({ label }) => label],
    [score, (each) => each.score],
    [tries, (each) => each.tries],
    [late, ({ isLate }) => (isLate ? late : null)],
  ];
  return csvOfPupils(pairs, report, columns, englishHeadings, locale);
}
