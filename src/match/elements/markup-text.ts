// Reads markup as plain text that means the same.
import { badPairs } from '../../deck/pairs.js';

const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᵐⁿʳˢᵗʰˣʸ';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎';

/** A ruby reading is no part of a word, and the rest are never drawn as text. */
const UNSEEN = /^(r[tp]|(no)?script|style|audio|annotation(-xml)?|mphantom)$/;
/** MathML whose children simply follow one another. */
const IN_A_ROW = /^(math|semantics|m(row|style|padded|space|text|[inos]))$/;

const grouped = (text = ''): string =>
  /^(\p{L}|[\d.,]+|\([^()]*\))$/u.test(text) ? text : `(${text})`;
const raised = (text = ''): string =>
  /^[′″°*®™]+$/.test(text) ? text : shifted(text, RAISED, '^');
const lowered = (text = ''): string => shifted(text, LOWERED, '_');

const formulas: Record<string, (parts: string[]) => string> = {
  // The space keeps the 1 of 1½ apart.
  mfrac: ([top, bottom]) => ` ${grouped(top)}/${grouped(bottom)} `,
  msup: ([base, power]) => grouped(base) + raised(power),
  msub: ([base, index]) => base + lowered(index),
  msubsup: ([base, index, power]) => base + lowered(index) + raised(power),
  msqrt: (parts) => `√${grouped(parts.join('').trim())} `,
  mroot: ([base, degree]) => ` ${raised(degree)}√${grouped(base)} `,
};

/** In Unicode's small letters where it has them all, and otherwise as a calculator would write it. */
function shifted(text: string, small: string, mark: string): string {
  const letters = [...text.trim().replaceAll('-', '−')].map((letter) =>
    [...small].find((each) => each.normalize('NFKC') === letter),
  );
  return letters.every(Boolean) ? letters.join('') : `${mark}${grouped(text.trim())} `;
}

/** Scripts such as WordPress's swap an emoji for a picture of it, with the emoji as its alt text. */
export function isEmojiImage({ alt, className, draggable }: HTMLImageElement): boolean {
  const isEmoji = /\p{ExtPict}|\p{RI}|\u20e3/u.test(alt) && !/[a-z]/i.test(alt);
  return isEmoji && (/emoji|smiley|joypixels/.test(className) || !draggable);
}

/** Throws for a formula that has no plain form. */
export function textOf(node: Node): string {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    return node.nodeType === Node.TEXT_NODE ? (node.textContent ?? '') : '';
  }
  const element = node as Element;
  const name = element.localName;
  // A typesetter draws its own copy of a formula beside the MathML.
  const isCopy =
    element.matches('[aria-hidden="true"]') && element.parentNode?.querySelector('math');
  if (UNSEEN.test(name) || isCopy) return '';
  if (name === 'img')
    return isEmojiImage(node as HTMLImageElement) ? (node as HTMLImageElement).alt : '';
  if (element.closest('math')) return formulaOf(element);
  const text = [...node.childNodes].map(textOf).join('');
  // Word processors paste styles in place of tags.
  const { verticalAlign = '', textDecoration = '' } = (node as HTMLElement).style ?? {};
  if (name === 'sup' || verticalAlign === 'super') return raised(text);
  if (name === 'sub' || verticalAlign === 'sub') return lowered(text);
  if (textDecoration.includes('overline')) return text.replace(/\S/gu, '$&\u0305');
  return /^(br|p|div|li)$/.test(name) ? `${text} ` : text;
}

function formulaOf(element: Element): string {
  const name = element.localName;
  const parts = [...element.children].map(textOf);
  // With no bar it is a binomial coefficient, not a fraction.
  const formula = /^0\D*$/.test(element.getAttribute('linethickness') ?? '')
    ? undefined
    : formulas[name];
  if (formula) return formula(parts.map((part) => part.trim()));
  if (IN_A_ROW.test(name)) return parts.length ? parts.join('') : (element.textContent ?? '');
  throw badPairs(`MathML's <${name}> has no plain form. Write that side as text or a picture.`);
}
