import { isInRange } from '../../common/numbers.js';
import { checkedField, checkSave, checkVersion } from '../../common/saves.js';
import { elapsed, stoppedAt } from '../../common/stopwatch.js';
import { checkRecipe, type Recipe } from './generator.js';
import { textOf } from './grid.js';
import {
  begin,
  canPlay,
  isSolved,
  type Move,
  type Progress,
  type SudokuState,
  withMoves,
} from './rules.js';

const VERSION = 1;
const MAX_MOVES = 100_000;

export interface SudokuSave {
  readonly version: number;
  readonly puzzle: string;
  readonly recipe: Recipe | null;
  readonly state: SudokuState;
  readonly elapsedMs: number;
  readonly moves: readonly Move[];
  readonly cursor: number;
  readonly hints: number;
}

export interface Position {
  readonly progress: Progress;
  readonly state: SudokuState;
}

export function saveOf({ state, progress }: Position, now: number): SudokuSave {
  const { givens, recipe, stopwatch, moves, cursor, hints } = progress;
  return {
    version: VERSION,
    puzzle: textOf(givens),
    recipe,
    state,
    elapsedMs: elapsed(stopwatch, now),
    moves,
    cursor,
    hints,
  };
}

/** Throws an error that names what is wrong with the save. */
export function loadSave(data: unknown): Position {
  checkVersion(data, VERSION);
  const { state, elapsedMs, moves, cursor, hints } = data;
  const recipe =
    data.recipe === null ? null : checkedField('recipe', () => checkRecipe(data.recipe as object));
  const start = checkedField('puzzle', () => begin(data.puzzle as string, recipe));
  const isMove = (move: unknown): move is Move =>
    Array.isArray(move) &&
    ['enter', 'mark'].includes(move[0]) &&
    canPlay(start, [move[0], move[1], move[2]]);
  checkSave(Array.isArray(moves) && moves.length <= MAX_MOVES && moves.every(isMove), 'moves');
  checkSave(isInRange(cursor, 0, moves.length), 'cursor');
  checkSave(isInRange(elapsedMs, 0, Number.MAX_SAFE_INTEGER), 'elapsedMs');
  checkSave(isInRange(hints, 0, Number.MAX_SAFE_INTEGER), 'hints');
  const copies = moves.map(([type, cell, digit]): Move => [type, cell, digit]);
  const progress = withMoves({ ...start, hints, stopwatch: stoppedAt(elapsedMs) }, copies, cursor);
  const isFresh = state === 'idle' && !moves.length && !elapsedMs;
  checkSave(
    isSolved(progress) ? state === 'won' : isFresh || state === 'running' || state === 'paused',
    'state',
  );
  return { progress, state: state as SudokuState };
}
