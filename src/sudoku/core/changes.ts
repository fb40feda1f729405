import { type Cell, cellAt } from '../../common/grid.js';
import { CELLS } from './grid.js';
import type { SudokuState, View } from './view.js';

export interface ChangeDetails {
  deal: { readonly seed: number | null };
  change: Cell & { readonly digit: number };
  'state-change': { readonly state: SudokuState; readonly previous: SudokuState };
  win: { readonly elapsedMs: number; readonly hints: number };
}

export type Change = {
  [Name in keyof ChangeDetails]: [name: Name, detail: ChangeDetails[Name]];
}[keyof ChangeDetails];

function stateChange(previous: SudokuState, state: SudokuState): Change[] {
  return state === previous ? [] : [['state-change', { state, previous }]];
}

export function changesBetween(before: View, { state, values, elapsedMs, hints }: View): Change[] {
  const changes = CELLS.filter((cell) => values[cell] !== before.values[cell]).map(
    (cell): Change => ['change', { ...cellAt(cell, 9), digit: values[cell] as number }],
  );
  changes.push(...stateChange(before.state, state));
  if (state === 'won') changes.push(['win', { elapsedMs, hints }]);
  return changes;
}

/** A restored win is not a new win. */
export function changesOnDeal(before: View | undefined, { recipe, state }: View): Change[] {
  return [['deal', { seed: recipe?.seed ?? null }], ...stateChange(before?.state ?? 'idle', state)];
}
