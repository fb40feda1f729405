import { sidesOf } from '../deck.js';
import { wordsOf } from '../sides.js';
import { ankiRow, hasAnkiMarkup, hasMedia, isCloze } from './anki.js';
import { blocksOf } from './blocks.js';
import { type Fit, findSeparators, SURE_FIT } from './find-separator.js';
import { isRemark, linesOf, startsWithTag } from './lines.js';
import { asHeading } from './outline.js';
import { readPreamble } from './preamble.js';
import { cutByScripts, evenedOut } from './ragged.js';
import { askAbout, type Choices, type Question, type Reading, type SourceRow } from './reading.js';
import { cutterFor, isTabular, nameOf } from './separators.js';
import { splitRows } from './split.js';
import { readTable, type TableTraits } from './table.js';
import { commonest } from './tally.js';
import { unwrapped } from './wrapped.js';

/** Reads a typed list, CSV, or an export from Anki or Quizlet. */
export function readList(source: readonly string[], choices: Choices): Reading {
  const { length, headerLine, roles, title, ...said } = readPreamble(source);
  const given = choices.separator ?? said.separator;
  const cards = cardsOnOneLine(source, given);
  const known: SourceRow[] = [];
  const lines = (cards ?? source).map((text, index) => {
    const isSetting = index < length;
    // A list copied from a chat comes between code fences.
    if (!isSetting && !/^```\w*\s*$/.test(text)) return text;
    if (index + 1 === headerLine) return text.slice(text.indexOf(':') + 1);
    const skip = isSetting ? 'it is a setting of the file' : 'it is a code fence';
    known.push({ line: index + 1, text, cells: [text], skip });
    return '';
  });
  const text = lines.join('\n');
  const isAnki = said.isAnki || isCloze(text) || (text.includes('\t') && hasAnkiMarkup(text));
  const isHtml = said.isHtml ?? (isAnki && hasAnkiMarkup(text));
  const traits = { roles, title, isMarked: said.isAnki, areSidesFirst: isAnki };

  const reading = readLines(lines, { ...choices, separator: given }, traits, (rows) => [
    ...known,
    ...rows.map((row) => {
      if (row.line === headerLine) return { ...row, isHeader: true };
      const skip = said.isAnki && row.text.startsWith('#') ? 'it is a comment' : row.skip;
      return isAnki ? ankiRow({ ...row, skip }, isHtml) : row;
    }),
  ]);
  const repeated = isAnki && !choices.columns && askAboutCards(reading);
  const notes = [
    cards && 'All pairs are on one line, and each counts as a line of its own.',
    isHtml && "The text is read as Anki's HTML, and its formatting is left out.",
    isAnki && hasMedia(text) && 'Pictures and sounds are left out: a text export only names them.',
  ];
  return {
    ...reading,
    ...(repeated && { question: repeated }),
    notes: [...reading.notes, ...notes.filter((note) => typeof note === 'string')],
  };
}

/** An export of cards has the words of their template on every side. */
function askAboutCards({ deck, columns, table }: Reading): Question | undefined {
  const starts =
    deck?.pairs.flatMap((pair) => sidesOf(pair).map((side) => wordsOf(side).slice(0, 15))) ?? [];
  if (starts.length < 4 || commonest(starts).share < 0.9) return undefined;
  const rest =
    'starts as all sides do, so these may be cards. In Anki, export "Notes in Plain Text", or confirm the columns.';
  const { line = 1 } = table.find(({ cells }) => cells.length > 1) ?? {};
  return askAbout({ line, text: starts[0] ?? '' }, rest, [{ columns }]);
}

/** Finds the separator of some lines, and reads them. `complete` adds what their format knows. */
export function readLines(
  lines: readonly string[],
  choices: Choices,
  traits: TableTraits,
  complete: (rows: readonly SourceRow[]) => readonly SourceRow[],
): Reading {
  const text = lines.join('\n');
  const fits = choices.separator ? undefined : findSeparators(text);
  const remarks = fits?.[0].separator === '\n' ? remarksUnderPairs(lines) : [];
  if (remarks.length) {
    const taken = new Set(remarks.map(({ line }) => line - 1));
    const rest = lines.map((line, index) => (taken.has(index) ? '' : line));
    return readLines(rest, choices, traits, (rows) => complete([...remarks, ...rows]));
  }
  const separator = choices.separator ?? fits?.[0].separator ?? '';
  const split = splitRows(text, separator, traits.isMarked && separator.length === 1);
  const rows = complete(traits.isMarked ? split : withRemarks(split, lines, separator)).toSorted(
    (a, b) => a.line - b.line,
  );
  const isEven = choices.columns || traits.isMarked || separator === '\n';
  const reading = readTable(
    isEven ? rows : unwrapped(evenedOut(cutByScripts(rows, separator), separator), separator),
    choices,
    {
      ...traits,
      separator,
    },
  );
  const first = rows.find(
    (row) => !row.skip && !row.level && row.cells.some((cell) => cell.trim()),
  );
  const question = (fits && first && askAboutSeparator(first, fits)) || reading.question;
  const notes = fits && reading.deck ? [`The separator is taken to be ${nameOf(separator)}.`] : [];
  return {
    ...reading,
    separator,
    notes: [...notes, ...reading.notes],
    ...(question && { question }),
  };
}

/** Where each block of lines starts with a whole pair, its other lines are examples and the like. */
function remarksUnderPairs(lines: readonly string[]): SourceRow[] {
  const { blocks } = blocksOf(lines);
  const [{ separator, fit }] = findSeparators(blocks.map(([first]) => first?.text).join('\n'));
  if (blocks.length < 3 || separator === '\n' || fit < 2 * SURE_FIT) return [];
  const skip = 'it is a remark on the pair above';
  return blocks.flatMap((block) =>
    block.slice(1).map((line) => ({ ...line, cells: [line.text], skip })),
  );
}

const ABOUT_FILE = /^#(?:title|author|date|source|format|version|language) ?[:=]/i;

/** A line that starts with `#` is a heading, and several in a row are a comment. */
function withRemarks(rows: SourceRow[], lines: readonly string[], separator: string): SourceRow[] {
  const levelOf = (text = ''): number => /^\s*(#*)/.exec(text)?.[1]?.length ?? 0;
  const isList = lines.filter(isRemark).length < lines.filter((line) => line.trim()).length;
  return rows.map((row) => {
    const level = levelOf(row.text);
    const around = [lines[row.line - 2], lines[row.line]];
    const isInRun = level > 0 && around.some((line) => levelOf(line) === level && line?.trim());
    if (!isList || !(isRemark(row.text) || (isInRun && around.some((line = '') => isRemark(line)))))
      return row;
    const [first = '', second = ''] = row.cells.map((cell) => cell.trim());
    const isSide = startsWithTag(first) && (/^#\d/.test(first) || !/[\s:]/.test(first));
    if (isSide && second && !ABOUT_FILE.test(row.text)) return row;
    // Among a spreadsheet's rows, `# of legs,4` is one of them.
    const isCut = level === 1 && isTabular(separator) && /^\S/.test(row.cells[1] ?? '');
    if (isCut && !isInRun && !around.includes('')) return row;
    if (isInRun || !level) return { ...row, skip: 'it is a comment' };
    return asHeading({ ...row, cells: [row.text] }, level);
  });
}

/** Quizlet can put a semicolon between cards in place of a line break. */
function cardsOnOneLine(lines: readonly string[], given: string | undefined): string[] | undefined {
  const [only, ...others] = lines.filter((line) => line.trim());
  if (!only || others.length || only.includes('"')) return undefined;
  return [';', ',']
    .filter((mark) => mark !== given)
    .map((mark) => linesOf(only.replaceAll(mark, '\n')).filter((card) => card.trim()))
    .find((cards) => {
      const separator = given ?? findSeparators(cards.join('\n'))[0].separator;
      const cut = cutterFor(separator);
      const isMark = separator === '\t' || /[^\s(…);]/.test(separator);
      return cards.length > 1 && isMark && cards.every((card) => cut(card).length > 1);
    });
}

function askAboutSeparator(row: SourceRow, fits: readonly Fit[]): Question | undefined {
  const answers = fits.map(({ separator }) => ({ separator }));
  const names = fits.slice(0, 3).map(({ separator }) => nameOf(separator));
  if ((fits[0]?.fit ?? 0) < SURE_FIT) {
    const reading =
      names[0] === 'newline' ? 'each side has a line of its own' : `it is ${names[0]}`;
    const rest = `and the lines after it have no clear separator. Choose one, or confirm that ${reading}.`;
    return askAbout(row, rest, answers);
  }
  const rest = `and the lines after it could be split at ${names.join(' or at ')}. Choose the separator.`;
  return fits.length > 1 ? askAbout(row, rest, answers) : undefined;
}
