import type { GameError } from '../../common/game-error.js';
import type { Cell } from '../../common/grid.js';
import { Autosave } from '../../dom/autosave.js';
import { eventQueue } from '../../dom/events.js';
import type { Inspectable, Offer } from '../../dom/inspectable.js';
import { LANGUAGE_ADDED, textsFor } from '../../dom/languages.js';
import { fillIn, layered } from '../../dom/messages.js';
import { type Change, changesOnDeal } from '../core/changes.js';
import type { Deal } from '../core/deal.js';
import { loadSave, newPosition, type Position } from '../core/save.js';
import type { View } from '../core/view.js';
import { buttonActions, GameCard } from './game-card.js';
import { LiveGame, type Request } from './live-game.js';
import type { MatchGame } from './match-game.js';
import { englishMessages, type MatchMessages } from './messages.js';
import { readDeal, seedFor } from './settings.js';

type Announcement = Change | ['error', { code: string; message: string }];

/** Runs the game inside one `<match-game>`: applies its settings, draws it, stores it, reports it. */
export class GameHost implements Inspectable<View | undefined> {
  readonly watchers = new Set<() => void>();
  /** The page's own texts, which win over its language's. */
  ownMessages: Partial<MatchMessages> | null | undefined;
  readonly #element: MatchGame;
  readonly #card: GameCard;
  readonly #fire: (events: Announcement[]) => void;
  readonly #autosave = new Autosave<Position>({
    load: loadSave,
    open: (position) => this.#replace(position),
    save: () => this.#game?.save() ?? {},
    report: (problem) => {
      this.#storageProblem = this.#noted(problem, this.#storageProblem);
    },
  });
  #game: LiveGame | undefined;
  #past: View | null | undefined;
  #badSetting: GameError | null = null;
  #told: GameError | null = null;
  #storageProblem: GameError | null = null;
  #messages = englishMessages;
  #savedAs = '';
  /** The deal settings last applied, to tell a change from the same value again. */
  #settingsKey = '';
  #hasNewSettings = true;
  #untold: Announcement[] = [];
  #connection: AbortController | undefined;
  readonly #observer = new MutationObserver(() => this.settingsChanged());

  constructor(element: MatchGame, root: ShadowRoot) {
    this.#element = element;
    this.#fire = eventQueue(element, 'match');
    this.#card = new GameCard(root, () => this.#pressButton());
    const listen = (type: string, handle: (cell: Cell) => void): void =>
      root.addEventListener(type, (event) => {
        event.stopPropagation();
        handle((event as CustomEvent<Cell>).detail);
      });
    listen('match-pick', ({ row, column }) => element.pick(row, column));
    listen('match-press', (cell) => element.log === 'verbose' && this.#print(cell, 'pressed'));
    listen('match-release', (cell) => element.log === 'verbose' && this.#print(cell, 'released'));
  }

  /** The game, with pending settings applied. There is none until the settings have been good. */
  get game(): LiveGame | undefined {
    this.#applySettings();
    return this.#game;
  }

  /** The game, unless it is waiting behind the message about a bad setting. */
  get playable(): LiveGame | undefined {
    this.#applySettings();
    return this.#badSetting ? undefined : this.#game;
  }

  get messages(): MatchMessages {
    this.#applySettings();
    return this.#messages;
  }

  /** Changes made together apply together, at the latest when the game is next used. */
  settingsChanged(): void {
    this.#hasNewSettings = true;
    queueMicrotask(() => this.#element.isConnected && this.#applySettings());
  }

  connect(): void {
    this.#connection = new AbortController();
    const listen = (type: string, listener: () => void): void =>
      this.#element.ownerDocument.defaultView?.addEventListener(type, listener, {
        signal: this.#connection?.signal,
      });
    // Removing an iframe doesn't disconnect what is in it, so this is the only sign.
    listen('pagehide', () => this.#game?.send({ type: 'pause' }));
    // Moves are stored as they happen, which leaves only the time since the last one.
    listen('visibilitychange', () => this.#game?.view.state === 'running' && this.#played());
    for (const type of ['storage', 'pageshow', 'DOMContentLoaded', LANGUAGE_ADDED]) {
      listen(type, () => this.settingsChanged());
    }
    this.#observer.observe(this.#element.ownerDocument, {
      subtree: true,
      attributeFilter: ['lang'],
    });
    this.#observer.observe(this.#element, {
      subtree: true,
      childList: true,
      characterData: true,
      attributes: true,
    });
    this.settingsChanged();
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#observer.disconnect();
    // A move disconnects too, so wait to see whether the element comes straight back.
    queueMicrotask(() => this.#element.isConnected || this.#game?.send({ type: 'pause' }));
  }

  /** Puts another game in place of this one. */
  open(position: Position): boolean {
    if (!this.playable) return false;
    this.#replace(position);
    this.#played();
    return true;
  }

  send(request: Request): boolean {
    return this.playable?.send(request) ?? false;
  }

  actor(): LiveGame['actor'] | undefined {
    return this.game?.actor;
  }

  offers(): Offer[] {
    const picks = this.#element.tiles.map(({ row, column }, index) => ({
      event: { type: 'pick', index },
      label: `${row},${column}`,
    }));
    return [
      ...[...Object.values(buttonActions), 'hint'].map((type) => ({ event: { type } })),
      ...picks,
    ];
  }

  moment(): View | undefined {
    return this.game?.now();
  }

  show(moment: View | null | undefined): void {
    this.#past = moment;
    this.#render();
  }

  #applySettings(): void {
    if (!this.#hasNewSettings) return;
    this.#hasNewSettings = false;
    const element = this.#element;
    this.#messages = layered(englishMessages, textsFor(element, 'match-game'), this.ownMessages);
    let deal: Deal;
    try {
      deal = readDeal(element);
    } catch (error) {
      this.#badSetting = error as GameError;
      // The parser may be half way through a pair. We look again when it has finished.
      const isEarly = element.ownerDocument.readyState === 'loading' && element.firstElementChild;
      if (!isEarly) this.#told = this.#noted(this.#badSetting, this.#told);
      // The game waits behind the message, so a slip in a setting loses nothing.
      if (!this.#game?.send({ type: 'pause' })) this.#commit();
      return;
    }
    this.#badSetting = this.#told = null;
    const key = JSON.stringify({ ...deal, seed: element.seed });
    const isChanged = key !== this.#settingsKey;
    // Yesterday's daily game is not today's, but one in progress at midnight plays on.
    if (isChanged) this.#savedAs = element.seed === 'daily' ? key + deal.seed : key;
    this.#settingsKey = key;
    const before = this.#game;
    this.#autosave.use(element.storageKey, this.#savedAs);
    this.#autosave.read();
    if (isChanged && this.#game === before) this.#replace(newPosition(deal));
    else if (this.#game) this.#game.view = this.#game.now();
    this.#autosave.write(true);
    this.#commit();
  }

  #replace(position: Position): void {
    const old = this.#game;
    old?.actor.stop();
    this.#game = new LiveGame(
      position,
      () => this.#element.conceal,
      (changes) => this.#played(changes),
    );
    this.#untold.push(...changesOnDeal(old?.view, this.#game.view));
  }

  #played(changes: Change[] = []): void {
    this.#untold.push(...changes);
    this.#autosave.write();
    this.#commit();
  }

  /** Tells the page of a problem once, however often it recurs. */
  #noted(problem: GameError | null, known: GameError | null): GameError | null {
    if (problem && problem.message !== known?.message) {
      this.#untold.push(['error', { code: problem.code, message: problem.message }]);
    }
    return problem;
  }

  /** Draws the game, then tells the page what changed. */
  #commit(): void {
    const events = this.#untold.splice(0);
    this.#render(events.filter((event) => event[0] !== 'error'));
    for (const [name, detail] of events) {
      if (name === 'tile-activate') this.#print(detail, 'activated');
      if (name === 'tile-deactivate') this.#print(detail, 'deactivated');
    }
    for (const watcher of this.watchers) watcher();
    this.#fire(events);
  }

  #render(changes: Change[] = []): void {
    const { messages, symbols } = this.#element;
    const problem = this.#badSetting ?? this.#storageProblem;
    const template = this.#badSetting ? messages.badSetting : messages.unsaved;
    const live = this.#badSetting ? undefined : this.#game;
    this.#card.render(this.#past ?? live?.view, {
      messages,
      symbols,
      alert: problem ? fillIn(template, { message: problem.message }) : '',
      isPast: Boolean(this.#past),
      readClock: () => this.#element.elapsedMs,
    });
    if (live && !this.#past) this.#card.react(changes, live.view, messages);
  }

  #pressButton(): void {
    const element = this.#element;
    const action = buttonActions[element.state];
    if (action !== 'again') element[action]();
    else if (typeof element.seed === 'number') element.restart();
    else element.newGame(seedFor(element) as number);
  }

  #print({ row, column }: Cell, verb: string): void {
    if (this.#element.log) console.log(`Tile ${row},${column} ${verb}`);
  }
}
