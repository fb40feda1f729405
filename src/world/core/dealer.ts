import { type Catalog, defaultCatalog, isSameCatalog } from './catalog.js';
import { createWorld, stocked } from './founding.js';
import type { Position } from './save.js';
import type { Plan } from './world.js';

/** Deals worlds, and settles whose catalogs each one plays by. */
export class Dealer {
  /** The page's own catalogs, which win over those in a save. */
  #own: Catalog | undefined;
  /** The catalogs that the present world came with, until the page sets others. */
  #saved: Catalog | undefined;

  /** Never a stored game's, or a page that extends them would do so again at each visit. */
  get catalog(): Catalog {
    return this.#own ?? defaultCatalog;
  }

  useCatalog(catalog: Catalog | undefined): void {
    this.#own = catalog;
    this.#saved = undefined;
  }

  deal(plan: Partial<Plan>, catalog = this.catalog): Position {
    const world = createWorld(plan, catalog);
    this.#saved = catalog;
    return { state: 'idle', world, catalog };
  }

  /** The same seed gives the same map, even one that came with a save's own catalogs. */
  redeal({ size, seed: lastSeed }: Plan, seed: number): Position {
    return this.deal({ seed, size }, this.#own ?? (seed === lastSeed ? this.#saved : undefined));
  }

  /** A saved position as it is to be played here. */
  resume({ state, world, catalog: saved, ...lastTurn }: Position): Position {
    // A game that has ended stays as it ended.
    const catalog = state === 'won' || state === 'lost' ? saved : (this.#own ?? saved);
    if (state === 'idle' && !isSameCatalog(catalog, saved)) return this.deal(world);
    this.#saved = saved;
    return {
      state,
      world: { ...world, stock: stocked(catalog, world.stock) },
      catalog,
      ...lastTurn,
    };
  }
}
