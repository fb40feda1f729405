// A definition that was copied from a page may go on in the next line.
import type { SourceRow } from './reading.js';
import { isTabular } from './separators.js';

/** No page is narrower. */
const LEAST_WIDTH = 40;
const PHRASE_WORDS = 4;

/** Whether a side is long enough that a line with no separator under it may be its rest. */
export const mayRunOn = (side: string): boolean => side.split(' ').length >= PHRASE_WORDS;

/** The rows, with each line that clearly finishes the one above joined to it. */
export function unwrapped(rows: readonly SourceRow[], separator: string): readonly SourceRow[] {
  if (isTabular(separator) || !separator.trim()) return rows;
  const isLive = (row: SourceRow): boolean => !row.skip && !row.level;
  const width = rows.filter(isLive).reduce((most, { text }) => Math.max(most, text.length), 0);
  // The line above stops in mid-sentence, where the next word had no room.
  const goesOn = (above: string, text: string): boolean =>
    /^\s*\p{Ll}/u.test(text) &&
    !/\t|=|: | [-–—] /.test(text.trim()) &&
    /[\p{L},]$/u.test(above.trimEnd()) &&
    above.length >= LEAST_WIDTH &&
    above.length + `${text.trim()} `.indexOf(' ') >= width;
  const joined: SourceRow[] = [];
  for (const [at, row] of rows.entries()) {
    const pair = joined.at(-1);
    const [first = '', second] = pair?.cells ?? [];
    const isUnderPair = pair?.cells.length === 2 && isLive(pair) && isLive(row);
    if (isUnderPair && row.cells.length === 1 && goesOn(rows[at - 1]?.text ?? '', row.text)) {
      const cells = [first, `${second} ${row.text}`];
      joined[joined.length - 1] = { ...pair, text: `${pair.text}\n${row.text}`, cells };
    } else joined.push(row);
  }
  return joined;
}
