import type { Side } from './board.js';

/**
 * A text with one character for each letter's width, for judging the room that it needs. East Asian
 * letters are twice as wide, and a line may break after each. Marks and joined emoji add nothing.
 */
export function inLetterWidths(text: string): string {
  return text.replace(/[\u2e80-\ud7ff]/g, 'x ').replace(/\p{M}|\u200d./gu, '');
}

export function longestWord(sides: readonly Side[]): number {
  const texts = sides.filter((side) => typeof side === 'string');
  const words = inLetterWidths(texts.join(' ')).split(' ');
  return words.reduce((longest, word) => Math.max(longest, word.length), 0);
}

/** Whether a word is too long for one of six columns on a phone. */
export function isWordy(sides: readonly Side[]): boolean {
  return longestWord(sides) > 6;
}
