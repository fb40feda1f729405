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

export const isRule = (line: string): boolean =>
  /^[\s|:+,;]*([-=_*~─—])\1\1[^\p{L}\p{N}]*$/u.test(line);
