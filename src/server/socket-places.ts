import { GameError } from '../common/game-error.js';
import type { Limits } from './limits.js';

/** One socket's part of the limits on connections. */
export interface Place {
  readonly address: string;
  /** Closes the socket. */
  dismiss(reason: GameError): void;
}

const serverFull = (): GameError =>
  new GameError('server-full', 'This server has too many connections. Try again later.');

/** Places in groups, each oldest first. */
class Groups {
  readonly #groups = new Map<string, Set<Place>>();
  readonly #keys = new Map<Place, string>();

  get all(): Pick<ReadonlySet<Place>, 'has' | 'keys' | 'size'> {
    return this.#keys;
  }

  of(key: string): ReadonlySet<Place> {
    return this.#groups.get(key) ?? new Set();
  }

  add(key: string, place: Place): void {
    this.#keys.set(place, key);
    this.#groups.set(key, (this.#groups.get(key) ?? new Set()).add(place));
  }

  delete(place: Place): void {
    const key = this.#keys.get(place);
    if (key === undefined) return;
    this.#keys.delete(place);
    this.#groups.get(key)?.delete(place);
    if (!this.of(key).size) this.#groups.delete(key);
  }
}

/** A socket with no seat gives way to any newer one, and a seat's oldest to its newest. */
export class SocketPlaces {
  readonly #limits: Limits;
  readonly #byAddress = new Groups();
  readonly #unseated = new Groups();
  readonly #bySeat = new Groups();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Throws if seats hold every place. */
  take(place: Place): void {
    const { address } = place;
    if (this.#byAddress.of(address).size >= this.#limits.connectionsPerAddress)
      this.#dismissFirst(this.#unseated.of(address), serverFull());
    else if (this.#byAddress.all.size >= this.#limits.connections)
      this.#dismissFirst(this.#unseated.all.keys(), serverFull());
    this.#byAddress.add(address, place);
    this.#unseated.add(address, place);
  }

  seat(place: Place, seat: string): void {
    if (!this.#unseated.all.has(place)) return;
    const others = this.#bySeat.of(seat);
    if (others.size >= this.#limits.connectionsPerSeat)
      this.#dismissFirst(others, new GameError('too-fast', 'This seat is open in too many tabs.'));
    this.#unseated.delete(place);
    this.#bySeat.add(seat, place);
  }

  free(place: Place): void {
    for (const groups of [this.#byAddress, this.#unseated, this.#bySeat]) groups.delete(place);
  }

  /** With nobody to dismiss, it is the newcomer who is refused. */
  #dismissFirst([oldest]: Iterable<Place>, reason: GameError): void {
    if (!oldest) throw reason;
    this.free(oldest);
    oldest.dismiss(reason);
  }
}
