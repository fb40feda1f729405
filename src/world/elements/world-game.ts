import { type Cell, indexOf } from '../../common/grid.js';
import { readInteger, readText } from '../../dom/attributes.js';
import controlsCss from '../../dom/controls.css';
import { plainCopy } from '../../dom/events.js';
import { inspectable } from '../../dom/inspectable.js';
import { layered } from '../../dom/messages.js';
import { setAttribute } from '../../dom/nodes.js';
import { SafeHTMLElement, upgradeProperties } from '../../dom/register.js';
import { randomSeed } from '../../dom/seeds.js';
import stageCss from '../../dom/stage.css';
import { adoptStyles, cardStyles } from '../../dom/styles.js';
import type { Catalog } from '../core/catalog.js';
import type { Fact } from '../core/controller.js';
import { loadSave, saveOf, type WorldSave } from '../core/save.js';
import { type Square, squareAt } from '../core/world.js';
import type { WorldState } from '../core/world-machine.js';
import mapCss from './view/map.css';
import { englishMessages, type WorldMessages } from './view/messages.js';
import css from './view/world-card.css';
import { WorldHost } from './world-host.js';

export interface WorldSquare extends Cell, Square {
  readonly facts: Fact[];
  /** The names that `act` would accept here now. */
  readonly actions: string[];
  readonly constructions: string[];
}

/**
 * A settlement simulation that its catalogs define.
 *
 * @tag world-game
 * @fires world-deal - `{ seed }`
 * @fires world-act - `{ name, row, column }`
 * @fires world-change - `{ squares }`
 * @fires world-turn - `{ turn, population }`
 * @fires world-state-change - `{ state, previous }`
 * @fires world-end - `{ won, turn, population }`
 * @fires world-error - `{ code, message }`
 * @csspart card - The whole game.
 * @csspart turn - The number of the turn.
 * @csspart button - Each button outside the panel.
 * @csspart stock - The row of humans, beds and resources.
 * @csspart status - The line of news and advice.
 * @csspart board - The map.
 * @csspart panel - The facts and orders of the selection.
 * @csspart order - Each order's button.
 * @csspart chooser - The fold that offers another world.
 * @csspart seed - The world's seed.
 * @csspart result - The panel that shows how the game ended.
 * @csspart error - The message about a bad setting, a bad catalog or failed saving.
 * @cssprop --world-square-size - A square's width and height.
 * @cssprop --world-surface - The card's background.
 * @cssprop --world-text - The card's text colour.
 * @cssprop --world-accent - The main button's background.
 * @cssprop --world-on-accent - Its text colour.
 * @cssprop --world-font - The font family.
 */
export class WorldGame extends SafeHTMLElement {
  static observedAttributes = ['seed', 'size', 'storage-key'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #host: WorldHost = new WorldHost(this, this.#root);
  #messages = englishMessages;

  constructor() {
    super();
    Object.defineProperty(this, inspectable, { value: this.#host });
  }

  /** A signed 32-bit integer. With none, the game draws one. */
  get seed(): number | string | null {
    return readInteger(this, 'seed');
  }
  set seed(value: number | string | null | undefined) {
    setAttribute(this, 'seed', value);
  }

  /** The number of squares along each side, from 8 to 128. */
  get size(): number | string {
    return readInteger(this, 'size') ?? 16;
  }
  set size(value: number | string | null | undefined) {
    setAttribute(this, 'size', value);
  }

  /** The name under which the game keeps itself in `localStorage`. */
  get storageKey(): string | null {
    return readText(this, 'storage-key');
  }
  set storageKey(value: string | null | undefined) {
    setAttribute(this, 'storage-key', value);
  }

  /** Replaces any of the texts. */
  get messages(): WorldMessages {
    return this.#messages;
  }
  set messages(value: Partial<WorldMessages> | null | undefined) {
    this.#messages = layered(englishMessages, value);
    this.#host.keeper.settingsChanged();
  }

  /** A copy of the four catalogs. Set any of them, as an object or as JSON text. */
  get catalog(): Catalog {
    return plainCopy(this.#host.catalog);
  }
  set catalog(value: Partial<Catalog> | string | null | undefined) {
    this.#host.offerCatalog(value);
  }

  get state(): WorldState {
    return this.#host.live?.state ?? 'idle';
  }

  /** How many turns have passed. */
  get turn(): number {
    return this.#host.live?.world.turn ?? 0;
  }

  get population(): number {
    return this.#host.live?.census.humans.length ?? 0;
  }

  /** The amount of each resource, by name. */
  get stock(): Record<string, number> {
    return { ...this.#host.live?.world.stock };
  }

  /** What is on a square, or `null` if the settings have never been good. */
  square(row: number, column: number): WorldSquare | null {
    const { live, controller } = this.#host;
    if (!live) return null;
    const cell = { row, column };
    const { size, squares } = live.world;
    return plainCopy({
      ...cell,
      ...squareAt(live.world, indexOf(cell, size, squares.length)),
      facts: controller.facts('square', cell),
      actions: controller.actions(cell),
      constructions: controller.constructions(cell),
    });
  }

  /** Orders an action or a construction. The human at `from` does it, or else the nearest free one. */
  act(name: string, row: number, column: number, from?: Cell): boolean {
    return this.#host.playable?.act(name, { row, column }, from) ?? false;
  }

  /** Plays one turn. */
  step(): boolean {
    return this.#host.playable?.step() ?? false;
  }

  /** Plays a turn every three seconds. */
  run(): boolean {
    return this.#host.playable?.run() ?? false;
  }

  pause(): boolean {
    return this.#host.playable?.pause() ?? false;
  }

  /** Another world of the same size, from this seed or a random one. */
  newGame(seed?: number | null): boolean {
    const controller = this.#host.playable;
    controller?.newGame(seed ?? randomSeed());
    return controller !== undefined;
  }

  /** The game as plain JSON, or `null` if the settings have never been good. */
  save(): WorldSave | null {
    const { live } = this.#host;
    return live ? plainCopy(saveOf(live)) : null;
  }

  /** Takes up a saved game, paused if it was running. Throws for bad data, and changes nothing. */
  restore(data: unknown): boolean {
    return this.#host.open(loadSave(data));
  }

  connectedCallback(): void {
    adoptStyles(this.#root, cardStyles('world'), controlsCss, stageCss, css, mapCss);
    upgradeProperties(this);
    this.#host.connect();
  }

  disconnectedCallback(): void {
    this.#host.disconnect();
  }

  attributeChangedCallback(): void {
    this.#host.keeper.settingsChanged();
  }
}
