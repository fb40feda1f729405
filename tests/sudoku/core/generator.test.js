import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { digitsIn, setOf, valuesOf } from '../../../src/sudoku/core/grid.ts';
import { countSolutions, generate, grade } from '../../../src/sudoku/core/index.ts';
import { begin, hint, isSolved, play } from '../../../src/sudoku/core/rules.ts';
import { difficulties, techniques } from '../../../src/sudoku/core/techniques.ts';
import { anySeed, forAll } from '../../support/properties.js';
import { puzzle } from '../puzzles.js';

/** Follows hints to the end, checking each against the solution. Returns the techniques used. */
function followHints(text) {
  let progress = begin(text);
  const used = new Set();
  while (!isSolved(progress)) {
    progress = hint(progress);
    const { technique, cells, digits, removals } = progress.advice;
    used.add(technique);
    assert.ok(progress.hints < 400, 'hints should move on');
    for (const [cell, gone] of removals ?? [])
      assert.equal(gone & setOf(progress.solution[cell]), 0, technique);
    if (removals) continue;
    assert.deepEqual(digitsIn(digits), [progress.solution[cells[0]]], technique);
    progress = play(progress, ['enter', cells[0], progress.solution[cells[0]]]);
  }
  return used;
}

test('a seed keeps its puzzles for good', () => {
  assert.deepEqual(
    difficulties.map((difficulty) => generate({ seed: 2018, difficulty })),
    [
      '.4..7.19...6....7......56.821...3.....4...7.....8...256.35......9....8...27.8..4.',
      '.75......1..823...9....7.8..9...634...........514...6..4.1....9...962..8......17.',
      '.3..2.1....7.1..53...3.564..9.......4.1.5.2.9.......1..439.2...97..4.3....2.3..8.',
      '..4..256....3..7......673.9.8.1....3..95.61..1....9.4.6.274......3..8....982..4..',
    ],
  );
});

test('every puzzle has one solution, needs its own level of technique, and never a guess', () => {
  forAll(
    [anySeed, fc.constantFrom(...difficulties)],
    (seed, difficulty) => {
      const made = generate({ seed, difficulty });
      const used = followHints(made);
      assert.deepEqual(
        [countSolutions(made, 2), grade(made), used.has('reveal')],
        [1, difficulty, false],
      );
      assert.equal(techniques.findLast(({ name }) => used.has(name)).difficulty, difficulty);
      assert.ok(valuesOf(made).filter(Boolean).length < 41, 'mostly blank');
    },
    60,
  );
});

test('every technique is used, and none removes a true digit', () => {
  const used = [0, 1, 7, 11, 50, 75].flatMap((seed) => [
    ...followHints(generate({ seed, difficulty: 'expert' })),
  ]);
  assert.deepEqual([...new Set(used)].sort(), techniques.map(({ name }) => name).sort());
});

test('a puzzle beyond the techniques gets a revealed cell, and can still be finished', () => {
  const beyond =
    '4.5...........6..8..2....3....34..9..94...5......67....18.7.2..2..8....65.....1.7';
  assert.equal(grade(beyond), null);
  assert.ok(followHints(beyond).has('reveal'));
});

test('a wrong entry is pointed out before any step', () => {
  const start = begin(puzzle);
  const cell = puzzle.lastIndexOf('.');
  const { advice } = hint(play(start, ['enter', cell, (start.solution[cell] % 9) + 1]));
  assert.deepEqual([advice.technique, advice.cells], ['mistake', [cell]]);
});

test('bad settings are named', () => {
  assert.throws(
    () => generate({ seed: 1, difficulty: 'evil' }),
    /difficulty="evil".*easy, medium, hard, expert/,
  );
  assert.throws(() => generate({ seed: 0.5 }), /seed="0.5"/);
});
