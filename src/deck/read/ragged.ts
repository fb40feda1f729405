// Rows with more cells than the others, because a side holds the separator, or with fewer.
import { namesColumns } from './header.js';
import type { SourceRow } from './reading.js';
import { atScriptChange, scriptChangeIn, scriptOf } from './scripts.js';
import { isInWords, isTabular, SPACES } from './separators.js';
import { commonest, sampleOf, shareOf } from './tally.js';

const isFilled = (cell: string): boolean => cell.trim() !== '';
const widthOf = (cells: readonly string[]): number => cells.findLastIndex(isFilled) + 1;
const isOpen = (cell: string): boolean =>
  cell.split(/[([（]/).length > cell.split(/[)\]）]/).length;

/** In a list that goes from one script to another, a line with no separator is cut where it does. */
export function cutByScripts(rows: readonly SourceRow[], separator: string): readonly SourceRow[] {
  const scriptsOf = (cells: readonly string[] = []): string =>
    cells.filter(isFilled).map(scriptOf).join();
  const cellsOf = ({ text, cells }: SourceRow): readonly string[] =>
    separator === ' ' ? (atScriptChange(text) ?? [text]) : cells;
  const live = rows.filter((row) => !row.skip && !row.level && isFilled(row.text));
  const { value: usual = '', share } = commonest(
    sampleOf(live).map((row) => scriptsOf(cellsOf(row))),
  );
  if (share < 0.5 || !/^(\w+),(?!\1$)\w+$/.test(usual)) return rows;
  return rows.map((row, at) => {
    if (row.skip || row.level || (separator !== ' ' && row.cells.length > 1)) return row;
    const sides = atScriptChange(row.text);
    // "Unit 3 动物" is a heading.
    const mayBeHeading =
      separator !== ' ' && (/\d/.test(row.text) || !isFilled(rows[at - 1]?.text ?? ''));
    return {
      ...row,
      cells: sides && scriptsOf(sides) === usual && !mayBeHeading ? sides : [row.text],
    };
  });
}

/** The rows, with the pieces of such sides joined again. */
export function evenedOut(rows: readonly SourceRow[], separator: string): readonly SourceRow[] {
  const pairs = rows.filter((row) => !row.skip && !row.level && widthOf(row.cells) > 1);
  if (separator === '\t') return withoutPadding(rows, pairs);
  const glue = separator === SPACES ? ' ' : separator.trim() || ' ';
  // In a list of `dog,Hund`, the comma of `groß, riesig` is no separator.
  const isTight =
    isTabular(separator) &&
    shareOf(pairs, ({ cells }) => cells.slice(1).some((cell) => /^\S/.test(cell))) > 0.8;
  const mended = (cells: readonly string[]): string[] =>
    cells.reduce<string[]>((all, cell, at) => {
      const before = all.at(-1) ?? '';
      const isThousands = separator === ',' && /^000\b/.test(cell) && /\d/.test(before.slice(-1));
      const isPiece = at && (isOpen(before) || isThousands || (isTight && /^\s+\S/.test(cell)));
      all.push(isPiece ? `${all.pop()}${glue}${cell}` : cell);
      return all;
    }, []);
  const width = usualWidth(pairs.map(({ cells }) => (cells.length > 20 ? cells : mended(cells))));
  const isDeliberate = !isTabular(separator) && separator.trim() !== '' && !isInWords(separator);

  return rows.map((row) => {
    if (row.skip || row.level || widthOf(row.cells) <= width || row.cells.length > 100) return row;
    const cells = mended(row.cells);
    if (cells.length >= width && widthOf(cells) <= width) return { ...row, cells };
    const count = `it has ${widthOf(row.cells)} columns, and most lines have ${width}`;
    if (width > 2 && !isDeliberate) return { ...row, fault: count };
    const pieces = widthOf(cells) > width ? cells : row.cells;
    const change = width === 2 ? scriptChangeIn(pieces) : -1;
    const at = change > 0 ? change : width - 1;
    const start = width === 2 ? [pieces.slice(0, at).join(glue)] : pieces.slice(0, at);
    const doubt = change > 0 || isDeliberate ? undefined : count;
    return { ...row, cells: [...start, pieces.slice(at, widthOf(pieces)).join(glue)], doubt };
  });
}

function usualWidth(rows: readonly (readonly string[])[]): number {
  // The last columns of a header may be filled in on few rows.
  const header = rows.slice(0, 6).find(namesColumns);
  const { value = 2, share } = commonest(rows.map(({ length }) => length));
  return Math.max(header ? widthOf(header) : 2, share >= 0.7 ? value : 2);
}

/** People press Tab as often as it takes to line the second sides up. */
function withoutPadding(
  rows: readonly SourceRow[],
  pairs: readonly SourceRow[],
): readonly SourceRow[] {
  const filledIn = ({ cells }: SourceRow): string[] => cells.filter(isFilled);
  const { value: width, share } = commonest(pairs.map((row) => filledIn(row).length));
  const isPadded = commonest(pairs.map(({ cells }) => widthOf(cells))).share < 1;
  if (!isPadded || share < 0.95) return rows;
  return rows.map((row) =>
    filledIn(row).length === width ? { ...row, cells: filledIn(row) } : row,
  );
}
