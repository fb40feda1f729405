import type { Problems } from './problems.js';
import { parseStored, storageProblem } from './storage.js';

/**
 * Which stored game a write may replace. A player's move replaces `any`. What happens by itself,
 * such as a pause when the page is left, replaces only our `own`. A fresh deal replaces `none`.
 */
export type Overwrite = 'any' | 'own' | 'none';

export interface SaveFormat<Loaded> {
  /** Throws a `GameError` for data that it can't read. */
  load(data: unknown): Loaded;
  /** `null` while there is no game to keep. */
  save(): { readonly state: string } | null;
}

interface Place {
  readonly storageKey: string | null;
  /** Stored with the save, to tell this page's game from one made before its settings changed. */
  readonly key: string;
}

/** Browsers tell other tabs of a change in storage, but not other games on the same page. */
const gamesOnPage = new Map<object, (storageKey: string) => void>();

/**
 * Keeps a game in `localStorage`. Tabs that share a key follow whichever was played last, and
 * text that can't be read is never overwritten.
 */
export class Autosave<Loaded> {
  readonly #format: SaveFormat<Loaded>;
  readonly #problems: Pick<Problems<'unsaved'>, 'report'>;
  #place: Place = { storageKey: null, key: '' };
  /** The stored text as we last read or wrote it, to notice another writer. */
  #knownText: string | null = null;
  #isOurs = false;
  /** Stored too, so that another tab's move is news even when it leaves the same save. */
  readonly #writer = Math.random();

  constructor(problems: Pick<Problems<'unsaved'>, 'report'>, format: SaveFormat<Loaded>) {
    this.#problems = problems;
    this.#format = format;
  }

  /** Saves in this place from now on. Returns a game there that we haven't seen, if it has these settings. */
  open({ storageKey, key }: Place): Loaded | undefined {
    if (storageKey !== this.#place.storageKey || key !== this.#place.key) {
      this.#writeTime();
      // What was wrong with another key's text says nothing of this one's.
      if (storageKey !== this.#place.storageKey) this.#problems.report('unsaved', null);
      this.#place = { storageKey, key };
      this.#knownText = null;
    }
    const unseen = this.#withStorage((name) => this.#readUnseen(name));
    return (unseen?.settings ?? key) === key ? unseen?.loaded : undefined;
  }

  write(overwrite: Overwrite): void {
    this.#withStorage((storageKey) => {
      this.#readUnseen(storageKey);
      this.#isOurs ||= overwrite === 'any';
      const mayWrite = this.#knownText === null || (this.#isOurs && overwrite !== 'none');
      const save = mayWrite && this.#format.save();
      if (!save) return;
      const text = JSON.stringify({ ...save, settings: this.#place.key, writer: this.#writer });
      localStorage.setItem(storageKey, text);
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
    gamesOnPage.set(this, (storageKey) => storageKey === this.#place.storageKey && onOtherWrite());
    for (const type of ['storage', 'pageshow']) {
      page.defaultView?.addEventListener(type, onOtherWrite, { signal });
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
    if (this.#place.storageKey && this.#format.save()?.state === 'running') this.write('own');
  }

  #readUnseen(storageKey: string): { loaded: Loaded; settings: unknown } | undefined {
    const text = localStorage.getItem(storageKey);
    if (text === null) this.#knownText = null;
    if (text === null || text === this.#knownText) return;
    const data = parseStored(text);
    const loaded = this.#format.load(data);
    this.#knownText = text;
    this.#isOurs = false;
    return { loaded, settings: data?.settings };
  }

  #withStorage<Result>(action: (storageKey: string) => Result): Result | undefined {
    const { storageKey } = this.#place;
    try {
      return storageKey ? action(storageKey) : undefined;
    } catch (error) {
      this.#problems.report('unsaved', storageProblem(error));
    }
  }
}
