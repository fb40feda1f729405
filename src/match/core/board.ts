/** What one tile of a custom pair shows. */
export type Side = string | { readonly image: string; readonly alt: string };

export interface Card {
  /** Cards match when they share this number. */
  readonly face: number;
  /** With none, the face is a colour. */
  readonly content?: Side;
  readonly matched?: boolean;
}

export interface Board {
  readonly columns: number;
  /** Row by row. With custom pairs the last row may be short. */
  readonly cards: readonly Card[];
}

export function isInPlay(board: Board, index: number): boolean {
  const card = board.cards[index];
  return card !== undefined && !card.matched;
}

export function pairsLeft(board: Board): number {
  return board.cards.filter((card) => !card.matched).length / 2;
}

export function withMatched(board: Board, first: number, second: number): Board {
  const cards = board.cards.map((card, index) =>
    index === first || index === second ? { ...card, matched: true } : card,
  );
  return { ...board, cards };
}
