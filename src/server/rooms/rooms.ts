import { GameError } from '../../common/game-error.js';
import type { Limits } from '../limits.js';
import type { Log } from '../log.js';
import { randomId } from '../players.js';
import type { Player, Store } from '../store/store.js';
import { type GameName, judges } from './games.js';
import { Room } from './room.js';
import type { RoomRecord } from './room-row.js';

const TICK_MS = 100;
const SWEEP_MS = 60_000;

/** The rooms that have a socket in this process. */
export class Rooms {
  readonly #open = new Map<string, Room>();
  readonly #store: Store;
  readonly #limits: Limits;
  readonly #timers: NodeJS.Timeout[];

  constructor(store: Store, limits: Limits, log: Log) {
    this.#store = store;
    this.#limits = limits;
    const sweep = (): Promise<void> =>
      store.deleteRoomsBefore(Date.now() - limits.roomLifeMs).then(
        (ids) => this.refresh(ids),
        ({ message }: Error) => log('warn', 'sweep-failed', { message }),
      );
    this.#timers = [
      setInterval(() => this.#tick(), TICK_MS),
      setInterval(sweep, Math.min(SWEEP_MS, limits.roomLifeMs)),
    ];
  }

  /** Seats its maker first, and returns its id. */
  async create(host: Player, options: { game: GameName; size?: number }): Promise<string> {
    if ((await this.#store.countRooms()) >= this.#limits.rooms) {
      throw new GameError(
        'server-full',
        `This server is at its limit of ${this.#limits.rooms} rooms. Try again later.`,
      );
    }
    const judge = judges[options.game];
    const state = judge.seat(judge.create(options), host.name, {
      now: Date.now(),
      turnMs: this.#limits.turnMs,
    });
    const record: RoomRecord = { game: options.game, playerIds: [host.id], state };
    const id = randomId(12);
    await this.#store.addRoom(id, JSON.stringify(record));
    return id;
  }

  get(id: string): Room {
    const room = this.#open.get(id) ?? new Room(id, this.#store, this.#limits.turnMs);
    this.#open.set(id, room);
    return room;
  }

  /** With `null`, all of them. */
  refresh(ids: readonly string[] | null): void {
    for (const id of ids ?? this.#open.keys()) this.#open.get(id)?.refresh();
  }

  get isBusy(): boolean {
    return [...this.#open.values()].some((room) => room.isBusy);
  }

  stop(): void {
    for (const timer of this.#timers) clearInterval(timer);
  }

  #tick(): void {
    const now = Date.now();
    for (const [id, room] of this.#open) {
      if (room.members.size) room.tick(now);
      else if (!room.isBusy) this.#open.delete(id);
    }
  }
}
