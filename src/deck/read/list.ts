import { hasAnkiMarkup, hasMedia, isCloze, withoutSounds, wordsOfHtml } from './anki.js';
import { checkCount, checkSize, LIMITS } from './limits.js';
import { readPreamble } from './preamble.js';
import type { Choices, Question, Reading } from './reading.js';
import { holdsSomething, nameOf, proposeSeparator } from './separators.js';
import { type SplitRow, splitRows } from './split.js';
import { readTable, type TableRow } from './table.js';

/** Reads a typed list, CSV, or an export from Anki or Quizlet. */
export function readList(source: string, choices: Choices): Reading {
  checkSize(source.length, LIMITS.listBytes, 'The list');
  const preamble = readPreamble(linesOf(source));
  const given = choices.separator ?? preamble.separator;
  const cards = cardsOnOneLine(preamble.lines, given);
  const text = (cards ?? preamble.lines).join('\n');
  const proposal = given ? { separator: given } : proposeSeparator(text);
  const { separator = '\n' } = proposal;

  const isHtml = preamble.isHtml ?? (separator === '\t' && hasAnkiMarkup(text));
  const isAnki = preamble.isAnki || isHtml || isCloze(text);
  const rows = splitRows(text, separator);
  const reading = readTable(isAnki ? rows.map((row) => ankiRow(row, isHtml)) : rows, choices, {
    loneChoice: 'separator',
    ignoredColumns: isAnki ? preamble.ignoredColumns : undefined,
  });

  const firstLine = reading.table[0]?.line;
  const question = (firstLine && askAboutSeparator(firstLine, proposal)) || reading.question;
  const notes = [
    !given && proposal.separator && `The separator is taken to be ${nameOf(separator)}.`,
    cards && 'Semicolons are taken to end the pairs, and each pair counts as a line.',
    isHtml && "The text is read as Anki's HTML, and its formatting is left out.",
    isAnki && hasMedia(text) && 'Pictures and sounds are left out: a text export only names them.',
  ];
  return {
    ...reading,
    separator,
    leftOut: [...preamble.leftOut, ...reading.leftOut].sort((a, b) => a.line - b.line),
    notes: [...notes.filter((note) => typeof note === 'string'), ...reading.notes],
    ...(question && { question }),
  };
}

export function linesOf(text: string): string[] {
  const lines = text.replace(/^\ufeff+/, '').split(/\r{0,2}\n|[\r\u0085\u2028]/, LIMITS.lines + 2);
  checkCount(lines.length - (lines.at(-1) ? 0 : 1), LIMITS.lines, 'The list', 'lines');
  checkCount(lines.filter(holdsSomething).length, LIMITS.rows, 'The list', 'rows');
  return lines;
}

/** Quizlet can put a semicolon between cards in place of a line break. */
function cardsOnOneLine(lines: readonly string[], given: string | undefined): string[] | undefined {
  const [only, ...others] = lines.filter((line) => line.trim());
  if (!only || others.length || only.includes('"')) return undefined;
  const cards = only.split(';', LIMITS.lines).filter((card) => card.trim());
  const isBetweenSides = (separator: string): boolean =>
    cards.every((card) => card.includes(separator));
  const separators = given ? [given] : ['\t', ',', ' - '];
  if (cards.length < 2 || !separators.some(isBetweenSides)) return undefined;
  return linesOf(only.replaceAll(';', '\n'));
}

function ankiRow(row: SplitRow, isHtml: boolean): TableRow {
  const cells = row.cells.map(isHtml ? wordsOfHtml : withoutSounds);
  const skip = row.cells.some(isCloze) ? 'it is a cloze note, which has no two sides' : undefined;
  return { ...row, cells, skip };
}

function askAboutSeparator(
  line: number,
  { separator, rival }: ReturnType<typeof proposeSeparator>,
): Question | undefined {
  if (separator && !rival) return undefined;
  const message =
    separator && rival
      ? `Line ${line} and those after it could be split at ${nameOf(separator)} or at ${nameOf(rival)}. Choose the separator.`
      : `Line ${line} and those after it have no usual separator. Choose one, or confirm that the sides are on alternate lines.`;
  return { line, message, choice: 'separator' };
}
