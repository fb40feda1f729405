// Rows become pairs, with their languages, notes and sections.
import { type Deck, type DeckPair, MAX_ALSO, type Section } from '../deck.js';
import { MAX_TEXT_LENGTH, type Side } from '../sides.js';
import type { Column, Plan } from './columns.js';
import { withoutListMarks } from './list-marks.js';
import { wordsOfHeading } from './outline.js';
import type { SourceRow } from './reading.js';

/** A row that gives a pair. */
export interface Entry {
  readonly row: SourceRow;
  readonly plan: Plan;
  /** The heading right above it. */
  readonly heading: string | undefined;
}

/** A word that is written only in kana has no cell in the column of kanji. */
export function wordsIn({ cells }: SourceRow, { sides, others }: Plan): string[] {
  const reading = others.find(({ role, at }) => role === 'reading' && at === sides[0].at + 1);
  const [first = '', second = ''] = sides.map(({ at }) => cells[at]);
  return [first || (reading && cells[reading.at]) || '', second];
}

function sideOf(text: string, { at, lang }: Column, { row, plan }: Entry): Side {
  const column = plan.others.find((other) => other.role === 'also' && other.at === at + 1);
  const also = (row.cells[column?.at ?? -1] ?? '')
    .split(';', MAX_ALSO)
    .map((answer) => answer.trim().slice(0, MAX_TEXT_LENGTH))
    .filter(Boolean);
  return lang || also.length ? { text, ...(lang && { lang }), ...(also.length && { also }) } : text;
}

function cellFor(role: Column['role'], { row, plan }: Entry): string | undefined {
  const cells = plan.others.map((column) => (column.role === role ? row.cells[column.at] : ''));
  return cells.find(Boolean)?.slice(0, MAX_TEXT_LENGTH);
}

function sectionsIn(entries: readonly Entry[]): Section[] {
  const names = entries.map((entry) => cellFor('section', entry));
  let last: string | undefined;
  const sections = entries.flatMap(({ heading }, index) => {
    const name = names[index] === last ? undefined : names[index];
    last = names[index] ?? last;
    const title = heading ?? (name && wordsOfHeading(name));
    return title ? { title, from: index + 1 } : [];
  });
  // A column of topics that isn't sorted by them makes no sections, and one topic makes none.
  const count = new Set(names.filter(Boolean)).size;
  const isByColumn = entries.every(({ heading }) => !heading);
  return isByColumn && (sections.length > count || (count < 2 && names[0])) ? [] : sections;
}

export function listOf(entries: readonly Entry[]): {
  list: Pick<Deck, 'pairs' | 'sections'>;
  notes: string[];
} {
  const words = entries.map(({ row, plan }) => wordsIn(row, plan));
  const [marked = [], seconds = []] = [0, 1].map((side) => words.map((each) => each[side] ?? ''));
  const firsts = withoutListMarks(marked, seconds);
  const { sides: usual, others = [] } = entries[0]?.plan ?? {};
  const pairs = entries.map((entry, index): DeckPair => {
    const [left, right] = entry.plan.sides;
    const first = sideOf(firsts[index] ?? '', left, entry);
    const second = sideOf(seconds[index] ?? '', right, entry);
    // A later table may have its languages the other way round.
    const isTurned = left.lang && left.lang !== right.lang && left.lang === usual?.[1].lang;
    const sides = isTurned ? ([second, first] as const) : ([first, second] as const);
    const note = cellFor('note', entry);
    return note ? [...sides, { note }] : sides;
  });
  const sections = sectionsIn(entries);
  const note = others.find(({ role }) => role === 'note');
  const notes = [
    others.length && `Columns ${usual?.map(({ at }) => at + 1).join(' and ')} are the sides.`,
    note && `Column ${note.at + 1} is each pair's note.`,
    firsts.some((side, at) => side !== marked[at]) &&
      'The number or bullet before each pair is left out.',
  ];
  return {
    list: { ...(sections.length && { sections }), pairs },
    notes: notes.filter((each) => typeof each === 'string'),
  };
}
