import type { DeckPair } from '../../deck/deck.js';
import { partsOf } from '../../deck/sides.js';
import { meaningOf } from '../meanings.js';
import { lowerCase, withoutOptionalMarks } from '../spelling.js';
import { isTypable } from './rules.js';

/** More would be a keyboard, which the device does better. */
const MAX_KEYS = 48;

const SPECIAL = /[^\0-~\p{P}\p{Z}]/gu;
/** These come from an input method. */
const COMPOSED = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}]/u;

/** The letters that an English keyboard lacks, from all of one side's answers so that they hint at none. */
export function specialLettersIn(pairs: readonly DeckPair[], side: number): string[] {
  const texts = pairs
    .map((pair) => meaningOf(pair, side))
    .filter(isTypable)
    .flatMap(({ side, forms }) => forms.map(({ text }) => lowerCase(text, partsOf(side).lang)));
  const found = new Set(withoutOptionalMarks(texts.join(' ')).match(SPECIAL));
  const letters = [...found].filter((letter) => !COMPOSED.test(letter));
  return letters.length > MAX_KEYS ? [] : letters.sort(new Intl.Collator('en').compare);
}
