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

function changeCells(
  change: (cells: Both<DraftSide>) => Both<DraftSide>,
  ids?: readonly number[],
): Edit {
  const changed = (row: Row): Row =>
    !ids || ids.includes(row.id) ? { ...row, cells: change(row.cells) } : row;
  return (draft) => ({ ...draft, rows: draft.rows.map(changed) });
}

function patched(cells: Both<DraftSide>, column: Column, patch: DraftSide): Both<DraftSide> {
  const parts = Object.entries({ ...cells[column], ...patch }).filter(([, part]) => part);
  return both((each) => (each === column ? Object.fromEntries(parts) : cells[each]));
}

/** As against corrected: under half of its letters are where they were, or with no words, its picture or sound is another. */
export function isReplaced(before: DraftSide, after: DraftSide): boolean {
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
  return isNewPair
    ? { id: row.id, cells, note: row.note, heading: row.heading }
    : { ...row, cells, replaced: column };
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
  changeCells(
    (cells) => {
      const other = cells[column][medium === 'image' ? 'audio' : 'image'];
      return patched(cells, column, { [medium]: '', ...(other ? {} : { alt: '' }) });
    },
    [id],
  );

export const setRow =
  (id: number, patch: Pick<Row, 'note' | 'heading'>): Edit =>
  (draft) => ({
    ...draft,
    rows: draft.rows.map((row) => (row.id === id ? { ...row, ...patch } : row)),
  });

export const swapSides = (ids: readonly number[]): Edit => changeCells(([a, b]) => [b, a], ids);

export const swapColumns: Edit = (draft) => ({
  ...changeCells(([a, b]) => [b, a])(draft),
  langs: [draft.langs[1], draft.langs[0]],
});

/** A heading stays for as long as its section has a row. */
function without(rows: readonly Row[], ids: readonly number[]): Row[] {
  let heading: string | undefined;
  return rows.flatMap((row) => {
    heading = row.heading ?? heading;
    if (ids.includes(row.id)) return [];
    const kept = heading === row.heading || isBlank(row) ? row : { ...row, heading };
    heading = undefined;
    return kept;
  });
}

export const removeRows =
  (ids: readonly number[]): Edit =>
  (draft) => ({ ...draft, rows: without(draft.rows, ids) });

/** The row joins the section that it comes into, unless it is all of its own. */
export const moveRow =
  (id: number, index: number): Edit =>
  (draft) => {
    const from = draft.rows.findIndex((row) => row.id === id);
    const to = Math.max(0, Math.min(index, usedRows(draft) - 1));
    const [row, target] = [draft.rows[from], draft.rows[to]];
    if (!row || !target || from === to || from >= usedRows(draft)) return draft;
    const isAlone = row.heading && (draft.rows[from + 1]?.heading || from + 1 === usedRows(draft));
    const rows = without(draft.rows, [id]);
    const takesHeading = !isAlone && to < from;
    if (takesHeading) rows[to] = { ...target, heading: undefined };
    rows.splice(
      to,
      0,
      isAlone ? row : { ...row, heading: takesHeading ? target.heading : undefined },
    );
    return { ...draft, rows };
  };

/** Each goes one place up or down, if all can. */
export const shiftRows =
  (ids: readonly number[], step: -1 | 1): Edit =>
  (draft) => {
    const moves = draft.rows.flatMap(({ id }, index) =>
      ids.includes(id) ? { id, to: index + step } : [],
    );
    if (moves.some(({ to }) => to < 0 || to >= usedRows(draft))) return draft;
    return (step < 0 ? moves : moves.reverse()).reduce(
      (moved, { id, to }) => moveRow(id, to)(moved),
      draft,
    );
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
