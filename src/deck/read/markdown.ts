import { Lexer, type Token } from 'marked';
import { MAX_TEXT_LENGTH } from '../sides.js';
import { type Fit, findSeparators } from './find-separator.js';
import { headingIn } from './heading-words.js';
import { wordsOfHtml } from './html.js';
import { checkCount, LIMITS } from './limits.js';
import { readLines } from './list.js';
import { asHeading } from './outline.js';
import { evenedOut } from './ragged.js';
import { askAbout, type Choices, type Reading, type SourceRow } from './reading.js';
import { cutterFor, SPACES } from './separators.js';
import { readTable } from './table.js';
import { tally } from './tally.js';

/** The lexer's time grows faster than a text's marks, and than its depth. */
const MAX_MARKS_IN_LINE = 100;
const MAX_INDENT = 80;
const MAX_CELLS = 500_000;
/** Prose doesn't fit any separator this well. */
const CLEAR_FIT = 0.6;
/** Stands where the type changes, as that may be all that parts two sides. */
const GAP = '\u2003\u2003';

interface Line extends SourceRow {
  readonly kind: 'table' | 'item' | 'text' | 'other';
}

const TABLE_RULE = /^ *\|? *:?-+:? *\|[ |:-]*$/;
const ITEM = /^\s*(?:[-*+]|\d{1,9}[.)])\s+(?:\[[ xX]\] )?/;

