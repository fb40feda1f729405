import Papa from 'papaparse';
import { rowsOfLines } from './blocks.js';
import { numberCutter } from './numbers.js';
import type { SourceRow } from './reading.js';
import { cutterFor, isTabular } from './separators.js';
import { shareOf } from './tally.js';

/**
 * The rows of a text whose lines end in `\n`, with their cells as written. `isStrict` is for a
 * format that is known to be CSV, whatever its separator.
 */
export function splitRows(text: string, separator: string, isStrict = false): SourceRow[] {
  const lines = text.split('\n');
  if (separator === '\n') return rowsOfLines(lines);
  const rows = (isStrict || isTabular(separator)) && quotedRows(text, separator, 1, isStrict);
  if (rows) return rows;
  const cut = (separator === ' ' && numberCutter(lines)) || cutterFor(separator);
  // Some people end every line of a typed list with a comma.
  const END = /[,;] ?$/;
  const areEnded =
    !isTabular(separator) && shareOf(lines.filter(Boolean), (line) => END.test(line)) > 0.7;
  return lines.flatMap((line, index) => {
    const row = {
      line: index + 1,
      text: line,
      cells: unquoted(cut(areEnded ? line.replace(END, '') : line)),
    };
    // Flash-card sites and people leave quotation marks as they are. Only CSV must pair them.
    if (separator !== ',' && separator !== ';') return row;
    const fault = 'it opens a quotation mark that is not closed at the end of a side';
    return quotedRows(line, separator, row.line, true) ?? { ...row, fault };
  });
}

/** As in `"dog" - "Hund"`. */
function unquoted(cells: string[]): string[] {
  const inner = cells.map((cell) => /^"([^"]*)"$/.exec(cell.trim())?.[1]);
  return inner.every((cell) => cell !== undefined) ? inner : cells;
}

/** `undefined` if the quotation marks don't enclose whole cells. */
function quotedRows(
  source: string,
  separator: string,
  firstLine: number,
  isStrict: boolean,
): SourceRow[] | undefined {
  const isCsv = /^[,;]$/.test(separator);
  // People put spaces around a quoted cell.
  const padded = new RegExp(`(^|${isCsv ? separator : ''}) *((?:"[^"]*")+)(?: +$)?`, 'gm');
  const text = isCsv ? source.replace(padded, '$1$2') : source;
  const lines = source.split('\n');
  const { data, errors } = text.includes('"')
    ? Papa.parse<string[]>(text, { delimiter: separator, newline: '\n' })
    : { data: lines.map((line) => line.split(separator)), errors: [] };
  // A stray quotation mark takes in the lines after it, up to the next one.
  const isRunaway = (cell: string): boolean =>
    !isStrict && !isCsv && cell.includes('\n') && cell.includes(separator);
  if (errors.length || data.some((cells) => cells.some(isRunaway))) return undefined;
  let next = 0;
  return data.map((cells) => {
    const start = next;
    next += cells.join('').split('\n').length;
    return { line: firstLine + start, text: lines.slice(start, next).join('\n'), cells };
  });
}
