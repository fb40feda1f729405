import type { Problem } from '../../common/game-error.js';
import { storageProblem } from '../../dom/storage.js';
import { hasPlayed } from '../../race/places.js';
import { type KeptGame, keptGameOf } from '../core/report.js';
import type { ClassView } from './class-game.js';
import type { KeptGames } from './kept-games.js';

/** Keeps the report of each game that a teacher's screen sees end, or that she leaves unfinished. */
export class ReportKeeper {
  problem: Problem | null = null;
  /** The room's games that are over, the latest first. */
  games: readonly KeptGame[] = [];
  #current: KeptGame | undefined;
  #from: readonly unknown[] = [];

  follow(store: KeptGames, view: ClassView | undefined, isLeaving = false): void {
    const { sight, deck, status } = view ?? {};
    const room = status?.seat?.room;
    this.games = [];
    if (sight?.role !== 'teacher' || !room) {
      this.problem = null;
      return;
    }
    const isDue =
      (sight.phase === 'over' || (isLeaving && sight.phase === 'racing')) &&
      (deck || !sight.hasDeck);
    const from = [room, sight.heat, sight.phase, sight.isCatchingUp, sight.pupils, sight.tally];
    if (isDue && from.some((each, at) => each !== this.#from[at])) {
      this.#from = from;
      this.#current = keptGameOf(sight, room, deck, Date.now() - sight.elapsedMs);
      this.#store(store, this.#current);
    }
    if (sight.phase !== 'over' && sight.phase !== 'lobby') return;
    const earlier = store.list().filter((game) => game.room === room && game.heat < sight.heat);
    this.games = isDue && this.#current ? [this.#current, ...earlier] : earlier;
  }

  #store(store: KeptGames, game: KeptGame): void {
    try {
      if (game.pupils.some(hasPlayed)) store.keep(game);
      else store.remove(game);
      this.problem = null;
    } catch (error) {
      this.problem = storageProblem(error);
    }
  }
}
