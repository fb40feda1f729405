import { GameError } from '../../common/game-error.js';
import { MAX_PAIRS } from '../../deck/pairs.js';
import {
  type Both,
  both,
  type Column,
  type Draft,
  type DraftSide,
  isBlank,
  type Place,
  type Row,
  type Settings,
  withNewRows,
} from './draft.js';

/** Rows that an edit leaves alone stay the same objects, so the table skips them. */
export type Edit = (draft: Draft) => Draft;

function changeCells(change: (cells: Both<DraftSide>) => Both<DraftSide>, id?: number): Edit {
  const changed = (row: Row): Row =>
    id === undefined || row.id === id ? { ...row, cells: change(row.cells) } : row;
  return (draft) => ({ ...draft, rows: draft.rows.map(changed) });
}

function patched(cells: Both<DraftSide>, column: Column, patch: DraftSide): Both<DraftSide> {
  const parts = Object.entries({ ...cells[column], ...patch }).filter(([, part]) => part);
  return both((each) => (each === column ? Object.fromEntries(parts) : cells[each]));
}

/** As against corrected: under half of its letters are where they were, or with no words, its picture or sound is another. */
function isReplaced(before: DraftSide, after: DraftSide): boolean {
  const [was = [], now = []] = [before, after].map(({ text = '' }) => [...text.toLowerCase()]);
  const medium = before.image ?? before.audio;
  if (!was.length) return medium !== undefined && medium !== (after.image ?? after.audio);
  const kept = was.filter((letter, at) => letter === now[at] || letter === now.at(at - was.length));
  return kept.length < was.length / 2;
}

/** Once both sides have been typed over it is a new pair, on which no pupil has earned anything. */
function patchedRow(row: Row, column: Column, patch: DraftSide): Row {
  const cells = patched(row.cells, column, patch);
  if (!isReplaced(row.cells[column], cells[column])) return { ...row, cells };
  const isNewPair = (row.replaced ?? column) !== column;
  return isNewPair ? { id: row.id, cells, note: row.note } : { ...row, cells, replaced: column };
}

function checkRoom(rows: readonly Row[]): readonly Row[] {
  if (rows.length <= MAX_PAIRS) return rows;
  const message = `A deck holds ${MAX_PAIRS} pairs, and this would make ${rows.length}.`;
  throw new GameError('deck-full', message);
}

/** How many rows there are before the blank ones at the end. */
export const usedRows = ({ rows }: Draft): number => rows.findLastIndex((row) => !isBlank(row)) + 1;

/** An empty part is taken away. */
export const setCell =
  ({ id, column }: Place, patch: DraftSide): Edit =>
  (draft) => ({
    ...draft,
    rows: draft.rows.map((row) => (row.id === id ? patchedRow(row, column, patch) : row)),
  });

/** A description goes with the last picture or sound that it described. */
export const removeMedium = ({ id, column }: Place, medium: 'image' | 'audio'): Edit =>
  changeCells((cells) => {
    const other = cells[column][medium === 'image' ? 'audio' : 'image'];
    return patched(cells, column, { [medium]: '', ...(other ? {} : { alt: '' }) });
  }, id);

export const setNote =
  (id: number, note: string): Edit =>
  (draft) => ({
    ...draft,
    rows: draft.rows.map((row) => (row.id === id ? { ...row, note } : row)),
  });

export const swapSides = (id: number): Edit => changeCells(([a, b]) => [b, a], id);

export const swapColumns: Edit = (draft) => ({
  ...changeCells(([a, b]) => [b, a])(draft),
  langs: [draft.langs[1], draft.langs[0]],
});

export const removeRow =
  (id: number): Edit =>
  (draft) => ({ ...draft, rows: draft.rows.filter((row) => row.id !== id) });

export const moveRow =
  (id: number, index: number): Edit =>
  (draft) => {
    const from = draft.rows.findIndex((row) => row.id === id);
    const to = Math.max(0, Math.min(index, usedRows(draft) - 1));
    if (from < 0 || from === to || from >= usedRows(draft)) return draft;
    const rows = [...draft.rows];
    rows.splice(to, 0, ...rows.splice(from, 1));
    return { ...draft, rows };
  };

export const setLanguage =
  (column: Column, lang: string): Edit =>
  (draft) => ({
    ...changeCells((cells) => patched(cells, column, { lang: '' }))(draft),
    langs: both((each) => (each === column ? lang : draft.langs[each])),
  });

export const setSettings =
  (change: (settings: Settings) => Settings): Edit =>
  (draft) => ({ ...draft, settings: { ...draft.settings, ...change(draft.settings) } });

export const addPairs =
  (pairs: readonly Both<DraftSide>[]): Edit =>
  (draft) => {
    const rows = withNewRows(draft.rows, pairs);
    rows.splice(usedRows(draft), draft.rows.length - usedRows(draft));
    return { ...draft, rows: checkRoom(rows) };
  };

/** Patches a column from one cell downwards, as a spreadsheet would, adding rows as needed. */
export const fillColumn =
  ({ id, column }: Place, patches: readonly DraftSide[]): Edit =>
  (draft) => {
    const found = draft.rows.findIndex((row) => row.id === id);
    const start = found < 0 ? usedRows(draft) : found;
    const length = start + patches.length - draft.rows.length;
    const blanks = Array.from({ length }, (): Both<DraftSide> => [{}, {}]);
    const rows = checkRoom(withNewRows(draft.rows, blanks)).map((row, index) => {
      const patch = patches[index - start];
      return patch ? patchedRow(row, column, patch) : row;
    });
    return { ...draft, rows };
  };

/**
 * Adds another draft's pairs and credits. Its settings count only where this one has none. A deck
 * that is opened into an empty draft keeps its ids, and one that joins other pairs gives them up.
 */
export const addDraft =
  (other: Draft): Edit =>
  (draft) => {
    const langs = both(
      (column) => draft.langs[column] || (usedRows(draft) ? '' : other.langs[column]),
    );
    const pairs = other.rows.slice(0, usedRows(other)).map(({ cells }) =>
      both((column) => {
        const lang = other.langs[column];
        return lang && lang !== langs[column] ? { lang, ...cells[column] } : cells[column];
      }),
    );
    const credits = [...new Set([draft, other].flatMap(({ settings }) => settings.credits ?? []))];
    const own = Object.entries(draft.settings).filter(([, value]) => (value ?? '') !== '');
    const settings = { ...other.settings, ...Object.fromEntries(own), credits };
    const first = usedRows(draft);
    const rows = addPairs(pairs)(draft).rows.map((row, at) => {
      const note = other.rows[at - first]?.note;
      return note ? { ...row, note } : row;
    });
    const isReopened = !usedRows(draft) && other.settings.id !== undefined;
    const { id, lastPairId } = (isReopened ? other : draft).settings;
    // A lesson that is opened again plays as it did, and one that only lends its pairs changes nothing.
    const { activities } = isReopened ? other.settings : id ? draft.settings : settings;
    return {
      rows: isReopened ? rows.map((row, at) => ({ ...row, pairId: other.rows[at]?.pairId })) : rows,
      langs,
      settings: { ...settings, id, lastPairId, activities },
    };
  };
