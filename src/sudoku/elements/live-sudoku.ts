import { type Actor, createActor } from 'xstate';
import { elapsed } from '../../common/stopwatch.js';
import { type Change, changesBetween } from '../core/changes.js';
import { type Position, type SudokuSave, saveOf } from '../core/save.js';
import { type Request, sudokuMachine } from '../core/session-machine.js';
import { type View, viewOf } from '../core/view.js';

/** One run of the Sudoku machine on the browser's clock. */
export class LiveSudoku {
  readonly actor: Actor<typeof sudokuMachine>;
  /** The view after the last event. */
  view: View;

  /** A position that was running comes back paused. */
  constructor({ progress, state }: Position) {
    this.actor = createActor(sudokuMachine, { input: progress }).start();
    this.view = this.now();
    if (state === 'idle') return;
    // The chart reaches a saved state by its own transitions, with no time passing.
    this.send({ type: 'start' }, 0);
    this.send({ type: 'pause' }, 0);
  }

  get elapsedMs(): number {
    return elapsed(this.actor.getSnapshot().context.stopwatch, performance.now());
  }

  now(): View {
    return viewOf(this.actor.getSnapshot(), performance.now());
  }

  save(): SudokuSave {
    return saveOf(this.actor.getSnapshot(), performance.now());
  }

  /** What it changed, or `undefined` if the chart doesn't allow it. */
  send(request: Request, at = performance.now()): Change[] | undefined {
    const event = { ...request, at };
    const before = this.view;
    if (!this.actor.getSnapshot().can(event)) return;
    this.actor.send(event);
    this.view = this.now();
    return changesBetween(before, this.view);
  }
}
