import type { Deck } from '../deck.js';

/** At up to four bytes each, this many fit the 255 bytes that file systems allow. */
const MAX_NAME_LETTERS = 60;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

export function titleOf({ title }: Pick<Deck, 'title'>): string {
  return title?.trim() || 'Lesson';
}

/** Without an ending. */
export function fileNameOf({ title = '' }: Pick<Deck, 'title'>): string {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['lesson'];
  const name = [...words.join('-')].slice(0, MAX_NAME_LETTERS).join('').replace(/-$/, '');
  return RESERVED_ON_WINDOWS.test(name) ? `${name}-lesson` : name;
}
