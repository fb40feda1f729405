// Finds hand-in codes in any text, such as a chat or an email.
import { MAX_PAIRS } from '../deck/pairs.js';
import { BitReader } from './bits.js';
import {
  CHECK_SIGNS,
  CODE_START,
  CODE_VERSION,
  checkOf,
  type HandIn,
  ID_SIGNS,
  LENGTH_SIGNS,
  MARK_BITS,
  MISSES,
  type PairResult,
  placeBitsFor,
} from './code.js';
import { tidyName } from './names.js';

/** Far more than a year of one class's chat. */
export const MAX_TEXT_LENGTH = 50_000_000;

/** What a wrapped line, a quoted reply, Markdown or HTML may put inside a code. */
const FILLER = String.raw`(?:[^0-9a-z&<]|<(?:br|wbr)\s?/?>|&(?:gt|nbsp|shy);)`;
const START = new RegExp([...CODE_START].join(`${FILLER}{0,12}`), 'gi');
const SIGN = new RegExp(`${FILLER}{0,40}([0-9a-z])`, 'iy');
/** What is left of a code whose start has been damaged or cut off. */
const REMAINS = /[0-9A-Z]{36,}/g;

export type Found = { readonly line: number } & (
  | { readonly code: string; readonly handIn: HandIn; readonly fault?: never }
  | { readonly fault: 'damaged' | 'newer'; readonly code?: never; readonly handIn?: never }
);

function readIds(bits: BitReader): number[] {
  const [ids, count]: [number[], number] = [[], bits.count()];
  for (let next = 0; ids.length < count; ) {
    next += bits.count();
    for (let left = bits.count(); left >= 0; left--)
      if (ids.push(next++) > MAX_PAIRS) throw new RangeError('No deck has so many pairs.');
  }
  return ids;
}

function readDeckId(bits: BitReader): string {
  if (!bits.fixed(1)) return bits.text();
  let id = '';
  for (let left = bits.count(); left > 0; left--) id += ID_SIGNS.charAt(bits.fixed(6));
  return id;
}

/** `undefined` for a body that no lesson wrote. */
function handInOf(body: string): HandIn | undefined {
  const bits = new BitReader(body);
  try {
    const [deckId, name] = [readDeckId(bits), tidyName(bits.text())];
    const [mark, tries, ids] = [bits.fixed(MARK_BITS), bits.count() + 1, readIds(bits)];
    const pairs = ids.map((id): PairResult => {
      if (!bits.fixed(1)) return { id, outcome: 'known' };
      const outcome = MISSES[bits.fixed(2)] ?? 'missed';
      return bits.fixed(1)
        ? { id, outcome, takenFor: ids[bits.fixed(placeBitsFor(ids.length))] }
        : { id, outcome };
    });
    return name && Number.isSafeInteger(tries) ? { deckId, name, mark, tries, pairs } : undefined;
  } catch {
    return undefined;
  }
}

/** Reads on from a code's start, and no further than the next one's. */
function readFrom(text: string): { read: Omit<Found, 'line'>; length: number } {
  let length = 0;
  const take = (count: number): string => {
    let signs = '';
    while (signs.length < count) {
      SIGN.lastIndex = length;
      const sign = SIGN.exec(text)?.[1];
      if (!sign) break;
      [signs, length] = [signs + sign, SIGN.lastIndex];
    }
    // As someone may type them from a screen.
    return signs.toUpperCase().replace(/[IL]/g, '1').replace(/O/g, '0');
  };
  const head = take(1 + LENGTH_SIGNS);
  const isWhole = head.length > LENGTH_SIGNS && !head.includes('U');
  const body = isWhole ? take(new BitReader(head.slice(1)).fixed(5 * LENGTH_SIGNS)) : '';
  const check = take(CHECK_SIGNS);
  const isSound = !/U/.test(head + body) && check === checkOf(head + body);
  const handIn = isSound && head[0] === CODE_VERSION && handInOf(body);
  if (handIn) return { read: { code: CODE_START + head + body + check, handIn }, length };
  return { read: { fault: isSound && head[0] !== CODE_VERSION ? 'newer' : 'damaged' }, length: 0 };
}

/** In the order of the text, each with its line counted from 1. */
export function codesIn(text: string): Found[] {
  const starts = [...text.matchAll(START)];
  const found: { at: number; read: Omit<Found, 'line'> }[] = [];
  function noteRemains(from: number, to: number): void {
    for (const { 0: run, index } of text.slice(from, to).matchAll(REMAINS))
      if (/\d/.test(run) && /[G-Z]/.test(run))
        found.push({ at: from + index, read: { fault: 'damaged' } });
  }
  noteRemains(0, starts[0]?.index ?? text.length);
  for (const [number, { 0: start, index: at }] of starts.entries()) {
    const [from, to] = [at + start.length, starts[number + 1]?.index ?? text.length];
    const { read, length } = readFrom(text.slice(from, to));
    // Words may spell the start by chance, across their spaces.
    const isMeant =
      read.code || start === CODE_START || /^\w{20}/.test(text.slice(from, from + 20));
    if (isMeant) found.push({ at, read });
    const lineEnd = text.slice(from, to).search(/\s/);
    noteRemains(length ? from + length : lineEnd < 0 ? to : from + lineEnd, to);
  }
  let [line, counted] = [1, 0];
  return found.map(({ at, read }) => {
    for (; counted < at; counted++) if (text[counted] === '\n') line++;
    return { ...read, line } as Found;
  });
}

/** A code is ASCII, and whatever lies between its signs is passed over. So any encoding will do, even UTF-16. */
export const textOfCodes = (bytes: Uint8Array): string =>
  new TextDecoder().decode(bytes.filter(Boolean));
