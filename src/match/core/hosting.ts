import type { DealtTile } from './board.js';
import { checkDeal, type Deal } from './deal.js';
import { begin, type Progress } from './rules.js';
import { type MatchSave, type Position, replayed } from './save.js';

/** What a player does on a hosted board. Tiles count row by row. */
export type MatchStep =
  | { readonly type: 'attempt'; readonly first: number; readonly second: number }
  | { readonly type: 'hint'; readonly tile: number };

/** What a host, such as a lesson or a race, has a game show in place of the player's own board. */
export interface MatchHost
  extends Partial<Pick<MatchSave, 'attempts' | 'elapsedMs' | 'hints' | 'active'>> {
  readonly deal: Partial<Deal>;
  /** In place of those that the seed deals. */
  readonly tiles?: readonly DealtTile[] | undefined;
  onStep?(step: MatchStep): void;
  /** Whether picking this tile only moves the selection from the held one. */
  movesSelection?(held: number, picked: number): boolean;
  /** The player or the page has asked for another board. They get it only if the host lets go. */
  onNewGame?(): void;
}

/** A board that has been played on waits paused, and any other is idle. */
export function hostedPosition(host: MatchHost): Position {
  const { tiles, attempts = [], elapsedMs, hints, active = null } = host;
  const start = begin(checkDeal(host.deal), elapsedMs, hints);
  const board = { ...start.board, cards: tiles ?? start.board.cards };
  const state = elapsedMs || attempts.length || active !== null ? 'paused' : 'idle';
  // A host's tiles show the very sides of its pairs, which a checked copy would not be.
  const deal = tiles ? { ...start.deal, pairs: host.deal.pairs } : start.deal;
  return { progress: replayed({ ...start, deal, board }, attempts), state, active };
}

/** The attempt or the hint that a game has just taken. */
export function lastStep({ attempts, hinted: [tile] }: Progress): MatchStep {
  const { first = 0, second = 0 } = attempts.at(-1) ?? {};
  return tile === undefined ? { type: 'attempt', first, second } : { type: 'hint', tile };
}
