import {
  Actor,
  type ActorOptions,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type EventFromLogic,
  type EventObject,
  type InputFrom,
  type SnapshotFrom,
  type Subscription,
} from 'xstate';
import { checkInspect, type Inspect, inspectActor } from './inspection.js';

export interface Timers {
  setTimeout(fire: () => void, ms: number): unknown;
  clearTimeout(timer: unknown): void;
}

export interface Clock extends Timers {
  /** A monotonic reading, in milliseconds. */
  now(): number;
}

/** What a session needs to know of a game. */
export interface Game<Machine extends AnyStateMachine, View, Change> {
  readonly machine: Machine;
  /** `undefined` while there is nothing to show yet. */
  viewOf(snapshot: SnapshotFrom<Machine>, now: number): View | undefined;
  changesOnDeal(before: View | undefined, after: View): Change[];
  changesBetween(before: View, after: View, cause: EventFromLogic<Machine>): Change[];
}

/** The actor that a page is given. Sending to it has the same effects as a move. */
class SessionActor<Machine extends AnyStateMachine> extends Actor<Machine> {
  afterSend: (() => void) | undefined;

  override send(event: EventFromLogic<Machine>): void {
    super.send(event);
    this.afterSend?.();
  }

  /** For the session's owner, which takes the changes itself. */
  deliver(event: EventFromLogic<Machine>): void {
    super.send(event);
  }
}

/** Runs a game's machine, and turns each settled snapshot into a view and a list of changes. */
export class Session<Machine extends AnyStateMachine, View, Change> {
  /** The view after the last event. */
  view: View | undefined;
  /** An earlier view that an inspector has chosen to show. */
  past: { readonly view: View | undefined } | undefined;
  /** Called when a new actor has taken the place of the last. */
  readonly startListeners = new Set<() => void>();
  readonly #game: Game<Machine, View, Change>;
  readonly #clock: Clock;
  readonly #onOutsideEvent: () => void;
  #actor: SessionActor<Machine> | undefined;
  /** The last view that there was, which an earlier actor may have made. */
  #lastView: View | undefined;
  #changes: Change[] = [];
  #hasNews = false;
  #inspect: Inspect | null = null;
  #inspection: Subscription | undefined;

  /** `onOutsideEvent` follows whatever didn't come through `send`: a timer, a socket or the page. */
  constructor(game: Game<Machine, View, Change>, clock: Clock, onOutsideEvent: () => void) {
    this.#game = game;
    this.#clock = clock;
    this.#onOutsideEvent = onOutsideEvent;
  }

  get actor(): Actor<Machine> | undefined {
    return this.#actor;
  }

  get snapshot(): SnapshotFrom<Machine> | undefined {
    return this.#actor?.getSnapshot();
  }

  /** The view to draw. */
  get shown(): View | undefined {
    return this.past ? this.past.view : this.view;
  }

  get inspect(): Inspect | null {
    return this.#inspect;
  }
  set inspect(value: Inspect | null | undefined) {
    if (value === this.#inspect) return;
    this.#inspect = checkInspect(value);
    this.#followWithInspect();
  }

  /** Begins another game. The `replay` brings it to a saved state, and is no news. */
  start(input: InputFrom<Machine>, replay: readonly EventFromLogic<Machine>[] = []): void {
    const { machine } = this.#game;
    /** Events from the actor's own children that it has yet to handle. */
    const queued = new Set<EventObject>();
    let cause: EventFromLogic<Machine>;
    const transition: Machine['transition'] = (snapshot, event, scope) => {
      queued.delete(event);
      cause = this.#stamped(event);
      return machine.transition(snapshot, cause, scope);
    };
    const options = { input, clock: this.#timers() } as ActorOptions<Machine>;
    const actor = new SessionActor<Machine>({ ...machine, transition }, options);

    this.#actor?.stop();
    this.#actor = actor.start();
    this.view = this.past = undefined;
    for (const event of replay) actor.deliver(event);
    this.#settle(undefined);

    actor.afterSend = () => this.#reportNews();
    actor.system.inspect((inspection) => {
      if (inspection.type === '@xstate.event' && inspection.actorRef === actor)
        queued.add(inspection.event);
    });
    actor.subscribe(({ status }) => {
      // A pick that completes a pair notifies twice, and the first time has the old score.
      if (actor !== this.#actor || (queued.size && status === 'active')) return;
      this.#settle(cause);
      // Later, so that the actor is free by the time that a page's listener makes a move.
      void Promise.resolve().then(() => this.#reportNews());
    });
    this.#followWithInspect();
    for (const listener of this.startListeners) listener();
  }

  can(event: EventFromLogic<Machine>): boolean {
    const snapshot: AnyMachineSnapshot | undefined = this.snapshot;
    return snapshot?.status === 'active' && snapshot.can(event);
  }

  /** Returns whether the chart allowed it. */
  send(event: EventFromLogic<Machine>): boolean {
    if (!this.can(event)) return false;
    this.#actor?.deliver(this.#stamped(event));
    return true;
  }

  /** All that has happened since the last call, in order. */
  takeChanges(): Change[] {
    this.#hasNews = false;
    return this.#changes.splice(0);
  }

  #settle(cause: EventFromLogic<Machine> | undefined): void {
    const before = this.view;
    const after = this.#game.viewOf(this.snapshot as SnapshotFrom<Machine>, this.#clock.now());
    this.view = after;
    this.#hasNews = true;
    if (!after) return;
    const changes =
      before && cause
        ? this.#game.changesBetween(before, after, cause)
        : this.#game.changesOnDeal(this.#lastView, after);
    this.#changes.push(...changes);
    this.#lastView = after;
  }

  #reportNews(): void {
    if (this.#hasNews) this.#onOutsideEvent();
  }

  #stamped<Event extends EventObject & { at?: number }>(event: Event): Event {
    return Number.isFinite(event.at) ? event : { ...event, at: this.#clock.now() };
  }

  /** A delayed transition is reported within its timer, which a test's fake clock relies on. */
  #timers(): Timers {
    return {
      setTimeout: (fire, ms) =>
        this.#clock.setTimeout(() => {
          fire();
          this.#reportNews();
        }, ms),
      clearTimeout: (timer) => this.#clock.clearTimeout(timer),
    };
  }

  #followWithInspect(): void {
    this.#inspection?.unsubscribe();
    this.#inspection =
      this.#actor && this.#inspect ? inspectActor(this.#actor, this.#inspect) : undefined;
  }
}
