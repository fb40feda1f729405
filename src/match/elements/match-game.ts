import { type Actor, createActor } from 'xstate';
import type { GameError } from '../../common/game-error.js';
import { type Cell, indexOf } from '../../common/grid.js';
import { elapsed } from '../../common/stopwatch.js';
import { readFlag, readInteger, readKeyword } from '../../dom/attributes.js';
import cardCss from '../../dom/card.css';
import { eventQueue } from '../../dom/events.js';
import { layered } from '../../dom/messages.js';
import { setAttribute } from '../../dom/nodes.js';
import { randomSeed } from '../../dom/random-seed.js';
import { SafeHTMLElement, upgradeProperties } from '../../dom/register.js';
import { adoptStyles } from '../../dom/styles.js';
import { changesBetween } from '../core/changes.js';
import { CLASSIC_SIDE, checkDeal, type Deal } from '../core/deal.js';
import { type PlayerEvent, sessionMachine } from '../core/session-machine.js';
import { type MatchState, type Tile, type View, viewOf } from '../core/view.js';
import { buttonActions, GameCard } from './game-card.js';
import css from './match-game.css';
import { englishMessages, type MatchMessages } from './messages.js';
import { readSettings } from './settings.js';

type Request = { type: Exclude<PlayerEvent['type'], 'pick'> } | { type: 'pick'; index: number };

/**
 * The timed tile-matching game.
 *
 * @tag match-game
 * @fires match-state-change - `{ state, previous }`
 * @fires match-tile-activate - `{ row, column }`
 * @fires match-tile-deactivate - `{ row, column }`
 * @fires match-attempt - `{ first, second, matched }`
 * @fires match-clear - `{ elapsedMs, attempts, misses, hints, seed }`
 * @fires match-exit - The player has left a cleared game.
 * @fires match-error - `{ code, message }`
 * @csspart card - The whole game.
 * @csspart timer - The running time.
 * @csspart button - The one button.
 * @csspart board - The grid of tiles.
 * @csspart tile - Each tile.
 * @csspart face - What each tile shows.
 * @csspart status - The line under the board.
 * @csspart seed - The seed under the board.
 * @csspart result - The panel with the final time.
 * @csspart error - The message about a bad setting.
 * @cssprop --match-tile-size - A tile's largest width and height.
 * @cssprop --match-tile-radius - A tile's corner radius.
 * @cssprop --match-gap - The space between tiles.
 * @cssprop --match-surface - The card's background.
 * @cssprop --match-text - The card's text colour.
 * @cssprop --match-accent - The button's background.
 * @cssprop --match-on-accent - The button's text colour.
 * @cssprop --match-font - The font family.
 */
