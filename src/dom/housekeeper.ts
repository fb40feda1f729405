import type { GameError } from '../common/game-error.js';
import { readText } from './attributes.js';
import { Autosave, type Occasion, type Saver } from './autosave.js';
import { eventQueue, type Problem } from './events.js';
import { LANGUAGE_ADDED } from './languages.js';
import { fillIn } from './messages.js';

type GameEvent = readonly [name: string, detail: unknown];
type ErrorEvent = readonly ['error', Problem];

export interface Duties<Loaded, Change> extends Saver<Loaded> {
  /**
   * Throws a `GameError` for a bad setting. A new `key` calls for a new game, which `deal` makes
   * unless there is a stored one with the same key that `fits`.
   */
  readSettings(): { key: string; fits?(loaded: Loaded): boolean; deal(): void };
  pause(): unknown;
  /** Stands in for the deep copy that keeps a listener from reaching the game's own data. */
  copyDetail?(detail: unknown): unknown;
  /** `changes` are about to be fired as events. */
  render(changes: readonly (Change | ErrorEvent)[]): void;
}

/** Browsers tell other tabs of a change in storage, but not other games on the same page. */
const connected = new Set<{ hearOfSave(key: string): void }>();

/**
 * A game element's dealings with its page: it batches settings, reports problems, stores the game,
 * pauses it when it leaves, and fires events once it has been drawn. It knows nothing of rules.
 */
export class Housekeeper<Loaded, Change extends GameEvent> {
  /** Called after each render, before the page hears of it. */
  readonly watchers = new Set<() => void>();
  /** Events for the next commit to fire. */
  readonly untold: (Change | ErrorEvent)[] = [];
  /** While there is one, the game waits behind its message. */
  badSetting: GameError | null = null;
  readonly #element: HTMLElement;
  readonly #duties: Duties<Loaded, Change>;
  readonly #fire: ReturnType<typeof eventQueue>;
  readonly #autosave: Autosave<Loaded>;
  readonly #observer = new MutationObserver(() => this.settingsChanged());
  #toldSetting: GameError | null = null;
  #storageProblem: GameError | null = null;
  #key = '';
  #storageKey: string | null = null;
  #occasion: Occasion = 'play';
  #hasNewSettings = true;
  #connection: AbortController | undefined;

  constructor(element: HTMLElement, prefix: string, duties: Duties<Loaded, Change>) {
    this.#element = element;
    this.#duties = duties;
    this.#fire = eventQueue(element, prefix, duties.copyDetail);
    this.#autosave = new Autosave(duties, (problem) => {
      this.#storageProblem = this.#noted(problem, this.#storageProblem);
    });
  }

  /** Changes made together apply together, at the latest when the game is next used. */
  settingsChanged(): void {
    this.#hasNewSettings = true;
    queueMicrotask(() => this.#element.isConnected && this.applySettings());
  }

  connect(): void {
    const page = this.#element.ownerDocument;
    this.#connection = new AbortController();
    connected.add(this);
    const listen = (type: string, listener: () => void): void =>
      page.defaultView?.addEventListener(type, listener, { signal: this.#connection?.signal });
    // Removing an iframe doesn't disconnect what is in it, so this is the only sign.
    listen('pagehide', () => this.pause());
    listen('visibilitychange', () => this.#storeTime());
    for (const type of ['storage', 'pageshow', 'DOMContentLoaded', LANGUAGE_ADDED]) {
      listen(type, () => this.settingsChanged());
    }
    this.#observer.observe(page, { subtree: true, attributeFilter: ['lang'] });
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
    connected.delete(this);
    // Now, because an element that takes this one's place reads storage before we pause.
    this.#storeTime();
    // A move disconnects too, so wait to see whether the element comes straight back.
    queueMicrotask(() => this.#element.isConnected || this.pause());
  }

  applySettings(): void {
    if (!this.#hasNewSettings) return;
    this.#hasNewSettings = false;
    const element = this.#element;
    try {
      const { key, fits, deal } = this.#duties.readSettings();
      const storageKey = readText(element, 'storage-key');
      // Another storage key may be another player, who must not be handed this game.
      const isNewPlayer = storageKey && this.#storageKey && storageKey !== this.#storageKey;
      const isChanged = key !== this.#key || isNewPlayer;
      if (isChanged) this.#storeTime();
      this.badSetting = this.#toldSetting = null;
      this.#key = key;
      this.#storageKey = storageKey;
      this.#autosave.use(storageKey, key);
      if (!this.#autosave.read(fits) && isChanged) deal();
    } catch (error) {
      this.badSetting = error as GameError;
      // The parser may be half way through the children. We look again when it has finished.
      const isEarly = element.ownerDocument.readyState === 'loading' && element.firstElementChild;
      if (!isEarly) this.#toldSetting = this.#noted(this.badSetting, this.#toldSetting);
      // Paused, not dropped, so that a slip in a setting loses nothing.
      this.pause();
    }
    this.commit('look');
  }

  /** Stores the game, draws it, then tells the page. */
  commit(occasion = this.#occasion): void {
    const key = this.#storageKey;
    this.#autosave.write(occasion);
    // A listener may play on, whatever this commit was for.
    this.#occasion = 'play';
    if (key && occasion === 'play') {
      for (const other of connected) if (other !== this) other.hearOfSave(key);
    }
    const events = this.untold.splice(0);
    this.#duties.render(events);
    for (const watcher of this.watchers) watcher();
    this.#fire(events);
  }

  /** The message to show in the element, if any. */
  alert(messages: { readonly badSetting: string; readonly unsaved: string }): string {
    const problem = this.badSetting ?? this.#storageProblem;
    const template = this.badSetting ? messages.badSetting : messages.unsaved;
    return problem ? fillIn(template, { message: problem.message }) : '';
  }

  hearOfSave(key: string): void {
    if (key === this.#storageKey) this.settingsChanged();
  }

  /** A pause that the player did not ask for, which must not displace another tab's game. */
  pause(): void {
    this.#occasion = 'leave';
    this.#duties.pause();
    this.#occasion = 'play';
  }

  /** Moves are stored as they happen, which leaves only the time since the last one. */
  #storeTime(): void {
    if (this.#storageKey && this.#duties.save()?.state === 'running') this.#autosave.write('leave');
  }

  /** Tells the page of a problem once, however often it recurs. */
  #noted(problem: GameError | null, known: GameError | null): GameError | null {
    if (problem && problem.message !== known?.message) {
      this.untold.push(['error', { code: problem.code, message: problem.message }]);
    }
    return problem;
  }
}
