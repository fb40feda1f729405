import type { Actor } from 'xstate';
import type { GameError } from '../../common/game-error.js';
import { indexOf } from '../../common/grid.js';
import type { Inspect } from '../../common/inspection.js';
import { isInRange } from '../../common/numbers.js';
import { Session } from '../../common/session.js';
import { elapsed } from '../../common/stopwatch.js';
import { readInteger, readKeyword, readText } from '../../dom/attributes.js';
import { Autosave, type Overwrite } from '../../dom/autosave.js';
import controlsCss from '../../dom/controls.css';
import { EventQueue, plainCopy } from '../../dom/events.js';
import { isTyping } from '../../dom/fields.js';
import { offerToInspector } from '../../dom/inspectable.js';
import { keepKeys } from '../../dom/keys.js';
import { applyLanguage } from '../../dom/languages.js';
import { unlessSame } from '../../dom/messages.js';
import { setAttribute } from '../../dom/nodes.js';
import { pageClock } from '../../dom/page-clock.js';
import { PageLifetime } from '../../dom/page-lifetime.js';
import { Problems } from '../../dom/problems.js';
import { SafeHTMLElement, upgradeProperties } from '../../dom/register.js';
import { randomSeed } from '../../dom/seeds.js';
import { type Applied, type Effect, Settings } from '../../dom/settings.js';
import stageCss from '../../dom/stage.css';
import { adoptStyles, cardStyles } from '../../dom/styles.js';
import { replayOf, sudokuGame } from '../core/game.js';
import { checkRecipe } from '../core/generator.js';
import { readPuzzle } from '../core/parse.js';
import { begin, hint, type SudokuState } from '../core/rules.js';
import { loadReplaced, loadSave, type SudokuSave, saveOf } from '../core/save.js';
import { type SudokuEvent, type SudokuInput, sudokuMachine } from '../core/session-machine.js';
import type { View } from '../core/view.js';
import { inspectorAids } from './inspector-aids.js';
import { englishMessages, type SudokuMessages } from './messages.js';
import { readSettings, type SudokuSettings } from './settings.js';
import { slicedGenerator } from './sliced-generator.js';
import css from './sudoku-game.css';
import { SudokuScreen } from './sudoku-screen.js';
import { hintOf, type SudokuHint } from './wording.js';

const machine = sudokuMachine.provide({ actors: { generator: slicedGenerator } });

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
 * @cssprop --sudoku-valid - The background of an entry that passes the `check`.
 * @cssprop --sudoku-invalid - The background of an entry that fails it.
 * @cssprop --sudoku-surface - The card's background.
 * @cssprop --sudoku-text - The card's text colour.
 * @cssprop --sudoku-accent - The background of the main button and the ring.
 * @cssprop --sudoku-on-accent - Their text colour.
 * @cssprop --sudoku-font - The font family.
 */
