// The answers that a side accepts.
import { plainForm } from '../deck/lookalikes.js';
import { partsOf, type Side } from '../deck/sides.js';
import { keyOf, wordsIn } from './spelling.js';

/** Many brackets would otherwise give more forms than a lesson could look through. */
const MAX_FORMS = 64;

const BRACKETS = /(\([^()]*\)|\[[^[\]]*\])/;
/** A slash with no spaces, or one between numbers, is part of the answer: km/h and 3 / 4. */
const BETWEEN_ALTERNATIVES = /(\([^()]*\)|\[[^[\]]*\]|\d \/ (?=\d))| \/ |[;؛]/g;

export interface Form {
  /** As a pupil would write it. */
  readonly text: string;
  readonly words: string;
  readonly key: string;
}

export function alternativesIn(text: string): string[] {
  return plainForm(text)
    .replace(BETWEEN_ALTERNATIVES, (_, kept?: string) => kept ?? '\n')
    .split('\n');
}

/** Such as those of f(x), 2(a + b) and (a + b)². */
function isOfFormula(before: string, inside: string, after: string): boolean {
  const isCall = /\S$/.test(before) && /^([xy]|\d+)$/.test(inside);
  return (
    isCall ||
    /(^|\P{L})[a-z]$|[\d⁰-⁹²³¹₀-₉√]$|[+=×÷*·^<>] ?$|(^| )- ?$/iu.test(before) ||
    /^[\d⁰-⁹²³¹₀-₉]|^ ?[+=×÷*·^<>]|^ - [\d(]/.test(after)
  );
}

/** Each bracket may be left out, or give one of the words in it. The shortest form comes first. */
function withBracketsOptional(text: string): string[] {
  const parts = text.split(BRACKETS);
  const outside = parts.filter((_, index) => index % 2 === 0).join('');
  if (!/[\p{L}\p{N}]/u.test(outside)) return [text];
  return parts.reduce(
    (starts, part, index) => {
      const inside = part.slice(1, -1);
      const isOptional =
        index % 2 && !isOfFormula(parts[index - 1] ?? '', inside, parts[index + 1] ?? '');
      const choices = isOptional ? new Set(['', inside, ...inside.split(/[/;,]/), part]) : [part];
      return [...choices]
        .flatMap((choice) => starts.map((start) => start + choice))
        .slice(0, MAX_FORMS);
    },
    [''],
  );
}

/** None for a side with no words. A picture's or a sound's description is no answer. */
export function formsOf(side: Side): Form[] {
  const { text, also = [], lang } = partsOf(side);
  const texts = (text ? [text, ...also] : also).flatMap((whole) => [
    ...alternativesIn(whole).flatMap((each) => [...withBracketsOptional(each), each]),
    whole,
  ]);
  return [...new Set(texts.map(plainForm))].flatMap((each) => {
    // An answer may be nothing but punctuation.
    const words = wordsIn(each, lang) || each;
    return words ? { text: each, words, key: keyOf(words) } : [];
  });
}
