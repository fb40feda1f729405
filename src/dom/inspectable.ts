import type {
  AnyActorRef,
  AnyEventObject,
  AnyStateMachine,
  EventFromLogic,
  SnapshotFrom,
} from 'xstate';
import type { Session } from '../common/session.js';
import { elapsed, formatTime, type Stopwatch } from '../common/stopwatch.js';

/** The key under which a game, and its actor, offer themselves to `<game-inspector>` in another script. */
export const inspectable = Symbol.for('match-game.inspectable');

/** What the inspector can't learn from an actor alone. Private to this package. */
export interface Inspectable {
  readonly element: Element;
  /** The root actor. A new game has a new one. */
  actor(): AnyActorRef | undefined;
  readonly startListeners: Set<() => void>;
  /** Every event that a player could send. The actor says which of them it allows now. */
  offers(): readonly AnyEventObject[];
  /** Names what an event is about as a player would, such as "3,1" for a tile. */
  labelOf(event: AnyEventObject): string | undefined;
  /** What the game's clock reads, while it is running. */
  runningClock(): string | undefined;
  /** Whatever the game needs to draw itself as it is now. */
  moment(): object;
  /** Draws a past moment, which takes no input, or with none the live game. Fires no events. */
  show(moment?: object): void;
}

/** One game's side of `Inspectable`. */
export interface InspectorAids<Machine extends AnyStateMachine, View> {
  offers(view: View): readonly EventFromLogic<Machine>[];
  labelOf(event: EventFromLogic<Machine>, view: View): string | undefined;
  runningClock(snapshot: SnapshotFrom<Machine>): string | undefined;
}

export function runningStopwatch(watch: Stopwatch): string | undefined {
  return watch.since === null ? undefined : formatTime(elapsed(watch, performance.now()));
}

export function offerToInspector<Machine extends AnyStateMachine, View>(
  element: Element,
  session: Session<Machine, View, unknown>,
  aids: InspectorAids<Machine, View>,
  redraw: () => void,
): void {
  const game: Inspectable = {
    element,
    actor: () => session.actor,
    startListeners: session.startListeners,
    offers: () => (session.view ? aids.offers(session.view) : []),
    labelOf: (event) =>
      session.view && aids.labelOf(event as EventFromLogic<Machine>, session.view),
    runningClock: () => session.snapshot && aids.runningClock(session.snapshot),
    moment: () => ({ view: session.view }),
    show(moment) {
      if (moment === session.past) return;
      session.past = moment as typeof session.past;
      redraw();
    },
  };
  const offer = (target: unknown): unknown =>
    Object.defineProperty(target, inspectable, { value: game });
  offer(element);
  session.startListeners.add(() => offer(session.actor));
}
