import type { Actor } from 'xstate';
import type { GameError } from '../../common/game-error.js';
import { type Cell, indexOf } from '../../common/grid.js';
import type { Inspect } from '../../common/inspection.js';
import { Session } from '../../common/session.js';
import { readInteger, readText } from '../../dom/attributes.js';
import { Autosave, type Overwrite } from '../../dom/autosave.js';
import controlsCss from '../../dom/controls.css';
import { EventQueue, plainCopy } from '../../dom/events.js';
import { offerToInspector } from '../../dom/inspectable.js';
import { keepKeys } from '../../dom/keys.js';
import { applyLanguage } from '../../dom/languages.js';
import { unlessSame } from '../../dom/messages.js';
import { setAttribute } from '../../dom/nodes.js';
import { pageClock } from '../../dom/page-clock.js';
import { PageLifetime } from '../../dom/page-lifetime.js';
import { Problems } from '../../dom/problems.js';
import questionCss from '../../dom/question.css';
import { SafeHTMLElement, upgradeProperties } from '../../dom/register.js';
import { randomSeed } from '../../dom/seeds.js';
import { type Applied, type Effect, Settings } from '../../dom/settings.js';
import stageCss from '../../dom/stage.css';
import { adoptStyles, cardStyles } from '../../dom/styles.js';
import { type Catalog, isSameCatalog } from '../core/catalog.js';
import type { Situation } from '../core/changes.js';
import { Channel } from '../core/channel.js';
import { checkCatalog } from '../core/check-catalog.js';
import { Controller, type Fact } from '../core/controller.js';
import { Dealer } from '../core/dealer.js';
import { replayOf, worldGame } from '../core/game.js';
import { loadSave, type Position, saveOf, type WorldSave } from '../core/save.js';
import { type Square, squareAt } from '../core/world.js';
import type { WorldEvent, WorldState, worldMachine } from '../core/world-machine.js';
import { inspectorAids } from './inspector-aids.js';
import { readSettings, type WorldSettings } from './settings.js';
import mapCss from './view/map.css';
import { englishMessages, type WorldMessages } from './view/messages.js';
import css from './view/world-screen.css';
import { WorldScreen } from './view/world-screen.js';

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
  readonly #session = new Session(worldGame, pageClock, {
    isPlayable: (): boolean => this.#settings.flush() !== null,
    onOutsideEvent: () => this.#update('any'),
  });
  readonly #dealer = new Dealer();
  readonly #channel = new Channel();
  /** Always about the present, whatever moment an inspector has the screen show. */
  readonly #controller = this.#controllerOf('view');
  readonly #screen = new WorldScreen(this.#root, this.#controllerOf('shown'));
  // No copies: each detail is made for its event alone, and a turn's can list thousands of squares.
  readonly #events = new EventQueue(this, 'world', (detail) => detail);
  readonly #problems = new Problems<'badSetting' | 'unsaved' | 'badCatalog'>(this.#events);
  readonly #autosave = new Autosave(this.#problems, { load: loadSave, save: () => this.#save() });
  readonly #settings: Settings<WorldSettings> = new Settings(this, this.#problems, {
    read: () => readSettings(this),
    apply: (settings) => this.#applySettings(settings),
  });
  readonly #lifetime = new PageLifetime(this, () => this.#pauseUnasked());
  #hasNewCatalog = false;
  #ownMessages: Partial<WorldMessages> | null | undefined;
  #messages = englishMessages;

  constructor() {
    super();
    keepKeys(this);
    offerToInspector(this, this.#session, inspectorAids, () => {
      this.#channel.announce(null);
      this.#render();
    });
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
    this.#settings.current();
    return this.#messages;
  }
  set messages(value: Partial<WorldMessages> | null | undefined) {
    this.#ownMessages = value;
    this.#settings.changed();
  }

  /** A copy of the four catalogs. Set any of them, as an object or as JSON text. */
  get catalog(): Catalog {
    return plainCopy(this.#dealer.catalog);
  }
  set catalog(value: Partial<Catalog> | string | null | undefined) {
    try {
      this.#dealer.useCatalog((value ?? '') === '' ? undefined : checkCatalog(value));
      this.#hasNewCatalog = true;
      this.#problems.report('badCatalog', null);
    } catch (error) {
      // Reported, not thrown: a framework that sets it would stop rendering.
      this.#problems.report('badCatalog', error as GameError);
    }
    this.#settings.changed();
  }

  /** An XState inspection function or observer. It follows each new deal. */
  get inspect(): Inspect | null {
    return this.#session.inspect;
  }
  set inspect(value: Inspect | null | undefined) {
    this.#session.inspect = value;
  }

  /** The live XState actor. Each deal has a new one. */
  get actor(): Actor<typeof worldMachine> | null {
    this.#settings.current();
    return this.#session.actor ?? null;
  }

  get state(): WorldState {
    return this.#situation?.state ?? 'idle';
  }

  /** How many turns have passed. */
  get turn(): number {
    return this.#situation?.world.turn ?? 0;
  }

  get population(): number {
    return this.#situation?.census.humans.length ?? 0;
  }

  /** The amount of each resource, by name. */
  get stock(): Record<string, number> {
    return { ...this.#situation?.world.stock };
  }

  /** What is on a square, or `null` if the settings have never been good. */
  square(row: number, column: number): WorldSquare | null {
    const live = this.#situation;
    const controller = this.#controller;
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
    return this.#settings.flush() !== null && this.#controller.act(name, { row, column }, from);
  }

  /** Plays one turn. */
  step(): boolean {
    return this.#send({ type: 'step' });
  }

  /** Plays a turn every three seconds. */
  run(): boolean {
    return this.#send({ type: 'run' });
  }

  pause(): boolean {
    return this.#send({ type: 'pause' });
  }

  /** Another world of the same size, from this seed or a random one. */
  newGame(seed?: number | null): boolean {
    return this.#open(({ world }) => this.#dealer.redeal(world, seed ?? randomSeed()));
  }

  /** The game as plain JSON, or `null` if the settings have never been good. */
  save(): WorldSave | null {
    this.#settings.current();
    return plainCopy(this.#save());
  }

  /** Takes up a saved game, paused if it was running. Throws for bad data, and changes nothing. */
  restore(data: unknown): boolean {
    const position = loadSave(data);
    return this.#open(() => this.#dealer.resume(position));
  }

  connectedCallback(): void {
    adoptStyles(this.#root, cardStyles('world'), controlsCss, stageCss, questionCss, css, mapCss);
    const page = this.ownerDocument;
    const signal = this.#lifetime.connect();
    this.#settings.watch(signal);
    this.#autosave.watch(page, signal, this.#settings.changed);
    this.#screen.watchLayout(signal);
    // A settlement left running in a hidden tab would starve unseen.
    page.addEventListener('visibilitychange', () => page.hidden && this.#pauseUnasked(), {
      signal,
    });
    upgradeProperties(this);
  }

  disconnectedCallback(): void {
    this.#lifetime.disconnect();
  }

  attributeChangedCallback(): void {
    this.#settings.changed();
  }

  /** The present, with waiting settings applied. */
  get #situation(): Situation | undefined {
    this.#settings.current();
    return this.#session.view;
  }

  #controllerOf(moment: 'view' | 'shown'): Controller {
    return new Controller({
      channel: this.#channel,
      situation: () => this.#session[moment] as Situation,
      send: (event) => this.#send(event),
      newGame: (seed) => this.newGame(seed),
    });
  }

  #send(event: WorldEvent): boolean {
    if (!this.#settings.flush() || !this.#session.send(event)) return false;
    this.#update('any');
    return true;
  }

  /** Follows every change: it draws, saves, and then tells the page. */
  #update(overwrite: Overwrite): void {
    const changes = this.#session.takeChanges();
    if (overwrite === 'any') this.#problems.report('badCatalog', null);
    this.#events.add(changes);
    this.#channel.announceChanges(changes, this.#session.view?.catalog);
    this.#render();
    this.#autosave.write(overwrite);
    this.#screen.showAlert(this.#problems.text(this.#messages));
    this.#events.fire();
  }

  #render(): void {
    this.#screen.render({
      messages: this.#messages,
      isHidden: !this.#session.view || this.#problems.has('badSetting'),
      isPast: this.#session.past !== undefined,
    });
  }

  #applySettings(settings: Applied<WorldSettings> | null): Effect {
    const messages = applyLanguage(this, 'world-game', englishMessages, this.#ownMessages);
    this.#messages = unlessSame(this.#messages, messages);
    if (!settings) {
      const wasRunning = this.#session.send({ type: 'pause' });
      return () => this.#update(wasRunning ? 'own' : 'none');
    }
    const stored = this.#autosave.open(settings);
    if (stored) this.#start(this.#dealer.resume(stored));
    else if (settings.isNewGame) this.#start(this.#dealer.deal(settings.plan));
    else if (this.#hasNewCatalog) this.#learnCatalog();
    this.#hasNewCatalog = false;
    return () => this.#update('none');
  }

  /** A world that nobody has touched is dealt again with the new catalogs. */
  #learnCatalog(): void {
    const { catalog } = this.#dealer;
    const { state, world, catalog: old } = this.#session.view as Situation;
    if (isSameCatalog(catalog, old)) return;
    if (state === 'idle') this.#start(this.#dealer.deal(world));
    else this.#session.send({ type: 'learn', catalog });
  }

  #open(next: (present: Situation) => Position): boolean {
    if (!this.#settings.flush()) return false;
    this.#start(next(this.#session.view as Situation));
    this.#update('any');
    return true;
  }

  #start(position: Position): void {
    this.#session.start(position, replayOf(position));
  }

  #pauseUnasked(): void {
    if (this.#session.send({ type: 'pause' })) this.#update('own');
  }

  #save(): WorldSave | null {
    return this.#session.view ? saveOf(this.#session.view) : null;
  }
}
