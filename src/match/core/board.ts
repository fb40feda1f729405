import type { Side } from '../../deck/sides.js';

export interface DealtTile {
  /** Tiles match when they share this number. */
  readonly face: number;
  /** With none, the face is a colour. */
  readonly content?: Side | undefined;
  readonly matched?: boolean;
  /** It has no partner, so the board is clear without it. */
  readonly spare?: boolean;
}

export interface Board {
  readonly columns: number;
  /** Row by row. With custom pairs the last row may be short. */
  readonly cards: readonly DealtTile[];
}

export function isInPlay(board: Board, index: unknown): boolean {
  const tile = typeof index === 'number' ? board.cards[index] : undefined;
  return tile !== undefined && !tile.matched;
}

/** Whether these are two tiles that a player could pick together. */
export function canPair(board: Board, first: unknown, second: unknown): boolean {
  return first !== second && isInPlay(board, first) && isInPlay(board, second);
}

export function pairsLeft(board: Board): number {
  return board.cards.filter((tile) => !tile.matched && !tile.spare).length / 2;
}

export function withMatched(board: Board, first: number, second: number): Board {
  const cards = board.cards.map((tile, index) =>
    index === first || index === second ? { ...tile, matched: true } : tile,
  );
  return { ...board, cards };
}
