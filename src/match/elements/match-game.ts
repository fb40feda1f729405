import { type Cell, cellAt, indexOf } from '../../common/grid.js';
import { elapsed } from '../../common/stopwatch.js';
import { readFlag, readInteger, readKeyword, readText } from '../../dom/attributes.js';
import { plainCopy } from '../../dom/events.js';
import { inspectable } from '../../dom/inspectable.js';
import { setAttribute } from '../../dom/nodes.js';
import { SafeHTMLElement, upgradeProperties } from '../../dom/register.js';
import { randomSeed } from '../../dom/seeds.js';
import stageCss from '../../dom/stage.css';
import { adoptStyles, cardStyles } from '../../dom/styles.js';
import { CLASSIC_SIDE, checkDeal } from '../core/deal.js';
import type { Pair } from '../core/pairs.js';
import { hint } from '../core/rules.js';
import { loadSave, type MatchSave, newPosition } from '../core/save.js';
import type { MatchState, Tile } from '../core/view.js';
import { GameHost } from './game-host.js';
import css from './match-game.css';
import type { MatchMessages } from './messages.js';

/**
 * The timed tile-matching game.
 *
 * @tag match-game
 * @fires match-deal - `{ seed }`
 * @fires match-state-change - `{ state, previous }`
 * @fires match-tile-activate - `{ row, column }`
 * @fires match-tile-deactivate - `{ row, column }`
 * @fires match-attempt - `{ first, second, matched }`
 * @fires match-hint - `{ tiles }`
 * @fires match-clear - `{ elapsedMs, attempts, misses, hints, seed }`
 * @fires match-exit - The player has left a cleared game.
 * @fires match-error - `{ code, message }`
 * @csspart card - The whole game.
 * @csspart timer - The running time.
 * @csspart button - The one button.
 * @csspart board - The grid of tiles.
 * @csspart tile - Each tile.
 * @csspart face - What each tile shows.
 * @csspart line - The line that joins a pair in `connect`.
 * @csspart status - The line under the board.
 * @csspart seed - The seed under the board.
 * @csspart result - The panel with the final time.
 * @csspart error - The message about a bad setting or failed saving.
 * @cssprop --match-tile-size - A tile's largest width and height.
 * @cssprop --match-tile-radius - A tile's corner radius.
 * @cssprop --match-color-0 - The first tile colour. The others go up to `--match-color-7`.
 * @cssprop --match-back - The colour of a face-down tile.
 * @cssprop --match-paper - The colour of a custom tile.
 * @cssprop --match-gap - The space between tiles.
 * @cssprop --match-surface - The card's background.
 * @cssprop --match-text - The card's text colour.
 * @cssprop --match-accent - The button's background.
 * @cssprop --match-on-accent - The button's text colour.
 * @cssprop --match-font - The font family.
 */
export class MatchGame extends SafeHTMLElement {
  static observedAttributes = [
    'seed',
    'rows',
    'columns',
    'variant',
    'symbols',
    'conceal',
    'log',
    'storage-key',
  ];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #host: GameHost = new GameHost(this, this.#root);
  #pairs: readonly Pair[] | null = null;

