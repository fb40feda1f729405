import type { Patch } from '../../common/patches.js';
import type { Visitor } from './record.js';

/** One socket in a room. */
export interface Member {
  readonly player: Visitor;
  readonly joinedAt: number;
  /** When anything last came from it. */
  heardAt(): number;
  /** Whether it answers a ping in time. */
  probe(): Promise<boolean>;
  /** `answers` is the id of the order that this acknowledges. */
  show(news: { sight: object } | { patch: Patch }, answers?: number): void;
  refuse(error: unknown, answers: number): void;
  /** The room can't go on serving this member. */
  drop(error: unknown): void;
}

/** The sockets that a room has in this process, and the players who have lost their last. */
export class Members {
  readonly #byPlayer = new Map<string, Set<Member>>();
  readonly #missingSince = new Map<string, number>();
  readonly #silent = new WeakSet<Member>();

  /** For each player, when a socket that has closed was last heard from. */
  readonly #lastHeard = new Map<string, number>();

  get isEmpty(): boolean {
    return !this.#byPlayer.size && !this.#missingSince.size;
  }

  /** With no `playerIds`, visits them all. */
  visit(visitor: (member: Member) => void, playerIds?: readonly string[]): void {
    for (const id of playerIds ?? this.#byPlayer.keys())
      for (const member of this.#byPlayer.get(id) ?? []) visitor(member);
  }

  /** A socket that has been found silent doesn't count. */
  has(playerId: string): boolean {
    return [...(this.#byPlayer.get(playerId) ?? [])].some((member) => !this.#silent.has(member));
  }

  hasOtherThan(member: Member): boolean {
    return [...(this.#byPlayer.get(member.player.id) ?? [])].some((each) => each !== member);
  }

  /** When any socket of the player's was last heard from. */
  heardAt(playerId: string): number | undefined {
    const open = [...(this.#byPlayer.get(playerId) ?? [])].map((member) => member.heardAt());
    return Math.max(0, this.#lastHeard.get(playerId) ?? 0, ...open) || undefined;
  }

  /** Finds out whether the player's sockets are alive, which a silent one may not be. */
  probe(playerId: string): Promise<unknown> {
    return Promise.all([...(this.#byPlayer.get(playerId) ?? [])].map((member) => member.probe()));
  }

  /** Tells of each player whose socket is silent, and again if it comes back to life. */
  findSilent(onChange: (playerId: string) => void): void {
    this.visit(async (member) => {
      const { id } = member.player;
      if (this.#silent.has(member) || (await member.probe())) return;
      this.#silent.add(member);
      onChange(id);
      while (this.#byPlayer.get(id)?.has(member) && !(await member.probe()));
      this.#silent.delete(member);
      onChange(id);
    });
  }

  add(member: Member): void {
    const { id } = member.player;
    this.#byPlayer.set(id, (this.#byPlayer.get(id) ?? new Set()).add(member));
    this.#missingSince.delete(id);
  }

  delete(member: Member): void {
    const { id } = member.player;
    const members = this.#byPlayer.get(id);
    if (!members?.delete(member)) return;
    this.#lastHeard.set(id, Math.max(member.heardAt(), this.#lastHeard.get(id) ?? 0));
    if (members.size) return;
    this.#byPlayer.delete(id);
    this.miss(id);
  }

  miss(playerId: string): void {
    if (!this.has(playerId)) this.#missingSince.set(playerId, Date.now());
  }

  /** Returns each player who went missing before `time`, once. */
  takeMissing(time: number): string[] {
    const ids = [...this.#missingSince].flatMap(([id, since]) => (since < time ? [id] : []));
    for (const id of ids) this.#missingSince.delete(id);
    return ids;
  }
}
