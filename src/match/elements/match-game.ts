import type { Actor, SnapshotFrom } from 'xstate';
import { type Cell, cellAt, indexOf } from '../../common/grid.js';
import type { Inspect } from '../../common/inspection.js';
import { Session } from '../../common/session.js';
import type { Pair } from '../../deck/pairs.js';
import { readFlag, readInteger, readKeyword, readText } from '../../dom/attributes.js';
import { Autosave, type Overwrite } from '../../dom/autosave.js';
import { stateShower } from '../../dom/custom-states.js';
import { EventQueue, plainCopy } from '../../dom/events.js';
import { offerToInspector } from '../../dom/inspectable.js';
import { keepKeys } from '../../dom/keys.js';
import { applyLanguage, languageOf } from '../../dom/languages.js';
import { unlessSame } from '../../dom/messages.js';
import { setAttribute, setLimit } from '../../dom/nodes.js';
import { pageClock } from '../../dom/page-clock.js';
import { PageLifetime } from '../../dom/page-lifetime.js';
import { Problems } from '../../dom/problems.js';
import { SafeHTMLElement, upgradeProperties } from '../../dom/register.js';
import { randomSeed, seedFor } from '../../dom/seeds.js';
import { type Applied, type Effect, Settings } from '../../dom/settings.js';
import stageCss from '../../dom/stage.css';
import { adoptStyles, cardStyles } from '../../dom/styles.js';
import { Voice } from '../../dom/voice.js';
import type { Change } from '../core/changes.js';
import { CLASSIC_SIDE, checkDeal } from '../core/deal.js';
import { matchingGame, replayOf } from '../core/game.js';
import { hostedPosition, lastStep, type MatchHost } from '../core/hosting.js';
import { isPickFinal, playedMs } from '../core/limits.js';
import { hint, type Progress } from '../core/rules.js';
import {
  loadSave,
  type MatchSave,
  newPosition,
  type Position,
  positionOf,
  saveOf,
} from '../core/save.js';
import type { MatchEvent, sessionMachine } from '../core/session-machine.js';
import { activeOf, concealed, type MatchState, type Tile, type View } from '../core/view.js';
import { inspectorAids } from './inspector-aids.js';
import css from './match-game.css';
import { buttonActions, MatchScreen } from './match-screen.js';
import { englishMessages, type MatchMessages } from './messages.js';
import { type MatchSettings, readSettings } from './settings.js';
import { entryOf, loadEntry } from './stored-entry.js';