  constructor() {
    super();
    Object.defineProperty(this, inspectable, { value: this.#host });
  }

  /** A signed 32-bit integer, or `daily`. With none, the game draws one. */
  get seed(): number | string | null {
    return readKeyword(this, 'seed') === 'daily' ? 'daily' : readInteger(this, 'seed');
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

  /** `classic`, `memory` or `connect`. */
  get variant(): string {
    return readKeyword(this, 'variant') ?? 'classic';
  }
  set variant(value: string | null | undefined) {
    setAttribute(this, 'variant', value);
  }

  /** Custom content. It wins over pairs in the markup. */
  get pairs(): readonly Pair[] | null {
    return this.#pairs;
  }
  set pairs(value: readonly Pair[] | null | undefined) {
    this.#pairs = value ?? null;
    this.#host.keeper.settingsChanged();
  }

  /** Hides the faces while idle or paused. */
  get conceal(): boolean {
    return readFlag(this, 'conceal');
  }
  set conceal(value: boolean | null | undefined) {
    setAttribute(this, 'conceal', value);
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

  /** The name under which the game keeps itself in `localStorage`. */
  get storageKey(): string | null {
    return readText(this, 'storage-key');
  }
  set storageKey(value: string | null | undefined) {
    setAttribute(this, 'storage-key', value);
  }

  /** Replaces any of the texts. */
  get messages(): MatchMessages {
    return this.#host.messages;
  }
  set messages(value: Partial<MatchMessages> | null | undefined) {
    this.#host.ownMessages = value;
    this.#host.keeper.settingsChanged();
  }

  get state(): MatchState {
    return this.#host.game?.view.state ?? 'idle';
  }

  /** The time played, in whole milliseconds. */
  get elapsedMs(): number {
    const progress = this.#host.game?.progress;
    return progress ? elapsed(progress.stopwatch, performance.now()) : 0;
  }

  /** The integer that dealt this board. */
  get currentSeed(): number | null {
    return this.#host.game?.view.seed ?? null;
  }

  /** A copy of the board, row by row. */
  get tiles(): Tile[] {
    return plainCopy(this.#host.game?.view.tiles ?? []) as Tile[];
  }

  /** How many pairs of tiles have been tried. */
  get attempts(): number {
    return this.#host.game?.view.attempts ?? 0;
  }

  /** How many attempts did not match. */
  get misses(): number {
    return this.#host.game?.view.misses ?? 0;
  }

  start(): boolean {
    return this.#host.send({ type: 'start' });
  }

  pause(): boolean {
    return this.#host.send({ type: 'pause' });
  }

  resume(): boolean {
    return this.#host.send({ type: 'resume' });
  }

  /** Ends a cleared game. */
  exit(): boolean {
    return this.#host.send({ type: 'exit' });
  }

  /** What a click does. Throws a `RangeError` for a place off the board. */
  pick(row: number, column: number): boolean {
    const board = this.#host.playable?.progress.board;
    if (!board) return false;
    const index = indexOf({ row, column }, board.columns, board.cards.length);
    return this.#host.send({ type: 'pick', index });
  }

  /** Lets go of the active tile and marks two that can be matched now. `null` unless running. */
  hint(): Cell[] | null {
    const game = this.#host.playable;
    // Worked out first, because a listener may play on before `send` returns.
    const tiles =
      game && hint(game.progress).hinted.map((index) => cellAt(index, game.progress.board.columns));
    return tiles && game.send({ type: 'hint' }) ? tiles : null;
  }

  /** Back to `idle` on the same board. */
  restart(): boolean {
    return this.newGame(this.currentSeed);
  }

  /** Back to `idle` on the board of this seed, or of a random one. */
  newGame(seed?: number | null): boolean {
    const deal = this.#host.playable?.progress.deal;
    if (!deal) return false;
    return this.#host.open(newPosition(checkDeal({ ...deal, seed: seed ?? randomSeed() })));
  }

  /** The game as plain JSON, or `null` if the settings have never been good. */
  save(): MatchSave | null {
    return plainCopy(this.#host.game?.save() ?? null);
  }

  /** Takes up a saved game, paused if it was running. Throws for bad data, and changes nothing. */
  restore(data: unknown): boolean {
    return this.#host.open(loadSave(data));
  }

  connectedCallback(): void {
    adoptStyles(this.#root, cardStyles('match'), stageCss, css);
    upgradeProperties(this);
    this.#host.keeper.connect();
  }

  disconnectedCallback(): void {
    this.#host.keeper.disconnect();
  }

  attributeChangedCallback(): void {
    this.#host.keeper.settingsChanged();
  }
}
