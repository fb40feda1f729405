import type { GameError } from '../common/game-error.js';
import { parseStored, storageProblem } from './storage.js';

/**
 * Only `play` displaces a game that was stored elsewhere. `leave` updates our own save, and `look`
 * fills an empty place.
 */
export type Occasion = 'play' | 'leave' | 'look';

export interface Saver<Loaded> {
  /** Throws a `GameError` for data that it can't read. */
  load(data: unknown): Loaded;
  /** Takes up a stored game. */
  open(loaded: Loaded): void;
  /** `undefined` while there is no game. */
  save(): { readonly state: string } | undefined;
}

/**
 * Keeps a game in `localStorage`. Tabs that share a key follow whichever was played last, and
 * text that can't be read is never overwritten.
 */
export class Autosave<Loaded> {
  readonly #saver: Saver<Loaded>;
  readonly #report: (problem: GameError | null) => void;
  #key: string | null = null;
  #settings = '';
  /** The stored text as we last read or wrote it, to notice another writer. */
  #known: string | null = null;
  #isOurs = false;
  /** Stored too, so that another tab's move is news even when it leaves the same save. */
  readonly #writer = Math.random();

  /** `report` hears why saving has stopped, or with `null` that it works again. */
  constructor(saver: Saver<Loaded>, report: (problem: GameError | null) => void) {
    this.#saver = saver;
    this.#report = report;
  }

  /**
   * `settings` tells a save of this page's game from one made before the page changed. It is
   * stored, so each game must spell it the same way for good.
   */
  use(key: string | null, settings: string): void {
    if (key === this.#key && settings === this.#settings) return;
    // What was wrong with another key's text says nothing of this one's.
    if (key !== this.#key) this.#report(null);
    this.#key = key;
    this.#settings = settings;
    this.#known = null;
  }

  /** Opens the stored game if it is news to us, has these settings and `fits`. Says if it did. */
  read(fits?: (loaded: Loaded) => boolean): boolean {
    let isOpened = false;
    this.#withStorage((key) => {
      const news = this.#news(key);
      if (!news || (news.settings ?? this.#settings) !== this.#settings) return;
      isOpened = fits?.(news.loaded) ?? true;
      if (isOpened) this.#saver.open(news.loaded);
    });
    return isOpened;
  }

  write(occasion: Occasion): void {
    this.#withStorage((key) => {
      this.#news(key);
      const mayWrite =
        occasion === 'play' || this.#known === null || (occasion === 'leave' && this.#isOurs);
      const save = mayWrite && this.#saver.save();
      if (!save) return;
      const text = JSON.stringify({ ...save, settings: this.#settings, writer: this.#writer });
      localStorage.setItem(key, text);
      this.#known = text;
      this.#isOurs = true;
      return true;
    });
  }

  #news(key: string): { loaded: Loaded; settings: unknown } | undefined {
    const text = localStorage.getItem(key);
    if (text === null) this.#known = null;
    if (text === null || text === this.#known) return;
    const data = parseStored(text);
    const loaded = this.#saver.load(data);
    this.#known = text;
    this.#isOurs = false;
    return { loaded, settings: data?.settings };
  }

  /** `action` returns true once it has written, which is the only proof that saving works. */
  #withStorage(action: (key: string) => unknown): void {
    try {
      if (!this.#key || action(this.#key)) this.#report(null);
    } catch (error) {
      this.#report(storageProblem(error));
    }
  }
}
