import { GameError } from '../../common/game-error.js';
import { checkDeck } from '../deck.js';
import { MAX_PAIRS } from '../pairs.js';
import { MAX_TEXT_LENGTH } from '../sides.js';
import { partsOf, planColumns } from './layout.js';
import { checkCount, LIMITS } from './limits.js';
import {
  type Choices,
  type LeftOut,
  type Question,
  quoted,
  type Reading,
  tidyCell,
} from './reading.js';
import type { SplitRow } from './split.js';

export interface TableRow extends SplitRow {
  /** Why it is certainly no pair, so that there is nothing to ask. */
  readonly skip?: string | undefined;
}

export interface TableTraits {
  /** The choice that confirms leaving out a row of one cell. */
  readonly loneChoice: 'separator' | 'columns';
  /** Given if the file says which of its columns are not sides. */
  readonly ignoredColumns?: readonly number[] | undefined;
}

type Words = [string, string];

/** The pairs in rows of cells, from a text or a workbook. */
export function readTable(
  source: readonly TableRow[],
  choices: Choices,
  traits: TableTraits,
): Reading {
  const rows = tidyRows(source);
  const leftOut: LeftOut[] = [];
  const leaveOut = ({ line, text }: SplitRow, reason: string): void => {
    leftOut.push({ line, text, reason });
  };
  for (const row of rows) if (row.skip) leaveOut(row, row.skip);
  const parts = partsOf(
    rows.filter((row) => !row.skip),
    choices.header,
  );
  const { titles, header, body } = parts;
  for (const row of titles) leaveOut(row, 'it is a title');
  if (header) leaveOut(header, 'it is the header');

  const plan = planColumns(parts, choices.columns, traits.ignoredColumns);
  const notes = [...plan.notes];
  const questions = plan.question ? [plan.question] : [];
  const pairs: Words[] = [];
  for (const row of body) {
    const pair = plan.columns.map((column) => row.cells[column] ?? '') as Words;
    const fault = row.fault ?? faultOf(pair);
    if (fault) {
      leaveOut(row, fault);
      const choice = row.fault || row.cells.length === 1 ? traits.loneChoice : 'columns';
      if (choices[choice] === undefined) questions.push(askAbout(row, fault, choice));
    } else if (plan.columns.every((column) => row.cells[column] === header?.cells[column])) {
      leaveOut(row, 'it repeats the header');
    } else {
      if (pairs.push(pair) > MAX_PAIRS) throw tooManyPairs(row.line);
      if (row === body[0] && !header && choices.header === undefined)
        notes.push(`Line ${row.line}, ${quoted(row.text)}, is read as a pair, not a header.`);
    }
  }
  const unmarked = withoutListMarks(pairs);
  if (unmarked) notes.push('The number or bullet before each pair is left out.');

  const [question] = questions.sort((a, b) => a.line - b.line);
  return {
    columns: [plan.columns[0] + 1, plan.columns[1] + 1],
    header: Boolean(header),
    table: rows.map(({ line, cells }) => ({ line, cells })),
    deck: pairs.length ? checkDeck({ pairs: unmarked ?? pairs }) : null,
    leftOut: leftOut.sort((a, b) => a.line - b.line),
    notes,
    ...(question && { question }),
  };
}

/** The rows that hold something. */
function tidyRows(source: readonly TableRow[]): TableRow[] {
  const rows: TableRow[] = [];
  for (const row of source) {
    const cells = row.cells.map((cell) => cell && tidyCell(cell));
    const width = cells.findLastIndex(Boolean) + 1;
    if (!width && !row.skip) continue;
    checkCount(width, LIMITS.columns, `Line ${row.line}`, 'columns');
    const isRule = cells.every((cell) => /^(:?[-=_]{3,}:?)?$/.test(cell));
    const skip = row.skip ?? (isRule ? 'it is a ruled line' : undefined);
    rows.push({ ...row, text: row.text.trim(), cells: cells.slice(0, LIMITS.columns), skip });
    checkCount(rows.length, LIMITS.rows, 'The list', 'rows');
  }
  return rows;
}

function faultOf(pair: Words): string | undefined {
  if (!pair.some(Boolean)) return 'it has nothing in the columns that are used';
  if (!pair.every(Boolean)) return 'it has only one side';
  if (pair.some((side) => side.length > MAX_TEXT_LENGTH))
    return `it has a side of over ${MAX_TEXT_LENGTH} characters`;
  return undefined;
}

function askAbout({ line, text }: SplitRow, fault: string, choice: Question['choice']): Question {
  const message = `Line ${line}, ${quoted(text)}, gives no pair: ${fault}. Correct it, or confirm the ${choice} to leave out such lines.`;
  return { line, message, choice };
}

function tooManyPairs(line: number): GameError {
  return new GameError(
    'source-too-large',
    `A deck holds at most ${MAX_PAIRS} pairs. Remove line ${line} and all after it.`,
  );
}

/** The pairs of a numbered or bulleted list without their marks, if every pair has one. */
function withoutListMarks(pairs: readonly Words[]): Words[] | undefined {
  const marks = pairs.map(([first]) => /^(?:(\d+)[.)]|[-*•]) (.+)/.exec(first));
  const isList = marks.every((mark, index) => mark && Number(mark[1] ?? index + 1) === index + 1);
  // "1. Mai" and "- 5" are sides of their own, where the other side has the same number.
  const isCounted = pairs.every(([, second]) => /\d/.test(second));
  if (!isList || isCounted || pairs.length < 2) return undefined;
  return pairs.map(([first, second], index) => [marks[index]?.[2] ?? first, second]);
}
