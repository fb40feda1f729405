// A header is known by its words, and by how it differs from the columns under it.
import { type Heading, headingIn } from './heading-words.js';
import type { SourceRow } from './reading.js';
import { scriptOf, scriptsIn } from './scripts.js';
import { commonest, sampleOf, shareOf } from './tally.js';

/** Evidence of this weight makes a header. With half of it, the reading asks. */
export const SURE = 2;
const MAX_HEADINGS = 30;

/** Whether two headings may be one word and its translation, as "German, Deutsch" or "it, es" are. */
const mayBePair = (cells: readonly string[], [a, b]: readonly Heading[]): boolean =>
  cells.length === 2 &&
  ((a?.lang === b?.lang && a?.role === b?.role) ||
    /^(it,es|es,it|he,el|el,he|no,\w\w|\w\w,no)$/i.test(cells.join()));

/** What the words alone say: 2 for two headings, 1 for one, and 0 for none or a likely pair. */
function weightOfWords(row: readonly string[]): number {
  const cells = row
    .map((cell) => cell.trim())
    .filter(Boolean)
    .slice(0, MAX_HEADINGS);
  const headings = cells.flatMap((cell) => headingIn(cell) ?? []);
  const sides = headings.filter(({ role = 'prompt' }) => role === 'prompt' || role === 'answer');
  // A row of a wide table has numbers, and words such as `verb`.
  if (cells.length > 2 && cells.some((cell) => /^\d+$/.test(cell))) return 0;
  if (headings.length > 1 && mayBePair(cells, headings)) return 0;
  if (headings.length > 1 && sides.length) return cells.length > 2 || sides.length > 1 ? SURE : 1;
  // Short words are some language's code, and `name`, `back` and `country` are on many lists.
  const isTelling = (cell: string): boolean =>
    cell.length > 3 &&
    !/^(back|answer|match|capital)/i.test(cell) &&
    Boolean(headingIn(cell)?.lang ?? headingIn(cell)?.role === 'answer');
  return cells.some(isTelling) || headings.length > 1 ? 1 : headings.length / 2;
}

export const namesColumns = (cells: readonly string[]): boolean => weightOfWords(cells) >= SURE;

const caseOf = (text: string): string =>
  /^\P{L}*\p{Lu}\P{Ll}{3,}$/u.test(text)
    ? 'capitals'
    : /^\P{L}*\p{Lu}/u.test(text)
      ? 'capital'
      : 'small';

function weightOfDifference(cell: string, column: readonly string[], isWide: boolean): number {
  if (!/\p{L}/u.test(cell) || cell.split(' ').length > 4 || !column.length) return 0;
  const isUsual = (share: number): boolean => share >= 0.9 && column.length > 1;
  // With two columns, `noon` above `7:30` may well be a pair.
  if (isUsual(shareOf(column, (each) => /^[-+]?[\d.,:/ %-]+$/.test(each))))
    return isWide ? SURE : 1;
  const script = commonest(column.map(scriptOf));
  const isForeign =
    script.value && isUsual(script.share) && !scriptsIn(cell).includes(script.value);
  // `DVD` may be on a Japanese list.
  if (isForeign && !/^[A-Z\d-]{2,4}$/.test(cell)) return 1.5;
  const isName = (text: string): boolean => /^\p{L}+(_\p{L}+|\p{Ll}\p{Lu}\p{Ll}+)+$|:$/u.test(text);
  if (isName(cell) && !column.some(isName)) return 1;
  const letters = commonest(column.map(caseOf));
  const hasCase = shareOf(column, (each) => /^\P{L}*\p{LC}/u.test(each)) > 0.5;
  const standsOut =
    hasCase && column.length > 3 && isUsual(letters.share) && letters.value !== caseOf(cell);
  return standsOut ? (caseOf(cell) === 'capitals' ? 1 : isWide ? 0.7 : 0.5) : 0;
}

/** Under a few rows, a capital says something only if every column has it at the top alone. */
function isCapitalisedAlone(cells: readonly string[], body: readonly SourceRow[]): boolean {
  const isSmall = (cell: string): boolean => /^\p{Ll}/u.test(cell);
  return (
    body.length > 1 &&
    body.length < 4 &&
    cells.every((cell) => /^\p{Lu}\p{Ll}+(?: \p{L}+)?$/u.test(cell)) &&
    body.every((row) => row.cells.every(isSmall))
  );
}

/** How surely the first of some rows is the header of the others. */
export function weightAsHeader([top, ...others]: readonly SourceRow[]): number {
  const cells = top?.cells.slice(0, MAX_HEADINGS) ?? [];
  const body = sampleOf(others);
  const isWide = cells.filter(Boolean).length > 2;
  return cells.reduce(
    (sum, cell, at) => {
      const column = body.flatMap((row) => row.cells[at] || []).filter((each) => each !== cell);
      return sum + weightOfDifference(cell, column, isWide);
    },
    weightOfWords(cells) + Number(isCapitalisedAlone(cells, body)),
  );
}
