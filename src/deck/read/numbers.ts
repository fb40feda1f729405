// Numbers and sums hold marks that are no separator, as in `7:30`, `1,000` and `7 - 3 = 4`.
import { sampleOf, shareOf } from './tally.js';

const NUMBER = String.raw`[-−$£€]?\d{1,9}(?:[.,:/–-]\d{1,9}| \d{3}| \d/\d{1,2}){0,4}(?:[%€°]| ?[ap]\.m\.| ?[ap]m)?`;
const NUMBER_FIRST = new RegExp(String.raw`^(${NUMBER}) +([\p{L}¿¡'"][^=]*)$`, 'u');
const NUMBER_LAST = new RegExp(String.raw`^(\p{L}\D*[\p{L}.?!]) (${NUMBER})$`, 'u');
const INNER_MARK = /\d[.,:/–-]\d/;
/** Any other comma between digits may part two cells, as in `60,1 minute`. */
const NUMBER_COMMA = /(?<![\d,])(?:0,\d|\d{1,3}(?:,\d{3})+(?!\d))/;

/** Whether such a mark, with a digit on each side, is part of a number. */
export const joinsDigits = (mark: string): boolean => /^[.:：/–-]$/.test(mark);

/** Whether some cells are counted 1, 2, 3, from wherever they start. */
export const areCounted = (numbers: readonly number[]): boolean =>
  shareOf(
    numbers.slice(1).map((number, at) => number - (numbers[at] ?? 0)),
    (step) => step === 1,
  ) > 0.7;

/** Cuts between a number and its words, if that is what most of the lines are. */
export function numberCutter(all: readonly string[]): ((line: string) => string[]) | undefined {
  const lines = sampleOf(all.map((line) => line.trim()).filter(Boolean));
  const pattern = [NUMBER_FIRST, NUMBER_LAST].find((each) => {
    const isFirst = each === NUMBER_FIRST;
    const numbers = lines.flatMap((line) => each.exec(line)?.[isFirst ? 1 : 2] ?? []);
    if (numbers.length <= 0.7 * lines.length) return false;
    // Plain numbers may count the lines, or give their pages.
    return isFirst ? !areCounted(numbers.map(Number)) : numbers.some((one) => INNER_MARK.test(one));
  });
  return pattern && ((line) => pattern.exec(line.trim())?.slice(1) ?? [line]);
}

/** Whether a comma in the number beside some words could as well be the separator. */
export function hasUnclearComma(line: string): boolean {
  const [, number] = NUMBER_FIRST.exec(line) ?? [];
  return number ? number.includes(',') && !NUMBER_COMMA.test(number) : /\d,\d+$/.test(line);
}

/** Whether a line's cells, which keep their spaces, are pieces of one number or one equation. */
export function cutsIntoMaths(separator: string, cells: readonly string[]): boolean {
  const mark = separator.trim();
  const [first = '', second = ''] = cells;
  const line = cells.join(mark);
  if (mark === ',') {
    const [, number = ''] = NUMBER_FIRST.exec(line) ?? [];
    return NUMBER_COMMA.test(number) && cells.length === number.split(',').length;
  }
  if (joinsDigits(mark) && /\d$/.test(first) && /^\d/.test(second)) return true;
  const isSum = /\d/.test(line) && !/\p{L}{3}|[^\P{L}\p{sc=Latn}\p{sc=Grek}]/u.test(line);
  // In `2x = 8, x = 4` and `Force: F = ma`, an equation is one of the sides.
  if (mark === '=') return /\p{L}{3}: \p{L} ?$/u.test(first) || (isSum && /, |[;→⇒]/.test(second));
  if (!isSum || !line.includes('=')) return false;
  return /^[+*×·÷/^]$/.test(mark) || (/^[-–−:]$/.test(mark) && !first.includes('='));
}
