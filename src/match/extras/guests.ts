// A game has one host at a time, and both a friend's link and a race may want it.
import type { MatchGame, MatchHost } from '../index.js';

export type Guest = 'link' | 'race';

const guests = new WeakMap<MatchGame, Guest>();

/** Whose board the game shows, or `undefined` for the player's own. */
export function guestIn(game: MatchGame): Guest | undefined {
  return guests.get(game);
}

export function hostGuest(game: MatchGame, guest: Guest, board: MatchHost): void {
  // First, because the game's listeners ask while it deals.
  guests.set(game, guest);
  game.host(board);
}

/** Brings the player's own game back, unless another guest has taken this one's place. */
export function endGuest(game: MatchGame, guest: Guest): void {
  if (guests.get(game) !== guest) return;
  guests.delete(game);
  game.host(null);
}
