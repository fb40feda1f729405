// Lists of numbers as texts in base 36, so that a save of 512 pairs fits the 4,096 characters that SCORM keeps.
import * as v from 'valibot';

/** Stands for `null`. */
const GAP = '-';

export function toDigits(numbers: readonly (number | null)[], width: number): string {
  return numbers.map((number) => number?.toString(36).padStart(width, '0') ?? GAP).join('');
}

export function fromDigits(text: string, width: number): number[] {
  const groups = text.match(new RegExp(`.{${width}}`, 'g')) ?? [];
  return groups.map((group) => Number.parseInt(group, 36));
}

export const digitText = v.pipe(v.string(), v.regex(/^[\da-z]{0,8192}$/));

export const digits = (width: number) =>
  v.pipe(
    digitText,
    v.check((text) => text.length % width === 0),
    v.transform((text) => fromDigits(text, width)),
  );

export const digitsWithGaps = v.pipe(
  v.string(),
  v.regex(/^[\da-z-]{0,512}$/),
  v.transform((text) =>
    [...text].map((digit) => (digit === GAP ? null : Number.parseInt(digit, 36))),
  ),
);
