import { type Headings, headingsIn, isIdHeading } from './headings.js';
import { type Choices, type Question, quoted } from './reading.js';
import { couldSplit } from './separators.js';
import type { SplitRow } from './split.js';

/** A header is looked for under at most this many rows of title. */
const MAX_TITLE_ROWS = 5;

export interface Parts {
  readonly titles: readonly SplitRow[];
  readonly header: SplitRow | undefined;
  readonly body: readonly SplitRow[];
}

const filledCount = ({ cells }: SplitRow): number => cells.filter(Boolean).length;

/** Divides rows that all hold something into titles, a header and the rows of pairs. */
export function partsOf(rows: readonly SplitRow[], hasHeader: boolean | undefined): Parts {
  const top = rows.slice(0, MAX_TITLE_ROWS + 1);
  const first = top.findIndex((row) => filledCount(row) > 1);
  const isSetApart = (index: number): boolean =>
    (rows[index]?.line ?? 0) - (rows[index - 1]?.line ?? 0) > 1;
  // A title may have two cells, if an empty line or an unmistakable header follows it.
  const found = top.findIndex((row, index) => {
    const headings = headingsIn(row.cells);
    if (index === first)
      return headings || (isIdHeading(row.cells[0] ?? '') && filledCount(row) > 2);
    if (!headings) return false;
    const isUnderTitle = headings.isSure && index === first + 1;
    return isUnderTitle || (isSetApart(index) && (headings.isSure || !isSetApart(index + 1)));
  });
  const at = hasHeader === false ? -1 : found < 0 && hasHeader ? Math.max(first, 0) : found;
  if (at >= 0) return { titles: rows.slice(0, at), header: rows[at], body: rows.slice(at + 1) };

  // With no header under it, a line that may be a pair gone wrong is never taken for a title.
  const above = rows.slice(0, Math.max(first, 0));
  const isPlain = ({ cells, text, fault }: SplitRow): boolean =>
    cells.length === 1 && !fault && (/^(#+|\/\/) /.test(text) || !couldSplit(text));
  const areTitles = 2 * above.length <= rows.length && (isSetApart(first) || above.every(isPlain));
  const titles = areTitles ? above : [];
  return { titles, header: undefined, body: rows.slice(titles.length) };
}

export interface ColumnPlan {
  /** Counted from 0. */
  readonly columns: [number, number];
  readonly notes: readonly string[];
  readonly question?: Question;
}

/** `ignored` is given by a file that says which of its columns are not sides. */
export function planColumns(
  { header, body }: Parts,
  chosen: Choices['columns'],
  ignored: readonly number[] | undefined,
): ColumnPlan {
  const used = usedColumns(body.filter((row) => !row.fault));
  const sides = used.filter((column) => !ignored?.includes(column));
  const isNumbered = sides.length > 2 && isNumbering(sides[0] as number, header, body);
  const [first = 0, second = first + 1] = sides.slice(isNumbered ? 1 : 0);
  const headings = header && headingsIn(header.cells);
  const named = headings?.columns.every((each) => used.includes(each))
    ? headings.columns
    : undefined;
  const columns: [number, number] = chosen
    ? [chosen[0] - 1, chosen[1] - 1]
    : (named ?? [first, second]);
  const others = used.filter((column) => !columns.includes(column));
  if (!others.length) return { columns, notes: [] };

  const notes = [`Only columns ${columns[0] + 1} and ${columns[1] + 1} are used.`];
  if (chosen || ignored) return { columns, notes };
  // Only a heading shows that a further column is meant, and isn't the end of a side.
  const unexplained = others.filter(
    (column) => !header?.cells[column] && !(isNumbered && column === sides[0]),
  );
  const question = askAboutRow(body, unexplained) ?? askAboutHeader(header, headings);
  return question ? { columns, notes, question } : { columns, notes };
}

function usedColumns(rows: readonly SplitRow[]): number[] {
  const used = new Set<number>();
  for (const { cells } of rows)
    for (const [column, cell] of cells.entries()) if (cell) used.add(column);
  return [...used].sort((a, b) => a - b);
}

function isNumbering(column: number, header: SplitRow | undefined, body: Parts['body']): boolean {
  if (isIdHeading(header?.cells[column] ?? '')) return true;
  const start = Number(body[0]?.cells[column]);
  const counts = (row: SplitRow, index: number): boolean =>
    Number(row.cells[column]) === start + index && filledCount(row) > 2;
  return (start === 0 || start === 1) && body.every(counts);
}

function askAboutRow(body: Parts['body'], columns: readonly number[]): Question | undefined {
  const row = body.find(({ cells, fault }) => !fault && columns.some((column) => cells[column]));
  if (!row) return undefined;
  const message = `Line ${row.line}, ${quoted(row.text)}, has ${row.cells.findLastIndex(Boolean) + 1} columns. Choose the two to use, or put quotation marks around a side that holds the separator.`;
  return { line: row.line, message, choice: 'columns' };
}

function askAboutHeader(header?: SplitRow, headings?: Headings): Question | undefined {
  if (!header || !headings?.hasMoreLanguages) return undefined;
  const message = `Line ${header.line}, ${quoted(header.text)}, names more than two languages. Choose the two columns to use.`;
  return { line: header.line, message, choice: 'columns' };
}
