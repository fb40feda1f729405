// Lists of numbers as texts in base 36, so that a save of 512 pairs fits the 4,096 characters that SCORM keeps.
import * as v from 'valibot';
import { range } from '../../common/numbers.js';

/** Two numbers below this share a digit. */
const SMALL = 6;

export function toDigits(numbers: readonly number[], width: number): string {
  return numbers.map((number) => number.toString(36).padStart(width, '0')).join('');
}

export function fromDigits(text: string, width: number): number[] {
  const groups = text.match(new RegExp(`.{${width}}`, 'g')) ?? [];
  return groups.map((group) => Number.parseInt(group, 36));
}

/** For numbers from 0 to 5. It leaves out the zeros at the end. */
export function toHalfDigits(numbers: readonly number[]): string {
  const pairs = range(Math.ceil(numbers.length / 2)).map(
    (at) => SMALL * (numbers[2 * at] ?? 0) + (numbers[2 * at + 1] ?? 0),
  );
  return toDigits(pairs, 1).replace(/0+$/, '');
}

export const digitText = v.pipe(v.string(), v.regex(/^[\da-z]{0,8192}$/));

export const digits = (width: number) =>
  v.pipe(
    digitText,
    v.check((text) => text.length % width === 0),
    v.transform((text) => fromDigits(text, width)),
  );

export const halfDigits = v.pipe(
  digits(1),
  v.transform((pairs) => pairs.flatMap((both) => [Math.floor(both / SMALL), both % SMALL])),
);
