/** What people type for letters that are no base letter with a mark. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ё: 'е',
  أ: 'ا',
  إ: 'ا',
  آ: 'ا',
};

/** For a text in small letters. Only Latin and Greek marks are accents. In other scripts, a mark makes another letter. */
export const withoutAccents = (words: string): string =>
  words
    .replace(/./g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize('NFD')
    .replace(/([\p{sc=Latn}\p{sc=Grek}])\p{M}+/gu, '$1')
    .normalize();
