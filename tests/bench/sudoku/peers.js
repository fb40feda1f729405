import { DancingLinks } from 'dancing-links';
// GPL, so it is only ever run here, and never shipped.
import Qqwing from 'qqwing';
import { boxOf, CELLS, columnOf, peersOf, rowOf } from '../../../src/sudoku/core/grid.ts';

/** As exact cover, leaving out the digits that a given rules out: the quickest way that we found. */
export function solveWithDancingLinks(puzzle) {
  const solver = new DancingLinks().createSolver({ columns: 324 });
  for (const cell of CELLS) {
    let taken = 0;
    for (const peer of peersOf(cell)) taken |= 1 << puzzle[peer];
    for (let digit = 1; digit <= 9; digit++) {
      if (puzzle[cell] === '.' ? (taken >> digit) & 1 : digit !== Number(puzzle[cell])) continue;
      const units = [80 + 9 * rowOf(cell), 161 + 9 * columnOf(cell), 242 + 9 * boxOf(cell)];
      solver.addSparseConstraint(10 * cell + digit, [
        cell,
        units[0] + digit,
        units[1] + digit,
        units[2] + digit,
      ]);
    }
  }
  const digits = [];
  for (const { data } of solver.findOne()[0] ?? []) digits[Math.floor(data / 10)] = data % 10;
  return digits.join('') || null;
}

/** One puzzle of whatever difficulty comes. Asking it for a certain one would take several. */
export function generateWithQqwing() {
  new Qqwing().generatePuzzle();
}
