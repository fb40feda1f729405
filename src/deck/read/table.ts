import type { Deck } from '../deck.js';
import { MAX_TEXT_LENGTH } from '../sides.js';
import { type ColumnTraits, type Plan, planColumns } from './columns.js';
import { type Entry, listOf, wordsIn } from './entries.js';
import { namesColumns, SURE, weightAsHeader } from './header.js';
import { checkCount, LIMITS } from './limits.js';
import { isRule, isToFillIn } from './lines.js';
import { asHeading, filledIn, titleIn, withHeadings } from './outline.js';
import {
  askAbout,
  type Choices,
  type LeftOut,
  type Question,
  quoted,
  type Reading,
  type SourceRow,
  tidyCell,
} from './reading.js';
import { LABEL } from './separators.js';
import { mayRunOn } from './wrapped.js';

export interface TableTraits extends ColumnTraits {
  /** Present if the cells were cut from lines of text. */
  readonly separator?: string;
  /** The format marks its headers and headings, so that no other row is one. */
  readonly isMarked?: boolean;
  readonly title?: string | undefined;
}

/** A header is looked for under at most this many rows of title. */
const MAX_TITLE_ROWS = 5;

/** The rows under one header. */
interface Block {
  readonly header?: SourceRow;
  readonly isList?: true;
  readonly rows: SourceRow[];
}

const isBody = (row: SourceRow): boolean => !row.skip && !row.level && !row.isHeader;

/** The pairs in rows of cells, from any format. */
export function readTable(
  source: readonly SourceRow[],
  choices: Choices,
  traits: TableTraits,
): Reading {
  const tidy = tidyRows(source);
  const { rows, question: aboutHeader } = withHeader(tidy, choices.header, traits);
  const title = traits.title ? undefined : titleIn(rows);
  const leftOut: LeftOut[] = [];
  const faults: SourceRow[] = [];
  const entries: Entry[] = [];
  const plans: Plan[] = [];
  let heading: string | undefined;
  for (const { header, isList, rows: block } of blocksOf(rows)) {
    const body = block.filter((row) => isBody(row) && !row.fault);
    const plan = planColumns(header, body, isList ? undefined : choices.columns, traits);
    if (body.length) plans.push(plan);
    for (const row of block) {
      const fault = isBody(row) ? (row.fault ?? faultOf(row, plan)) : undefined;
      const reason = fault ?? reasonFor(row, title, header);
      if (fault) faults.push({ ...row, fault });
      if (row.level && row !== title) heading = row.cells[0];
      if (reason) leftOut.push({ line: row.line, text: row.text, reason });
      else entries.push({ row, plan, heading });
      if (!reason) heading = undefined;
    }
  }

  const [plan = planColumns(undefined, [], choices.columns, traits)] = plans;
  const columns = plan.sides.map(({ at }) => at + 1) as [number, number];
  const header = rows.some((row) => row.isHeader);
  const { list, notes } = listOf(entries);
  const name = traits.title ?? title?.cells[0];
  const deck: Deck = { version: 1, ...(name && { title: name }), ...list };
  const [first] = entries;
  if (first && !header && !traits.isMarked && choices.header === undefined)
    notes.unshift(
      `Line ${first.row.line}, ${quoted(first.row.text)}, is read as a pair, not a header.`,
    );
  const question =
    aboutHeader ??
    askAboutDoubt(entries, columns, choices, traits) ??
    plans.find((each) => each.question)?.question ??
    askAboutFaults(faults, entries, columns, choices, traits);
  return {
    columns,
    header,
    table: tidy.map(({ line, cells }) => ({ line, cells })),
    deck: entries.length ? deck : null,
    leftOut,
    notes,
    ...(question && { question }),
  };
}

/** The rows that hold something. */
function tidyRows(source: readonly SourceRow[]): SourceRow[] {
  const rows: SourceRow[] = [];
  for (const row of source) {
    const cells = row.cells.map((cell) => cell && tidyCell(cell));
    const width = cells.findLastIndex(Boolean) + 1;
    if (!width && !(row.skip && row.text.trim()) && !row.isHeader) continue;
    checkCount(width, LIMITS.columns, `Line ${row.line}`, 'columns');
    const skip = row.skip ?? reasonToSkip(row.text);
    rows.push({ ...row, text: row.text.trim(), cells: cells.slice(0, LIMITS.columns), skip });
    checkCount(rows.length, LIMITS.rows, 'The list', 'rows');
  }
  return rows;
}

function reasonToSkip(text: string): string | undefined {
  if (isRule(text)) return 'it is a ruled line';
  return isToFillIn(text) ? 'it is a blank to fill in' : undefined;
}

