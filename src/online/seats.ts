import { checkSave, checkVersion } from '../common/saves.js';
import { parseStored } from '../dom/storage.js';

const VERSION = 1;
const KEPT_SEATS = 50;

export interface Seat {
  readonly room: string;
  readonly name: string;
  readonly token: string;
  /** The element that is sitting in it, or `null` once the player has left. */
  readonly place: string | null;
}

interface Stored {
  readonly version: number;
  readonly players: readonly Pick<Seat, 'name' | 'token'>[];
  /** Newest first. */
  readonly seats: readonly Seat[];
}

const nothing: Stored = { version: VERSION, players: [], seats: [] };

/**
 * The names and rooms that this browser holds on one server. A tab's own seats come first, so each
 * tab returns to its own game. Where storage fails or can't be read, they last for the visit.
 */
export class Seats {
  readonly #key: string;
  #unstored = nothing;

  constructor(server: string) {
    this.#key = `match-game ${server}`;
  }

  get lastName(): string {
    return this.#all().flatMap(({ players }) => players)[0]?.name ?? '';
  }

  tokenFor(name: string): string | undefined {
    const fold = (text: string): string =>
      text.normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();
    return this.#all()
      .flatMap(({ players }) => players)
      .find((player) => fold(player.name) === fold(name))?.token;
  }

  find(isWanted: (seat: Seat) => boolean): Seat | undefined {
    return this.#all()
      .flatMap(({ seats }) => seats)
      .find(isWanted);
  }

  keepPlayer(player: Pick<Seat, 'name' | 'token'>): void {
    this.#update((stored) => ({
      ...stored,
      players: [player, ...stored.players.filter(({ name }) => name !== player.name)],
    }));
  }

  keepSeat(seat: Seat): void {
    this.#update((stored) => {
      const others = stored.seats
        .filter(({ room, name }) => room !== seat.room || name !== seat.name)
        .map((other) => (other.place === seat.place ? { ...other, place: null } : other));
      return { ...stored, seats: [seat, ...others].slice(0, KEPT_SEATS) };
    });
  }

  #all(): Stored[] {
    return [
      this.#unstored,
      this.#read('sessionStorage') ?? nothing,
      this.#read('localStorage') ?? nothing,
    ];
  }

  #read(storage: 'sessionStorage' | 'localStorage'): Stored | undefined {
    try {
      const text = window[storage].getItem(this.#key);
      const data = text === null ? nothing : parseStored(text);
      checkVersion(data, VERSION);
      const areNamed = (list: unknown): boolean =>
        Array.isArray(list) && list.every((each) => typeof each.name === 'string');
      checkSave(areNamed(data.players) && areNamed(data.seats), 'players');
      return data as unknown as Stored;
    } catch {
      return undefined;
    }
  }

  #update(change: (stored: Stored) => Stored): void {
    this.#unstored = change(this.#unstored);
    for (const storage of ['sessionStorage', 'localStorage'] as const) {
      const stored = this.#read(storage);
      try {
        if (stored) window[storage].setItem(this.#key, JSON.stringify(change(stored)));
      } catch {
        // Full: the copy in memory serves until the page closes.
      }
    }
  }
}
