import type { Cell } from '../../common/grid.js';
import type { Catalog } from './catalog.js';
import type { Change } from './changes.js';

/** Hears of a square that changed, or with `null` that the whole map is another. */
export type Listener = (cell: Cell | null) => void;

/** Carries one world's announcements to whatever draws it. */
export class Channel {
  readonly #listeners = new Set<Listener>();
  #catalog: Catalog | undefined;

  /** Returns a function that ends the subscription. */
  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  announce(cell: Cell | null): void {
    for (const listener of this.#listeners) listener(cell);
  }

  /** Announces the squares in these changes. New catalogs may picture any square differently. */
  announceChanges(changes: readonly Change[], catalog: Catalog | undefined): void {
    const isAnother = catalog !== this.#catalog || changes.some(([name]) => name === 'deal');
    this.#catalog = catalog;
    if (isAnother) this.announce(null);
    for (const [name, detail] of changes) {
      if (name === 'change') for (const cell of detail.squares) this.announce(cell);
    }
  }
}
