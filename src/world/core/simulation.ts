import { type Actor, createActor } from 'xstate';
import { type Timers, thenSettle } from '../../common/timers.js';
import { type Catalog, defaultCatalog, isSameCatalog } from './catalog.js';
import { type Change, changesBetween, changesOnDeal, type Situation } from './changes.js';
import { Channel } from './channel.js';
import { createWorld, stocked } from './founding.js';
import type { Position } from './save.js';
import type { Plan } from './world.js';
import { type WorldEvent, type WorldState, worldMachine } from './world-machine.js';

export interface Owner {
  readonly timers: Timers;
  /** Hears of everything that happens. */
  record(changes: Change[]): void;
  /** Called once a player's request, or a turn that the clock brought, has settled. */
  played(): void;
}

/** The model of one element: its world, its evolution, its catalogs and its channel. */
export class Simulation {
  readonly channel = new Channel();
  /** The owner's own catalogs, which win over those in a save. */
  catalog: Catalog | undefined;
  actor: Actor<typeof worldMachine> | undefined;
  /** Absent until the first world. */
  live: Situation | undefined;
  readonly #owner: Owner;
  /** The catalogs that this world came with, until the owner sets others. */
  #saved: Catalog | undefined;
  #past: Situation | null | undefined;

  constructor(owner: Owner) {
    this.#owner = owner;
  }

  /** The moment that a view should draw. */
  get shown(): Situation {
    return (this.#past ?? this.live) as Situation;
  }

  get isPast(): boolean {
    return Boolean(this.#past);
  }

  deal(plan: Partial<Plan>, catalog = this.catalog ?? defaultCatalog): void {
    this.open({ state: 'idle', world: createWorld(plan, catalog), catalog });
  }

  /** A position that was running comes back paused. */
  open(position: Position): void {
    const { state, catalog: saved } = position;
    // A game that has ended stays as it ended.
    const catalog = state === 'won' || state === 'lost' ? saved : (this.catalog ?? saved);
    this.#saved = saved;
    if (state === 'idle' && !isSameCatalog(catalog, saved)) return void this.deal(position.world);
    const world = { ...position.world, stock: stocked(catalog, position.world.stock) };
    const clock = thenSettle(this.#owner.timers, () => {
      this.#settle();
      this.#owner.played();
    });
    const before = this.live;
    this.actor?.stop();
    this.actor = createActor(worldMachine, { input: { world, catalog }, clock }).start();
    // The chart reaches a saved state by its own transitions.
    if (state !== 'idle') for (const type of ['run', 'pause'] as const) this.#deliver({ type });
    this.live = this.#read();
    this.#owner.record(changesOnDeal(before, this.live));
    this.channel.announce(null);
  }

  /** Brings `catalog` into force. A world that nobody has touched is dealt again with it. */
  learn(): void {
    const catalog = this.catalog ?? defaultCatalog;
    this.#saved = undefined;
    if (!this.live || isSameCatalog(catalog, this.live.catalog)) return;
    if (this.live.state === 'idle') return void this.deal(this.live.world);
    const event = { type: 'learn', catalog } as const;
    if (this.#deliver(event)) this.#settle(event);
  }

  /** A player's request. Returns whether the chart allowed it. */
  send(event: WorldEvent): boolean {
    if (!this.#deliver(event)) return false;
    this.#settle(event);
    this.#owner.played();
    return true;
  }

  /** The same seed gives the same map, even one that came with a save's own catalogs. */
  newGame(seed: number): void {
    const { seed: current, size } = this.live?.world ?? {};
    this.deal({ seed, size }, this.catalog ?? (seed === current ? this.#saved : undefined));
    this.#owner.played();
  }

  /** Shows a past moment, or with `null` the present. */
  show(moment: Situation | null | undefined): void {
    this.#past = moment;
    this.channel.announce(null);
  }

  #deliver(event: WorldEvent): boolean {
    const snapshot = this.actor?.getSnapshot();
    const isAllowed = snapshot?.status === 'active' && snapshot.can(event);
    if (isAllowed) this.actor?.send(event);
    return isAllowed;
  }

  #read(): Situation {
    const { value, context } = (this.actor as Actor<typeof worldMachine>).getSnapshot();
    return { ...context, state: (typeof value === 'string' ? value : value.playing) as WorldState };
  }

  #settle(event?: WorldEvent): void {
    const before = this.live as Situation;
    this.live = this.#read();
    const changes = changesBetween(before, this.live, event);
    this.#owner.record(changes);
    // New catalogs may picture any square differently.
    if (this.live.catalog !== before.catalog) this.channel.announce(null);
    for (const [name, detail] of changes) {
      if (name === 'change') for (const cell of detail.squares) this.channel.announce(cell);
    }
  }
}