export class SudokuGame extends SafeHTMLElement {
  static observedAttributes = ['seed', 'difficulty', 'puzzle', 'check', 'storage-key'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #screen = new SudokuScreen(this.#root, {
    send: (event) => !this.#session.past && this.#send(event),
    generate: (difficulty = this.#session.snapshot?.context.recipe?.difficulty) =>
      this.#replace(checkRecipe({ seed: randomSeed(), difficulty })),
    load: (text) => !this.#session.past && this.#load(text),
    togglePencil: () => {
      this.#isPencil = !this.#isPencil;
      this.#update('any');
    },
  });
  readonly #session = new Session({ ...sudokuGame, machine }, pageClock, {
    isPlayable: (): boolean => this.#settings.flush() !== null,
    // A puzzle that has just been made is no move.
    onOutsideEvent: (): void => this.#update(this.#session.view?.state === 'idle' ? 'own' : 'any'),
  });
  readonly #events = new EventQueue(this, 'sudoku');
  readonly #problems = new Problems<'badSetting' | 'unsaved' | 'badPuzzle'>(this.#events);
  readonly #autosave = new Autosave(this.#problems, {
    // The pencil is the player's tool and no part of the game, so only storage holds it.
    load: (data) => ({ ...loadSave(data), isPencil: data?.pencil === true }),
    save: () => {
      const save = this.#save();
      return save && this.#isPencil ? { ...save, pencil: true } : save;
    },
  });
  readonly #settings: Settings<SudokuSettings> = new Settings(this, this.#problems, {
    read: () => readSettings(this),
    apply: (settings) => this.#applySettings(settings),
  });
  readonly #lifetime = new PageLifetime(this, () => {
    if (this.#session.send({ type: 'pause' })) this.#update('own');
  });
  #ownMessages: Partial<SudokuMessages> | null | undefined;
  #messages = englishMessages;
  #isPencil = false;

  constructor() {
    super();
    keepKeys(this, isTyping);
    offerToInspector(this, this.#session, inspectorAids, () => this.#render());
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

  /** `solution` turns any wrong entry red, and `rules` only one that clashes. */
  get check(): string {
    return readKeyword(this, 'check') ?? 'solution';
  }
  set check(value: string | null | undefined) {
    setAttribute(this, 'check', value);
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
    this.#settings.current();
    return this.#messages;
  }
  set messages(value: Partial<SudokuMessages> | null | undefined) {
    this.#ownMessages = value;
    this.#settings.changed();
  }

  /** An XState inspection function or observer. It follows each new deal. */
  get inspect(): Inspect | null {
    return this.#session.inspect;
  }
  set inspect(value: Inspect | null | undefined) {
    this.#session.inspect = value;
  }

  /** The live XState actor, with its puzzle made. Each deal has a new one. */
  get actor(): Actor<typeof sudokuMachine> | null {
    return (this.#view && this.#session.actor) ?? null;
  }

  get state(): SudokuState {
    return this.#view?.state ?? 'idle';
  }

  /** 81 digits, row by row, with 0 for a blank. */
  get values(): number[] {
    return [...(this.#view?.values ?? Array(81).fill(0))];
  }

  /** The time played, in whole milliseconds. */
  get elapsedMs(): number {
    const progress = this.actor?.getSnapshot().context;
    return progress ? elapsed(progress.stopwatch, performance.now()) : 0;
  }

  /** Starts the clock, as a first entry or hint also does. */
  start(): boolean {
    return this.#send({ type: 'start' });
  }

  pause(): boolean {
    return this.#send({ type: 'pause' });
  }

  resume(): boolean {
    return this.#send({ type: 'resume' });
  }

  /** Writes a digit, or erases with 0. Returns `false` for a given cell. */
  enter(row: number, column: number, digit: number): boolean {
    return this.#write('enter', row, column, digit);
  }

  /** Adds a pencil mark, or takes it away. Returns `false` for a cell that has a digit. */
  mark(row: number, column: number, digit: number): boolean {
    return this.#write('mark', row, column, digit);
  }

  undo(): boolean {
    return this.#send({ type: 'undo' });
  }

  redo(): boolean {
    return this.#send({ type: 'redo' });
  }

  /** Shows the next logical step and returns it, or returns `null` while paused or won. */
  hint(): SudokuHint | null {
    const progress = this.actor?.getSnapshot().context;
    // Worked out first, because a listener may play on before `send` returns.
    const advice = progress && this.state !== 'won' && hint(progress).advice;
    return advice && this.#send({ type: 'hint' }) ? hintOf(advice, this.#messages) : null;
  }

  /** Another puzzle of the `difficulty`, from this seed or a random one. */
  newGame(seed?: number | null): boolean {
    if (!this.#settings.flush()) return false;
    const recipe = checkRecipe({ seed: seed ?? randomSeed(), difficulty: this.difficulty });
    return this.#open({ ...recipe, replaced: this.#session.snapshot?.context.replaced });
  }

  /** The game as plain JSON, or `null` if the settings have never been good. */
  save(): SudokuSave | null {
    return this.#view ? plainCopy(this.#save()) : null;
  }

  /** Takes up a saved game, paused if it was running. Throws for bad data, and changes nothing. */
  restore(data: unknown): boolean {
    const position = loadSave(data);
    return this.#open(position.progress, replayOf(position));
  }

  connectedCallback(): void {
    adoptStyles(this.#root, cardStyles('sudoku'), controlsCss, stageCss, css);
    const signal = this.#lifetime.connect();
    this.#settings.watch(signal);
    this.#autosave.watch(this.ownerDocument, signal, this.#settings.changed);
    // Outside text fields, browsers send a paste to the selection or the body, not to the focus.
    this.ownerDocument.addEventListener('paste', (event) => this.#screen.paste(event), { signal });
    upgradeProperties(this);
  }

  disconnectedCallback(): void {
    this.#lifetime.disconnect();
  }

  attributeChangedCallback(): void {
    this.#settings.changed();
  }

  #write(type: 'enter' | 'mark', row: number, column: number, digit: number): boolean {
    const cell = indexOf({ row, column }, 9, 81);
    const least = type === 'mark' ? 1 : 0;
    if (!isInRange(digit, least, 9))
      throw new RangeError(`A digit is ${least} to 9, not ${digit}.`);
    return this.#send({ type, cell, digit });
  }

  /** The present view, with waiting settings applied and the puzzle made. */
  get #view(): View | undefined {
    this.#settings.current();
    // A listener that hears of one puzzle may ask for another.
    while (this.#session.send({ type: 'hurry' })) this.#update('own');
    return this.#session.view;
  }

  #send(event: SudokuEvent): boolean {
    if (!this.#view || !this.#settings.flush() || !this.#session.send(event)) return false;
    this.#update('any');
    return true;
  }

  /** Follows every change: it draws, saves, and then tells the page. */
  #update(overwrite: Overwrite): void {
    const changes = this.#session.takeChanges();
    if (overwrite === 'any' || changes.length) this.#problems.report('badPuzzle', null);
    this.#events.add(changes);
    this.#render();
    for (const [name, detail] of changes) if (name === 'change') this.#screen.announce(detail);
    this.#autosave.write(overwrite);
    this.#screen.showAlert(this.#problems.text(this.#messages));
    this.#events.fire();
  }

  #render(): void {
    this.#screen.render(this.#session.shown, {
      messages: this.#messages,
      isHidden: this.#problems.has('badSetting'),
      isPast: this.#session.past !== undefined,
      isPencil: this.#isPencil,
      showsWrong: this.check === 'solution',
      readClock: () => this.elapsedMs,
    });
  }

  #applySettings(settings: Applied<SudokuSettings> | null): Effect {
    const messages = applyLanguage(this, 'sudoku-game', englishMessages, this.#ownMessages);
    this.#messages = unlessSame(this.#messages, messages);
    if (!settings) {
      const wasRunning = this.#session.send({ type: 'pause' });
      return () => this.#update(wasRunning ? 'own' : 'none');
    }
    const stored = this.#autosave.open(settings);
    this.#isPencil = stored?.isPencil ?? this.#isPencil;
    if (stored) this.#session.start(stored.progress, replayOf(stored));
    else if (settings.isNewGame) this.#session.start(settings.imported ?? settings.recipe);
    return () => {
      this.#update('none');
      if (!stored && settings.isNewGame && settings.isFirstOfMany)
        this.#screen.notify('firstOfMany');
    };
  }

  #open(input: SudokuInput, replay?: readonly SudokuEvent[]): boolean {
    if (!this.#settings.flush()) return false;
    this.#session.start(input, replay);
    this.#update('any');
    return true;
  }

  /** A stray paste or click must not cost a half-finished puzzle, so the new one can bring it back. */
  #replace(input: SudokuInput): boolean {
    const save = this.#save();
    const isHalfDone = save?.moves.length && save.state !== 'won';
    const replaced = isHalfDone ? loadReplaced(save) : this.#session.snapshot?.context.replaced;
    return this.#open({ ...input, replaced });
  }

  #load(text: string): boolean {
    this.#problems.report('badPuzzle', null);
    try {
      const { puzzle, isFirstOfMany } = readPuzzle(text);
      const isOpen = this.#replace(begin(puzzle));
      if (isFirstOfMany) this.#screen.notify('firstOfMany');
      return isOpen;
    } catch (error) {
      this.#problems.report('badPuzzle', error as GameError);
      this.#update('none');
      return false;
    }
  }

  #save(): SudokuSave | null {
    const { view, snapshot } = this.#session;
    if (!view || !snapshot) return null;
    return saveOf({ state: view.state, progress: snapshot.context }, performance.now());
  }
}
