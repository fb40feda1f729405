import { GameError } from '../../common/game-error.js';
import type { Store } from '../store/store.js';
import { type GameName, judges } from './games.js';

/** A try is lost only to another process's move, so a room that needs more is at fault. */
const MAX_TRIES = 100;

/** What the `state` column holds. */
export interface RoomRecord {
  readonly game: GameName;
  readonly playerIds: readonly string[];
  readonly state: unknown;
}

interface Versioned {
  readonly version: number;
  readonly record: RoomRecord;
}

/** Returns the record that it was given to change nothing, and throws to refuse. */
type Change = (record: RoomRecord) => RoomRecord;

export const noSuchRoom = (): GameError =>
  new GameError('no-room', 'There is no such room. The link may be wrong or out of date.');

/** One room's row in the database. Its version settles races with other processes. */
export class RoomRow {
  /** As we last read or wrote it. It is always something that was on disk. */
  known: Versioned | undefined;
  readonly #id: string;
  readonly #store: Store;

  constructor(id: string, store: Store) {
    this.#id = id;
    this.#store = store;
  }

  async load(): Promise<Versioned> {
    const row = await this.#store.readRoom(this.#id);
    if (!row) throw noSuchRoom();
    if (this.known?.version !== row.version)
      this.known = { version: row.version, record: JSON.parse(row.state) };
    return this.known;
  }

  /** Stores a change to the newest record, trying again whenever another process gets there first. */
  async update(change: Change): Promise<void> {
    if (this.known && (await this.#tryOnKnown(this.known, change))) return;
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const before = await this.load();
      const record = change(before.record);
      if (record === before.record || (await this.#write(before, record))) return;
    }
    throw new Error(`Other processes changed a room ${MAX_TRIES} times while one move waited.`);
  }

  /**
   * Saves a read. Another process's move may still be on its way to us, so where there are others,
   * only a write proves that the known record was the newest.
   */
  async #tryOnKnown(before: Versioned, change: Change): Promise<boolean> {
    const isAlone = !this.#store.peers;
    let record: RoomRecord;
    try {
      record = change(before.record);
    } catch (error) {
      if (isAlone) throw error;
      return false;
    }
    return record === before.record ? isAlone : this.#write(before, record);
  }

  async #write({ version, record: before }: Versioned, record: RoomRecord): Promise<boolean> {
    const judge = judges[record.game];
    const winner = judge.winner(before.state) === null ? judge.winner(record.state) : null;
    const results =
      winner === null
        ? []
        : record.playerIds.map((playerId, seat) => ({ playerId, hasWon: seat === winner }));
    // If the write fails, we can't know whether it landed.
    this.known = undefined;
    const state = JSON.stringify(record);
    const isWritten = await this.#store.writeRoom({ id: this.#id, version, state, results });
    if (isWritten) this.known = { version: version + 1, record };
    return isWritten;
  }
}
