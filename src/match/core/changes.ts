import { type ChangeOf, type StateChange, stateChanges } from '../../common/changes.js';
import type { Cell } from '../../common/grid.js';
import type { FailReason } from './limits.js';
import type { AttemptView, MatchState, View } from './view.js';

export interface ClearDetail {
  readonly elapsedMs: number;
  readonly attempts: number;
  readonly misses: number;
  readonly hints: number;
  readonly seed: number;
}

export interface ChangeDetails {
  deal: { readonly seed: number };
  'tile-activate': Cell;
  'tile-deactivate': Cell;
  attempt: AttemptView;
  hint: { readonly tiles: readonly Cell[] };
  'state-change': StateChange<MatchState>;
  clear: ClearDetail;
  fail: { readonly reason: FailReason; readonly pairsLeft: number };
  exit: null;
}

export type Change = ChangeOf<ChangeDetails>;

const isSameCell = (a: Cell, b: Cell | undefined): boolean =>
  a.row === b?.row && a.column === b.column;

/**
 * What one event did, in the order that players are told. Comparing settled views hides the
 * in-between snapshots that the two machines pass through.
 */
export function changesBetween(before: View, after: View): Change[] {
  const changes: Change[] = [];
  const { state, lastAttempt, elapsedMs, attempts, misses, hints, seed } = after;
  if (lastAttempt && attempts > before.attempts) {
    changes.push(
      ['tile-activate', lastAttempt.second],
      ['tile-deactivate', lastAttempt.first],
      ['tile-deactivate', lastAttempt.second],
      ['attempt', lastAttempt],
    );
  } else if (after.active && !isSameCell(after.active, before.active)) {
    changes.push(['tile-activate', after.active]);
  } else if (before.active && !after.active) {
    changes.push(['tile-deactivate', before.active]);
  }
  if (hints > before.hints) changes.push(['hint', { tiles: after.hinted }]);
  if (state !== before.state) {
    changes.push(['state-change', { state, previous: before.state }]);
    if (state === 'cleared') changes.push(['clear', { elapsedMs, attempts, misses, hints, seed }]);
    if (after.failure)
      changes.push(['fail', { reason: after.failure, pairsLeft: after.pairsLeft }]);
    if (state === 'exit') changes.push(['exit', null]);
  }
  return changes;
}

/** What a page is told when another game takes the board. A restored win is not a new win. */
export function changesOnDeal(before: View | undefined, { seed, state }: View): Change[] {
  const changes: Change[] = before?.active ? [['tile-deactivate', before.active]] : [];
  return [...changes, ['deal', { seed }], ...stateChanges(before?.state ?? 'idle', state)];
}
