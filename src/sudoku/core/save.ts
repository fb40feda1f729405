import { isInRange } from '../../common/numbers.js';
import { checkedField, checkSave, checkVersion } from '../../common/saves.js';
import { elapsed, stoppedAt } from '../../common/stopwatch.js';
import { checkRecipe, type Recipe } from './generator.js';
import { textOf } from './grid.js';
import { MAX_MOVES, type Move } from './moves.js';
import {
  begin,
  isSolved,
  isWellFormed,
  type Progress,
  type SudokuState,
  withMoves,
} from './rules.js';

const VERSION = 1;
const MAX_COUNT = Number.MAX_SAFE_INTEGER;
const MAX_REPLACED = 10;

export interface SudokuSave {
  readonly version: number;
  readonly puzzle: string;
  readonly recipe: Recipe | null;
  readonly state: SudokuState;
  readonly elapsedMs: number;
  readonly moves: readonly Move[];
  readonly cursor: number;
  readonly hints: number;
  /** Absent until the first hint. */
  readonly hinted?: readonly string[];
  /** Absent unless undo can bring back another puzzle. */
  readonly replaced?: SudokuSave;
}

export interface Replacing {
  /** The half-finished puzzle that this one replaced. It holds the one before it in turn. */
  readonly replaced: SudokuSave | null;
}

export interface Position {
  readonly progress: Progress & Replacing;
  readonly state: SudokuState;
}

/** Undo goes back to the replaced puzzle once it has taken back every move in this one. */
export function canBringBack({ replaced, cursor }: Position['progress']): boolean {
  return replaced !== null && !cursor;
}

export function saveOf({ state, progress }: Position, now: number): SudokuSave {
  const { givens, recipe, stopwatch, moves, cursor, hints, hinted, replaced } = progress;
  return {
    version: VERSION,
    puzzle: textOf(givens),
    recipe,
    state,
    elapsedMs: Math.min(elapsed(stopwatch, now), MAX_COUNT),
    moves,
    cursor,
    hints: Math.min(hints, MAX_COUNT),
    ...(hinted.length > 0 && { hinted: hinted.slice(-MAX_MOVES) }),
    ...(replaced && { replaced }),
  };
}

/** Throws an error that names what is wrong with the save. */
export function loadSave(data: unknown): Position {
  return loadPosition(data, MAX_REPLACED);
}

function loadPosition(data: unknown, room: number): Position {
  checkVersion(data, VERSION);
  const { state, elapsedMs, moves, cursor, hints, hinted = [] } = data;
  const recipe =
    data.recipe === null ? null : checkedField('recipe', () => checkRecipe(data.recipe as object));
  const start = checkedField('puzzle', () => begin(data.puzzle as string, recipe));
  const isMove = (move: unknown): move is Move =>
    Array.isArray(move) &&
    ['enter', 'mark'].includes(move[0]) &&
    isWellFormed(start, [move[0], move[1], move[2]]);
  checkSave(isListOf(moves, isMove), 'moves');
  checkSave(isInRange(cursor, 0, moves.length), 'cursor');
  checkSave(isInRange(elapsedMs, 0, MAX_COUNT), 'elapsedMs');
  checkSave(isInRange(hints, 0, MAX_COUNT), 'hints');
  checkSave(
    isListOf(hinted, (name) => typeof name === 'string'),
    'hinted',
  );
  const copies = moves.map(([type, cell, digit]): Move => [type, cell, digit]);
  const progress = withMoves(
    { ...start, hints, hinted: [...hinted], stopwatch: stoppedAt(elapsedMs) },
    copies,
    cursor,
  );
  const isFresh = state === 'idle' && !moves.length && !elapsedMs;
  checkSave(
    isSolved(progress) ? state === 'won' : isFresh || state === 'running' || state === 'paused',
    'state',
  );
  const replaced = checkedField('replaced', () => loadReplaced(data.replaced, room));
  return { progress: { ...progress, replaced }, state: state as SudokuState };
}

/** Keeps the latest `room` puzzles, so that a save can't grow without end. */
export function loadReplaced(data: unknown, room = MAX_REPLACED): SudokuSave | null {
  if (data === undefined || data === null || !room) return null;
  const position = loadPosition(data, room - 1);
  checkSave(position.state !== 'won', 'state');
  return saveOf(position, 0);
}

function isListOf<Item>(list: unknown, isItem: (item: unknown) => item is Item): list is Item[] {
  // Spread, because `every` passes over holes.
  return Array.isArray(list) && list.length <= MAX_MOVES && [...list].every(isItem);
}
