import { GameError } from '../../common/game-error.js';
import { type Found, searchBands } from './band-search.js';
import { CELLS, clashesOf, columnOf, rowOf, textOf, type Values, valuesOf } from './grid.js';
import { searchWithLearning } from './learning-search.js';

export function findSolutions(values: Values, limit: number): Found {
  return searchBands(values, limit) ?? searchWithLearning(values, limit);
}

/** A solution, or `null` if there is none. */
export function solve(puzzle: string): string | null {
  const { first } = findSolutions(valuesOf(puzzle), 1);
  return first && textOf(first);
}

/** How many solutions there are, counting no further than `limit`. */
export function countSolutions(puzzle: string, limit = 2): number {
  if (!(limit >= 1)) throw new RangeError(`The limit must be at least 1, not ${limit}.`);
  return findSolutions(valuesOf(puzzle), limit).count;
}

/** A puzzle's solution, or `null` if it has several. Throws an error that says why one can't be played. */
export function onlySolution(values: Values): Values | null {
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
  if (!values.some(Boolean)) throw new GameError('puzzle-ambiguous', 'The puzzle has no digit.');
  return count > 1 ? null : first;
}
