import { isSameName } from '../common/name-key.js';
import { checkSave, checkVersion } from '../common/saves.js';
import { parseStored } from '../dom/storage.js';

const VERSION = 1;
const KEPT_SEATS = 50;

/** What a player would lose at a reload, because the server doesn't have it. */
export interface Kept {
  /** Orders that the server has yet to answer, oldest first. */
  readonly orders?: readonly object[];
  /** The game's own record of play, which is there for as long as the game is under way. */
  readonly progress?: object;
}

export interface Seat {
  readonly room: string;
  readonly name: string;
  readonly token: string;
  /** The element that is sitting in it, or `null` once the player has left. */
  readonly place: string | null;
  /** A class's code. */
  readonly code?: string;
  /** A teacher's: her deck's title, and when she opened the room. */
  readonly title?: string | undefined;
  readonly openedAt?: number;
  /** When a seat in a class was last taken. Absent once the player has left. */
  readonly takenAt?: number;
  /** `at` tells which tab wrote last. */
  readonly kept?: Kept & { readonly at: number };
}

/** A seat with no token, so that it is safe in a context that an inspector can read. */
export type SeatName = Pick<Seat, 'room' | 'name'>;

interface Stored {
  readonly version: number;
  readonly players: readonly Pick<Seat, 'name' | 'token'>[];
  /** Newest first. */
  readonly seats: readonly Seat[];
}

const nothing: Stored = { version: VERSION, players: [], seats: [] };

export const isSameSeat = (a: SeatName, b: SeatName): boolean =>
  a.room === b.room && a.name === b.name;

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
    const players = this.#all().flatMap((stored) => stored.players);
    // A browser may hold both `İpek` and `ipek`, from when they were two names.
    const exact = players.find((player) => player.name === name);
    return (exact ?? players.find((player) => isSameName(player.name, name)))?.token;
  }

  find(isWanted: (seat: Seat) => boolean): Seat | undefined {
    return this.#all()
      .flatMap(({ seats }) => seats)
      .find(isWanted);
  }

  /** Passes over the seats that only other tabs have taken. */
  findInTab(isWanted: (seat: Seat) => boolean): Seat | undefined {
    return [this.#unstored, this.#read('sessionStorage') ?? nothing]
      .flatMap(({ seats }) => seats)
      .find(isWanted);
  }

  /** The whole browser's, newest first. */
  list(): readonly Seat[] {
    return (this.#read('localStorage') ?? this.#unstored).seats;
  }

  dropSeat(seat: SeatName): void {
    this.#update((stored) => ({
      ...stored,
      seats: stored.seats.filter((each) => !isSameSeat(each, seat)),
    }));
  }

  keepPlayer(player: Pick<Seat, 'name' | 'token'>): void {
    this.#update((stored) => ({
      ...stored,
      players: [player, ...stored.players.filter(({ name }) => name !== player.name)],
    }));
  }

  /** The element gives up its other seats, except those with a game under way to go back to. */
  keepSeat(seat: Seat): void {
    const kept = this.#newestKept(seat);
    const isGivenUp = (other: Seat): boolean => other.place === seat.place && !other.kept?.progress;
    this.#update((stored) => {
      const others = stored.seats
        .filter((other) => !isSameSeat(other, seat))
        .map((other) => (isGivenUp(other) ? { ...other, place: null } : other));
      return { ...stored, seats: [{ ...seat, kept }, ...others].slice(0, KEPT_SEATS) };
    });
  }

  keptWith(seat: SeatName): Kept {
    const { orders, progress } = this.#newestKept(seat) ?? {};
    return { orders: Array.isArray(orders) ? orders : [], progress };
  }

  keepWith(seat: SeatName, change: Kept): void {
    const before = this.keptWith(seat);
    const after = { ...before, ...change };
    // Each write wakes the site's other tabs.
    if (JSON.stringify(after) === JSON.stringify(before)) return;
    const kept = { ...after, at: Math.max(Date.now(), (this.#newestKept(seat)?.at ?? 0) + 1) };
    this.#update((stored) => ({
      ...stored,
      seats: stored.seats.map((each) => (isSameSeat(each, seat) ? { ...each, kept } : each)),
    }));
  }

  #newestKept(seat: SeatName): Seat['kept'] {
    return this.#all()
      .flatMap(({ seats }) => seats.find((each) => isSameSeat(each, seat))?.kept ?? [])
      .sort((a, b) => b.at - a.at)[0];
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
