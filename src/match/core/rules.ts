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
}

export function begin(deal: Deal): Progress {
  return { deal, board: dealBoard(deal), attempts: [] };
}

export function attempt(
  { deal, board, attempts }: Progress,
  first: number,
  second: number,
  elapsedMs: number,
): Progress {
  const matched = board.cards[first]?.face === board.cards[second]?.face;
  return {
    deal,
    board: matched ? withMatched(board, first, second) : board,
    attempts: [...attempts, { first, second, matched, elapsedMs }],
  };
}