export class MatchGame extends SafeHTMLElement {
  static observedAttributes = ['seed', 'rows', 'columns', 'symbols', 'log'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #card = new GameCard(this.#root, () => this.#pressButton());
  readonly #fire = eventQueue(this, 'match');
  #actor: Actor<typeof sessionMachine> | undefined;
  #view: View | null = null;
  #messages = englishMessages;
  #error: GameError | null = null;
  /** The deal settings last applied, to tell a change from the same value again. */
  #settingsKey = '';
  #hasNewSettings = true;
  #tick: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    const listen = (type: string, handle: (cell: Cell) => void): void =>
      this.#root.addEventListener(type, (event) => {
        event.stopPropagation();
        handle((event as CustomEvent<Cell>).detail);
      });
    listen('match-pick', ({ row, column }) => this.pick(row, column));
    listen('match-press', (cell) => this.log === 'verbose' && this.#print(cell, 'pressed'));
    listen('match-release', (cell) => this.log === 'verbose' && this.#print(cell, 'released'));
  }

  /** A signed 32-bit integer. With none, the game draws one. */
  get seed(): number | string | null {
    return readInteger(this, 'seed');
  }
  set seed(value: number | string | null | undefined) {
    setAttribute(this, 'seed', value);
  }

  /** 2 to 32. */
  get rows(): number {
    return Number(readInteger(this, 'rows') ?? CLASSIC_SIDE);
  }
  set rows(value: number | string | null | undefined) {
    setAttribute(this, 'rows', value);
  }

  /** 2 to 32. */
  get columns(): number {
    return Number(readInteger(this, 'columns') ?? CLASSIC_SIDE);
  }
  set columns(value: number | string | null | undefined) {
    setAttribute(this, 'columns', value);
  }

  /** `on` draws a shape on each colour, and `off` doesn't. */
  get symbols(): string {
    return readKeyword(this, 'symbols') ?? 'on';
  }
  set symbols(value: string | null | undefined) {
    setAttribute(this, 'symbols', value);
  }

  /** Prints activations to the console. `verbose` adds presses and releases. */
  get log(): boolean | 'verbose' {
    return readKeyword(this, 'log') === 'verbose' ? 'verbose' : readFlag(this, 'log');
  }
  set log(value: boolean | string | null | undefined) {
    setAttribute(this, 'log', value);
  }

  /** Replaces any of the texts. */
  get messages(): MatchMessages {
    return this.#messages;
  }
  set messages(value: Partial<MatchMessages> | null | undefined) {
    this.#messages = layered(englishMessages, value);
    this.#settingsChanged();
  }

  get state(): MatchState {
    return this.#current()?.state ?? 'idle';
  }

  /** The time played, in whole milliseconds. */
  get elapsedMs(): number {
    const stopwatch = this.#session()?.getSnapshot().context.stopwatch;
    return stopwatch ? elapsed(stopwatch, performance.now()) : 0;
  }

  /** The integer that dealt this board. */
  get currentSeed(): number | null {
    return this.#current()?.seed ?? null;
  }

  /** A copy of the board, row by row. */
  get tiles(): Tile[] {
    return this.#current()?.tiles.map((tile) => ({ ...tile })) ?? [];
  }

  start(): boolean {
    return this.#request({ type: 'start' });
  }

  pause(): boolean {
    return this.#request({ type: 'pause' });
  }

  resume(): boolean {
    return this.#request({ type: 'resume' });
  }

  /** Ends a cleared game. */
  exit(): boolean {
    return this.#request({ type: 'exit' });
  }

  /** What a click does. Throws a `RangeError` for a place off the board. */
  pick(row: number, column: number): boolean {
    const board = this.#session()?.getSnapshot().context.board;
    if (!board) return false;
    const index = indexOf({ row, column }, board.columns, board.cards.length);
    return this.#request({ type: 'pick', index });
  }

  /** Back to `idle` on the same board. */
  restart(): boolean {
    return this.newGame(this.currentSeed);
  }

  /** Back to `idle` on the board of this seed, or of a random one. */
  newGame(seed?: number | null): boolean {
    const deal = this.#session()?.getSnapshot().context.deal;
    if (!deal) return false;
    this.#deal(checkDeal({ ...deal, seed: seed ?? randomSeed() }));
    return true;
  }

  connectedCallback(): void {
    adoptStyles(this.#root, cardCss, css);
    upgradeProperties(this);
    this.#settingsChanged();
  }

  disconnectedCallback(): void {
    // A move disconnects too, so wait to see whether the element comes straight back.
    queueMicrotask(() => this.isConnected || this.#send({ type: 'pause' }));
  }

  attributeChangedCallback(): void {
    this.#settingsChanged();
  }

  #settingsChanged(): void {
    this.#hasNewSettings = true;
    queueMicrotask(() => this.isConnected && this.#applySettings());
  }

  #applySettings(): void {
    if (!this.#hasNewSettings) return;
    this.#hasNewSettings = false;
    const shown = this.#error?.message;
    try {
      const settings = readSettings(this);
      const key = JSON.stringify(settings);
      this.#error = null;
      if (key !== this.#settingsKey) {
        this.#settingsKey = key;
        this.#deal({ ...settings, seed: settings.seed ?? randomSeed() });
        return;
      }
    } catch (error) {
      this.#error = error as GameError;
    }
    const error = this.#error;
    // The game waits behind the message, so a slip in a setting loses nothing.
    if (error) this.#send({ type: 'pause' });
    this.#commit();
    if (error && error.message !== shown) {
      this.#fire([['error', { code: error.code, message: error.message }]]);
    }
  }

  /** The actor, with pending settings applied. There is none to play while a setting is bad. */
  #session(): Actor<typeof sessionMachine> | undefined {
    this.#applySettings();
    return this.#error ? undefined : this.#actor;
  }

  #current(): View | null {
    this.#applySettings();
    return this.#view;
  }

  #deal(deal: Deal): void {
    this.#actor?.stop();
    this.#actor = createActor(sessionMachine, { input: deal }).start();
    this.#commit();
  }

  #request(request: Request): boolean {
    return this.#session() !== undefined && this.#send(request);
  }

  #send(request: Request): boolean {
    const event = { ...request, at: performance.now() };
    if (!this.#actor?.getSnapshot().can(event)) return false;
    this.#actor.send(event);
    this.#commit();
    return true;
  }

  /** Draws the actor's state, then tells the page what changed. */
  #commit(): void {
    const before = this.#view;
    const view = this.#actor ? viewOf(this.#actor.getSnapshot(), performance.now()) : null;
    this.#view = view;
    this.#card.render(this.#error ? null : view, {
      messages: this.#messages,
      hasSymbols: this.symbols === 'on',
      alert: this.#error?.message ?? '',
    });
    this.#scheduleTick(view?.elapsedMs ?? 0);
    if (!before || !view) return;
    const changes = changesBetween(before, view);
    this.#card.react(changes, view, this.#messages);
    for (const [name, detail] of changes) {
      if (name === 'tile-activate') this.#print(detail, 'activated');
      if (name === 'tile-deactivate') this.#print(detail, 'deactivated');
    }
    this.#fire(changes);
  }

  /** Wakes only when the shown second is about to change. */
  #scheduleTick(elapsedMs: number): void {
    clearTimeout(this.#tick);
    if (this.#view?.state !== 'running' || !this.isConnected) return;
    this.#tick = setTimeout(
      () => {
        const now = this.elapsedMs;
        this.#card.timer.elapsedMs = now;
        this.#scheduleTick(now);
      },
      1001 - (elapsedMs % 1000),
    );
  }

  #pressButton(): void {
    const action = buttonActions[this.state];
    if (action !== 'again') this[action]();
    else if (this.seed === null) this.newGame();
    else this.restart();
  }

  #print({ row, column }: Cell, verb: string): void {
    if (this.log) console.log(`Tile ${row},${column} ${verb}`);
  }
}