type Snapshot = SnapshotFrom<typeof sessionMachine>;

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
 * @fires match-fail - `{ reason, pairsLeft }`
 * @fires match-exit - The player has left a cleared game.
 * @fires match-error - `{ code, message }`
 * @slot result - The page's own content in the result panel.
 * @csspart card - The whole game.
 * @csspart timer - The running time.
 * @csspart button - The one button.
 * @csspart board - The grid of tiles.
 * @csspart tile - Each tile.
 * @csspart active - The tile that has been picked.
 * @csspart matched - Each tile that has been matched.
 * @csspart face-down - Each tile whose face is hidden.
 * @csspart second-side - Each tile that shows a pair's second side.
 * @csspart attempts - How many attempts are left.
 * @csspart scores - The row of players.
 * @csspart player - Each player's score.
 * @csspart turn - The score of the player whose turn it is.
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
 * @cssprop --match-back-image - A picture for a face-down tile.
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
    'speak',
    'time-limit',
    'attempt-limit',
    'players',
    'storage-key',
  ];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #screen = new MatchScreen(this.#root, () => this.#pressButton());
  readonly #session = new Session(matchingGame, pageClock, {
    isPlayable: (): boolean => this.#settings.flush() !== null,
    onOutsideEvent: () => this.#update('any'),
  });
  readonly #events = new EventQueue(this, 'match');
  readonly #problems = new Problems<'badSetting' | 'unsaved'>(this.#events);
  readonly #autosave = new Autosave<Position, Applied<MatchSettings>>(this.#problems, {
    load: (entry, { deal }) => loadEntry(entry, deal),
    save: ({ deal }) => {
      const save = this.#host ? null : this.#save();
      return save && entryOf(save, deal);
    },
  });
  readonly #settings: Settings<MatchSettings> = new Settings(this, this.#problems, {
    read: () => readSettings(this),
    apply: (settings) => this.#applySettings(settings),
  });
  readonly #lifetime = new PageLifetime(this, () => this.#stepAway());
  readonly #voice = new Voice();
  readonly #showState = stateShower(this);
  #host: MatchHost | null = null;
  /** The player's own game, while a host's board has its place. */
  #setAside: Position | undefined;
  #pairs: readonly Pair[] | null = null;
  #ownMessages: Partial<MatchMessages> | null | undefined;
  #messages = englishMessages;

  constructor() {
    super();
    keepKeys(this);
    const listen = (type: string, handle: (cell: Cell) => void): void =>
      this.#root.addEventListener(type, (event) => {
        event.stopPropagation();
        handle((event as CustomEvent<Cell>).detail);
      });
    listen('match-pick', ({ row, column }) => this.pick(row, column));
    listen('match-press', (cell) => this.log === 'verbose' && this.#print(cell, 'pressed'));
    listen('match-release', (cell) => this.log === 'verbose' && this.#print(cell, 'released'));
    offerToInspector(this, this.#session, inspectorAids, () => this.#render([]));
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

  /** Seconds, 1 to 3,600. The timer counts down. */
  get timeLimit(): number | string | null {
    return readInteger(this, 'time-limit');
  }
  set timeLimit(value: number | string | null | undefined) {
    setLimit(this, 'time-limit', value);
  }

  /** 1 to 10,000. */
  get attemptLimit(): number | string | null {
    return readInteger(this, 'attempt-limit');
  }
  set attemptLimit(value: number | string | null | undefined) {
    setLimit(this, 'attempt-limit', value);
  }

  /** 1 to 4, taking turns on one screen. */
  get players(): number {
    return Number(readInteger(this, 'players') ?? 1);
  }
  set players(value: number | string | null | undefined) {
    setAttribute(this, 'players', value);
  }

  /** Reads each picked text aloud, where the device has a voice for its language. */
  get speak(): boolean {
    return readFlag(this, 'speak');
  }
  set speak(value: boolean | null | undefined) {
    setAttribute(this, 'speak', value);
  }

  /** Custom content. It wins over pairs in the markup. */
  get pairs(): readonly Pair[] | null {
    return this.#pairs;
  }
  set pairs(value: readonly Pair[] | null | undefined) {
    this.#pairs = value ?? null;
    this.#settings.changed();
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
    this.#settings.current();
    return { ...this.#messages };
  }
  set messages(value: Partial<MatchMessages> | null | undefined) {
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

  /** The live XState actor. Each deal has a new one. */
  get actor(): Actor<typeof sessionMachine> | null {
    this.#settings.current();
    return this.#session.actor ?? null;
  }

  get state(): MatchState {
    return this.#view?.state ?? 'idle';
  }

  /** The time played, in whole milliseconds. */
  get elapsedMs(): number {
    const progress = this.actor?.getSnapshot().context;
    return progress ? playedMs(progress, performance.now()) : 0;
  }

  /** The integer that dealt this board. */
  get currentSeed(): number | null {
    return this.#view?.seed ?? null;
  }

  /** A copy of the board, row by row. */
  get tiles(): Tile[] {
    return plainCopy(this.#view?.tiles ?? []) as Tile[];
  }

  /** How many pairs of tiles have been tried. */
  get attempts(): number {
    return this.#view?.attempts ?? 0;
  }

  /** How many attempts did not match. */
  get misses(): number {
    return this.#view?.misses ?? 0;
  }

  /** Whose turn it is, from 0. */
  get player(): number {
    return this.#view?.player ?? 0;
  }

  /** The pairs that each player has found. */
  get scores(): number[] {
    return [...(this.#view?.scores ?? [0])];
  }

  start(): boolean {
    return this.#send({ type: 'start' });
  }

  pause(): boolean {
    return this.#send({ type: 'pause' });
  }

  resume(): boolean {
    return this.#send({ type: 'resume' });
  }

  /** Ends a cleared game. */
  exit(): boolean {
    return this.#send({ type: 'exit' });
  }

  /** What a click does. Throws a `RangeError` for a place off the board. */
  pick(row: number, column: number): boolean {
    const { board, deal } = this.#playable ?? {};
    if (!board || !deal) return false;
    const index = indexOf({ row, column }, board.columns, board.cards.length);
    const held = activeOf(this.#session.snapshot as Snapshot);
    const event = { type: 'pick', index } as const;
    if (held === index ? isPickFinal(deal) : !this.#session.can(event)) return false;
    if (held !== null && held !== index && this.#host?.movesSelection?.(held, index))
      this.#session.send({ type: 'pick', index: held });
    return this.#send(event);
  }

  /** Lets go of the active tile and marks two that can be matched now. `null` unless running. */
  hint(): Cell[] | null {
    const progress = this.#playable;
    if (progress && isPickFinal(progress.deal) && this.#session.view?.active) return null;
    // Worked out first, because a listener may play on before `send` returns.
    const tiles =
      progress && hint(progress).hinted.map((index) => cellAt(index, progress.board.columns));
    return tiles && this.#send({ type: 'hint' }) ? tiles : null;
  }

  /** Back to `idle` on the same board. */
  restart(): boolean {
    return this.newGame(this.currentSeed);
  }

  /** Back to `idle` on the board of this seed, or of a random one. */
  newGame(seed?: number | null): boolean {
    if (this.#host) return this.#isLetGo();
    const deal = this.#playable?.deal;
    if (!deal) return false;
    return this.#open(newPosition(checkDeal({ ...deal, seed: seed ?? randomSeed() })));
  }

  /** The game as plain JSON, or `null` if the settings have never been good. */
  save(): MatchSave | null {
    this.#settings.current();
    return plainCopy(this.#save());
  }

  /** Takes up a saved game, paused if it was running. Throws for bad data, and changes nothing. */
  restore(data: unknown): boolean {
    const position = loadSave(data);
    return this.#isLetGo() && this.#open(position);
  }

  /**
   * Shows a host's board and tells it of each step. The player's own game waits, paused and saved
   * as it was, until `null` brings it back. Throws for a bad board, and changes nothing.
   */
  host(host: MatchHost | null): void {
    const hosted = host && hostedPosition(host);
    this.#settings.flush();
    if (!this.#host) {
      if (!host) return;
      this.#stepAway();
      this.#setAside = this.#session.snapshot && positionOf(this.#session.snapshot);
    }
    const position = hosted ?? this.#setAside;
    this.#host = host;
    if (position) this.#session.start(position.progress, replayOf(position));
    this.#update('none');
  }

  connectedCallback(): void {
    adoptStyles(this.#root, cardStyles('match'), stageCss, css);
    const signal = this.#lifetime.connect();
    this.#settings.watch(signal);
    this.#autosave.watch(this.ownerDocument, signal, this.#settings.changed);
    upgradeProperties(this);
  }

  disconnectedCallback(): void {
    this.#lifetime.disconnect();
  }

  attributeChangedCallback(): void {
    this.#settings.changed();
  }

  /** The present view, with waiting settings applied. */
  get #view(): View | undefined {
    this.#settings.current();
    return this.#asSeen(this.#session.view);
  }

  /** The game, unless it is waiting behind the message about a bad setting. */
  get #playable(): Progress | undefined {
    return this.#settings.flush() ? this.#session.snapshot?.context : undefined;
  }

  #send(event: MatchEvent): boolean {
    if (!this.#playable || !this.#session.send(event)) return false;
    this.#update('any');
    return true;
  }

  /** Follows every change: it draws, saves, and then tells the page. */
  #update(overwrite: Overwrite): void {
    const changes = this.#session.takeChanges();
    this.#events.add(changes);
    this.#render(changes);
    this.#sound(changes);
    if (!this.#host) this.#autosave.write(overwrite);
    this.#screen.showAlert(this.#problems.text(this.#messages));
    if (changes.some(([name]) => name === 'attempt' || name === 'hint'))
      this.#host?.onStep?.(lastStep((this.#session.snapshot as Snapshot).context));
    this.#events.fire();
  }

  #render(changes: readonly Change[]): void {
    const view = this.#problems.has('badSetting') ? undefined : this.#asSeen(this.#session.shown);
    const isPast = this.#session.past !== undefined;
    this.#screen.render(view, {
      messages: this.#messages,
      symbols: this.symbols,
      isPast,
      readClock: () => this.elapsedMs,
    });
    this.#showState(this.#session.view?.state);
    if (view && !isPast) this.#screen.react(changes, view, this.#messages);
    for (const [name, detail] of changes) {
      if (name === 'tile-activate') this.#print(detail, 'activated');
      if (name === 'tile-deactivate') this.#print(detail, 'deactivated');
    }
  }

  #sound(changes: readonly Change[]): void {
    const board = this.#session.snapshot?.context.board;
    for (const [name, detail] of changes) {
      const isCutShort = name === 'deal' || (name === 'state-change' && detail.state === 'paused');
      if (isCutShort) this.#voice.stop();
      if (name !== 'tile-activate' || !board) continue;
      const side = board.cards[detail.row * board.columns + detail.column]?.content;
      if (side) this.#voice.say(side, this.speak ? languageOf(this) : null);
    }
  }

  #applySettings(settings: Applied<MatchSettings> | null): Effect {
    const messages = applyLanguage(this, 'match-game', englishMessages, this.#ownMessages);
    this.#messages = unlessSame(this.#messages, messages);
    if (!settings) {
      // Paused, not dropped, so that a slip in a setting loses nothing.
      const wasRunning = this.#session.send({ type: 'pause' });
      return () => this.#update(wasRunning ? 'own' : 'none');
    }
    if (this.speak) this.#voice.prepare();
    const { deal, isDaily, isNewGame } = settings;
    const stored = this.#autosave.open(settings);
    // Yesterday's daily game is not today's.
    if (stored && (!isDaily || stored.progress.deal.seed === deal.seed)) this.#start(stored);
    else if (isNewGame) this.#start(newPosition(deal));
    return () => this.#update('none');
  }

  #stepAway(): void {
    this.#voice.stop();
    if (this.#session.send({ type: 'pause' })) this.#update('own');
  }

  /** Asks any host to give the board up. */
  #isLetGo(): boolean {
    this.#host?.onNewGame?.();
    return !this.#host;
  }

  #open(position: Position): boolean {
    if (!this.#playable) return false;
    this.#start(position);
    this.#update('any');
    return true;
  }

  #start(position: Position): void {
    if (this.#host) this.#setAside = position;
    else this.#session.start(position.progress, replayOf(position));
  }

  #save(): MatchSave | null {
    const { snapshot } = this.#session;
    return snapshot ? saveOf(snapshot, performance.now()) : null;
  }

  #asSeen(view: View | undefined): View | undefined {
    return view && this.conceal ? concealed(view) : view;
  }

  #pressButton(): void {
    const action = buttonActions[this.state];
    if (action !== 'again') this[action]();
    else if (typeof this.seed === 'number') this.restart();
    else this.newGame(seedFor(this.seed) as number);
  }

  #print({ row, column }: Cell, verb: string): void {
    if (this.log) console.log(`Tile ${row},${column} ${verb}`);
  }
}
