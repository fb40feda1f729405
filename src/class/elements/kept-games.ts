// The reports of a teacher's games, which stay in her browser after their rooms have gone.
import { inStorage, parseStored } from '../../dom/storage.js';
import { checkKeptGame, type KeptGame } from '../core/report.js';

/** Each game has a key of its own, so that two tabs and a damaged one cost no other. */
export class KeptGames {
  readonly #prefix: string;
  /** The text of each, with what it was read as. */
  #read = new Map<string, KeptGame | undefined>();

  constructor(server: string) {
    this.#prefix = `match-game-report ${server} `;
  }

  /** The latest first. One that is damaged or newer is passed over, and stays. */
  list(): KeptGame[] {
    const texts = this.#texts();
    this.#read = new Map(texts.map((text) => [text, this.#read.get(text) ?? readable(text)]));
    return [...this.#read.values()]
      .filter((game) => game !== undefined)
      .sort((a, b) => b.playedAt - a.playedAt);
  }

  has({ room, heat }: KeptGame): boolean {
    return this.list().some((game) => game.room === room && game.heat === heat);
  }

  /** Throws a `GameError` if storage is full or blocked. */
  keep(game: KeptGame): void {
    inStorage((storage) => {
      const key = this.#keyOf(game);
      const old = storage.getItem(key);
      const known = old === null ? game : readable(old);
      if (known) storage.setItem(key, JSON.stringify({ ...game, playedAt: known.playedAt }));
    });
  }

  /** With no `heat`, all of the room's. */
  remove({ room, heat }: { room: string; heat?: number }): void {
    for (const game of this.list()) {
      if (game.room === room && (heat ?? game.heat) === game.heat)
        inStorage((storage) => storage.removeItem(this.#keyOf(game)));
    }
  }

  #keyOf({ room, heat }: KeptGame): string {
    return `${this.#prefix}${room} ${heat}`;
  }

  #texts(): string[] {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
      return keys.map((key) => localStorage.getItem(key) ?? '');
    } catch {
      return [];
    }
  }
}

function readable(text: string): KeptGame | undefined {
  try {
    return checkKeptGame(parseStored(text));
  } catch {
    return undefined;
  }
}
