import { joinsDigits } from './numbers.js';

/** Stands for a second side in brackets, as in `sedano (celery)`. */
export const BRACKETS = '(…)';
/** Stands for a label in brackets that ends the first side, as in `abandon (v) to leave`. */
export const LABEL = '…(…)…';
/** The question mark stays with its question. */
export const QUESTION = '? ';
export const SPACES = '  ';

const byName = new Map(
  Object.entries({
    tab: '\t',
    comma: ',',
    semicolon: ';',
    colon: ':',
    pipe: '|',
    space: ' ',
    spaces: SPACES,
    brackets: BRACKETS,
    label: LABEL,
    question: QUESTION,
    newline: '\n',
  }),
);

/** The separator that a word such as `tab` stands for, or else the text itself. */
export function separatorNamed(text: string): string {
  return byName.get(text.toLowerCase()) ?? text;
}

export function nameOf(separator: string): string {
  const [name] = [...byName].find(([, each]) => each === separator) ?? [];
  return name ?? `“${separator}”`;
}

/** Programs write these, and put quotation marks around a cell that holds one. */
export const isTabular = (separator: string): boolean => /^[\t,;|]$/.test(separator);

/** With no space beside it, such a mark is mostly part of a word, as in `T-shirt` and `he/she`. */
export const isInWords = (mark: string): boolean => /^[-‐–/_*&+@%°·・]$/.test(mark);

const VARIANTS = ['-–—−‐', ':：', '=＝', '~～', ',，', ';；'];

/** Word processors lengthen some dashes and not others, and input methods widen colons. */
function patternOf(mark: string): RegExp {
  const classOf = (sign: string): string => {
    const signs = [...(VARIANTS.find((each) => each.includes(sign)) ?? sign)];
    return `[${signs.map((each) => `\\u{${each.codePointAt(0)?.toString(16)}}`).join('')}]`;
  };
  const signs = [...mark].map(classOf);
  // A row of dashes is as long as it happens to be.
  return new RegExp(/^-+$/.test(mark) ? `${signs[0]}+` : signs.join(''), 'gu');
}

/** Cuts a line into its cells, which keep their spaces. It knows nothing of quotation marks. */
export function cutterFor(separator: string): (line: string) => string[] {
  if (isTabular(separator)) return (line) => line.split(separator);
  if (separator === BRACKETS) return cutAtBrackets;
  if (separator === LABEL) return (line) => cutAfter(line, LABEL_END);
  if (separator === QUESTION) return (line) => cutAfter(line, QUESTION_END);
  if (separator === SPACES) return (line) => line.trim().split(/\s{2,}|[\t\u3000]/);
  if (!separator.trim()) return (line) => line.trim().split(/\s+/);
  const mark = separator.trim();
  const pattern = patternOf(mark);
  const leastSpaces = mark !== separator && isInWords(mark) ? 1 : 0;
  return (line) => cutAtWidest(line, pattern, leastSpaces, mark !== separator);
}

const LABEL_END = /^[^(]*\p{L}[.!]? ?\(\p{L}[^()]{0,11}\)(?= +[\p{L}\p{N}])/u;
const QUESTION_END = /^.*(?:[?؟](?= +[-−$£€]?[\p{L}\p{N}"“„«¿¡])|？(?= *[\p{L}\p{N}]))/u;

function cutAfter(line: string, start: RegExp): string[] {
  const [first] = start.exec(line) ?? [];
  return first ? [first, line.slice(first.length)] : [line];
}

function cutAtBrackets(line: string): string[] {
  const start = line.search(/[(（]/);
  const end = Math.max(line.lastIndexOf(')'), line.lastIndexOf('）'));
  const isAtEnd = start > 0 && end > start && !/[\p{L}\p{N}]/u.test(line.slice(end));
  return isAtEnd ? [line.slice(0, start), line.slice(start + 1, end)] : [line];
}

/** Only where the mark has the most room, so that `T-shirt - Hemd` and `at 9:30: um 9.30` are cut once. */
function cutAtWidest(
  line: string,
  pattern: RegExp,
  leastSpaces: number,
  isSpaced: boolean,
): string[] {
  const start = line.search(/\S/);
  const all = [...line.matchAll(pattern)].flatMap(({ index, 0: mark }) => {
    const end = index + mark.length;
    const spaces = [line[index - 1], line[end]].filter((sign = ' ') => /\s/.test(sign)).length;
    // A mark that starts the line is a bullet or a side, and that of `Hund, -e` is an ending's.
    const isSide = index === start || (spaces === 1 && line.slice(index - 2, index) === ', ');
    const isInNumber = joinsDigits(mark) && /^\d.\d$/.test(line.slice(index - 1, end + 1));
    return isSide ? [] : { index, end, spaces, isInNumber };
  });
  const outside = all.filter(({ isInNumber }) => !isInNumber);
  const places = outside.length || isSpaced ? outside : all;
  const widest = places.reduce((most, { spaces }) => Math.max(most, spaces), leastSpaces);
  const cuts = places.filter(({ spaces }) => spaces === widest);
  return [...cuts, { index: line.length }].map(({ index }, at) =>
    line.slice(cuts[at - 1]?.end ?? 0, index),
  );
}
