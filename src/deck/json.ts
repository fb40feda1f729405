import { GameError } from '../common/game-error.js';

/** Texts, commas and brackets. The fullest deck has about 70,000, at a depth of 5. */
const MAX_ITEMS = 200_000;
const MAX_DEPTH = 32;

/**
 * `JSON.parse` for a deck from outside, where megabytes of brackets would freeze a page. It throws
 * `too-large` for those before it parses, and a `SyntaxError` for what is not JSON.
 */
export function boundedJson(
  json: string,
  {
    revive,
    most = MAX_ITEMS,
  }: { revive?: (key: string, value: unknown) => unknown; most?: number } = {},
): unknown {
  const marks = /["[\]{},]/g;
  // A text is skipped in stretches, since millions of escapes would overflow one match.
  const stretch = /[^"\\]*(?:\\.[^"\\]*){0,999}/sy;
  let [items, depth] = [0, 0];
  while (marks.test(json)) {
    let at = marks.lastIndex;
    const mark = json.charAt(at - 1);
    if ('[{'.includes(mark)) depth++;
    if (']}'.includes(mark)) depth--;
    if (++items > most || depth > MAX_DEPTH)
      throw new GameError('too-large', 'That holds far more items than a deck may have.');
    if (mark !== '"') continue;
    do {
      stretch.lastIndex = at;
      stretch.test(json);
      at = stretch.lastIndex;
    } while (json[at] === '\\' && at + 1 < json.length);
    marks.lastIndex = at + 1;
  }
  return JSON.parse(json, revive);
}
