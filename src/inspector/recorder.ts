import type { AnyActorRef, AnyEventObject, InspectionEvent, Subscription } from 'xstate';
import type { Inspectable } from '../dom/inspectable.js';
import { type ActorRecord, nameOf, recordsOf } from './actors.js';

const MAX_STEPS = 200;
const MAX_EVENTS_A_STEP = 20;

export interface SentEvent {
  readonly event: AnyEventObject;
  readonly to: string;
}

/** The game after one event and all that it set off. */
export interface Step {
  /** 0 is the game as we found it. */
  readonly number: number;
  readonly events: readonly SentEvent[];
  /** The machines' own transition objects. */
  readonly taken: ReadonlySet<object>;
  readonly actors: readonly ActorRecord[];
  readonly before: readonly ActorRecord[];
  readonly moment: unknown;
}

export interface Listener {
  onChange(): void;
  onActor(actor: AnyActorRef): void;
  onInspection(inspection: InspectionEvent): void;
}

/** Keeps the latest steps of one game element, and which of them it is showing. */
export class Recorder {
  readonly game: Inspectable;
  readonly #listener: Listener;
  #steps: Step[] = [];
  #past: Step | undefined;
  #actor: AnyActorRef | undefined;
  #subscription: Subscription | undefined;
  #events: SentEvent[] = [];
  #taken = new Set<object>();

  constructor(game: Inspectable, listener: Listener) {
    this.game = game;
    this.#listener = listener;
    game.watchers.add(this.#settle);
    this.#settle();
  }

  get actor(): AnyActorRef | undefined {
    return this.#actor;
  }

  get steps(): readonly Step[] {
    return this.#steps;
  }

  get isLive(): boolean {
    return !this.#past;
  }

  /** A step that is being looked at stays, even after it has left the history. */
  get shown(): Step | undefined {
    return this.#past ?? this.#steps.at(-1);
  }

  get earlier(): Step | undefined {
    const number = this.shown?.number ?? 0;
    return this.#steps.findLast((step) => step.number < number);
  }

  get later(): Step | undefined {
    const number = this.shown?.number ?? 0;
    return this.#steps.find((step) => step.number > number);
  }

  /** The latest step is the live game. Returns whether anything changed. */
  goTo(step: Step | undefined): boolean {
    if (!step || step === this.shown) return false;
    this.#show(step === this.#steps.at(-1) ? undefined : step);
    this.#listener.onChange();
    return true;
  }

  stop(): void {
    this.game.watchers.delete(this.#settle);
    this.#subscription?.unsubscribe();
    this.#show(undefined);
  }

  #show(past: Step | undefined): void {
    if (past === this.#past) return;
    this.#past = past;
    this.game.show(past ? past.moment : null);
  }

  readonly #settle = (): void => {
    if (!this.game.watchers.has(this.#settle)) return;
    // Asking may apply the game's new settings, which calls us again, so it comes first.
    const actor = this.game.actor();
    if (actor !== this.#actor) this.#follow(actor);
    if (actor && (this.#events.length || !this.#steps.length)) this.#record(actor);
    this.#listener.onChange();
  };

  #follow(actor: AnyActorRef | undefined): void {
    this.#subscription?.unsubscribe();
    this.#actor = actor;
    this.#steps = [];
    this.#events = [];
    this.#taken = new Set();
    this.#show(undefined);
    this.#subscription = actor?.system.inspect((inspection) => this.#hear(inspection));
    if (actor) this.#listener.onActor(actor);
  }

  #hear(inspection: InspectionEvent): void {
    this.#listener.onInspection(inspection);
    if (inspection.type === '@xstate.microstep') {
      for (const transition of inspection._transitions) this.#taken.add(transition);
    }
    if (inspection.type !== '@xstate.event' || this.#events.length >= MAX_EVENTS_A_STEP) return;
    // A timer or a promise can move an actor without the game saying so.
    if (!this.#events.length) queueMicrotask(() => this.#events.length && this.#settle());
    this.#events.push({ event: inspection.event, to: nameOf(inspection.actorRef as AnyActorRef) });
  }

  #record(actor: AnyActorRef): void {
    const last = this.#steps.at(-1);
    const actors = recordsOf(actor);
    this.#steps.push({
      number: last ? last.number + 1 : 0,
      events: this.#events.splice(0),
      taken: this.#taken,
      actors,
      before: last?.actors ?? actors,
      moment: this.game.moment(),
    });
    this.#taken = new Set();
    if (this.#steps.length > MAX_STEPS) this.#steps.shift();
  }
}
