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
  /** Whether this event is half done, and a child's report of it is still to come. */
  isHalfDone?(before: View, cause: EventFromLogic<Machine>): boolean;
  changesOnDeal(before: View | undefined, after: View): Change[];
  changesBetween(before: View, after: View, cause: EventFromLogic<Machine>): Change[];
}

export interface Owner {
  /** While this says no, what a page sends to the actor is ignored. */
  isPlayable?(): boolean;
  /** Follows whatever didn't come through `send`: a timer, a socket, or the page's own event. */
  onOutsideEvent(): void;
}

/** The actor that a page is given. Its `send` goes through the session, like any move. */
class SessionActor<Machine extends AnyStateMachine> extends Actor<Machine> {
  onSend: ((event: EventFromLogic<Machine>) => void) | undefined;

  override send(event: EventFromLogic<Machine>): void {
    this.onSend?.(event);
  }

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
  readonly #owner: Owner;
  #actor: SessionActor<Machine> | undefined;
  /** The last view that there was, which an earlier actor may have made. */
  #lastView: View | undefined;
  #changes: Change[] = [];
  /** The event that the actor is handling, or has just handled. */
  #cause: EventFromLogic<Machine> | undefined;
  #hasNews = false;
  #inspect: Inspect | null = null;
  #inspection: Subscription | undefined;

  constructor(game: Game<Machine, View, Change>, clock: Clock, owner: Owner) {
    this.#game = game;
    this.#clock = clock;
    this.#owner = owner;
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
    const options = { input, clock: this.#timers() } as ActorOptions<Machine>;
    const actor = new SessionActor<Machine>(this.#logic(), options);
    this.#actor?.stop();
    this.#actor = actor.start();
    this.view = this.past = undefined;
    for (const event of replay) actor.deliver(event);
    this.#settle();

    actor.onSend = (event) => {
      if (this.#owner.isPlayable?.() ?? true) actor.deliver(event);
      this.#reportNews();
    };
    actor.subscribe(() => {
      if (actor !== this.#actor) return;
      this.#settle();
      // For a socket or another actor. Later, so that ours is free if a listener makes a move.
      void Promise.resolve().then(() => this.#reportNews());
    });
    this.#followWithInspect();
    // A copy, since a listener may add one that is meant for the start after this.
    for (const listener of [...this.startListeners]) listener();
  }

  can(event: EventFromLogic<Machine>): boolean {
    return this.#isActive && (this.snapshot as AnyMachineSnapshot).can(event);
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

  get #isActive(): boolean {
    return (this.snapshot as AnyMachineSnapshot | undefined)?.status === 'active';
  }

  /** The machine, with a step before each transition. Every event passes here, whoever sent it. */
  #logic(): Machine {
    const { machine } = this.#game;
    const transition: Machine['transition'] = (snapshot, event, scope) => {
      const cause = this.#stamped(event);
      this.#cause = cause;
      try {
        return machine.transition(snapshot, cause, scope);
      } catch (error) {
        // A malformed event is the sender's fault, and must not cost the player the game.
        void Promise.reject(
          new TypeError(`The game could not take "${event?.type}".`, { cause: error }),
        );
        return snapshot;
      }
    };
    return Object.assign(Object.create(machine), { transition });
  }

  #settle(): void {
    const [before, cause] = [this.view, this.#cause];
    if (before && cause && this.#game.isHalfDone?.(before, cause) && this.#isActive) return;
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
    if (this.#hasNews) this.#owner.onOutsideEvent();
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
