import type { GameError } from '../common/game-error.js';
import { readText } from './attributes.js';
import { Autosave, type Saver } from './autosave.js';
import { eventQueue } from './events.js';
import { LANGUAGE_ADDED } from './languages.js';
import { fillIn } from './messages.js';

type GameEvent = readonly [name: string, detail: unknown];
type ErrorEvent = readonly ['error', { readonly code: string; readonly message: string }];

export interface Duties<Loaded, Change> extends Saver<Loaded> {
  /**
   * Throws a `GameError` for a bad setting. A new `key` calls for a new game, which `deal` makes
   * unless there is a stored one with the same key and `edition`.
   */
  readSettings(): { key: string; edition?: number | string; deal(): void };
  /** Returns whether there was a running game to pause. */
  pause(): unknown;
  /** `changes` are about to be fired as events. */
  render(changes: readonly (Change | ErrorEvent)[]): void;
}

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
  #savedAs = '';
  #hasNewSettings = true;
  #connection: AbortController | undefined;

  constructor(element: HTMLElement, prefix: string, duties: Duties<Loaded, Change>) {
    this.#element = element;
    this.#duties = duties;
    this.#fire = eventQueue(element, prefix);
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
    const listen = (type: string, listener: () => void): void =>
      page.defaultView?.addEventListener(type, listener, { signal: this.#connection?.signal });
    // Removing an iframe doesn't disconnect what is in it, so this is the only sign.
    listen('pagehide', this.#duties.pause);
    // Moves are stored as they happen, which leaves only the time since the last one.
    listen('visibilitychange', () => this.#duties.save()?.state === 'running' && this.commit());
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
    // A move disconnects too, so wait to see whether the element comes straight back.
    queueMicrotask(() => this.#element.isConnected || this.#duties.pause());
  }

  applySettings(): void {
    if (!this.#hasNewSettings) return;
    this.#hasNewSettings = false;
    const element = this.#element;
    try {
      const { key, edition = '', deal } = this.#duties.readSettings();
      const isChanged = key !== this.#key;
      this.badSetting = this.#toldSetting = null;
      this.#key = key;
      // A game in progress keeps its edition, as a daily one does past midnight.
      if (isChanged) this.#savedAs = key + edition;
      this.#autosave.use(readText(element, 'storage-key'), this.#savedAs);
      if (!this.#autosave.read() && isChanged) deal();
    } catch (error) {
      this.badSetting = error as GameError;
      // The parser may be half way through the children. We look again when it has finished.
      const isEarly = element.ownerDocument.readyState === 'loading' && element.firstElementChild;
      if (!isEarly) this.#toldSetting = this.#noted(this.badSetting, this.#toldSetting);
      // Paused, not dropped, so that a slip in a setting loses nothing.
      this.#duties.pause();
    }
    this.commit(true);
  }

  /** Stores the game, draws it, then tells the page. An untouched game displaces no stored one. */
  commit(isUntouched?: boolean): void {
    this.#autosave.write(isUntouched);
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

  /** Tells the page of a problem once, however often it recurs. */
  #noted(problem: GameError | null, known: GameError | null): GameError | null {
    if (problem && problem.message !== known?.message) {
      this.untold.push(['error', { code: problem.code, message: problem.message }]);
    }
    return problem;
  }
}
