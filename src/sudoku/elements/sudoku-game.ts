import { indexOf } from '../../common/grid.js';
import { isInRange } from '../../common/numbers.js';
import { readInteger, readKeyword, readText } from '../../dom/attributes.js';
import controlsCss from '../../dom/controls.css';
import { plainCopy } from '../../dom/events.js';
import { inspectable } from '../../dom/inspectable.js';
import { layered } from '../../dom/messages.js';
import { setAttribute } from '../../dom/nodes.js';
import { SafeHTMLElement, upgradeProperties } from '../../dom/register.js';
import { randomSeed } from '../../dom/seeds.js';
import stageCss from '../../dom/stage.css';
import { adoptStyles, cardStyles } from '../../dom/styles.js';
import { checkRecipe } from '../core/generator.js';
import { hint } from '../core/rules.js';
import { loadSave, type SudokuSave } from '../core/save.js';
import type { SudokuState } from '../core/view.js';
import { englishMessages, type SudokuMessages } from './messages.js';
import css from './sudoku-game.css';
import { SudokuHost } from './sudoku-host.js';
import { hintOf, type SudokuHint } from './wording.js';

/**
 * A complete Sudoku.
 *
 * @tag sudoku-game
 * @fires sudoku-deal - `{ seed }`
 * @fires sudoku-change - `{ row, column, digit }`
 * @fires sudoku-state-change - `{ state, previous }`
 * @fires sudoku-win - `{ elapsedMs, hints }`
 * @fires sudoku-error - `{ code, message }`
 * @csspart card - The whole game.
 * @csspart timer - The running time.
 * @csspart button - The button that starts and pauses.
 * @csspart board - The grid.
 * @csspart cell - Each cell.
 * @csspart ring - The circle of digits.
 * @csspart tool - Each of undo, redo, pencil and hint.
 * @csspart status - The line under the board.
 * @csspart chooser - The fold that offers another puzzle.
 * @csspart seed - The puzzle's difficulty and seed.
 * @csspart result - The panel with the final time.
 * @csspart error - The message about a bad setting, a bad paste or failed saving.
 * @cssprop --sudoku-cell-size - A cell's largest width and height.
 * @cssprop --sudoku-paper - The grid's background.
 * @cssprop --sudoku-valid - The background of an entry that breaks no rule.
 * @cssprop --sudoku-invalid - The background of an entry that clashes.
 * @cssprop --sudoku-surface - The card's background.
 * @cssprop --sudoku-text - The card's text colour.
 * @cssprop --sudoku-accent - The background of the main button and the ring.
 * @cssprop --sudoku-on-accent - Their text colour.
 * @cssprop --sudoku-font - The font family.
 */
export class SudokuGame extends SafeHTMLElement {
  static observedAttributes = ['seed', 'difficulty', 'puzzle', 'storage-key'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #host: SudokuHost = new SudokuHost(this, this.#root);
  #messages = englishMessages;
  #connection: AbortController | undefined;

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

  /** `easy`, `medium`, `hard` or `expert`. */
  get difficulty(): string {
    return readKeyword(this, 'difficulty') ?? 'easy';
  }
  set difficulty(value: string | null | undefined) {
    setAttribute(this, 'difficulty', value);
  }

  /** A puzzle as text. It wins over `seed` and `difficulty`. */
  get puzzle(): string | null {
    // Not trimmed: in cells from a spreadsheet, leading tabs are blanks.
    return readText(this, 'puzzle') && this.getAttribute('puzzle');
  }
  set puzzle(value: string | null | undefined) {
    setAttribute(this, 'puzzle', value);
  }

  /** The name under which the game keeps itself in `localStorage`. */
  get storageKey(): string | null {
    return readText(this, 'storage-key');
  }
  set storageKey(value: string | null | undefined) {
    setAttribute(this, 'storage-key', value);
  }

  /** Replaces any of the texts. */
  get messages(): SudokuMessages {
    return this.#messages;
  }
  set messages(value: Partial<SudokuMessages> | null | undefined) {
    this.#messages = layered(englishMessages, value);
    this.#host.keeper.settingsChanged();
  }

  get state(): SudokuState {
    return this.#host.game?.view.state ?? 'idle';
  }

  /** 81 digits, row by row, with 0 for a blank. */
  get values(): number[] {
    return [...(this.#host.game?.view.values ?? Array(81).fill(0))];
  }

  /** The time played, in whole milliseconds. */
  get elapsedMs(): number {
    return this.#host.game?.elapsedMs ?? 0;
  }

  /** Starts the clock, as a first entry or hint also does. */
  start(): boolean {
    return this.#host.send({ type: 'start' });
  }

  pause(): boolean {
    return this.#host.send({ type: 'pause' });
  }

  resume(): boolean {
    return this.#host.send({ type: 'resume' });
  }

  /** Writes a digit, or erases with 0. Returns `false` for a given cell. */
  enter(row: number, column: number, digit: number): boolean {
    return this.#write('enter', row, column, digit);
  }

  /** Adds a pencil mark, or takes it away. */
  mark(row: number, column: number, digit: number): boolean {
    return this.#write('mark', row, column, digit);
  }

  undo(): boolean {
    return this.#host.send({ type: 'undo' });
  }

  redo(): boolean {
    return this.#host.send({ type: 'redo' });
  }

  /** Shows the next logical step and returns it, or returns `null` while paused or won. */
  hint(): SudokuHint | null {
    const progress = this.#host.playable?.actor.getSnapshot().context;
    // Worked out first, because a listener may play on before `send` returns.
    const advice = progress && this.state !== 'won' && hint(progress).advice;
    return advice && this.#host.send({ type: 'hint' }) ? hintOf(advice, this.#messages) : null;
  }

  /** Another puzzle of the `difficulty`, from this seed or a random one. */
  newGame(seed?: number | null): boolean {
    if (!this.#host.playable) return false;
    this.#host.generate(checkRecipe({ seed: seed ?? randomSeed(), difficulty: this.difficulty }));
    return true;
  }

  /** The game as plain JSON, or `null` if the settings have never been good. */
  save(): SudokuSave | null {
    return plainCopy(this.#host.game?.save() ?? null);
  }

  /** Takes up a saved game, paused if it was running. Throws for bad data, and changes nothing. */
  restore(data: unknown): boolean {
    return this.#host.open(loadSave(data));
  }

  connectedCallback(): void {
    adoptStyles(this.#root, cardStyles('sudoku'), controlsCss, stageCss, css);
    upgradeProperties(this);
    this.#host.keeper.connect();
    this.#connection = new AbortController();
    // Outside text fields, browsers send a paste to the selection or the body, not to the focus.
    const { signal } = this.#connection;
    this.ownerDocument.addEventListener('paste', (event) => this.#host.card.paste(event), {
      signal,
    });
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#host.keeper.disconnect();
  }

  attributeChangedCallback(): void {
    this.#host.keeper.settingsChanged();
  }

  #write(type: 'enter' | 'mark', row: number, column: number, digit: number): boolean {
    const cell = indexOf({ row, column }, 9, 81);
    const least = type === 'mark' ? 1 : 0;
    if (!isInRange(digit, least, 9))
      throw new RangeError(`A digit is ${least} to 9, not ${digit}.`);
    return this.#host.send({ type, cell, digit });
  }
}