export function isMarkdown(lines: readonly string[]): boolean {
  const count = (pattern: RegExp): number => lines.filter((line) => pattern.test(line)).length;
  const headings = count(/^#{1,6} /);
  const hasHeadedList = headings && (count(/^##+ /) > count(/\S/) / 3 ? headings : count(ITEM));
  return (
    count(TABLE_RULE) > 0 ||
    count(/\*\*[^\s*][^*]*\*\*|^[^`]*`[^`]+`[^`]*$/) > 1 ||
    hasHeadedList > 1
  );
}

/** Reads the tables of a document, its lists or its plain lines, whichever hold the most, or both. */
export function readMarkdown(source: readonly string[], choices: Choices): Reading {
  const end = source[0]?.trim() === '---' ? source.indexOf('---', 1) : -1;
  const about = /^\w+:/.test(source[1] ?? '') ? source.slice(0, end + 1) : [];
  const title = about.map((text) => /^title: *["']?([^"']+)/.exec(text)?.[1]).find(Boolean);
  const all = [
    ...about.map((text, index) => leftOut(index + 1, text, 'it is a setting of the file')),
    ...linesIn(source.slice(about.length), about.length + 1),
  ];
  const of = (...kinds: Line['kind'][]): Line[] => all.filter(({ kind }) => kinds.includes(kind));
  const [cells, items, texts] = [of('table'), of('item'), of('text')];
  const isItems = worthOf(items) > worthOf(texts);
  const lines = isItems ? items : of('item', 'text');
  const isMixed = cells.length && (choices.separator || !choices.columns);
  const listed =
    isMixed && [lines, items].find((each) => each.length > 1 && fitOf(each) > CLEAR_FIT);
  if (listed) return readTablesAndLists(all, listed, choices, title);
  const isTables = cells.length && (choices.columns || 1.5 * cells.length >= worthOf(lines));
  const used = new Set(isTables ? cells : lines);
  const skip = `it is outside the ${isTables ? 'tables' : 'lists'}`;
  const rows = all.map((row) => (used.has(row) || row.kind === 'other' ? row : { ...row, skip }));
  if (isTables) return readTable(rows, choices, { title, isMarked: true });
  const entries = choices.separator ? undefined : entriesUnderHeadings(all, lines);
  if (entries) return readTable(entries, choices, { title, isMarked: true });

  const gap = bestFor(lines).separator === SPACES ? '\t' : ' ';
  const words = source.map(() => '');
  for (const { line, cells } of lines) words[line - 1] = cells.join('').replaceAll(GAP, gap);
  const others = rows.filter((row) => !used.has(row));
  const reading = readLines(words, choices, { title }, (split) => [...others, ...split]);
  const { separator, deck, question } = reading;
  const count = deck?.pairs.length ?? 0;
  const [first] = lines;
  // Any essay has a line or two that could be pairs.
  if (question || choices.separator || !first || count > 2 || count >= others.length - 1)
    return reading;
  const rest =
    'is among the few lines that could be pairs. Confirm the separator, or choose another.';
  return { ...reading, question: askAbout(first, rest, [{ separator }]) };
}

/** A list beside tables may be more pairs, or remarks on them, so the reading asks. */
function readTablesAndLists(
  all: readonly Line[],
  listed: readonly Line[],
  choices: Choices,
  title: string | undefined,
): Reading {
  const separator = choices.separator ?? bestFor(listed).separator;
  const cut = cutterFor(separator);
  const pairs = evenedOut(
    listed.map((row) => ({ ...row, isListed: true, cells: cut(row.cells.join('')) })),
    separator,
  );
  const isListed = new Set(listed);
  const others = all
    .filter((row) => !isListed.has(row))
    .map((row) =>
      row.kind === 'table' || row.kind === 'other'
        ? row
        : { ...row, skip: 'it is outside the tables and lists' },
    );
  const rows = [...others, ...pairs].sort((a, b) => a.line - b.line);
  const reading = { ...readTable(rows, choices, { title, isMarked: true }), separator };
  const [first] = listed;
  if (choices.separator || !first) return reading;
  const rest =
    'is in a list beside a table. Confirm the separator to take both, or the columns to take only tables.';
  const { columns } = readTable(others, choices, { isMarked: true });
  return { ...reading, question: askAbout(first, rest, [{ separator }, { columns }]) };
}

const bestFor = (lines: readonly Line[]): Fit =>
  findSeparators(lines.map(({ cells }) => cells.join('')).join('\n'))[0];

const fitOf = (lines: readonly Line[]): number => Math.min(1, bestFor(lines).fit);

/** About how many pairs the lines would give. */
const worthOf = (lines: readonly Line[]): number => lines.length * fitOf(lines) ** 2;

/** A glossary may have each word as a heading, with its meaning under it. */
function entriesUnderHeadings(
  all: readonly Line[],
  lines: readonly Line[],
): SourceRow[] | undefined {
  const shown = all.filter((row) => !row.skip);
  const level = Math.max(...new Set(shown.map((row) => row.level ?? 0)));
  const words = shown.filter(
    (row, at) => row.level === level && shown[at + 1]?.level === undefined,
  );
  if (words.length < 3 || words.length < 0.8 * lines.length || fitOf(lines) > CLEAR_FIT)
    return undefined;
  const isWord = new Set(words);
  return shown.flatMap((row, at): SourceRow | [] => {
    if (isWord.has(row))
      return { ...row, level: undefined, cells: [...row.cells, ...(shown[at + 1]?.cells ?? [])] };
    if (row.level) return row;
    return isWord.has(shown[at - 1] as Line) ? [] : { ...row, skip: 'it is a remark' };
  });
}

const leftOut = (line: number, text: string, skip: string): Line => ({
  kind: 'other',
  line,
  text,
  cells: [text],
  skip,
});

function linesIn(source: readonly string[], firstLine: number): Line[] {
  const indent = source.reduce((most, line) => Math.max(most, line.search(/[^\s>*+\d.)-]/)), 0);
  checkCount(indent, MAX_INDENT, 'A line', 'spaces and marks before its words');
  // The lexer fills each row of a table up to its header's width.
  const width = source.reduce(
    (most, line) => Math.max(most, TABLE_RULE.test(line) ? line.split('|').length : 0),
    0,
  );
  checkCount(width * source.length, MAX_CELLS, 'The document', 'cells, with the empty ones');
  let next = firstLine;
  return new Lexer().blockTokens(source.join('\n')).flatMap((token) => {
    const texts = token.raw.split('\n');
    const line = next;
    next += texts.length - 1;
    return linesOfBlock(token, texts, line).filter(({ text }) => text.trim());
  });
}

function linesOfBlock(token: Token, texts: readonly string[], first: number): Line[] {
  const each = (kind: Line['kind'], wordsIn: (text: string) => string): Line[] =>
    texts.map((text, index) => ({ kind, line: first + index, text, cells: [wordsIn(text)] }));
  switch (token.type) {
    case 'heading': {
      const row = { line: first, text: texts[0] ?? '', cells: [wordsOf(token.text)] };
      // Lines above a rule are one heading to Markdown, but not to who wrote them.
      if (token.text.includes('\n')) return each('text', wordsOf);
      return [{ ...asHeading(row, token.depth), kind: 'other' }];
    }
    case 'table':
      return [token.header, ...token.rows].map((cells: { text: string }[], index) => {
        const at = index && index + 1;
        const words = cells.slice(0, LIMITS.columns).map(({ text }) => wordsOf(text));
        return {
          kind: 'table',
          line: first + at,
          text: texts[at] ?? '',
          cells: words,
          isHeader: !index,
        };
      });
    case 'list':
      return itemsIn(texts, first);
    case 'code':
      return each('text', (text) => (/^ *(```|~~~)/.test(text) ? '' : text)).filter(
        ({ cells }) => cells[0],
      );
    case 'paragraph':
    case 'blockquote':
      return each('text', (text) => wordsOf(text.replace(/^[\s>]+/, '')));
    default:
      return texts.map((text, index) => leftOut(first + index, text, 'it is no part of a list'));
  }
}

/** What is indented under an item is its meaning or a remark on it, unless the item heads a list. */
function itemsIn(texts: readonly string[], first: number): Line[] {
  const items: { row: Line; under: Line[] }[] = [];
  const margin = texts[0]?.search(/\S/) ?? 0;
  for (const [index, text] of texts.entries()) {
    if (!text.trim()) continue;
    const row: Line = {
      kind: 'item',
      line: first + index,
      text,
      cells: [wordsOf(text.replace(ITEM, ''))],
    };
    if (text.search(/\S/) > margin + 1) items.at(-1)?.under.push(row);
    else items.push({ row, under: [] });
  }
  const under = items.flatMap((item) => item.under);
  if (!under.length) return items.map(({ row }) => row);
  const [top, inner] = [items.map(({ row }) => row), under].map((rows) => bestFor(rows));
  const isTopCut = (top?.fit ?? 0) > CLEAR_FIT;
  const areHeadings =
    !isTopCut && (inner?.fit ?? 0) > CLEAR_FIT && under.length >= 2 * items.length;
  const separator = (isTopCut && top?.separator) || '\t';
  const cut = cutterFor(separator);
  const sidesOf = ({ cells }: Line): string[] => cut(cells[0] ?? '').filter((side) => side.trim());
  // "Example: …" under each word is no pair.
  const labels = new Map(tally(under.map((row) => sidesOf(row)[0])));
  const pairOrRemark = (row: Line): Line => {
    const [first = '', second] = sidesOf(row);
    const isPair =
      second && labels.get(first) === 1 && !headingIn(first) && first.split(' ').length < 4;
    return isPair ? row : leftOut(row.line, row.text, 'it is indented under another item');
  };
  return items.flatMap(({ row, under }): Line[] => {
    const [meaning, ...more] = under;
    if (!meaning) return [row];
    if (areHeadings) return [{ ...asHeading(row), kind: 'other' }, ...under];
    if (sidesOf(row).length > 1) return [row, ...under.map(pairOrRemark)];
    if (sidesOf(meaning).length > 1) return [{ ...asHeading(row), kind: 'other' }, ...under];
    return [
      { ...row, cells: [`${sidesOf(row)}${separator}${meaning.cells}`] },
      ...more.map(pairOrRemark),
    ];
  });
}

/** Without its marks. */
function wordsOf(markdown: string): string {
  const marks = markdown.split(/[*_`[<~\\&]/, MAX_MARKS_IN_LINE + 2).length - 1;
  if (!marks || marks > MAX_MARKS_IN_LINE || markdown.length > 2 * MAX_TEXT_LENGTH) return markdown;
  const tokens = Lexer.lexInline(markdown);
  const isStyled = (at: number): boolean => /^(strong|em|codespan)$/.test(tokens[at]?.type ?? '');
  const html = tokens.map((token, at) => {
    const text = isLiteral(tokens, at) ? token.raw.replaceAll('<', '&lt;') : htmlOf(token);
    return isStyled(at - 1) ? text.replace(/^ /, GAP) : text;
  });
  return wordsOfHtml(html.join(''));
}

/** Markdown takes the stars of `2*3*4` for emphasis, and the tag of `<p> - paragraph` for markup. */
function isLiteral(tokens: readonly Token[], at: number): boolean {
  const [before = '', raw = '', after = ''] = [at - 1, at, at + 1].map((each) => tokens[each]?.raw);
  if (tokens[at]?.type === 'html') {
    const isSide = !at && (after ? /^\s*[-–—:=]/.test(after) : !/^<br/i.test(raw));
    return isSide && /^<\w+>$/.test(raw) && !tokens.some((token) => token.raw.startsWith('</'));
  }
  const isInside = /[\da-z)]$/i.test(before) && /^[\da-z(]/i.test(after);
  return isInside && raw.startsWith('*') && (/\d$/.test(before) || /\d|^\*[a-z]\*$/i.test(raw));
}

function htmlOf(token: Token): string {
  if (token.type === 'image') return '';
  if (token.type === 'br') return ' ';
  if ('tokens' in token && token.tokens) return token.tokens.map(htmlOf).join('');
  const text = 'text' in token ? String(token.text) : '';
  if (token.type === 'html') return text;
  return (token.type === 'codespan' ? text.replaceAll('&', '&amp;') : text).replaceAll('<', '&lt;');
}
