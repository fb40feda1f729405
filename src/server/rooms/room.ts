import { GameError } from '../../common/game-error.js';
import type { Store } from '../store/store.js';
import { Audience } from './audience.js';
import type { Moment } from './judge.js';
import { type Member, Members } from './members.js';
import { hasNetwork, networkMark, withNetwork } from './networks.js';
import {
  type GameName,
  noSuchRoom,
  type RoomRecord,
  recordAt,
  type Visitor,
  withAway,
  withOrder,
  withPlayer,
} from './record.js';
import { RoomRow } from './room-row.js';

/** A reload takes less than this, and so is not worth telling anyone. */
const AWAY_AFTER_MS = 2000;

/** After these, the socket is of no more use. */
const partings = ['no-room', 'removed'];

type Change = (record: RoomRecord, moment: Moment) => RoomRecord;

interface Task {
  readonly change: Change;
  /** Called once the change is on disk, or with the error that refused or failed it. */
  done?(error: unknown, record: RoomRecord): void;
}

/**
 * One room in this process. Changes that wait together are stored together, and members see only
 * what is on disk.
 */
export class Room {
  readonly members = new Members();
  isBusy = false;
  readonly #audience = new Audience(this.members, (id) => this.#notePresence(id));
  readonly #id: string;
  readonly #row: RoomRow;
  readonly #present: () => Moment;
  /** For each member, when their player was last heard from before they came. */
  readonly #heardBefore = new WeakMap<Member, number | undefined>();
  readonly #tasks: Task[] = [];
  /** With no other process, whoever has no socket here has none at all. */
  #isRollCallDue: boolean;

  constructor(id: string, store: Store, present: () => Moment) {
    this.#id = id;
    this.#row = new RoomRow(id, store);
    this.#present = present;
    this.#isRollCallDue = !store.peers;
  }

  /** Resolves with the newest record. */
  read(): Promise<RoomRecord> {
    return this.#ask((record) => record);
  }

  async knowsNetwork(address: string): Promise<boolean> {
    return hasNetwork(await this.read(), networkMark(this.#id, address));
  }

  noteNetwork(address: string): void {
    const [{ record }, mark] = [this.#row, networkMark(this.#id, address)];
    if (!record || !hasNetwork(record, mark))
      this.#queue({ change: (newest) => withNetwork(newest, mark) });
  }

  /** Gives a seat to someone who will come with a socket later. */
  admit(visitor: Visitor, game: GameName): Promise<RoomRecord> {
    return this.#ask(seating(visitor, game), () => this.members.miss(visitor.id));
  }

  /** An order that comes by a request, which has checked who may give it. Resolves once it is on disk. */
  take(game: GameName, order: { readonly type: string }): Promise<RoomRecord> {
    return this.#ask((record, moment) => {
      if (record.game !== game) throw noSuchRoom();
      return withOrder(record, record.playerIds[0] as string, order, moment);
    });
  }

  async join(member: Member, game: GameName): Promise<void> {
    const { player, joinedAt } = member;
    // A second socket beside a live one is no return from an outage.
    if (this.members.has(player.id)) await this.members.probe(player.id);
    this.#heardBefore.set(member, this.members.heardAt(player.id));
    const seat: Change = (record, moment) => seating(player, game)(record, { ...moment, joinedAt });
    await this.#ask(seat, (record) => {
      this.members.add(member);
      this.#audience.show(member, record);
    });
  }

  obey(member: Member, order: { readonly id: number; readonly type?: unknown }): void {
    const link = {
      joinedAt: member.joinedAt,
      heardAt: this.#heardBefore.get(member),
      hasOtherSocket: this.members.hasOtherThan(member),
    };
    this.#queue({
      change: (record, moment) =>
        withOrder(record, member.player.id, order, { ...moment, ...link }),
      done: (error, record) => {
        if (!error) this.#audience.show(member, record, order.id);
        else if (error instanceof GameError && !partings.includes(error.code))
          member.refuse(error, order.id);
        else member.drop(error);
      },
    });
  }

  /** Catches up with the database. Members who would be left behind are dropped. */
  refresh(): void {
    this.#row.isStale = true;
    this.#queue({
      change: (record) => record,
      done: (error) => {
        if (error) this.members.visit((member) => member.drop(error));
      },
    });
  }

  tick(moment: Moment): void {
    const graceMs = Math.min(AWAY_AFTER_MS, moment.limits.turnMs / 4);
    for (const id of this.members.takeMissing(moment.now - graceMs)) this.#notePresence(id);
    const { record, isStale } = this.#row;
    if (!this.isBusy && (isStale || !record || recordAt(record, moment) !== record)) this.refresh();
  }

  #notePresence(playerId: string): void {
    this.#queue({
      change: (record, moment) =>
        withAway(record, playerId, !this.members.has(playerId), {
          ...moment,
          heardAt: this.members.heardAt(playerId),
        }),
    });
  }

  /** `onStored` runs before any later change does. */
  #ask(change: Change, onStored?: (record: RoomRecord) => void): Promise<RoomRecord> {
    return new Promise((resolve, reject) =>
      this.#queue({
        change,
        done(error, record) {
          if (error) return reject(error);
          onStored?.(record);
          resolve(record);
        },
      }),
    );
  }

  #queue(task: Task): void {
    this.#tasks.push(task);
    if (!this.isBusy) this.#work();
  }

  async #work(): Promise<void> {
    this.isBusy = true;
    while (this.#tasks.length) {
      const tasks = this.#tasks.splice(0);
      // The present is read at each try, since a slow database may have taken seconds over the last.
      const changes = [recordAt, ...tasks.map(({ change }) => change)].map(
        (change) => (record: RoomRecord) => change(record, this.#present()),
      );
      const errors = await this.#row.update(changes).catch((error) => changes.map(() => error));
      const { record } = this.#row;
      for (const [index, { done }] of tasks.entries())
        done?.(errors[index + 1], record as RoomRecord);
      if (record) this.#spread(record);
    }
    this.isBusy = false;
  }

  #spread(record: RoomRecord): void {
    if (this.#isRollCallDue) for (const id of record.playerIds) this.members.miss(id);
    this.#isRollCallDue = false;
    this.#audience.showAll(record);
  }
}

function seating(visitor: Visitor, game: GameName): Change {
  return (record, moment) => {
    if (record.game !== game) throw noSuchRoom();
    return withPlayer(record, visitor, moment);
  };
}
