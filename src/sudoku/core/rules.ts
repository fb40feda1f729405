import { isInRange } from '../../common/numbers.js';
import { type Stopwatch, stoppedAt } from '../../common/stopwatch.js';
import type { Recipe } from './generator.js';
import { CELLS, clashesOf, type Values, valuesOf } from './grid.js';
import { type Advice, adviceFor, nameOf } from './hints.js';
import { type Move, type Sheet, sheetAfter, withinLimit } from './moves.js';
import { findSolutions, onlySolution } from './solver.js';

export type SudokuState = 'idle' | 'running' | 'paused' | 'won';

export interface Progress extends Sheet {
  readonly givens: Values;
  /** `null` if there are several, and then only the rules can fault an entry. */
  readonly solution: Values | null;
  /** `null` for an imported puzzle. */
  readonly recipe: Recipe | null;
  readonly moves: readonly Move[];
  /** How many of `moves` are on the sheet. The rest can be redone. */
  readonly cursor: number;
  /** The hint on show, until the next move. */
  readonly advice: Advice | null;
  readonly learned: readonly Advice[];
  readonly hints: number;
  /** Names each hint that `hints` has counted, so that seeing one again is free. */
  readonly hinted: readonly string[];
  readonly stopwatch: Stopwatch;
}

/** Throws for a puzzle that can't be played. */
export function begin(puzzle: string, recipe: Recipe | null = null): Progress {
  const givens = valuesOf(puzzle);
  return unplayed(givens, onlySolution(givens), recipe);
}

/** An empty grid, while the recipe's puzzle is being made. */
export function undealt(recipe: Recipe): Progress {
  return unplayed(
    CELLS.map(() => 0),
    null,
    recipe,
  );
}

function unplayed(givens: Values, solution: Values | null, recipe: Recipe | null): Progress {
  const start = {
    moves: [],
    cursor: 0,
    advice: null,
    learned: [],
    hints: 0,
    hinted: [],
    stopwatch: stoppedAt(0),
  };
  return { givens, solution, recipe, ...sheetAfter(givens, []), ...start };
}

/** The game with the first `cursor` of these moves made. */
export function withMoves(progress: Progress, moves: readonly Move[], cursor: number): Progress {
  const sheet = sheetAfter(progress.givens, moves.slice(0, cursor));
  // What hints explained may rest on a digit that has now gone.
  const hasLostDigit = progress.values.some(
    (digit, cell) => digit && digit !== sheet.values[cell] && !isWrong(progress, cell),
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

export function isWellFormed({ givens }: Progress, [type, cell, digit]: Move): boolean {
  const least = type === 'mark' ? 1 : 0;
  return isInRange(cell, 0, 80) && givens[cell] === 0 && isInRange(digit, least, 9);
}

/** A pencil mark never takes the place of an entry. */
export function canPlay(progress: Progress, move: Move): boolean {
  const [type, cell] = move;
  return isWellFormed(progress, move) && !(type === 'mark' && progress.values[cell]);
}

/** A move that changes nothing takes no place in the history. */
export function play(progress: Progress, move: Move): Progress {
  const [type, cell, digit] = move;
  const { values, marks, moves, cursor } = progress;
  if (type === 'enter' && values[cell] === digit && (digit || !marks[cell])) return progress;
  const history = withinLimit(progress.givens, [...moves.slice(0, cursor), move]);
  return withMoves(progress, history, history.length);
}

export function hint(progress: Progress): Progress {
  const { values, solution, learned, hints, hinted } = progress;
  const advice = adviceFor(values, solution ?? nearestSolution(progress), learned);
  const name = nameOf(advice);
  return {
    ...progress,
    advice,
    learned: advice.removals ? [...learned, advice] : learned,
    ...(!hinted.includes(name) && { hints: hints + 1, hinted: [...hinted, name] }),
  };
}

/** Of several solutions, one that keeps each entry which the older ones leave room for. */
function nearestSolution({ givens, values, moves }: Progress): Values {
  const entries = moves.filter(([type, cell, digit]) => type === 'enter' && digit === values[cell]);
  const kept = [...givens];
  for (const cell of new Set(entries.map(([, cell]) => cell))) {
    kept[cell] = values[cell] as number;
    if (!findSolutions(kept, 1).first) kept[cell] = 0;
  }
  return findSolutions(kept, 1).first as Values;
}

export function isWrong({ values, solution }: Progress, cell: number): boolean {
  return solution !== null && values[cell] !== 0 && values[cell] !== solution[cell];
}

export function isSolved({ values }: Progress): boolean {
  return values.every((digit, cell) => digit && !clashesOf(values, cell).length);
}