/** The rows with their header and headings marked, where the format doesn't mark them. */
function withHeader(
  source: readonly SourceRow[],
  isWanted: boolean | undefined,
  { isMarked, separator }: TableTraits,
): { rows: readonly SourceRow[]; question?: Question } {
  const given = isWanted === false ? source.map((row) => ({ ...row, isHeader: false })) : source;
  if (given.some((row) => row.isHeader) || (isMarked && !isWanted)) return { rows: given };
  const rows = withHeadings(given, separator !== undefined && separator !== '\t');
  const wide = rows.filter((row) => isBody(row) && !row.fault && filledIn(row).length > 1);
  const [first] = wide;
  if (!first || isWanted === false) return { rows };
  // A title may have two cells, if an unmistakable header follows it.
  const named = wide.slice(0, MAX_TITLE_ROWS).find((row, at) => {
    const isWider =
      at && wide.slice(0, at).every((above) => filledIn(above).length < filledIn(row).length);
    if (isWider && weightAsHeader(wide.slice(at)) >= 2 * SURE) return true;
    return namesColumns(row.cells) && (at < 2 || row.line - (wide[at - 1]?.line ?? 0) > 1);
  });
  const weight = named ? SURE : weightAsHeader(wide) + (standsAlone(wide) ? 1 : 0);
  const header = named ?? first;
  if (weight < SURE / 2 && !isWanted) return { rows };
  const marked = rows.map((row) => {
    if (row === header) return { ...row, isHeader: true };
    return row.line < header.line && isBody(row) ? asHeading(row) : row;
  });
  if (weight >= SURE || isWanted) return { rows: marked };
  const answers = [{ header: true }, { header: false }];
  return {
    rows: marked,
    question: askAbout(header, 'may be a header. Say whether it is.', answers),
  };
}

/** Whether an empty line is under the first row, and under hardly any other. */
function standsAlone(rows: readonly SourceRow[]): boolean {
  const gaps = rows.slice(1, 6).map((row, at) => row.line - (rows[at]?.line ?? 0) > 1);
  return gaps.length > 3 && gaps.lastIndexOf(true) === 0;
}

function blocksOf(rows: readonly SourceRow[]): Block[] {
  const blocks: Block[] = [{ rows: [] }];
  for (const row of rows) {
    const last = blocks.at(-1)?.header;
    // Tables with the same header are judged as one.
    if (row.isHeader && `${row.cells}` !== `${last?.cells}`) blocks.push({ header: row, rows: [] });
    if (row.isListed && !blocks.at(-1)?.isList) blocks.push({ isList: true, rows: [] });
    blocks.at(-1)?.rows.push(row);
  }
  checkCount(blocks.length - 1, LIMITS.tables, 'The list', 'tables');
  return blocks;
}

function reasonFor(row: SourceRow, title?: SourceRow, header?: SourceRow): string | undefined {
  if (row.skip) return row.skip;
  if (row.level) return row === title ? 'it is the title' : 'it is a heading';
  if (row.isHeader) return 'it is the header';
  return `${row.cells}` === `${header?.cells}` ? 'it repeats the header' : undefined;
}

function faultOf(row: SourceRow, plan: Plan): string | undefined {
  const sides = wordsIn(row, plan);
  if (!sides.some(Boolean)) return 'it has nothing in the columns that are used';
  if (sides.some((side) => /^(_{4,})?$/.test(side))) return 'it has only one side';
  if (sides.some((side) => side.length > MAX_TEXT_LENGTH))
    return `it has a side of over ${MAX_TEXT_LENGTH} characters`;
  return undefined;
}

function askAboutDoubt(
  entries: readonly Entry[],
  columns: [number, number],
  choices: Choices,
  { separator }: TableTraits,
): Question | undefined {
  const row = entries.find((entry) => entry.row.doubt)?.row;
  if (!row || choices.separator) return undefined;
  const rest = `is unclear: ${row.doubt}. Choose a reading, or put quotation marks around a side that holds the separator.`;
  return askAbout(row, rest, [{ separator }, { columns }, { columns: [1, 3] }]);
}

/** A few stray lines in a long list are only shown. More may mean that the reading is wrong. */
function askAboutFaults(
  faults: readonly SourceRow[],
  entries: readonly Entry[],
  columns: [number, number],
  choices: Choices,
  { separator, isMarked }: TableTraits,
): Question | undefined {
  const isUncut = (row: SourceRow): boolean =>
    row.cells.length === 1 || /quotation/.test(`${row.fault}`);
  const answerTo = (row: SourceRow): Choices =>
    separator && isUncut(row) ? { separator } : { columns };
  const open = faults.filter(
    (row) => !(answerTo(row).separator ? choices.separator : choices.columns),
  );
  // Neither Quizlet nor a page marks a definition of two lines, so the pair above may be cut short.
  // And where labels part the sides, a line with none is likely a pair too.
  const isAlwaysOpen = separator === '\t' || separator === LABEL;
  const lines = new Set(
    entries
      .filter(({ row }) => isAlwaysOpen || (separator && mayRunOn(row.cells.at(-1) ?? '')))
      .map(({ row }) => row.line + row.text.split('\n').length),
  );
  const runOn = open.find((row) => !isMarked && isUncut(row) && lines.has(row.line));
  const row = runOn ?? open[0];
  if (!row || (!runOn && 4 * open.length <= entries.length - 5)) return undefined;
  const answer = answerTo(row);
  const rest = `gives no pair: ${row.fault}. Correct it, or confirm the ${Object.keys(answer)} to leave out such lines.`;
  return askAbout(row, rest, [answer]);
}
