// What of a text counts when two are compared.
import { plainForm } from '../deck/lookalikes.js';

/** Arabic and Hebrew vowels, the stroke that stretches an Arabic word, and Russian stress. */
const OPTIONAL_MARKS =
  /[\u064b-\u0652\u0670\u0640\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]/g;
const STRESS = /(\p{sc=Cyrl})[\u0300\u0301]/gu;

/** Marks that open or close a sentence or a clause, and blanks to fill. */
const PUNCTUATION = /(?:[.,;:!?¿¡。、،؛؟।॥]|__+)+/g;

/** Keyboards differ in which of these they give. */
const SAME_LETTERS: Record<string, string> = { ς: 'σ', ی: 'ي', ک: 'ك', ş: 'ș', ţ: 'ț' };

export function lowerCase(text: string, lang = ''): string {
  // Elsewhere, İ would keep its dot as a mark of its own.
  return /^(tr|az)\b/i.test(lang)
    ? text.toLocaleLowerCase('tr')
    : text.replaceAll('İ', 'i').toLowerCase();
}

export const withoutOptionalMarks = (text: string): string =>
  text.replace(/ѐ/g, 'е').replace(OPTIONAL_MARKS, '').replace(STRESS, '$1');

/** Its words in small letters, with one space between them and no punctuation of a sentence. */
export function wordsIn(text: string, lang?: string): string {
  return withoutOptionalMarks(lowerCase(plainForm(text), lang))
    .replace(/[ςیکşţ]/g, (letter) => SAME_LETTERS[letter] as string)
    .replace(/["「」『』]/g, "'")
    .replace(PUNCTUATION, (marks, at: number, whole: string) => {
      const before = whole[at - 1] ?? ' ';
      const after = whole.slice(at + marks.length, at + marks.length + 2);
      // These belong to a number: 1.5, 2:3, .5 and 4!.
      const isInNumber = /\d/.test(before)
        ? /^ ?\d/.test(after) || (marks === '!' && !/\p{L}{2}/u.test(whole))
        : marks === '.' && /^\d/.test(after) && !/\p{L}/u.test(before);
      return isInNumber ? marks : ' ';
    })
    .replace(/ +/g, ' ')
    .trim();
}

/** Texts with the same key are the same answer. A space counts only where it parts two numbers. */
export const keyOf = (words: string): string =>
  words.replace(/(\d) (?=\d(?!\d\d(\D|$)))| /g, (gap, digit?: string) => (digit ? gap : ''));
