import type { SnapshotFrom } from 'xstate';
import { elapsed } from '../../common/stopwatch.js';
import type { Recipe } from './generator.js';
import { CELLS, clashesOf, digitsIn, type Values } from './grid.js';
import type { Advice } from './hints.js';
import { candidatesOf } from './logic.js';
import { isWrong, type Progress, type SudokuState } from './rules.js';
import { canBringBack } from './save.js';
import type { sudokuMachine } from './session-machine.js';

export interface SudokuCell {
  /** 0 for a blank. */
  readonly digit: number;
  readonly given?: boolean;
  /** Its digit stands again in its row, column or box. */
  readonly clash?: boolean;
  /** Its digit is not the solution's. */
  readonly wrong?: boolean;
  readonly marks?: readonly number[];
  /** Candidates that a hint has just ruled out. */
  readonly struck?: readonly number[];
  /** A hint is about this `cell`, or about a `unit` that holds it. */
  readonly lit?: 'cell' | 'unit' | undefined;
}

/** One moment of a game as plain data: all that an element needs to draw it. */
export interface View {
  readonly state: SudokuState;
  readonly recipe: Recipe | null;
  readonly givens: Values;
  readonly hasSeveralSolutions: boolean;
  readonly values: Values;
  readonly cells: readonly SudokuCell[];
  readonly lastCell: number | undefined;
  readonly advice: Advice | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly canBringBack: boolean;
  readonly hints: number;
  readonly elapsedMs: number;
}

/** `undefined` while the puzzle is being made. */
export function viewOf(
  { value: state, context }: SnapshotFrom<typeof sudokuMachine>,
  now: number,
): View | undefined {
  if (state === 'generating') return;
  const { recipe, values, advice, cursor, moves, hints, stopwatch } = context;
  return {
    state,
    recipe,
    givens: context.givens,
    hasSeveralSolutions: !context.solution,
    values,
    cells: cellsOf(context),
    lastCell: moves[cursor - 1]?.[1],
    advice,
    canUndo: state === 'running' && cursor > 0,
    canRedo: state === 'running' && cursor < moves.length,
    canBringBack: canBringBack(context),
    hints,
    elapsedMs: elapsed(stopwatch, now),
  };
}

function cellsOf(progress: Progress): SudokuCell[] {
  const { values, givens, marks, advice, learned } = progress;
  // A pattern makes sense only with its candidates on show, whatever the player has pencilled.
  const candidates = advice?.removals ? candidatesOf(values) : [];
  const removedAt = (cell: number, steps: readonly Advice[]): number =>
    steps
      .flatMap(({ removals = [] }) => removals)
      .reduce((set, [at, gone]) => (at === cell ? set | gone : set), 0);
  return CELLS.map((cell) => {
    const isInPattern = advice?.cells.includes(cell);
    const isInUnit = advice?.units.some(({ cells }) => cells.includes(cell));
    const pattern =
      isInPattern && advice?.removals && (candidates[cell] ?? 0) & ~removedAt(cell, learned);
    return {
      digit: values[cell] as number,
      given: givens[cell] !== 0,
      clash: clashesOf(values, cell).length > 0,
      wrong: isWrong(progress, cell),
      marks: values[cell] ? [] : digitsIn(pattern || (marks[cell] as number)),
      struck: digitsIn(advice ? removedAt(cell, [advice]) : 0),
      lit: isInPattern ? 'cell' : isInUnit ? 'unit' : undefined,
    };
  });
}
