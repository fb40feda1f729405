import { MAX_PAIRS, MAX_TEXT_LENGTH } from '../../match/core/pairs.js';
import { checkSize } from './decode.js';
import { headerKind } from './headings.js';
import { type Preamble, readPreamble } from './preamble.js';
import { type Row, rowsOf } from './rows.js';

export interface ReadOptions {
  /** With none, it is worked out. */
  readonly separator?: string | undefined;
  readonly hasHeader?: boolean | undefined;
}

export interface PairList {
  readonly pairs: [string, string][];
  /** Each thing that was left out or assumed, so that no guess is silent. */
  readonly notes: string[];
}

const separators = { '\t': 'tab', ';': 'semicolon', ',': 'comma' };
/** A header is looked for under at most this many rows of title. */
const MAX_TITLE_ROWS = 5;

const isPair = ({ cells }: Row): boolean => cells.filter(Boolean).length === 2;
const isLone = ({ cells }: Row): boolean => cells.filter(Boolean).length === 1;

function quoted({ cells }: Row): string {
  const text = cells.filter(Boolean).join(' / ');
  return `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;
}

/** Two columns of text as pairs. Throws an error that names the line at fault. */
export function readPairs(source: string, options: ReadOptions = {}): PairList {
  checkSize(source.length);
  const preamble = readPreamble(source);
  const separator = options.separator ?? preamble.separator;
  const allRows = separator ? rowsOf(preamble, separator) : likeliestRows(preamble);
  const rows = withoutNumbering(allRows);
  const { start, header, notes } = firstPairIn(rows, options.hasHeader);
  if (rows !== allRows) notes.push('The first column only numbers the rows, so it is left out.');
  let body = rows.slice(start);
  // Only a header shows that a third column is meant, and isn't a stray separator.
  if (header?.cells.slice(2).some(Boolean)) {
    notes.push('Only the first two columns are used.');
    body = body.map(({ line, cells }) => ({ line, cells: cells.slice(0, 2) }));
  }
  if (body.length > MAX_PAIRS) {
    const line = body[MAX_PAIRS]?.line;
    throw new RangeError(
      `A game holds at most ${MAX_PAIRS} pairs. Remove line ${line} and all after it.`,
    );
  }
  if (rows.length && !body.length)
    throw new RangeError('There is a header, but no pairs under it.');
  return { pairs: body.map((row) => pairOf(row, body[0] as Row)), notes };
}

/** Tries each separator, and takes the one that explains the text best. */
function likeliestRows(file: Preamble): Row[] {
  const readings = Object.entries(separators).map(([separator, name]) => {
    try {
      const rows = rowsOf(file, separator);
      return { name, rows, score: scoreOf(rows, separator) };
    } catch (error) {
      return { name, error, score: file.text.includes(separator) ? 0.1 : -1 };
    }
  });
  const [best, next] = readings.sort((a, b) => b.score - a.score);
  if (!best?.rows) throw best?.error;
  const line = best.rows.find(isPair)?.line;
  if (line && next?.score === best.score) {
    throw new RangeError(
      `Line ${line} could be split at its ${best.name} or at its ${next.name}. Choose a separator.`,
    );
  }
  return best.rows;
}

function scoreOf(rows: Row[], separator: string): number {
  const splitCount = rows.filter((row) => !isLone(row)).length;
  if (!splitCount) return 0;
  // Tabs come from columns, while commas and semicolons may be only punctuation.
  if (separator === '\t' && 2 * splitCount >= rows.length) return Number.POSITIVE_INFINITY;
  // The right separator also uses up the quotation marks, which settles most ties.
  const quotesLeft = rows
    .flatMap(({ cells }) => cells)
    .join('')
    .split('"').length;
  return rows.filter(isPair).length + 1 / (1 + quotesLeft);
}

function withoutNumbering(rows: Row[]): Row[] {
  const start = rows.findIndex(({ cells }) => /^1\.?$/.test(cells[0] ?? ''));
  const isNumbered =
    start >= 0 &&
    start <= MAX_TITLE_ROWS + 1 &&
    rows
      .slice(start)
      .every(({ cells }, index) => Number(cells[0]) === index + 1 && cells[1] && cells[2]);
  return isNumbered
    ? rows.map((row) => (isLone(row) ? row : { ...row, cells: row.cells.slice(1) }))
    : rows;
}

function firstPairIn(
  rows: Row[],
  hasHeader: boolean | undefined,
): { start: number; header: Row | undefined; notes: string[] } {
  const top = rows.slice(0, MAX_TITLE_ROWS + 1);
  const first = Math.max(
    0,
    top.findIndex((row) => !isLone(row)),
  );
  // A title may have two cells, if an empty line or an unmistakable header follows it.
  const found = top.findIndex(({ line, cells }, index) => {
    const kind = index >= first && headerKind(cells);
    const isSetApart = line - (top[index - 1]?.line ?? 0) > 1;
    return kind && (index === first || isSetApart || (kind === 'sure' && index === first + 1));
  });
  const header = hasHeader === false ? -1 : found < 0 && hasHeader ? first : found;
  const start = header < 0 ? first : header + 1;
  const notes = rows
    .slice(0, start)
    .map(
      (row, index) =>
        `Line ${row.line}, ${quoted(row)}, is left out as a ${index === header ? 'header' : 'title'}.`,
    );
  const firstPair = rows[start];
  if (firstPair && header < 0 && hasHeader === undefined) {
    notes.push(`Line ${firstPair.line}, ${quoted(firstPair)}, is read as a pair, not a header.`);
  }
  return { start, header: rows[header], notes };
}

function pairOf(row: Row, first: Row): [string, string] {
  const { line } = row;
  const cells = row.cells.filter(Boolean);
  const isAligned = row.cells.every(
    (cell, column) => Boolean(cell) === Boolean(first.cells[column]),
  );
  if (isLone(row) || (isPair(row) && !isAligned)) {
    throw new RangeError(
      `Line ${line}, ${quoted(row)}, has only one side. Put a tab, comma or semicolon between two.`,
    );
  }
  if (!isPair(row)) {
    throw new RangeError(
      `Line ${line}, ${quoted(row)}, has ${cells.length} columns. Keep two, and put quotation marks around a side that holds the separator.`,
    );
  }
  if (cells.some((cell) => cell.length > MAX_TEXT_LENGTH)) {
    throw new RangeError(`Line ${line} has a side of over ${MAX_TEXT_LENGTH} characters.`);
  }
  return cells as [string, string];
}
