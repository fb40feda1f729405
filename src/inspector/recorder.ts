import type { AnyActorRef, AnyEventObject, InspectionEvent, Subscription } from 'xstate';
import { familyOf } from '../common/inspection.js';
import { type Inspectable, inspectable } from '../dom/inspectable.js';
import { type ActorRecord, nameOf, recordsOf } from './actors.js';
import { showMoment } from './game-moment.js';

const MAX_STEPS = 200;
const MAX_EVENTS_A_STEP = 20;
const CAPTION_REFRESH_MS = 250;

export interface SentEvent {
  readonly event: AnyEventObject;
  readonly to: string;
  /** The game's own name for what the event is about. */
  readonly label: string | undefined;
}

/** The actor after one event and all that it set off. */
export interface Step {
  /** 0 is the actor as we found it. */
  readonly number: number;
  readonly events: readonly SentEvent[];
  /** The machines' own transition objects. */
  readonly taken: ReadonlySet<object>;
  readonly actors: readonly ActorRecord[];
  readonly before: readonly ActorRecord[];
  /** What a game needs to draw this step. */
  readonly moment: object | undefined;
}

/** Inspectors of one actor share its recorder, and so agree on the step that is shown. */
const recorders = new WeakMap<AnyActorRef, Recorder>();

/** Keeps the latest steps of one actor, and which of them is being shown. */
export class Recorder {
  readonly actor: AnyActorRef;
  readonly #listeners = new Set<() => void>();
  readonly #subscription: Subscription;
  readonly #steps: Step[] = [];
  #past: Step | undefined;
  #events: SentEvent[] = [];
  #taken = new Set<object>();
  #caption = '';
  #captionTimer: ReturnType<typeof setInterval> | undefined;
  #game: Inspectable | undefined;

  /** Recording goes on until the last listener's `signal` aborts. */
  static watch(actor: AnyActorRef, onChange: () => void, signal: AbortSignal): Recorder {
    const recorder = recorders.get(actor) ?? new Recorder(actor);
    recorders.set(actor, recorder);
    recorder.#listeners.add(onChange);
    signal.addEventListener('abort', () => {
      recorder.#listeners.delete(onChange);
      if (!recorder.#listeners.size) recorder.#stop();
    });
    return recorder;
  }

  private constructor(actor: AnyActorRef) {
    const game = (actor as { [inspectable]?: Inspectable })[inspectable];
    this.actor = actor;
    this.#game = game?.actor() === actor ? game : undefined;
    this.#game?.startListeners.add(this.#releaseGame);
    this.#subscription = actor.system.inspect((inspection) => this.#hear(inspection));
    this.#record();
  }

  /** The game element that is running on this actor, if there is one. */
  get game(): Inspectable | undefined {
    return this.#game;
  }

  get steps(): readonly Step[] {
    this.#closeStep();
    return this.#steps;
  }

  get isLive(): boolean {
    return !this.#past;
  }

  /** A step that is being shown stays, even after it has left the history. */
  get shown(): Step {
    return this.#past ?? (this.steps.at(-1) as Step);
  }

  get earlier(): Step | undefined {
    const { number } = this.shown;
    return this.steps.findLast((step) => step.number < number);
  }

  get later(): Step | undefined {
    const { number } = this.shown;
    return this.steps.find((step) => step.number > number);
  }

  /** Says which step is shown, and that the game's clock hasn't stopped for it. */
  get caption(): string {
    const last = this.steps.at(-1)?.number;
    if (!this.#past) return `Live at step ${last}`;
    const clock = this.#game?.runningClock();
    return `Step ${this.#past.number} of ${last}${clock ? ` · live clock runs on: ${clock}` : ''}`;
  }

  /** The latest step is the live actor. Returns whether anything changed. */
  goTo(step: Step | undefined): boolean {
    if (!step || step === this.shown) return false;
    this.#past = step === this.steps.at(-1) ? undefined : step;
    clearInterval(this.#captionTimer);
    if (this.#past) this.#captionTimer = setInterval(this.#refreshCaption, CAPTION_REFRESH_MS);
    else if (this.#game) showMoment(this.#game);
    this.#refreshCaption();
    return true;
  }

  readonly #refreshCaption = (): void => {
    const { caption } = this;
    if (caption === this.#caption) return;
    this.#caption = caption;
    if (this.#game && this.#past?.moment) showMoment(this.#game, this.#past.moment, caption);
    this.#notify();
  };

  readonly #releaseGame = (): void => {
    this.#game?.startListeners.delete(this.#releaseGame);
    if (this.#game) showMoment(this.#game);
    this.#game = undefined;
  };

  #stop(): void {
    recorders.delete(this.actor);
    clearInterval(this.#captionTimer);
    this.#subscription.unsubscribe();
    this.#releaseGame();
  }

  #hear(inspection: InspectionEvent): void {
    if (inspection.type !== '@xstate.event' && inspection.type !== '@xstate.microstep') return;
    const target = familyOf(this.actor).find((actor) => actor === inspection.actorRef);
    if (!target) return;
    if (inspection.type === '@xstate.event') {
      // An event with no source comes from outside, so the step before it is over.
      if (!inspection.sourceRef) this.#closeStep();
      return void this.#note(inspection.event, target);
    }
    // An event from an actor in another system is reported only to that system.
    if (!this.#events.length) this.#note(inspection.event, target);
    for (const transition of inspection._transitions) this.#taken.add(transition);
  }

  #note(event: AnyEventObject, target: AnyActorRef): void {
    if (!this.#events.length) queueMicrotask(() => this.#closeStep());
    if (this.#events.length >= MAX_EVENTS_A_STEP) return;
    // A game times every event, which is only noise in a history.
    const { at, ...untimed } = event;
    const label = this.#game?.labelOf(event);
    this.#events.push({ event: this.#game ? untimed : event, to: nameOf(target), label });
  }

  #closeStep(): void {
    if (!this.#events.length) return;
    this.#record();
    this.#notify();
  }

  #record(): void {
    const last = this.#steps.at(-1);
    const actors = recordsOf(this.actor);
    this.#steps.push({
      number: last ? last.number + 1 : 0,
      events: this.#events.splice(0),
      taken: this.#taken,
      actors,
      before: last?.actors ?? actors,
      moment: this.#game?.moment(),
    });
    this.#taken = new Set();
    if (this.#steps.length > MAX_STEPS) this.#steps.shift();
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}
