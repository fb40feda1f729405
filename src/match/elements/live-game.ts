import { type Actor, createActor } from 'xstate';
import { thenSettle } from '../../common/timers.js';
import { type Change, changesBetween } from '../core/changes.js';
import type { Progress } from '../core/rules.js';
import { type MatchSave, type Position, saveOf } from '../core/save.js';
import { type PlayerEvent, sessionMachine } from '../core/session-machine.js';
import { type View, viewOf } from '../core/view.js';

export type Request =
  { type: Exclude<PlayerEvent['type'], 'pick'> } | { type: 'pick'; index: number };

/** One run of the session machine on the browser's clock. */
export class LiveGame {
  readonly actor: Actor<typeof sessionMachine>;
  /** The view after the last event. */
  view: View;
  readonly #isConcealed: () => boolean;
  #onChange: ((changes: Change[]) => void) | undefined;

  /** A position that was running comes back paused. */
  constructor(
    { progress, state, active }: Position,
    isConcealed: () => boolean,
    onChange: (changes: Change[]) => void,
  ) {
    this.#isConcealed = isConcealed;
    const clock = thenSettle(globalThis, () => this.#settle());
    this.actor = createActor(sessionMachine, { input: progress, clock }).start();
    this.view = this.now();
    // The chart reaches a saved state by its own transitions, with no time passing.
    const walk = (request: Request): boolean => this.send(request, 0);
    if (state !== 'idle') walk({ type: 'start' });
    if (active !== null) walk({ type: 'pick', index: active });
    walk({ type: state === 'exit' ? 'exit' : 'pause' });
    this.#onChange = onChange;
  }

  get progress(): Progress {
    return this.actor.getSnapshot().context;
  }

  /** The view with the clock read afresh. */
  now(): View {
    return viewOf(this.actor.getSnapshot(), performance.now(), this.#isConcealed());
  }

  save(): MatchSave {
    return saveOf(this.actor.getSnapshot(), performance.now());
  }

  /** Returns whether the chart allowed it. */
  send(request: Request, at = performance.now()): boolean {
    const event = { ...request, at };
    if (!this.actor.getSnapshot().can(event)) return false;
    this.actor.send(event);
    this.#settle();
    return true;
  }

  #settle(): void {
    const before = this.view;
    this.view = this.now();
    this.#onChange?.(changesBetween(before, this.view));
  }
}
