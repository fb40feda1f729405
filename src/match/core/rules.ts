import { type Stopwatch, stoppedAt } from '../../common/stopwatch.js';
import { type Board, withMatched } from './board.js';
import { type Deal, dealBoard } from './deal.js';

/** Two picks, as row-by-row indices, and what came of them. */
export interface Attempt {
  readonly first: number;
  readonly second: number;
  readonly matched: boolean;
  readonly elapsedMs: number;
}

/** A deal and what the player has done to it. */
export interface Progress {
  readonly deal: Deal;
  readonly board: Board;
  readonly attempts: readonly Attempt[];
  readonly stopwatch: Stopwatch;
}

export function begin(deal: Deal, elapsedMs = 0): Progress {
  return { deal, board: dealBoard(deal), attempts: [], stopwatch: stoppedAt(elapsedMs) };
}

export function attempt(
  progress: Progress,
  first: number,
  second: number,
  elapsedMs: number,
): Progress {
  const { board, attempts } = progress;
  const matched = board.cards[first]?.face === board.cards[second]?.face;
  return {
    ...progress,
    board: matched ? withMatched(board, first, second) : board,
    attempts: [...attempts, { first, second, matched, elapsedMs }],
  };
}
