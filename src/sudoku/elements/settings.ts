import { GameError } from '../../common/game-error.js';
import { checkKeyword } from '../../dom/attributes.js';
import { randomSeed } from '../../dom/seeds.js';
import type { Keyed } from '../../dom/settings.js';
import { checkRecipe, type Recipe } from '../core/generator.js';
import { readPuzzle } from '../core/parse.js';
import { begin, type Progress } from '../core/rules.js';

export interface SudokuSettings extends Keyed {
  readonly recipe: Recipe;
  /** From `puzzle`, which wins over the recipe. */
  readonly imported?: Progress;
  readonly isFirstOfMany?: boolean;
}

/** Throws an error that names the first bad attribute. */
export function readSettings(
  game: Element & {
    seed: unknown;
    difficulty: string;
    puzzle: string | null;
  },
): SudokuSettings {
  checkKeyword(game, 'check', ['solution', 'rules']);
  const { seed, difficulty, puzzle } = game;
  const recipe = checkRecipe({ seed: seed ?? randomSeed(), difficulty });
  if (puzzle === null) return { key: `${difficulty} ${seed}`, recipe };
  try {
    const { puzzle: key, isFirstOfMany } = readPuzzle(puzzle);
    return { key, recipe, imported: begin(key), isFirstOfMany };
  } catch (error) {
    const { code, message } = error as GameError;
    const start = puzzle.slice(0, 200).trim().replace(/\s+/g, ' ');
    const shown = start.length > 20 ? `${start.slice(0, 20)}…` : start;
    throw new GameError(code, `puzzle="${shown}" is not allowed. ${message}`);
  }
}
