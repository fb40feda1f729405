import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { searchBands } from '../../../src/sudoku/core/band-search.ts';
import { valuesOf } from '../../../src/sudoku/core/grid.ts';
import { countSolutions, solve } from '../../../src/sudoku/core/index.ts';
import { searchWithLearning } from '../../../src/sudoku/core/learning-search.ts';
import { forAll } from '../../support/properties.js';
import { puzzle, solution } from '../puzzles.js';

const unitsOf = (cell) => [
  Math.floor(cell / 9),
  cell % 9,
  3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3),
];
const units = Array.from({ length: 81 }, (_, cell) => unitsOf(cell));
const fits = (values, cell, digit) =>
  values.every(
    (other, at) =>
      at === cell || other !== digit || units[at].every((unit, kind) => unit !== units[cell][kind]),
  );

/** Tries every digit in every blank. */
function plainCount(values) {
  const cell = values.indexOf(0);
  if (cell < 0) return 1;
  const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => fits(values, cell, digit));
  return digits.reduce((count, digit) => count + plainCount(values.with(cell, digit)), 0);
}

test('both solvers count as plain backtracking does', () => {
  const blanks = fc.shuffledSubarray([...Array(81).keys()], { minLength: 38, maxLength: 48 });
  const counts = new Set();
  forAll(
    [blanks, fc.nat(14)],
    (cells, stray) => {
      const values = valuesOf(solution).map((digit, cell) => (cells.includes(cell) ? 0 : digit));
      if (stray < 10) values[cells[0]] = stray;
      const isLegal = values.every((digit, cell) => !digit || fits(values, cell, digit));
      const expected = isLegal ? plainCount(values) : 0;
      assert.equal(countSolutions(values.join(''), 1e6), expected);
      assert.equal(searchWithLearning(values, 1e6).count, expected);
      counts.add(Math.min(expected, 2));
    },
    150,
  );
  assert.equal(counts.size, 3, 'the grids should have none, one and several solutions');
});

test('a solution keeps the givens and breaks no rule', () => {
  for (const start of [puzzle, '.'.repeat(81)]) {
    const values = valuesOf(solve(start));
    assert.match(values.join(''), new RegExp(start));
    assert.ok(values.every((digit, cell) => digit && fits(values, cell, digit)));
  }
  assert.equal(countSolutions('.'.repeat(81), 1000), 1000);
});

test('a nearly empty grid that defeats guessing is still found unsolvable', () => {
  // 1, 2 and 3 are kept out of all but two cells of the last box.
  const rows = [
    '......1..',
    '......2..',
    '......3..',
    '.......2.',
    '.......3.',
    '.......1.',
    '.........',
    '.........',
    '........4',
  ];
  const hopeless = rows.join('');
  assert.equal(searchBands(valuesOf(hopeless), 1), null);
  assert.deepEqual([solve(hopeless), countSolutions(hopeless, 2)], [null, 0]);
});

test('anything but 81 cells is refused', () => {
  for (const text of [puzzle.slice(1), puzzle.replace('.', 'x'), undefined])
    assert.throws(() => solve(text), RangeError);
  assert.throws(() => countSolutions(puzzle, 0), /at least 1/);
});
