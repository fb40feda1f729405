import { checkCount, LIMITS } from './limits.js';

/** An empty row of a spreadsheet has only separators. */
export const holdsSomething = (line: string): boolean => /[^\s,;"]/.test(line);

export function linesOf(text: string): string[] {
  const lines = text.replace(/^\ufeff+/, '').split(/\r{0,2}\n|[\r\u0085\u2028]/, LIMITS.lines + 2);
  checkCount(lines.length - (lines.at(-1) ? 0 : 1), LIMITS.lines, 'The list', 'lines');
  checkCount(lines.filter(holdsSomething).length, LIMITS.rows, 'The list', 'rows');
  return lines;
}

/** `# Fruit` or `// by me`, but not `# - hash`. */
export const isRemark = (line: string): boolean =>
  /^\s*(?:#{2,6} +\S|# *$|\/\/ *$|(?:#{1,6}|\/\/) *[\p{L}\p{N}]|# {2,}\S)/u.test(line);

/** `#FF0000` and `#include` may be sides, since a comment mostly has a space after its sign. */
export const startsWithTag = (line: string): boolean => /^\s*#[\p{L}\p{N}]/u.test(line);

const FIELD =
  /\p{L}[\p{L}\p{M}'’.]*(?: \p{L}+){0,2} ?[:：,;]?\s*(?:_{3}|__\/|\.{5}|……)[\s_.…/\d,;|]*/guy;
const EMPTY_FIELDS = /^(?:(?:name|date|class|datum|klasse|nombre|fecha|nom|classe) ?:\s*)+$/i;

/** Such as a worksheet's `Name: ____ Date: ____`. */
export function isToFillIn(line: string): boolean {
  if (line.length > 300) return false;
  const text = line.trim();
  return EMPTY_FIELDS.test(text) || (text !== '' && !text.replace(FIELD, ''));
}

export const isRule = (line: string): boolean =>
  /^[\s|:+,;]*([-=_*~─—])\1\1[^\p{L}\p{N}]*$/u.test(line);
