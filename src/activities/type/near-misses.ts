// The ways in which a typed answer can be almost right. Both texts come as `wordsIn` gives them.
import { withoutAccents } from '../../common/accents.js';
import { keyOf } from '../spelling.js';

export type Slip = 'accent' | 'article' | 'spelling' | 'part';

/** In a shorter word, one letter too often makes another word. */
const LONG_WORD = 6;
/** In other scripts, one sign is a whole syllable. */
const ALPHABETIC =
  /^[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}\p{sc=Armn}\p{sc=Geor}\p{sc=Arab}\p{sc=Hebr}]+$/u;

/** English `to` stands before a verb as an article does before a noun. */
const ARTICLES: Record<string, string> = {
  ar: 'ال',
  ca: "(?:el|la|els|les|un|una) |l' ?",
  da: '(?:en|et|at) ',
  de: '(?:der|die|das|ein|eine) ',
  el: '(?:ο|η|το|οι|τα|ενασ|μια|ενα) ',
  en: '(?:the|a|an|to) ',
  es: '(?:el|la|los|las|un|una|unos|unas) ',
  fr: "(?:le|la|les|un|une|des|du) |l' ?",
  hu: '(?:a|az|egy) ',
  it: "(?:il|lo|la|i|gli|le|un|uno|una) |(?:l|un)' ?",
  nb: '(?:en|ei|et|a) ',
  nl: '(?:de|het|een) ',
  no: '(?:en|ei|et|a) ',
  pt: '(?:o|a|os|as|um|uma) ',
  ro: '(?:un|o|a) ',
  sv: '(?:en|ett|att) ',
};

/** As a keyboard without them writes umlauts. */
const spelledOut = (words: string): string => words.replace(/[äöü]/g, '$&e');

/** The article, and the rest. A side that names no language may be in any. */
function splitAtArticle(words: string, lang: string | undefined): [string, string] {
  const base = lang?.toLowerCase().replace(/[-_].*/, '');
  const patterns = Object.entries(ARTICLES).flatMap(([code, each]) =>
    !base || code === base ? each : [],
  );
  const [article = ''] =
    new RegExp(`^(?:${patterns.join('|')})(?=\\p{L}{2})`, 'u').exec(words) ?? [];
  return [article, words.slice(article.length)];
}

/** One letter added, dropped or changed, or two swapped, inside a long word. */
function hasOneSlip(typed: string, wanted: string): boolean {
  let [start, end] = [0, 0];
  const shorter = Math.min(typed.length, wanted.length);
  while (start < shorter && typed[start] === wanted[start]) start++;
  while (start + end < shorter && typed.at(-1 - end) === wanted.at(-1 - end)) end++;
  const [got = '', lacked = ''] = [typed, wanted].map((text) =>
    text.slice(start, text.length - end),
  );
  const isSwap = got.length === 2 && got === [...lacked].reverse().join('');
  if (!(isSwap || (got.length < 2 && lacked.length < 2)) || !ALPHABETIC.test(got + lacked))
    return false;
  const before = wanted.slice(0, start).split(/\P{L}/u).at(-1) ?? '';
  const word = before + wanted.slice(start).split(/\P{L}/u)[0];
  // Fingers seldom slip on a first letter, where affect and effect differ.
  return word.length >= LONG_WORD && (before !== '' || isSwap) && ALPHABETIC.test(word);
}

/** Hyphens and apostrophes between letters, and quotes. A minus is a sign, and stays. */
const withoutJoiners = (words: string): string =>
  keyOf(
    words.replace(/(\p{L}{2})-(?=\p{L})|(\p{L})-(?=\p{L}{2})/gu, '$1$2').replace(/(\D|^)'/g, '$1'),
  );

function slipInWords(typed: string, wanted: string): Slip | 'none' | undefined {
  if (keyOf(typed) === keyOf(wanted)) return 'none';
  const bare = withoutAccents(typed);
  const plainForms = [wanted, spelledOut(wanted)].map(withoutAccents);
  if (plainForms.some((form) => keyOf(form) === keyOf(bare))) return 'accent';
  const plain = plainForms[0] as string;
  const isSlip = withoutJoiners(bare) === withoutJoiners(plain) || hasOneSlip(bare, plain);
  return isSlip ? 'spelling' : undefined;
}

/** `undefined` if the typed words are something else. */
export function slipIn(typed: string, wanted: string, lang?: string): Slip | undefined {
  const slip = slipInWords(typed, wanted);
  if (slip) return slip === 'none' ? undefined : slip;
  const [own, rest] = splitAtArticle(withoutAccents(typed), lang);
  const [article, noun] = splitAtArticle(withoutAccents(wanted), lang);
  // Another article is another word, and often the very thing to be learnt.
  return !own !== !article && slipInWords(rest, noun) ? 'article' : undefined;
}
