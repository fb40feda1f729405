import { GameError } from '../../common/game-error.js';
import type { Limits } from '../limits.js';
import type { Log } from '../log.js';
import type { Quotas } from '../quotas.js';
import { oneAtATime } from '../store/one-at-a-time.js';
import type { NewRoom } from '../store/room-table.js';
import type { Store } from '../store/store.js';
import { randomId } from '../tokens.js';
import type { Moment } from './judge.js';
import { networkMark, withNetwork } from './networks.js';
import type { RoomRecord } from './record.js';
import { Room } from './room.js';
import { RoomQuota } from './room-quota.js';
import { wholeOf } from './room-row.js';

const TICK_MS = 100;
const SWEEP_MS = 60_000;
/** A longer gap between ticks is an outage: the machine slept, or the process was stopped. */
const STALL_MS = 1000;

/** The rooms that have a socket in this process. */
export class Rooms {
  readonly #open = new Map<string, Room>();
  readonly #store: Store;
  readonly #limits: Limits;
  readonly #quota: RoomQuota;
  readonly #log: Log;
  /** Rooms that are made together could each take the last space. */
  readonly #inTurn = oneAtATime();
  readonly #timers: NodeJS.Timeout[];
  #awakeSince = Date.now();
  #awakeAt = Date.now();

  constructor(store: Store, limits: Limits, quotas: Quotas, log: Log) {
    this.#quota = new RoomQuota(quotas, (id) => this.#deleteIfUnjoined(id));
    this.#log = log;
    this.#store = store;
    this.#limits = limits;
    const { roomLifeMs, unjoinedRoomMs } = limits;
    const sweep = (): Promise<void> =>
      store.rooms
        .deleteBefore({ joined: Date.now() - roomLifeMs, unjoined: Date.now() - unjoinedRoomMs })
        .then(
          (ids) => this.#noteDeleted(ids),
          ({ message }: Error) => log('warn', 'sweep-failed', { message }),
        );
    this.#timers = [
      setInterval(() => this.#tick(), TICK_MS),
      setInterval(sweep, Math.min(SWEEP_MS, roomLifeMs, unjoinedRoomMs, limits.homeworkMs)),
    ];
  }

  /** Throws unless one more room fits, with a deck of this size. */
  async checkSpace(deckBytes: number, newRooms = 1): Promise<void> {
    const { rooms, storedDeckBytes } = this.#limits;
    const refuse = (limit: string): GameError =>
      new GameError('server-full', `This server is at its limit of ${limit}. Try again later.`);
    if ((await this.#store.rooms.count()) + newRooms > rooms) throw refuse(`${rooms} rooms`);
    if (deckBytes && (await this.#store.rooms.storedDeckBytes()) + deckBytes > storedDeckBytes)
      throw refuse(`${storedDeckBytes} bytes of decks`);
  }

  /** Returns its id, or `undefined` if another room has the code. */
  async create(
    record: RoomRecord,
    address: string,
    extras: Pick<NewRoom, 'code' | 'deck' | 'keptUntil'> = {},
  ): Promise<string | undefined> {
    const [id, deckBytes] = [randomId(12), extras.deck?.length ?? 0];
    // Any other room learns its maker's network from her socket.
    const marked =
      record.game === 'homework' ? withNetwork(record, networkMark(id, address)) : record;
    const add = async (): Promise<boolean> => {
      await this.checkSpace(deckBytes);
      return this.#store.rooms.add({ id, text: wholeOf(marked), ...extras });
    };
    const charge = { address, deckBytes };
    if (!(await this.#inTurn(() => this.#quota.charge(id, charge, add)))) return;
    this.#log('info', 'room-created', { game: record.game });
    return id;
  }

  /** Keeps a room until another time, perhaps with a corrected deck. */
  async renew(id: string, address: string, keptUntil: number, deck?: Uint8Array): Promise<void> {
    await this.#inTurn(async () => {
      const size = (await this.#store.rooms.deckOf(id))?.size ?? 0;
      const growth = Math.max(0, (deck?.length ?? 0) - size);
      if (growth) await this.checkSpace(growth, 0);
      const renew = (): Promise<void> => this.#store.rooms.renew(id, keptUntil, deck);
      await this.#quota.chargeGrowth(id, address, growth, renew);
    });
  }

  async delete(id: string): Promise<void> {
    this.#noteDeleted(await this.#store.rooms.delete(id));
  }

  get(id: string): Room {
    const room = this.#open.get(id) ?? new Room(id, this.#store, () => this.present());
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

  present(): Moment {
    const now = Date.now();
    if (now - this.#awakeAt > STALL_MS) this.#awakeSince = now;
    this.#awakeAt = now;
    return { now, upSince: Math.max(this.#awakeSince, this.#store.failedAt), limits: this.#limits };
  }

  async #deleteIfUnjoined(id: string): Promise<boolean> {
    this.#noteDeleted(await this.#store.rooms.deleteIfUnjoined(id));
    // Another process may have deleted it.
    return !(await this.#store.rooms.has(id));
  }

  #noteDeleted(ids: readonly string[]): void {
    for (const id of ids) this.#quota.refund(id);
    this.refresh(ids);
  }

  #tick(): void {
    const moment = this.present();
    for (const [id, room] of this.#open) {
      if (!room.members.isEmpty) room.tick(moment);
      else if (!room.isBusy) this.#open.delete(id);
    }
  }
}
