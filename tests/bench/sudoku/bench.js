import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { seededRandom, shuffled } from '../../../src/common/random.ts';
import { CELLS, valuesOf } from '../../../src/sudoku/core/grid.ts';
import { countSolutions, generate, grade, parse, solve } from '../../../src/sudoku/core/index.ts';
import { hardestTechnique } from '../../../src/sudoku/core/logic.ts';
import { difficulties, techniques } from '../../../src/sudoku/core/techniques.ts';
import { median, medians, printFigures, printTarget } from '../report.js';
import { generateWithQqwing, solveWithDancingLinks } from './peers.js';

function timed(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/** Expert puzzles with every spare given taken away. */
function ownPuzzles() {
  return Array.from({ length: 300 }, (_, seed) =>
    shuffled(CELLS, seededRandom(seed)).reduce(
      (puzzle, cell) => {
        const fewer = `${puzzle.slice(0, cell)}.${puzzle.slice(cell + 1)}`;
        return countSolutions(fewer) === 1 ? fewer : puzzle;
      },
      generate({ seed, difficulty: 'expert' }),
    ),
  );
}

async function solveAll(name, puzzles) {
  assert.deepEqual(puzzles.map(solve), puzzles.map(solveWithDancingLinks));
  const perSecond = (solver) => () => (1000 * puzzles.length) / timed(() => puzzles.map(solver));
  const rates = await medians(9, {
    ours: perSecond(solve),
    'dancing-links': perSecond(solveWithDancingLinks),
  });
  printFigures(`Puzzles solved a second, ${name}`, rates);
  printTarget('ours ÷ dancing-links', rates.ours / rates['dancing-links'], { atLeast: 3 });
}

/** For lines of the form `puzzle:count`. */
function checkCounts(name, lines) {
  const right = lines.filter(
    (line) => countSolutions(parse(line), 100_000) === Number(line.split(':')[1]),
  );
  console.log(`\nSolution counts, ${name}: ${right.length} of ${lines.length} right`);
  if (right.length < lines.length) process.exitCode = 1;
}

/** The sets are given easiest first. Compares every two puzzles from different sets. */
function compareGrades(sets) {
  const rankOf = (puzzle) => techniques.indexOf(hardestTechnique(valuesOf(puzzle))) + 1 || Infinity;
  console.log('\nOur grades');
  for (const { name, puzzles } of sets) {
    const grades = puzzles.map((puzzle) => grade(puzzle) ?? 'beyond');
    const counts = [...difficulties, 'beyond'].map(
      (level) => `${grades.filter((each) => each === level).length} ${level}`,
    );
    console.log(`  ${name.padEnd(26)}${counts.join(', ')}`);
  }
  const ranks = sets.map(({ puzzles }) => puzzles.map(rankOf));
  const tally = { 'same order': 0, tied: 0, 'opposite order': 0 };
  for (const [index, easier] of ranks.entries()) {
    for (const high of ranks.slice(index + 1).flat()) {
      for (const low of easier)
        tally[low < high ? 'same order' : low === high ? 'tied' : 'opposite order']++;
    }
  }
  const total = Object.values(tally).reduce((sum, count) => sum + count);
  printFigures(
    'Two puzzles from different sets, by hardest technique, %',
    Object.fromEntries(Object.entries(tally).map(([name, count]) => [name, (100 * count) / total])),
  );
}

function generateAll() {
  const times = (count, make) =>
    Array.from({ length: count }, (_, seed) => timed(() => make(seed)));
  const ours = difficulties.map((difficulty) => [
    difficulty,
    median(times(200, (seed) => generate({ seed, difficulty }))),
  ]);
  const qqwing = median(times(60, generateWithQqwing));
  printFigures('Median time to generate a puzzle, ms', {
    ...Object.fromEntries(ours),
    'qqwing, any difficulty': qqwing,
  });
  printTarget('our slowest ÷ qqwing', Math.max(...ours.map(([, ms]) => ms)) / qqwing, {
    atMost: 1,
  });
}

/** Each file has a puzzle a line. With several, easiest first, it also compares their grades. */
export async function run(...paths) {
  const sets = [];
  for (const path of paths) {
    const lines = readFileSync(path, 'utf8')
      .split(/\r?\n/)
      .filter((line) => /^\s*[^#\s]/.test(line));
    if (/^\S{81}:\d/.test(lines[0])) checkCounts(basename(path), lines);
    else sets.push({ name: basename(path), puzzles: lines.map(parse) });
  }
  if (!paths.length) sets.push({ name: 'made here', puzzles: ownPuzzles() });
  for (const { name, puzzles } of sets) await solveAll(name, puzzles);
  if (sets.length > 1) compareGrades(sets);
  generateAll();
}
