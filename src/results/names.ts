import { withoutAccents } from '../common/accents.js';

export const MAX_NAME_LENGTH = 60;

/** With nothing in it that could move a terminal's cursor, or turn the text around it. */
export function tidyName(text: string): string {
  const plain = text
    .slice(0, 8 * MAX_NAME_LENGTH)
    .normalize()
    .replace(/[\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ');
  return [...plain.trim()].slice(0, MAX_NAME_LENGTH).join('').trim();
}

/** A name's words, without case, accents or punctuation. */
export function wordsInName(name: string): string[] {
  const plain = withoutAccents(name.normalize('NFKC').toLowerCase()).replace(/['’\p{DI}]/gu, '');
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [plain];
}

/** The same for one name, however it was typed. */
export const keyOfName = (name: string): string => wordsInName(name).sort().join(' ');
