import { GameError } from '../../common/game-error.js';
import type { Player, Store } from '../store/store.js';
import { type GameName, type Judge, judges } from './games.js';
import { noSuchRoom, type RoomRecord, RoomRow } from './room-row.js';

/** One socket in a room. */
export interface Member {
  readonly player: Player;
  /** `answers` is the id of the order that this sight acknowledges. */
  show(sight: object, answers?: number): void;
  /** The room can't go on serving this member. */
  drop(error: unknown): void;
}

type Change = (record: RoomRecord, judge: Judge<unknown>, now: number) => RoomRecord;

/** One room in this process. Changes run one at a time, and members see only what is on disk. */
export class Room {
  readonly members = new Set<Member>();
  readonly #row: RoomRow;
  readonly #turnMs: number;
  #shownVersion: number | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #queued = 0;

  constructor(id: string, store: Store, turnMs: number) {
    this.#row = new RoomRow(id, store);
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
      await this.#row.load();
      await this.#applyClock(Date.now());
      this.#broadcast();
    }).catch((error) => {
      for (const member of this.members) member.drop(error);
    });
  }

  tick(now: number): void {
    const record = this.#row.known?.record;
    if (!this.isBusy && (!record || recordAt(record, now) !== record)) this.refresh();
  }

  #run(task: () => Promise<void>): Promise<void> {
    this.#queued++;
    const done = this.#queue.then(task).finally(() => this.#queued--);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Shows the result to every member but `author`, who gets it with their answer. */
  async #change(change: Change, author?: Member): Promise<void> {
    const now = Date.now();
    try {
      // Stored by itself first, so that a refusal can't undo it.
      await this.#applyClock(now);
      await this.#row.update((record) => change(recordAt(record, now), judges[record.game], now));
    } catch (error) {
      this.#broadcast();
      throw error;
    }
    this.#broadcast(author);
  }

  async #applyClock(now: number): Promise<void> {
    const { record } = this.#row.known ?? (await this.#row.load());
    if (recordAt(record, now) !== record) await this.#row.update((newest) => recordAt(newest, now));
  }

  /** Does nothing if the members have already seen this version. */
  #broadcast(except?: Member): void {
    const version = this.#row.known?.version;
    if (version === undefined || version === this.#shownVersion) return;
    this.#shownVersion = version;
    for (const member of this.members) if (member !== except) this.#show(member);
  }

  #show(member: Member, answers?: number): void {
    if (!this.#row.known) return;
    const { game, playerIds, state } = this.#row.known.record;
    const seat = playerIds.indexOf(member.player.id);
    if (seat < 0) member.drop(new GameError('no-room', 'You have left this room.'));
    else member.show(judges[game].sight(state, seat, Date.now()), answers);
  }
}

function withState(record: RoomRecord, state: unknown): RoomRecord {
  return state === record.state ? record : { ...record, state };
}

/** The record as time limits and countdowns have left it. */
function recordAt(record: RoomRecord, now: number): RoomRecord {
  return withState(record, judges[record.game].at(record.state, now));
}
