import type { Unchecked } from '../common/saves.js';
import type { Problems } from './problems.js';
import { inStorage, parseStored, storageProblem } from './storage.js';

/**
 * Which stored game a write may replace. Play replaces `any`. A pause that the player didn't ask
 * for, as when the page is left, replaces only our `own`. A fresh deal replaces `none`.
 */
export type Overwrite = 'any' | 'own' | 'none';

export interface Place {
  readonly storageKey: string | null;
  /** Stored with the save, to tell this page's game from one made before its settings changed. */
  readonly key: string;
  /** Whether a game that was stored with another key is taken up all the same. */
  takesUp?(storedKey: unknown): boolean;
}

export interface SaveFormat<Loaded, Settings> {
  /** Throws a `GameError` for data that it can't read. `undefined` is a game for other settings. */
  load(data: Unchecked | null, settings: Settings): Loaded | undefined;
  /** `null` while there is no game to keep. */
  save(settings: Settings): { readonly state: string } | null;
}

/** Browsers tell other tabs of a change in storage, but not other games on the same page. */
const gamesOnPage = new Map<object, (storageKey: string) => void>();

/**
 * Keeps a game in `localStorage`. Tabs that share a key follow whichever was played last, and
 * text that can't be read is never overwritten.
 */
export class Autosave<Loaded, Settings extends Place = Place> {
  readonly #format: SaveFormat<Loaded, Settings>;
  readonly #problems: Pick<Problems<'unsaved'>, 'report'>;
  #place: Settings | undefined;
  /** The stored text as we last read or wrote it, to notice another writer. */
  #knownText: string | null = null;
  #isOurs = false;
  /** Stored too, so that another tab's move is news even when it leaves the same save. */
  readonly #writer = Math.random();

  constructor(problems: Pick<Problems<'unsaved'>, 'report'>, format: SaveFormat<Loaded, Settings>) {
    this.#problems = problems;
    this.#format = format;
  }

  /** Saves in this place from now on. Returns a game there that we haven't seen, if it has these settings. */
  open(place: Settings): Loaded | undefined {
    const { storageKey, key } = place;
    if (storageKey !== this.#place?.storageKey || key !== this.#place.key) {
      this.#writeTime();
      // What was wrong with another key's text says nothing of this one's.
      if (storageKey !== this.#place?.storageKey) this.#problems.report('unsaved', null);
      this.#place = place;
      this.#knownText = null;
    }
    const { loaded, settings = key } =
      this.#withStorage((name) => this.#readUnseen(name, place)) ?? {};
    return settings === key || place.takesUp?.(settings) ? loaded : undefined;
  }

  write(overwrite: Overwrite): void {
    this.#withStorage((storageKey, place) => {
      this.#readUnseen(storageKey, place);
      this.#isOurs ||= overwrite === 'any';
      const mayWrite = this.#knownText === null || (this.#isOurs && overwrite !== 'none');
      const save = mayWrite && this.#format.save(place);
      if (!save) return;
      const text = JSON.stringify({ ...save, settings: place.key, writer: this.#writer });
      inStorage((storage) => storage.setItem(storageKey, text));
      this.#knownText = text;
      this.#isOurs = true;
      // A write is the only proof that saving works.
      this.#problems.report('unsaved', null);
      if (overwrite !== 'any') return;
      for (const [game, tell] of gamesOnPage) if (game !== this) tell(storageKey);
    });
  }

  /** Until `signal` aborts, calls `onOtherWrite` when another tab or game may have saved here. */
  watch(page: Document, signal: AbortSignal, onOtherWrite: () => void): void {
    gamesOnPage.set(this, (storageKey) => storageKey === this.#place?.storageKey && onOtherWrite());
    for (const type of ['storage', 'pageshow']) {
      page.defaultView?.addEventListener(type, () => this.#place?.storageKey && onOtherWrite(), {
        signal,
      });
    }
    page.addEventListener('visibilitychange', () => this.#writeTime(), { signal });
    signal.addEventListener('abort', () => {
      gamesOnPage.delete(this);
      // Now, because an element that takes this one's place reads storage before ours pauses.
      this.#writeTime();
    });
  }

  /** Moves are stored as they happen, which leaves only the time since the last one. */
  #writeTime(): void {
    if (this.#place?.storageKey && this.#format.save(this.#place)?.state === 'running')
      this.write('own');
  }

  #readUnseen(
    storageKey: string,
    place: Settings,
  ): { loaded: Loaded | undefined; settings: unknown } | undefined {
    const text = inStorage((storage) => storage.getItem(storageKey));
    if (text === null) this.#knownText = null;
    if (text === null || text === this.#knownText) return;
    const data = parseStored(text);
    const loaded = this.#format.load(data, place);
    this.#knownText = text;
    this.#isOurs = false;
    return { loaded, settings: data?.settings ?? undefined };
  }

  #withStorage<Result>(
    action: (storageKey: string, place: Settings) => Result,
  ): Result | undefined {
    const place = this.#place;
    try {
      return place?.storageKey ? action(place.storageKey, place) : undefined;
    } catch (error) {
      this.#problems.report('unsaved', storageProblem(error));
    }
  }
}
