// A connection as the chart that owns it sees it.
import type { Problem } from '../common/game-error.js';
import { type ConnectionSnapshot, isOffline } from './outcomes.js';
import type { SeatName } from './seats.js';

/** The event by which a child with the id `connection` reports each change. */
export const CONNECTION_CHANGED = 'xstate.snapshot.connection';

export interface ConnectionChange {
  readonly type: typeof CONNECTION_CHANGED;
  readonly snapshot: ConnectionSnapshot;
}

export interface Status<Sight, Order> {
  readonly seat: SeatName | null;
  readonly invitation: string | null;
  readonly sight: Sight | null;
  readonly unanswered: readonly Order[];
  readonly refusal: Problem | null;
  /** For a seat. */
  readonly isAsking: boolean;
  readonly isConnected: boolean;
  readonly isOffline: boolean;
  readonly isSuspended: boolean;
}

export function statusOf<Sight, Order>(snapshot: ConnectionSnapshot): Status<Sight, Order> {
  const { seat, invitation, sight, unanswered, refusal } = snapshot.context;
  return {
    seat,
    invitation,
    sight: sight as Sight | null,
    unanswered: unanswered as readonly unknown[] as readonly Order[],
    refusal,
    isAsking: snapshot.matches('entering'),
    isConnected: snapshot.matches({ seated: 'connected' }),
    isOffline: isOffline(snapshot),
    isSuspended: snapshot.matches('suspended'),
  };
}
