import { GameError } from '../../common/game-error.js';
import { range } from '../../common/numbers.js';
import { CELLS, clashesOf, valuesOf } from './grid.js';
import { findSolutions } from './solver.js';
import { cellsOf, isCaption, linesOf, withoutLabels } from './text-layouts.js';

export const MAX_TEXT_LENGTH = 20_000;
const BLANK = /[.0\-*xX_?·]/g;
const CELL = /^[\d.\-*xX_?·]$/;

export interface Reading {
  /** 81 characters, with `.` for a blank. */
  readonly puzzle: string;
  /** More puzzles followed this one. */
  readonly isFirstOfMany: boolean;
}

/** The 81 characters of a puzzle, with `.` for a blank, from any of the ways that people write one. */
export function parse(text: string): string {
  return readPuzzle(text).puzzle;
}

/** As `parse`, and tells whether the text was a collection. Only its start is read, so one may be any length. */
export function readPuzzle(text: string): Reading {
  const lines = typeof text === 'string' ? linesOf(text.slice(0, MAX_TEXT_LENGTH)) : undefined;
  const first = lines && firstOfCollection(lines);
  if (!lines || (!first && text.length > MAX_TEXT_LENGTH)) {
    throw new GameError(
      'puzzle-length',
      `A puzzle is a text of at most ${MAX_TEXT_LENGTH} characters.`,
    );
  }
  const puzzle = puzzleIn(lines) ?? first;
  if (!puzzle) throw faultIn(lines);
  return { puzzle, isFirstOfMany: puzzle === first };
}

/** Of the ways to read one grid, the first that can be played, or else the one with fewest clashes. */
export function likeliest(puzzles: string[]): string | undefined {
  if (new Set(puzzles).size < 2) return puzzles[0];
  const faultsOf = (puzzle: string): number => {
    const values = valuesOf(puzzle);
    const clashes = CELLS.filter((cell) => clashesOf(values, cell).length).length;
    return clashes || Number(findSolutions(values, 2).count !== 1);
  };
  return puzzles.reduce((best, puzzle) => (faultsOf(puzzle) < faultsOf(best) ? puzzle : best));
}

/** `undefined` unless these are 81 digits and blanks. */
export function puzzleOf(cells: readonly string[]): string | undefined {
  const isWhole = cells.length === 81 && cells.every((cell) => CELL.test(cell));
  return isWhole ? cells.join('').replace(BLANK, '.') : undefined;
}

function puzzleIn(lines: string[]): string | undefined {
  return likeliest([lines, withoutLabels(lines)].flatMap((each) => puzzleOf(cellsOf(each)) ?? []));
}

/** A collection gives each puzzle a line, a title, a paragraph, or just nine lines. */
function firstOfCollection(lines: string[]): string | undefined {
  const rows = lines.filter((line) => line.trim() && !isCaption(line));
  const divisions = [
    // The first line may only say how many follow.
    rows.slice(/^\d{1,8}$/.test(rows[0] ?? '') ? 1 : 0).map((row) => [row]),
    splitAt(lines, isCaption),
    splitAt(lines, (line) => /^( *|=+)$/.test(line)),
    range(2).map((index) => rows.slice(9 * index, 9 * index + 9)),
  ];
  for (const parts of divisions) {
    const [first, second] = parts
      .filter((part) => part.some((line) => /\d/.test(line) && !isCaption(line)))
      .slice(0, 2)
      .map(puzzleIn);
    if (first && second) return first;
  }
}

function splitAt(lines: string[], isDivider: (line: string) => boolean): string[][] {
  const parts: string[][] = [[]];
  for (const line of lines) {
    if (isDivider(line)) parts.push([]);
    else parts.at(-1)?.push(line);
  }
  return parts;
}

function faultIn(lines: string[]): GameError {
  const [plain, unlabelled] = [cellsOf(lines), cellsOf(withoutLabels(lines))];
  const cells = Math.abs(unlabelled.length - 81) < Math.abs(plain.length - 81) ? unlabelled : plain;
  const stray = cells.find((cell) => !CELL.test(cell));
  return stray
    ? new GameError(
        'puzzle-character',
        `The puzzle has "${stray}" in it. Use 1 to 9, and . 0 - * or X for a blank.`,
      )
    : new GameError('puzzle-length', `The puzzle has ${cells.length} cells. It needs 81.`);
}

/** Whether a text has a puzzle's form. Its digits may still be at fault. */
export function looksLikePuzzle(text: string): boolean {
  try {
    readPuzzle(text);
    return true;
  } catch {
    return false;
  }
}
