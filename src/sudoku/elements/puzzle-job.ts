import { type Recipe, triesFor } from '../core/generator.js';

/** Short enough to leave most of a frame to the page. */
const SLICE_MS = 6;

/** Generates a puzzle in slices between the page's own tasks. A strict CSP would block a worker. */
export class PuzzleJob {
  readonly #try: () => string | undefined;
  readonly #onDone: (puzzle: string) => void;
  #timer: ReturnType<typeof setTimeout>;

  constructor(recipe: Recipe, onDone: (puzzle: string) => void) {
    this.#try = triesFor(recipe);
    this.#onDone = onDone;
    this.#timer = setTimeout(() => this.#work(SLICE_MS));
  }

  /** For a page that asks for the puzzle before it is ready. */
  finish(): void {
    this.cancel();
    this.#work(Number.POSITIVE_INFINITY);
  }

  cancel(): void {
    clearTimeout(this.#timer);
  }

  #work(budgetMs: number): void {
    const deadline = performance.now() + budgetMs;
    let puzzle = this.#try();
    while (!puzzle && performance.now() < deadline) puzzle = this.#try();
    if (puzzle) this.#onDone(puzzle);
    else this.#timer = setTimeout(() => this.#work(SLICE_MS));
  }
}
