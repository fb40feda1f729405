import Papa from 'papaparse';
import type { Row } from './reading.js';
import { holdsSomething } from './separators.js';

export interface SplitRow extends Row {
  /** The row as the source has it. */
  readonly text: string;
  /** Why it can give no pair, whichever the columns. */
  readonly fault?: string;
}

/** The rows of a text whose lines end in `\n`, with their cells as written. */
export function splitRows(text: string, separator: string): SplitRow[] {
  const lines = text.split('\n');
  if (separator === '\n') return alternateRows(lines);
  const rows = quotedRows(text, separator, 1);
  if (rows) return rows;
  return lines.flatMap((line, index) => {
    const row = { line: index + 1, text: line, cells: line.split(separator) };
    // Flash-card sites and people leave quotation marks as they are. Only CSV must pair them.
    if (separator !== ',' && separator !== ';') return row;
    const fault = 'it opens a quotation mark that is not closed at the end of a side';
    return quotedRows(line, separator, row.line) ?? { ...row, fault };
  });
}

function alternateRows(lines: readonly string[]): SplitRow[] {
  const filled = lines.flatMap((text, index) =>
    holdsSomething(text) ? { line: index + 1, text } : [],
  );
  return filled.flatMap(({ line }, index) => {
    if (index % 2) return [];
    const cells = filled.slice(index, index + 2).map(({ text }) => text);
    return { line, text: cells.join(' / '), cells };
  });
}

/** `undefined` if the quotation marks don't enclose whole cells. */
function quotedRows(source: string, separator: string, firstLine: number): SplitRow[] | undefined {
  const text = evenedOut(source, separator);
  const lines = source.split('\n');
  const { data, errors } = text.includes('"')
    ? Papa.parse<string[]>(text, { delimiter: separator, newline: '\n' })
    : { data: text.split('\n').map((line) => line.split(separator)), errors: [] };
  // A stray quotation mark takes in the lines after it, up to the next one.
  const isRunaway = (cell: string): boolean =>
    cell.includes('\n') && !/^[,;]$/.test(separator) && cell.includes(separator);
  if (errors.length || data.some((cells) => cells.some(isRunaway))) return undefined;
  let next = 0;
  return data.map((cells) => {
    const start = next;
    next += cells.join('').split('\n').length;
    return { line: firstLine + start, text: lines.slice(start, next).join(' '), cells };
  });
}

/** Takes out what varies in a typed list and means nothing. */
function evenedOut(text: string, separator: string): string {
  if (separator === '  ') return text.replace(/ {2,}/g, separator);
  if (/^[,;]$/.test(separator)) {
    const paddedCell = new RegExp(`(^|${separator}) *((?:"[^"]*")+)(?: +$)?`, 'gm');
    return text.replace(paddedCell, '$1$2');
  }
  const dash = /[ \u00a0][-–—][ \u00a0]/;
  if (!dash.test(separator)) return text;
  // Word processors lengthen some dashes and not others.
  return text.replace(/.+/g, (line) =>
    line.includes(separator) ? line : line.replace(dash, () => separator),
  );
}
