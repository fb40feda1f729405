import { type AnyEventObject, isMachineSnapshot } from 'xstate';
import type { Recorder } from './recorder.js';

export interface Offer {
  readonly event: AnyEventObject;
  /** Tells apart offers of one type, such as the picks of different tiles. */
  readonly label: string | undefined;
}

/** A game lists its own events. Of any other machine's, we know only the types. */
export function offersOf({ game, actor }: Recorder): Offer[] {
  if (game) return game.offers().map((event) => ({ event, label: game.labelOf(event) }));
  const snapshot = actor.getSnapshot();
  const types: string[] = isMachineSnapshot(snapshot) ? snapshot.machine.events : [];
  return types
    .filter((type) => !type.startsWith('xstate.') && !type.includes('*'))
    .map((type) => ({ event: { type }, label: undefined }));
}

export function isAllowed({ actor }: Recorder, { event }: Offer): boolean {
  try {
    return actor.getSnapshot().can(event);
  } catch {
    // Its guard needs more than a type.
    return false;
  }
}

export function offerName({ event, label }: Offer): string {
  return label ? `${event.type} ${label}` : event.type;
}
