import { parse } from 'csv-parse/browser/esm/sync';
import { type Preamble, wordsOfHtml } from './preamble.js';

export interface Row {
  /** Where the row starts, counted from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** Far more than a board holds, so that a huge paste is cut short and still refused. */
const MAX_ROWS = 5000;
const MAX_COLUMNS = 50;

/** The rows that hold something, less the columns that hold nothing. */
export function rowsOf(file: Preamble, delimiter: string): Row[] {
  let rows: Row[];
  try {
    rows = readRows(file, delimiter, '"');
  } catch (error) {
    // Flash-card sites separate with tabs and leave quotation marks as they are.
    if (delimiter !== '\t') throw error;
    rows = readRows(file, delimiter, false);
  }
  const used = new Set(
    rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? column : []))),
  );
  const columns = [...used].sort((a, b) => a - b).slice(0, MAX_COLUMNS);
  return rows.map(({ line, cells }) => ({
    line,
    cells: columns.map((column) => cells[column] ?? ''),
  }));
}

function readRows(
  { text, ignoredColumns, isHtml }: Preamble,
  delimiter: string,
  quote: string | false,
): Row[] {
  const rows: Row[] = [];
  let line = 1;
  // A stray quotation mark takes in the lines after it, up to the next one.
  const isRunaway = (cell: string): boolean =>
    cell.includes('\n') && (cell.startsWith('"') || (delimiter === '\t' && cell.includes('\t')));
  try {
    parse(text, {
      delimiter,
      quote,
      record_delimiter: '\n',
      trim: delimiter !== '\t',
      relax_column_count: true,
      relax_quotes: true,
      to: MAX_ROWS,
      on_record: (record: string[], { lines }) => {
        if (record.some(isRunaway)) throw new RangeError('Runaway quote');
        const cells = record
          .filter((_, column) => !ignoredColumns.includes(column))
          .map((cell) => (isHtml ? wordsOfHtml(cell) : cell).replace(/[\s\p{Cc}]+/gu, ' ').trim());
        const start = line;
        line = lines + 1;
        if (!cells.some(Boolean)) return null;
        rows.push({ line: start, cells });
        return record;
      },
    });
  } catch {
    throw new RangeError(`Line ${line} opens a quotation mark that is never closed.`);
  }
  return rows;
}
