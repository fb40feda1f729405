import type { AnyActorRef, AnyEventObject } from 'xstate';

/** The key under which a game offers itself to `<game-inspector>`, which is in another bundle. */
export const inspectable = Symbol.for('match-game.inspectable');

export interface Offer {
  readonly event: AnyEventObject;
  /** Tells apart offers of one type, such as the picks of different tiles. */
  readonly label?: string;
}

/** Private to this package. A `Moment` is whatever the game needs to draw itself as it was. */
export interface Inspectable<Moment = unknown> {
  /** The root actor. A new game has a new one. */
  actor(): AnyActorRef | undefined;
  /** Called whenever the game has settled, before its page hears of it. */
  readonly watchers: Set<() => void>;
  /** Every event that a player could send. The actor says which of them it allows now. */
  offers(): readonly Offer[];
  send(event: AnyEventObject): unknown;
  moment(): Moment;
  /** Draws a past moment that takes no input, or with `null` the live game. Fires no events. */
  show(moment: Moment | null): void;
}
