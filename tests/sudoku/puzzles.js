import { generate, solve } from '../../src/sudoku/core/index.ts';

/** Made by this project's generator, so that the tests carry no one else's puzzles. */
export const puzzle = generate({ seed: 2018, difficulty: 'easy' });
export const solution = solve(puzzle);
