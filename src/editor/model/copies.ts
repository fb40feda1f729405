// Rows that go from one draft to another.
import { looksOf } from '../../deck/lookalikes.js';
import {
  activitiesOf,
  both,
  type Draft,
  type DraftSide,
  isBlank,
  type Row,
  sectionsIn,
  withSpareRow,
} from './draft.js';
import { addPairs, type Edit, isReplaced, usedRows } from './edits.js';

/** A side is known by its words, since a spreadsheet has no pictures, or else by its picture or sound. */
const keyOf = (side: DraftSide): string => looksOf(side.text?.trim() || side);

/** A spreadsheet has the description in place of a side with no words. */
function keysOf({ cells }: Row): string[] {
  const [firsts, seconds] = both((column) => {
    const { text, alt } = cells[column];
    return [keyOf(cells[column]), ...(alt && !text?.trim() ? [looksOf(alt)] : [])];
  });
  return firsts.flatMap((first) => seconds.map((second) => `${first}\n${second}`));
}

/** Two versions of a deck may each have given the same id to a new pair, and those have no side in common. */
const isVersionOf = (row: Row, other: Row): boolean =>
  row.cells.some((side) => other.cells.some((each) => !isReplaced(side, each)));

/** Tells of each row of `other` whether `draft` has it, as it is or changed. */
function standingIn(draft: Draft, other: Draft): (row: Row) => 'new' | 'known' | 'changed' {
  const known = new Set(draft.rows.flatMap(keysOf));
  const isSameDeck = draft.settings.id !== undefined && draft.settings.id === other.settings.id;
  const byId = new Map(isSameDeck ? draft.rows.map((row) => [row.pairId, row]) : []);
  return (row) => {
    if (isBlank(row) || known.has(row.cells.map(keyOf).join('\n'))) return 'known';
    const own = byId.get(row.pairId);
    return own && isVersionOf(row, own) ? 'changed' : 'new';
  };
}

/** The rows of another version of this deck that read differently here. */
export function changedRowsIn(other: Draft, draft: Draft): Row[] {
  const standingOf = standingIn(draft, other);
  return other.rows.filter((row) => standingOf(row) === 'changed');
}

/** Some of the rows, each with the heading that it is the first under. */
function rowsWhere(rows: readonly Row[], isTaken: (row: Row) => boolean): Row[] {
  const headings = new Map(sectionsIn(rows, isTaken).map(({ from, title }) => [from - 1, title]));
  return rows.filter(isTaken).map(({ heading: _, ...row }, index) => {
    const heading = headings.get(index);
    return heading ? { ...row, heading } : row;
  });
}

/** The rows of `other` that `draft` doesn't have yet. */
export function newRowsIn(other: Draft, draft: Draft): Row[] {
  const standingOf = standingIn(draft, other);
  const titles = new Set(draft.rows.map(({ heading }) => heading));
  return rowsWhere(other.rows, (row) => standingOf(row) === 'new').map((row) =>
    row.heading && titles.has(row.heading) ? { ...row, heading: undefined } : row,
  );
}

/**
 * Adds another draft's new pairs and its credits. Its settings count only where this one has none. A
 * deck that is opened into an empty draft keeps its ids, and one that joins other pairs gives them up.
 */
export const addDraft =
  (other: Draft): Edit =>
  (draft) => {
    const first = usedRows(draft);
    const added = newRowsIn(other, draft);
    const langs = both((column) => draft.langs[column] || (first ? '' : other.langs[column]));
    const pairs = added.map(({ cells }) =>
      both((column) => {
        const lang = other.langs[column];
        return lang && lang !== langs[column] ? { lang, ...cells[column] } : cells[column];
      }),
    );
    const isReopened = !first && other.settings.id !== undefined;
    const rows = addPairs(pairs)(draft).rows.map((row, at) => {
      const { note, heading, pairId } = added[at - first] ?? {};
      return at < first ? row : { ...row, note, heading, ...(isReopened && { pairId }) };
    });
    const credits = [...new Set([draft, other].flatMap(({ settings }) => settings.credits ?? []))];
    const own = Object.entries(draft.settings).filter(([, value]) => (value ?? '') !== '');
    const settings = { ...other.settings, ...Object.fromEntries(own), credits };
    const { id, lastPairId } = (isReopened ? other : draft).settings;
    // A lesson that is opened again plays as it did, and one that only lends its pairs changes nothing.
    const { activities } = isReopened ? other.settings : id ? draft.settings : settings;
    return { rows, langs, settings: { ...settings, id, lastPairId, activities } };
  };

/** A deck of its own, with no share in this one's results or its pupils' progress. */
export function copyOf(draft: Draft, title: string, ids?: readonly number[]): Draft {
  const { id, lastPairId, ...settings } = draft.settings;
  const rows = rowsWhere(draft.rows, (row) => !isBlank(row) && (ids?.includes(row.id) ?? true));
  return withSpareRow({
    ...draft,
    rows: rows.map(({ pairId, replaced, ...row }) => row),
    settings: { ...settings, activities: activitiesOf(draft.settings), title },
  });
}

/** The rows from a heading to the next. */
export function sectionAt({ rows }: Draft, id: number): Row[] {
  const rest = rows.slice(rows.findIndex((row) => row.id === id));
  const length = rest.findIndex((row, index) => index && row.heading !== undefined);
  return rest.slice(0, length < 0 ? undefined : length).filter((row) => !isBlank(row));
}

/** Such as "Unit 3: Fruit". */
export const titleOfPart = (title: string | undefined, part: string): string =>
  [title?.trim(), part.trim()].filter(Boolean).join(': ').slice(0, 200);
