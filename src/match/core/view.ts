import type { SnapshotFrom } from 'xstate';
import { type Cell, cellAt } from '../../common/grid.js';
import { elapsed } from '../../common/stopwatch.js';
import { pairsLeft } from './board.js';
import type { sessionMachine } from './session-machine.js';

export type MatchState = 'idle' | 'running' | 'paused' | 'cleared' | 'exit';

export interface Tile extends Cell {
  /** The number that a pair shares, or `null` while hidden. */
  readonly face: number | null;
  readonly active: boolean;
  readonly matched: boolean;
}

export interface AttemptView {
  readonly first: Cell;
  readonly second: Cell;
  readonly matched: boolean;
}

/** One moment of a game as plain data: all that an element needs to draw it. */
export interface View {
  readonly state: MatchState;
  readonly seed: number;
  readonly tiles: readonly Tile[];
  readonly active: Cell | null;
  readonly lastAttempt: AttemptView | null;
  readonly pairsLeft: number;
  readonly attempts: number;
  readonly misses: number;
  readonly elapsedMs: number;
}

type Snapshot = SnapshotFrom<typeof sessionMachine>;

export function stateOf({ value }: Snapshot): MatchState {
  return (typeof value === 'string' ? value : value.playing) as MatchState;
}

export function activeOf({ children }: Snapshot): number | null {
  return children.selection?.getSnapshot().context.active ?? null;
}

export function viewOf(snapshot: Snapshot, now: number): View {
  const { context } = snapshot;
  const { board, attempts } = context;
  const active = activeOf(snapshot);
  const last = attempts.at(-1);
  const cell = (index: number): Cell => cellAt(index, board.columns);
  return {
    state: stateOf(snapshot),
    seed: context.deal.seed,
    tiles: board.cards.map(({ face, matched = false }, index) => {
      const { row, column } = cell(index);
      return { row, column, face, active: index === active, matched };
    }),
    active: active === null ? null : cell(active),
    lastAttempt: last
      ? { first: cell(last.first), second: cell(last.second), matched: last.matched }
      : null,
    pairsLeft: pairsLeft(board),
    attempts: attempts.length,
    misses: attempts.filter(({ matched }) => !matched).length,
    elapsedMs: elapsed(context.stopwatch, now),
  };
}
