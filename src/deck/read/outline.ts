// Which rows are headings, and of those, which is the title.
import { withoutBullet } from './list-marks.js';
import type { SourceRow } from './reading.js';
import { shareOf } from './tally.js';

/** Under any level that a format gives. */
const PLAIN_LEVEL = 7;
const MAX_HEADING_LENGTH = 100;

/** Such as "Unit 3" or "第3课". */
const NUMBERED =
  /^(?:\p{L}{3,}\.? ?\d{1,3}\b|第.{1,3}[课課章回单]|\d{1,2}\.? ?(?:課|과|Lektion|Kapitel))/u;
const DECORATED = /^([-=*_~#<]{2,}|[#[【]).*\p{L}|\p{L}.*[:：]$|^\P{Ll}*\p{Lu}{3}\P{Ll}*$/u;

export const filledIn = ({ cells }: SourceRow): string[] => cells.filter(Boolean);

/** Without what is drawn around it. */
export function wordsOfHeading(text: string): string {
  const words = withoutBullet(text.slice(0, 2 * MAX_HEADING_LENGTH))
    .replace(/^[\s#=*_~<【-]+|[\s#=*_~>】:：,;|-]+$/g, '')
    .replace(/^\[(.*)\]$/, '$1');
  return words.slice(0, MAX_HEADING_LENGTH).trim();
}

/** The rows, with a level for each that people would take for a heading. */
export function withHeadings(rows: readonly SourceRow[], isTyped: boolean): SourceRow[] {
  const live = rows.filter((row) => !row.skip);
  const pairs = live.filter((row) => !row.level && filledIn(row).length > 1);
  const lines = new Set(
    live.flatMap(({ line, text }) => [line, line + text.split('\n').length - 1]),
  );
  const breaksAbove = ({ line }: SourceRow): boolean => !lines.has(line - 1);
  const isDoubleSpaced = pairs.length > 2 && shareOf(pairs.slice(1), breaksAbove) > 0.5;
  const firstPair = pairs[0]?.line ?? 0;
  const lastPair = pairs.at(-1)?.line ?? 0;
  const isRare = (pattern: RegExp): boolean =>
    shareOf(pairs, ({ cells }) => pattern.test(cells[0]?.slice(0, MAX_HEADING_LENGTH) ?? '')) <=
    1 / 3;
  const signs = [NUMBERED, DECORATED].filter(isRare);

  function isHeading(row: SourceRow): boolean {
    const [words = '', ...more] = filledIn(row);
    const isSetApart = breaksAbove(row) && !isDoubleSpaced;
    if (row.fault || row.line >= lastPair) return false;
    if (row.text.length > 2 * MAX_HEADING_LENGTH) return !more.length && row.line < firstPair;
    // "Unit 3: Food" holds the separator.
    if (more.length)
      return isTyped && breaksAbove(row) && signs.includes(NUMBERED) && NUMBERED.test(words);
    if (signs.some((sign) => sign.test(row.text.replace(/[\s,;|]+$/, '')))) return true;
    // `dog,` and `,Hund` are pairs that lack a side, unless a spreadsheet's empty row sets them apart.
    if (row.cells.length > 1)
      return isSetApart && (row.line > 1 || !lines.has(2)) && row.cells[0] === words;
    return (isSetApart || row.line < firstPair) && !/\S(?: [-–—=] |[\t=])\S/.test(row.text);
  }

  // A list that is mostly such lines has another separator, or none.
  const found = new Set(live.filter((row) => !row.level && !row.isHeader && isHeading(row)));
  if (found.size > pairs.length + 1) return [...rows];
  return rows.map((row) => (found.has(row) ? asHeading(row) : row));
}

export function asHeading(row: SourceRow, level = PLAIN_LEVEL): SourceRow {
  const [only, ...more] = filledIn(row);
  const words = more.length ? row.text : (only ?? '');
  if (words.length > 2 * MAX_HEADING_LENGTH) return { ...row, skip: 'it is a remark' };
  return { ...row, level, cells: [wordsOfHeading(words)] };
}

/** The first heading, if it comes before all pairs and is over all of them. */
export function titleIn(rows: readonly SourceRow[]): SourceRow | undefined {
  const live = rows.filter((row) => !row.skip);
  const [first] = live;
  const firstPair = live.findIndex((row) => !row.level && !row.isHeader);
  const header = live.findIndex((row) => row.isHeader);
  const later = live.slice(Math.max(firstPair, 1)).filter((row) => row.level);
  const level = first?.level;
  if (!level) return undefined;
  const hasSectionBelow = live.slice(1, firstPair).some((row) => row.level);
  const isAboveOneTable =
    level === PLAIN_LEVEL && header > 0 && header < firstPair && !later.length;
  const isHighest = later.every((row) => (row.level ?? 0) > level);
  return isHighest || isAboveOneTable || (hasSectionBelow && level === PLAIN_LEVEL)
    ? first
    : undefined;
}
