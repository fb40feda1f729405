import type { GameError } from '../../common/game-error.js';
import { cellAt } from '../../common/grid.js';
import { Housekeeper } from '../../dom/housekeeper.js';
import type { Inspectable, Offer } from '../../dom/inspectable.js';
import { fillIn } from '../../dom/messages.js';
import { randomSeed } from '../../dom/seeds.js';
import { type Catalog, defaultCatalog } from '../core/catalog.js';
import type { Change, Situation } from '../core/changes.js';
import { checkCatalog } from '../core/check-catalog.js';
import { Controller } from '../core/controller.js';
import { orderNames } from '../core/orders.js';
import { loadSave, type Position, saveOf } from '../core/save.js';
import { Simulation } from '../core/simulation.js';
import { waysFrom } from '../core/walking.js';
import { checkPlan } from '../core/world.js';
import type { WorldEvent } from '../core/world-machine.js';
import { WorldCard } from './view/world-card.js';
import type { WorldGame } from './world-game.js';

/** Joins the parts of one `<world-game>`: its settings, its simulation and its card. */
export class WorldHost implements Inspectable<Situation | undefined> {
  readonly keeper: Housekeeper<Position, Change>;
  readonly watchers: Set<() => void>;
  readonly #simulation = new Simulation({
    timers: globalThis,
    record: (changes) => this.keeper.untold.push(...changes),
    played: () => {
      this.#badCatalog = undefined;
      this.keeper.commit();
    },
  });
  /** Always about the present, whatever moment an inspector has the card show. */
  readonly controller = new Controller(this.#simulation, () => this.#simulation.live as Situation);
  readonly #element: WorldGame;
  readonly #card: WorldCard;
  #key = '';
  #hasNewCatalog = false;
  #badCatalog: GameError | undefined;
  #connection: AbortController | undefined;

  constructor(element: WorldGame, root: ShadowRoot) {
    const simulation = this.#simulation;
    this.#element = element;
    this.#card = new WorldCard(root, new Controller(simulation, () => simulation.shown));
    this.keeper = new Housekeeper(element, 'world', {
      readSettings: () => {
        const { seed, size } = element;
        const plan = checkPlan({ seed: seed ?? randomSeed(), size });
        const key = `${size} ${seed}`;
        // Other settings bring a new world, which takes the new catalogs by itself.
        if (this.#hasNewCatalog && key === this.#key) simulation.learn();
        this.#hasNewCatalog = false;
        this.#key = key;
        return { key, deal: () => simulation.deal(plan) };
      },
      load: loadSave,
      open: (position) => simulation.open(position),
      save: () => simulation.live && saveOf(simulation.live),
      pause: () => this.controller.pause(),
      // Each detail is made for its event alone, and a turn's can list thousands of squares.
      copyDetail: (detail) => detail,
      render: () => this.#render(),
    });
    this.watchers = this.keeper.watchers;
  }

  /** The present, with pending settings applied. */
  get live(): Situation | undefined {
    this.keeper.applySettings();
    return this.#simulation.live;
  }

  /** The controller, unless the game is waiting behind the message about a bad setting. */
  get playable(): Controller | undefined {
    return this.live && !this.keeper.badSetting ? this.controller : undefined;
  }

  /** Never a stored game's, or a page that extends them would do so again at each visit. */
  get catalog(): Catalog {
    return this.#simulation.catalog ?? defaultCatalog;
  }

  /** A bad catalog is reported, not thrown: a framework that sets it would stop rendering. */
  offerCatalog(data: unknown): void {
    try {
      this.#simulation.catalog = (data ?? '') === '' ? undefined : checkCatalog(data);
      this.#hasNewCatalog = true;
      this.#badCatalog = undefined;
    } catch (error) {
      const { code, message } = error as GameError;
      if (message !== this.#badCatalog?.message)
        this.keeper.untold.push(['error', { code, message }]);
      this.#badCatalog = error as GameError;
    }
    this.keeper.settingsChanged();
  }

  open(position: Position): boolean {
    if (!this.playable) return false;
    this.#simulation.open(position);
    this.keeper.commit();
    return true;
  }

  connect(): void {
    const page = this.#element.ownerDocument;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    // A settlement left running in a hidden tab would starve unseen.
    page.addEventListener('visibilitychange', () => page.hidden && this.keeper.pause(), { signal });
    this.#card.watchLayout(signal);
    this.keeper.connect();
  }

  disconnect(): void {
    this.#connection?.abort();
    this.keeper.disconnect();
  }

  send(event: WorldEvent): boolean {
    return this.playable !== undefined && this.#simulation.send(event);
  }

  actor(): Simulation['actor'] {
    return this.#simulation.actor;
  }

  /** Of the orders, only those around the first free human: a map has too many to list. */
  offers(): Offer[] {
    const { live } = this.#simulation;
    if (!live || this.keeper.badSetting) return [];
    const { world, catalog, census } = live;
    const worker = census.humans.find((index) => !world.squares[index]?.human?.busy);
    const places = worker === undefined ? [] : [...waysFrom(world, catalog, worker, 1).keys()];
    const orders = places.flatMap((index) => {
      const { row, column } = cellAt(index, world.size);
      return orderNames(catalog).map((name) => ({
        event: { type: 'act', name, index },
        label: `${name} at ${row},${column}`,
      }));
    });
    return [...['step', 'run', 'pause'].map((type) => ({ event: { type } })), ...orders];
  }

  moment(): Situation | undefined {
    return this.#simulation.live;
  }

  show(moment: Situation | null | undefined): void {
    this.#simulation.show(moment);
    this.#render();
  }

  #render(): void {
    const { messages } = this.#element;
    const badCatalog =
      this.#badCatalog && fillIn(messages.badCatalog, { message: this.#badCatalog.message });
    this.#card.render({
      messages,
      alert: [this.keeper.alert(messages), badCatalog].join(' ').trim(),
      isHidden: !this.#simulation.live || this.keeper.badSetting !== null,
      isPast: this.#simulation.isPast,
    });
  }
}
