import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createActor } from 'xstate';
import { digitsIn, textOf } from '../../../src/sudoku/core/grid.ts';
import { begin, countSolutions, solve, sudokuMachine } from '../../../src/sudoku/core/index.ts';
import { hint, isSolved, isWrong, play } from '../../../src/sudoku/core/rules.ts';
import { loadSave, saveOf } from '../../../src/sudoku/core/save.ts';
import { forAll } from '../../support/properties.js';
import { puzzle, solution } from '../puzzles.js';

/** With every 1 and 2 blank, the two digits can change places. */
const swappable = solution.replace(/[12]/g, '.');
const swapped = solution.replace(/[12]/g, (digit) => 3 - digit);
const blanks = [...swappable].flatMap((digit, cell) => (digit === '.' ? cell : []));

function filledWith(digitAt) {
  const actor = createActor(sudokuMachine, { input: begin(swappable) }).start();
  for (const cell of blanks) actor.send({ type: 'enter', cell, digit: +digitAt(cell), at: 0 });
  return actor.getSnapshot();
}

test('either solution wins with no entry called wrong, and its save opens as won', () => {
  for (const grid of [solution, swapped]) {
    const { value: state, context: progress } = filledWith((cell) => grid[cell]);
    assert.equal(loadSave(saveOf({ state, progress }, 0)).state, 'won');
    assert.ok(blanks.every((cell) => !isWrong(progress, cell)));
  }
});

test('a full grid with a clash does not win', () => {
  assert.equal(filledWith((cell) => (cell < 9 ? swapped : solution)[cell]).value, 'running');
});

test('a hint blames the newer of two entries that no solution has together', () => {
  const ones = blanks.filter((cell) => cell < 9);
  for (const cells of [ones, ones.toReversed()]) {
    const played = cells.reduce((game, cell) => play(game, ['enter', cell, 1]), begin(swappable));
    const { technique, cells: blamed } = hint(played).advice;
    assert.deepEqual([technique, blamed], ['mistake', [cells[1]]]);
  }
});

test('after any entries, hints fault only a dead end, and lead to a win', () => {
  const entry = fc.tuple(fc.nat(80), fc.integer({ min: 1, max: 9 }));
  const followHints = (end, entries) => {
    const sparse = puzzle.slice(0, end).padEnd(81, '.');
    assert.equal(countSolutions(sparse), 2);
    let game = entries
      .filter(([cell]) => sparse[cell] === '.')
      .reduce((before, move) => play(before, ['enter', ...move]), begin(sparse));
    for (let hints = 0; !isSolved(game); hints++) {
      assert.ok(hints < 500, 'the hints go round in a circle');
      game = hint(game);
      const { technique, cells, digits, removals } = game.advice;
      const isMistake = technique === 'mistake';
      assert.equal(isMistake, solve(textOf(game.values)) === null);
      if (!removals) game = play(game, ['enter', cells[0], isMistake ? 0 : digitsIn(digits)[0]]);
    }
  };
  forAll([fc.integer({ min: 2, max: 45 }), fc.array(entry, { maxLength: 12 })], followHints, 30);
});
