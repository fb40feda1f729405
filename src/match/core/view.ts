import type { SnapshotFrom } from 'xstate';
import { type Cell, cellAt } from '../../common/grid.js';
import type { Pair } from '../../deck/pairs.js';
import type { Side } from '../../deck/sides.js';
import { isInPlay, pairsLeft } from './board.js';
import { type FailReason, failureOf, playedMs } from './limits.js';
import type { Line } from './lines.js';
import type { Verdict } from './rules.js';
import type { sessionMachine } from './session-machine.js';
import { type Turns, turnsOf } from './turns.js';
import { variantOf } from './variants.js';

export type MatchState = 'idle' | 'running' | 'paused' | 'cleared' | 'exit';

export interface Tile extends Cell {
  /** The number that a pair shares, or `null` while hidden. */
  readonly face: number | null;
  readonly active: boolean;
  readonly matched: boolean;
  /** Only on a custom tile that is face up. */
  readonly content?: Side | undefined;
  /** Only on a tile that a hint has marked. */
  readonly hinted?: boolean | undefined;
}

export interface AttemptView {
  readonly first: Cell;
  readonly second: Cell;
  readonly matched: boolean;
}

/** One moment of a game as plain data: all that an element needs to draw it. */
export interface View extends Turns {
  readonly state: MatchState;
  readonly seed: number;
  readonly variant: string;
  readonly pairs: readonly Pair[] | undefined;
  readonly tiles: readonly Tile[];
  readonly active: Cell | undefined;
  readonly hinted: readonly Cell[];
  readonly lastAttempt: AttemptView | undefined;
  readonly verdict: Verdict | undefined;
  readonly line: Line | undefined;
  readonly pairsLeft: number;
  readonly attempts: number;
  readonly misses: number;
  readonly hints: number;
  readonly elapsedMs: number;
  /** In seconds. */
  readonly timeLimit: number | undefined;
  readonly attemptsLeft: number | undefined;
  /** The limit that ended the game. */
  readonly failure: FailReason | undefined;
}

type Snapshot = SnapshotFrom<typeof sessionMachine>;

export function stateOf({ value }: Snapshot): MatchState {
  return typeof value === 'string' ? value : value.playing;
}

function pickedOf({ children }: Snapshot): readonly number[] {
  return children.selection?.getSnapshot().context.picked ?? [];
}

export function activeOf(snapshot: Snapshot): number | null {
  const [first = null, second] = pickedOf(snapshot);
  return second === undefined && isInPlay(snapshot.context.board, first) ? first : null;
}

/** Hides every face while the clock waits. */
export function concealed(view: View): View {
  if (view.state !== 'idle' && view.state !== 'paused') return view;
  return {
    ...view,
    tiles: view.tiles.map((tile) => ({ ...tile, face: null, content: undefined })),
  };
}

/** With `conceal`, no face shows while the clock waits. */
export function viewOf(snapshot: Snapshot, now: number, conceal = false): View {
  const { deal, board, attempts, hints, hinted } = snapshot.context;
  const state = stateOf(snapshot);
  const picked = pickedOf(snapshot);
  const active = activeOf(snapshot);
  const last = attempts.at(-1);
  const isFaceUp = !variantOf(deal).revealMs;
  const cell = (index: number): Cell => cellAt(index, board.columns);
  const tiles = board.cards.map(({ face, content, matched = false }, index): Tile => {
    const { row, column } = cell(index);
    const isShown = isFaceUp || matched || picked.includes(index);
    return {
      row,
      column,
      face: isShown ? face : null,
      active: index === active,
      matched,
      content: isShown ? content : undefined,
      hinted: hinted.includes(index) || undefined,
    };
  });
  const view = {
    state,
    seed: deal.seed,
    variant: deal.variant,
    pairs: deal.pairs,
    tiles,
    active: active === null ? undefined : cell(active),
    hinted: hinted.map(cell),
    lastAttempt: last && {
      first: cell(last.first),
      second: cell(last.second),
      matched: last.matched,
    },
    verdict: last?.verdict,
    line: last?.line,
    pairsLeft: pairsLeft(board),
    attempts: attempts.length,
    misses: attempts.filter(({ matched }) => !matched).length,
    hints,
    elapsedMs: playedMs(snapshot.context, now),
    timeLimit: deal.timeLimit,
    attemptsLeft: deal.attemptLimit && deal.attemptLimit - attempts.length,
    failure: state === 'exit' ? failureOf(snapshot.context, now) : undefined,
    ...turnsOf(snapshot.context),
  };
  return conceal ? concealed(view) : view;
}
