import { GameError } from '../../common/game-error.js';
import { CELLS, clashesOf, columnOf, rowOf, textOf, valuesOf } from './grid.js';
import { findSolutions } from './solver.js';

const MAX_TEXT_LENGTH = 20_000;
const BLANK = /[.0\-*xX_?·]/g;
const CELL = /^[\d.\-*xX_?·]$/;
/** What people draw between cells. */
const DECORATION = /[\s|!+,;:"'`[\](){}\u2500-\u257f]/g;

/** The 81 characters of a puzzle, with `.` for a blank, from any of the ways that people write one. */
export function parse(text: string): string {
  if (typeof text !== 'string' || text.length > MAX_TEXT_LENGTH) {
    throw new GameError(
      'puzzle-length',
      `A puzzle is a text of at most ${MAX_TEXT_LENGTH} characters.`,
    );
  }
  const lines = gridLines(text);
  const cells = [
    ...(spreadsheetCells(lines) ?? listedPuzzle(lines) ?? spacedCells(lines) ?? drawnCells(lines)),
  ];
  const stray = cells.find((cell) => !CELL.test(cell));
  if (stray) {
    throw new GameError(
      'puzzle-character',
      `The puzzle has "${stray}" in it. Use 1 to 9, and . 0 - * or X for a blank.`,
    );
  }
  if (cells.length !== 81) {
    throw new GameError('puzzle-length', `The puzzle has ${cells.length} cells. It needs 81.`);
  }
  return cells.join('').replace(BLANK, '.');
}

/** The lines without comments, titles, or the saved state that may follow a grid. */
function gridLines(text: string): string[] {
  const lines = text
    // Undoes full-width digits and what autocorrect makes of dots and dashes.
    .normalize('NFKC')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\p{DI}|(?!\s)\p{Cc}/gu, '')
    // A variable that a program assigns the grid to, or column letters above it.
    .replace(
      /^\s*[\w ]{1,40}=\s*(?=\[)|^\W*A\W+B\W+C\W+D\W+E\W+F\W+G\W+H\W+I[^\w\r\n]*(\r?\n|\r)/i,
      '',
    )
    .split(/\r{0,2}\n|\r/)
    .filter((line) => !/^\s*("?#|\/\/|```|sep=)/.test(line));
  const state = lines.findIndex((line) =>
    /^\s*(\[(?!puzzle)[a-z]{3,}\]|[EI]\d{3,}\s*$)/i.test(line),
  );
  const hasWords = (line: string): boolean =>
    /(?![xX])\p{L}{2}/u.test(line) && !/[\d.\-*]{20}/.test(line);
  const grid = state < 0 ? lines : lines.slice(0, state);
  const first = grid.findIndex((line) => line.trim() && !hasWords(line));
  const title = grid.slice(0, Math.max(0, first)).findLastIndex(hasWords);
  // Words after a whole grid are a note about it. Sooner than that, they are a fault in it.
  const note = grid.findIndex((line, index) => index > title && hasWords(line));
  const isAfterGrid = grid.slice(title + 1, note).join('').length >= 81;
  return grid.slice(title + 1, note >= 0 && isAfterGrid ? note : undefined);
}

/** In a spreadsheet a blank is an empty field, so places count and nothing may be trimmed. */
function spreadsheetCells(lines: string[]): string[] | undefined {
  const separator = ['\t', ';', ','].find((mark) => lines.some((line) => line.includes(mark)));
  if (!separator) return;
  const rows = lines.map((line) =>
    line.split(separator).map((field) => field.replace(/["\s]/g, '')),
  );
  if (rows.flat().some((field) => field.length > 1)) return;
  // Only lines that aren't rows at all go first, then empty rows if there are still too many.
  const trimEnds = (isSpare: (row: string[]) => boolean): void => {
    while (rows.length > 9 && isSpare(rows.at(-1) ?? [])) rows.pop();
    while (rows.length > 9 && isSpare(rows[0] ?? [])) rows.shift();
  };
  trimEnds((row) => row.length === 1 && !row[0]);
  trimEnds((row) => !row.join(''));
  while (
    rows.every((row) => row.length > 9 && !row[0]) &&
    rows.some((row) => row.slice(9).join(''))
  ) {
    for (const row of rows) row.shift();
  }
  const isGrid = rows.length === 9 && rows.every((row) => !row.slice(9).join(''));
  if (!isGrid && rows.flat().filter(Boolean).length === 81) return;
  const fields = isGrid
    ? rows.flatMap((row) => [...row, ...Array(9).fill('')].slice(0, 9))
    : rows.filter((row) => row.length > 1 || row[0]).flat();
  return fields.map((field) => field || '.');
}

/** Collections give a puzzle a line, often with a name, rating or solution beside it. */
function listedPuzzle(lines: string[]): string | undefined {
  const [line, another] = lines.filter((each) => each.trim());
  return another ? undefined : line?.split(/[\s:;,#"]+/).find((word) => word.length === 81);
}

/** Nine short lines of digits and spaces. Editors trim the spaces that end a line. */
function spacedCells(lines: string[]): string | undefined {
  const rows = lines
    .join('\n')
    .replace(/^\n+|\n+$/g, '')
    .split('\n');
  const isGrid = rows.length === 9 && rows.every((row) => /^[1-9 ]{0,9}$/.test(row));
  if (isGrid && rows.some((row) => row.includes(' ')))
    return rows.map((row) => row.padEnd(9).replaceAll(' ', '.')).join('');
}

function drawnCells(lines: string[]): string {
  const rows = lines
    .filter((line) => !isRule(line))
    .map((line) => line.replace(DECORATION, ''))
    .filter(Boolean);
  // A rule of nine dashes looks like a blank row, and only its place gives it away.
  const rulePlaces = { 11: [3, 7], 13: [0, 4, 8, 12] }[rows.length];
  const areRules = rulePlaces?.every((place) => /^-+$/.test(rows[place] ?? ''));
  return rows.filter((_, place) => !(areRules && rulePlaces?.includes(place))).join('');
}

function isRule(line: string): boolean {
  if (/\d/.test(line)) return false;
  if (/[+=─━═]/.test(line)) return true;
  const cells = line.replace(DECORATION, '');
  return /--|__/.test(line) && cells.length !== 9 && !/^(-{27}|-{81})$/.test(line.trim());
}

/** The solution of a puzzle that is fit to play. Otherwise, throws an error that says why it isn't. */
export function onlySolution(puzzle: string): string {
  const values = valuesOf(puzzle);
  const place = (cell: number): string => `row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;
  for (const cell of CELLS) {
    const [other] = clashesOf(values, cell);
    if (other === undefined) continue;
    throw new GameError(
      'puzzle-clash',
      `The puzzle's givens clash: ${values[cell]} is at ${place(cell)} and at ${place(other)}.`,
    );
  }
  const { count, first } = findSolutions(values, 2);
  if (!first)
    throw new GameError(
      'puzzle-unsolvable',
      'The puzzle has no solution. Check it for a mistyped digit.',
    );
  if (!values.includes(0)) throw new GameError('puzzle-solved', 'The puzzle has no blank to fill.');
  if (count > 1)
    throw new GameError(
      'puzzle-ambiguous',
      'The puzzle has several solutions. Check it for a missing digit.',
    );
  return textOf(first);
}
