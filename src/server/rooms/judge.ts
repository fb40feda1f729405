import type { Limits } from '../limits.js';

export interface Moment {
  readonly now: number;
  /** Since when this process has been able to take moves without a break. */
  readonly upSince: number;
  /** With a socket's arrival or order: when it was opened. */
  readonly joinedAt?: number;
  /** With those or a player's absence: when an earlier socket of theirs was last heard from here. */
  readonly heardAt?: number | undefined;
  /** With an order: whether the player has another socket here, as from a second tab. */
  readonly hasOtherSocket?: boolean;
  readonly limits: Limits;
}

/** How a room judges one game. A step that changes nothing returns the state that it was given. */
export interface Judge<State> {
  /** Its state is large and changes in small parts, so only the changes are stored. */
  readonly keepsJournal?: true;
  /** A member gets one whole sight, and then only the changes. */
  readonly sendsPatches?: true;
  seat(state: State, name: string, moment: Moment): State;
  /** Validates the message. Throws a `GameError` to refuse it. */
  obey(state: State, seat: number, message: object, moment: Moment): State;
  leave(state: State, seat: number, moment: Moment): State;
  rejoin(state: State, seat: number, moment: Moment): State;
  /** The seats that a change took away. Those after them move up. */
  vacated?(before: State, after: State): readonly number[];
  /** A player is away while they have no socket in any process. */
  isAway(state: State, seat: number): boolean;
  withAway(state: State, seat: number, isAway: boolean, moment: Moment): State;
  /** Whether, after this change, it can't wait for the heartbeat to learn who is away. */
  needsPresence?(before: State, after: State): boolean;
  /** Applies time limits and countdowns. */
  at(state: State, moment: Moment): State;
  sight(state: State, seat: number, now: number): object;
  /** The seats that need a new sight, where that isn't all of them. */
  concerned?(before: State, after: State): readonly number[] | undefined;
  /** Once a game has a winner: for each seat, whether it won, or `null` if it doesn't count. */
  outcomes?(state: State): readonly (boolean | null)[] | null;
}
