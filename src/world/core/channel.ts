import type { Cell } from '../../common/grid.js';

/** Hears of a square that changed, or with `null` that the whole map is another. */
export type Listener = (cell: Cell | null) => void;

/** Carries one world's announcements to whatever draws it. */
export class Channel {
  readonly #listeners = new Set<Listener>();

  /** Returns a function that ends the subscription. */
  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  announce(cell: Cell | null): void {
    for (const listener of this.#listeners) listener(cell);
  }
}
