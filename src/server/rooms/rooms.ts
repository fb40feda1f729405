import { GameError } from '../../common/game-error.js';
import type { Limits } from '../limits.js';
import type { Log } from '../log.js';
import type { Quotas } from '../quotas.js';
import { oneAtATime } from '../store/one-at-a-time.js';
import type { NewRoom } from '../store/room-table.js';
import type { Store } from '../store/store.js';
import { randomId } from '../tokens.js';
import type { Moment } from './judge.js';
import type { RoomRecord } from './record.js';
import { Room } from './room.js';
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
  readonly #quotas: Quotas;
  readonly #log: Log;
  /** Rooms that are made together could each take the last space. */
  readonly #inTurn = oneAtATime();
  readonly #timers: NodeJS.Timeout[];
  #awakeSince = Date.now();
  #awakeAt = Date.now();

  constructor(store: Store, limits: Limits, quotas: Quotas, log: Log) {
    this.#quotas = quotas;
    this.#log = log;
    this.#store = store;
    this.#limits = limits;
    const { roomLifeMs, unjoinedRoomMs } = limits;
    const sweep = (): Promise<void> =>
      store.rooms
        .deleteBefore({ joined: Date.now() - roomLifeMs, unjoined: Date.now() - unjoinedRoomMs })
        .then(
          (ids) => this.refresh(ids),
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
    const add = async (): Promise<boolean> => {
      await this.checkSpace(deckBytes);
      return this.#store.rooms.add({ id, text: wholeOf(record), ...extras });
    };
    const { rooms, deckBytes: deckQuota } = this.#quotas;
    if (!(await rooms(address, () => deckQuota(address, () => this.#inTurn(add), deckBytes))))
      return;
    this.#log('info', 'room-created', { game: record.game });
    return id;
  }

  /** Keeps a room until another time, perhaps with a corrected deck. */
  async renew(id: string, address: string, keptUntil: number, deck?: Uint8Array): Promise<void> {
    const renew = async (): Promise<void> => {
      const growth = (deck?.length ?? 0) - ((await this.#store.rooms.deckOf(id))?.size ?? 0);
      if (growth > 0) await this.checkSpace(growth, 0);
      await this.#store.rooms.renew(id, keptUntil, deck);
    };
    await this.#quotas.deckBytes(address, () => this.#inTurn(renew), deck?.length ?? 0);
  }

  async delete(id: string): Promise<void> {
    this.refresh(await this.#store.rooms.delete(id));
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

  #tick(): void {
    const moment = this.present();
    for (const [id, room] of this.#open) {
      if (!room.members.isEmpty) room.tick(moment);
      else if (!room.isBusy) this.#open.delete(id);
    }
  }
}
