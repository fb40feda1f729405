import { isInRange } from '../../common/numbers.js';
import { type Stopwatch, stoppedAt } from '../../common/stopwatch.js';
import type { Recipe } from './generator.js';
import { CELLS, type DigitSet, peersOf, setOf, type Values, valuesOf } from './grid.js';
import { type Advice, adviceFor } from './hints.js';
import { onlySolution } from './parse.js';

/** `enter` with 0 erases. `mark` toggles a pencil mark. */
export type Move = readonly [type: 'enter' | 'mark', cell: number, digit: number];

export type SudokuState = 'idle' | 'running' | 'paused' | 'won';

/** What the player has written. */
export interface Sheet {
  readonly values: Values;
  readonly marks: readonly DigitSet[];
}

export interface Progress extends Sheet {
  readonly givens: Values;
  readonly solution: Values;
  /** `null` for an imported puzzle. */
  readonly recipe: Recipe | null;
  readonly moves: readonly Move[];
  /** How many of `moves` are on the sheet. The rest can be redone. */
  readonly cursor: number;
  /** The hint on show, until the next move. */
  readonly advice: Advice | null;
  readonly learned: readonly Advice[];
  readonly hints: number;
  readonly stopwatch: Stopwatch;
}

/** Throws for a puzzle that doesn't have exactly one solution. */
export function begin(puzzle: string, recipe: Recipe | null = null): Progress {
  return unplayed(valuesOf(puzzle), valuesOf(onlySolution(puzzle)), recipe);
}

/** An empty grid, while the recipe's puzzle is being made. */
export function undealt(recipe: Recipe): Progress {
  const blanks = CELLS.map(() => 0);
  return unplayed(blanks, blanks, recipe);
}

function unplayed(givens: Values, solution: Values, recipe: Recipe | null): Progress {
  const start = {
    moves: [],
    cursor: 0,
    advice: null,
    learned: [],
    hints: 0,
    stopwatch: stoppedAt(0),
  };
  return { givens, solution, recipe, ...sheetAfter(givens, []), ...start };
}

function sheetAfter(givens: Values, moves: readonly Move[]): Sheet {
  const values = [...givens];
  const marks = givens.map(() => 0);
  for (const [type, cell, digit] of moves) {
    if (type === 'mark') {
      marks[cell] = (marks[cell] as DigitSet) ^ setOf(digit);
      values[cell] = 0;
    } else if (digit) {
      values[cell] = digit;
      for (const peer of peersOf(cell)) marks[peer] = (marks[peer] as DigitSet) & ~setOf(digit);
    } else if (values[cell]) {
      // Erasing takes the digit first, which uncovers the marks under it.
      values[cell] = 0;
    } else {
      marks[cell] = 0;
    }
  }
  return { values, marks };
}

/** The game with the first `cursor` of these moves made. */
export function withMoves(progress: Progress, moves: readonly Move[], cursor: number): Progress {
  const sheet = sheetAfter(progress.givens, moves.slice(0, cursor));
  // What hints explained may rest on a digit that has now gone.
  const hasLostDigit = progress.values.some(
    (digit, cell) => digit && digit !== sheet.values[cell] && digit === progress.solution[cell],
  );
  return {
    ...progress,
    ...sheet,
    moves,
    cursor,
    advice: null,
    learned: hasLostDigit ? [] : progress.learned,
  };
}

export function canPlay({ givens }: Progress, [type, cell, digit]: Move): boolean {
  const least = type === 'mark' ? 1 : 0;
  return isInRange(cell, 0, 80) && givens[cell] === 0 && isInRange(digit, least, 9);
}

/** A move that changes nothing takes no place in the history. */
export function play(progress: Progress, move: Move): Progress {
  const [type, cell, digit] = move;
  const { values, marks, moves, cursor } = progress;
  if (type === 'enter' && values[cell] === digit && (digit || !marks[cell])) return progress;
  return withMoves(progress, [...moves.slice(0, cursor), move], cursor + 1);
}

export function hint(progress: Progress): Progress {
  const { values, solution, learned, hints } = progress;
  const advice = adviceFor(values, solution, learned);
  return {
    ...progress,
    advice,
    learned: advice.removals ? [...learned, advice] : learned,
    hints: hints + 1,
  };
}

export function isSolved({ values, solution }: Progress): boolean {
  return values.every((digit, cell) => digit === solution[cell]);
}
