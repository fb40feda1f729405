import { GameError } from '../../common/game-error.js';
import type { Player, Store } from '../store/store.js';
import { type GameName, type Judge, judges } from './games.js';

/** What the `state` column holds. */
export interface RoomRecord {
  readonly game: GameName;
  readonly playerIds: readonly string[];
  readonly state: unknown;
}

/** One socket in a room. */
export interface Member {
  readonly player: Player;
  /** `answers` is the id of the order that this sight acknowledges. */
  show(sight: object, answers?: number): void;
  /** The room can't go on serving this member. */
  drop(error: unknown): void;
}

type Change = (record: RoomRecord, judge: Judge<unknown>, now: number) => RoomRecord;

const noSuchRoom = (): GameError =>
  new GameError('no-room', 'There is no such room. The link may be wrong or out of date.');

/**
 * One room in this process. Changes run one at a time, and members see only what is on disk. The
 * row's version settles races with other processes.
 */
export class Room {
  readonly members = new Set<Member>();
  readonly #id: string;
  readonly #store: Store;
  readonly #turnMs: number;
  #known: { version: number; record: RoomRecord } | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #queued = 0;

  constructor(id: string, store: Store, turnMs: number) {
    this.#id = id;
    this.#store = store;
    this.#turnMs = turnMs;
  }

  get isBusy(): boolean {
    return this.#queued > 0;
  }

  join(member: Member, game: GameName): Promise<void> {
    const { id, name } = member.player;
    return this.#run(async () => {
      await this.#change((record, judge, now) => {
        if (record.game !== game) throw noSuchRoom();
        const seat = record.playerIds.indexOf(id);
        if (seat >= 0) return withState(record, judge.rejoin(record.state, seat));
        const state = judge.seat(record.state, name, { now, turnMs: this.#turnMs });
        return { game, playerIds: [...record.playerIds, id], state };
      });
      this.members.add(member);
      this.#show(member);
    });
  }

  obey(member: Member, message: { readonly id: number; readonly type?: unknown }): Promise<void> {
    return this.#run(async () => {
      await this.#change((record, judge, now) => {
        const seat = record.playerIds.indexOf(member.player.id);
        if (seat < 0) throw noSuchRoom();
        if (message.type === 'leave') {
          const { state, isVacated } = judge.leave(record.state, seat);
          return isVacated
            ? { ...record, state, playerIds: record.playerIds.toSpliced(seat, 1) }
            : withState(record, state);
        }
        return withState(
          record,
          judge.obey(record.state, seat, message, { now, turnMs: this.#turnMs }),
        );
      }, member);
      this.#show(member, message.id);
    });
  }

  /** Catches up with the database and the clock. Members who would be left behind are dropped. */
  refresh(): void {
    this.#run(async () => {
      await this.#load();
      await this.#change((record) => record);
    }).catch((error) => {
      for (const member of this.members) member.drop(error);
    });
  }

  tick(now: number): void {
    const record = this.#known?.record;
    if (!this.isBusy && (!record || judges[record.game].at(record.state, now) !== record.state))
      this.refresh();
  }

  #run(task: () => Promise<void>): Promise<void> {
    this.#queued++;
    const done = this.#queue.then(task).finally(() => this.#queued--);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #load(): Promise<{ version: number; record: RoomRecord }> {
    const row = await this.#store.readRoom(this.#id);
    if (!row) throw noSuchRoom();
    if (this.#known?.version === row.version) return this.#known;
    this.#known = { version: row.version, record: JSON.parse(row.state) };
    for (const member of this.members) this.#show(member);
    return this.#known;
  }

  /** Shows the result to every member but `author`, who gets it with their answer. */
  async #change(change: Change, author?: Member): Promise<void> {
    for (let isFresh = !this.#store.peers; ; isFresh = true) {
      const { version, record } = this.#known ?? (await this.#load());
      const judge = judges[record.game];
      const now = Date.now();
      const timely = withState(record, judge.at(record.state, now));
      let next = timely;
      try {
        // The clock's change is stored by itself first, so that a refusal can't undo it.
        if (timely === record) next = change(record, judge, now);
      } catch (error) {
        // Another process's move may still be on its way to us.
        if (isFresh) throw error;
      }
      if (next === record && isFresh) return;
      if (next === record || !(await this.#write(version, record, next))) {
        await this.#load();
        continue;
      }
      for (const member of this.members)
        if (member !== author || timely !== record) this.#show(member);
      if (timely === record) return;
    }
  }

  async #write(version: number, before: RoomRecord, record: RoomRecord): Promise<boolean> {
    const judge = judges[record.game];
    const winner = judge.winner(before.state) === null ? judge.winner(record.state) : null;
    const results =
      winner === null
        ? []
        : record.playerIds.map((playerId, seat) => ({ playerId, hasWon: seat === winner }));
    // If the write fails, we can't know whether it landed.
    this.#known = undefined;
    const isWritten = await this.#store.writeRoom({
      id: this.#id,
      version,
      state: JSON.stringify(record),
      results,
    });
    if (isWritten) this.#known = { version: version + 1, record };
    return isWritten;
  }

  #show(member: Member, answers?: number): void {
    if (!this.#known) return;
    const { game, playerIds, state } = this.#known.record;
    const seat = playerIds.indexOf(member.player.id);
    if (seat < 0) member.drop(new GameError('no-room', 'You have left this room.'));
    else member.show(judges[game].sight(state, seat, Date.now()), answers);
  }
}

function withState(record: RoomRecord, state: unknown): RoomRecord {
  return state === record.state ? record : { ...record, state };
}
