import { patchBetween } from '../../common/patches.js';
import type { Member, Members } from './members.js';
import { judgeOf, notSeated, type RoomRecord } from './record.js';

/** Shows a room's record to its members: each only their own sight, and only when it may differ. */
export class Audience {
  readonly #members: Members;
  readonly #notePresence: (playerId: string) => void;
  /** What the next patch to each member starts from. */
  readonly #sights = new WeakMap<Member, object>();
  /** Those who have had their answer since the last broadcast, and so have seen its record. */
  readonly #answered = new Set<Member>();
  #broadcast: RoomRecord | undefined;

  /** `notePresence` puts into the record whether a player is here. */
  constructor(members: Members, notePresence: (playerId: string) => void) {
    this.#members = members;
    this.#notePresence = notePresence;
  }

  show(member: Member, record: RoomRecord, answers?: number): void {
    const { id } = member.player;
    const [judge, seat] = [judgeOf(record), record.playerIds.indexOf(id)];
    if (seat < 0) {
      member.drop(notSeated(record));
      return;
    }
    const before = this.#sights.get(member);
    const sight = judge.sight(record.state, seat, Date.now());
    if (judge.sendsPatches) this.#sights.set(member, sight);
    this.#answered.add(member);
    member.show(before ? { patch: patchBetween(before, sight) ?? {} } : { sight }, answers);
    // Another process may have lost a player's old socket, and can't know of their new one here.
    if (judge.isAway(record.state, seat) && this.#members.has(id)) this.#notePresence(id);
  }

  showAll(record: RoomRecord): void {
    const before = this.#broadcast;
    this.#broadcast = record;
    if (record !== before) {
      this.#members.visit(
        (member) => this.#answered.has(member) || this.show(member, record),
        before && playersConcerned(before, record),
      );
      if (before && judgeOf(record).needsPresence?.(before.state, record.state))
        this.#members.findSilent(this.#notePresence);
    }
    this.#answered.clear();
  }
}

/** `undefined` for all of them. */
function playersConcerned(before: RoomRecord, after: RoomRecord): string[] | undefined {
  const { playerIds } = after;
  const seats = judgeOf(after).concerned?.(before.state, after.state);
  const isAnyoneGone = (): boolean =>
    playerIds !== before.playerIds && before.playerIds.some((id, seat) => id !== playerIds[seat]);
  return !seats || isAnyoneGone() ? undefined : seats.map((seat) => playerIds[seat] as string);
}
