import { type Found, searchBands } from './band-search.js';
import { textOf, type Values, valuesOf } from './grid.js';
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
