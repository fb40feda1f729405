import { decodeHTML } from 'entities/decode';

const scripts = {
  sup: { plain: '0123456789+-−=()ni', small: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ', mark: '^' },
  sub: { plain: '0123456789+-−=()nx', small: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ', mark: '_' },
};

/** Older exports don't say that they hold HTML. A list that only names tags has none of these. */
export function hasAnkiMarkup(text: string): boolean {
  return /\[sound:|<img src="|[\p{L}.](&nbsp;|<\/div>|<br ?\/?>\p{L})/u.test(text);
}

export const isCloze = (field: string): boolean => /\{\{c\d+::/.test(field);

export const hasMedia = (field: string): boolean => /\[sound:|<img\s/i.test(field);

export const withoutSounds = (field: string): string => field.replace(/\[sound:[^[\]]*\]/g, '');

/** The words of a field, without its formatting, its media or the readings above its letters. */
export function wordsOfHtml(html: string): string {
  const text = withoutSounds(html)
    .replace(/<!--[^<>]*-->|<(style|script)\b[^<>]*>[^<]*/gi, '')
    .replace(/<\/?(br|div|p|li|tr|td|hr|h\d)\b[^<>]*>/gi, ' ')
    .replace(/<(?!\/?(?:su[bp]|r[tpb]|ruby)\b)\/?[a-z][^<>]*>/gi, '')
    .replace(/<r[tp]\b[^<>]*>[^<]*/gi, '')
    .replace(/<(su[bp])\b[^<>]*>([^<]*)/gi, (_, tag: string, inner: string) =>
      inSmallLetters(inner, scripts[tag.toLowerCase() as keyof typeof scripts]),
    )
    .replace(/<\/?[a-z][^<>]*>/gi, '');
  return decodeHTML(text);
}

/** Unicode has few raised and lowered letters, so the others are written as in `e^x`. */
function inSmallLetters(html: string, { plain, small, mark }: typeof scripts.sup): string {
  const letters = [...decodeHTML(html).trim()];
  const smallLetters = letters.map((letter) => small[plain.indexOf(letter)]);
  if (smallLetters.every(Boolean)) return smallLetters.join('');
  return letters.length > 1 ? `${mark}(${html})` : `${mark}${html}`;
}
