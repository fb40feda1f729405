import { type ChangeOf, type StateChange, stateChanges } from '../../common/changes.js';
import { type Cell, cellAt } from '../../common/grid.js';
import { CELLS } from './grid.js';
import type { SudokuState } from './rules.js';
import type { View } from './view.js';

export interface ChangeDetails {
  deal: { readonly seed: number | null };
  change: Cell & { readonly digit: number };
  'state-change': StateChange<SudokuState>;
  win: { readonly elapsedMs: number; readonly hints: number };
}

export type Change = ChangeOf<ChangeDetails>;

export function changesBetween(before: View, after: View): Change[] {
  if (after.givens !== before.givens) return changesOnDeal(before, after);
  const { state, values, elapsedMs, hints } = after;
  const changes = CELLS.filter((cell) => values[cell] !== before.values[cell]).map(
    (cell): Change => ['change', { ...cellAt(cell, 9), digit: values[cell] as number }],
  );
  changes.push(...stateChanges(before.state, state));
  if (state === 'won') changes.push(['win', { elapsedMs, hints }]);
  return changes;
}

/** A restored win is not a new win. */
export function changesOnDeal(before: View | undefined, { recipe, state }: View): Change[] {
  return [
    ['deal', { seed: recipe?.seed ?? null }],
    ...stateChanges(before?.state ?? 'idle', state),
  ];
}
