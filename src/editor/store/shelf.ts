import { promisifyRequest as resultOf, type UseStore } from 'idb-keyval';
import { openStore } from '../../dom/database.js';
import { type Draft, withMedia } from '../model/draft.js';
import type { Filed } from '../model/editor-machine.js';
import { type Media, namesIn, withMediaNamed } from '../model/media-names.js';
import {
  canReplace,
  checkStoredDraft,
  DRAFT_VERSION,
  type StoredDraft,
} from '../model/stored-draft.js';

const NAME = 'match-game-editor';

/** `crypto.randomUUID` is missing on a school's plain http site. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** Eight letters and digits, since links and codes carry it. */
export const newDeckId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(8)), (bits) => (bits % 36).toString(36)).join(
    '',
  );

export interface Shelved {
  readonly id: string;
  /** Absent for one that is damaged or comes from a newer editor. It only names its media. */
  readonly stored?: StoredDraft | undefined;
  /** As the store has it. */
  readonly data: unknown;
}

/** A draft's key is a text. Every other key is an array, which sorts after all texts. */
const draftKeys = (): IDBKeyRange => IDBKeyRange.upperBound([], true);

export const keysUnder = (...start: string[]): IDBKeyRange =>
  IDBKeyRange.bound(start, [...start, []]);

const namesStored = async (store: IDBObjectStore): Promise<Set<unknown>> =>
  new Set(
    (await resultOf(store.getAllKeys(keysUnder('media')))).map((key) => (key as string[])[1]),
  );

/** All the drafts of this browser, and each of their pictures and sounds once, in IndexedDB. */
export class Shelf {
  readonly writer = newId();
  readonly #channel = new BroadcastChannel(NAME);
  #store: UseStore | undefined;
  /** Those of the draft that was last read or written. */
  #media: Media = new Map();

  /** Calls back with the id of each draft that another tab saves or deletes. */
  watch(listener: (id: unknown) => void): void {
    this.#channel.addEventListener('message', ({ data }) => listener(data));
  }

  /** `null` if there is none, and `undefined` if it can't be read. */
  read(id: string): Promise<StoredDraft | null | undefined> {
    return this.use('readonly', async (store) => {
      const data = await resultOf(store.get(id));
      const stored = readable(data);
      if (!stored) return data === undefined ? null : undefined;
      return { ...stored, draft: await this.#withOwnMedia(stored.draft, store) };
    });
  }

  /** The draft with its pictures and sounds in place of their names. */
  whole(draft: Draft): Promise<Draft> {
    return this.use('readonly', (store) => this.#withOwnMedia(draft, store));
  }

  /** The latest first. */
  async list(): Promise<Shelved[]> {
    const [ids, all] = await this.use('readonly', (store) =>
      Promise.all([resultOf(store.getAllKeys(draftKeys())), resultOf(store.getAll(draftKeys()))]),
    );
    return all
      .map((data, index) => ({ id: String(ids[index]), stored: readable(data), data }))
      .sort((a, b) => (b.stored?.savedAt ?? 0) - (a.stored?.savedAt ?? 0));
  }

  mediaNamed(names: readonly string[]): Promise<Media> {
    return this.use('readonly', (store) => mediaIn(store, names, this.#media));
  }

  async remove(id: string): Promise<void> {
    await this.use('readwrite', async (store) => {
      store.delete(id);
      store.delete(keysUnder('file', id));
    });
    this.#channel.postMessage(id);
    await this.tidy();
  }

  /** Deletes the media that no draft names. A tab that undoes its way back to one stores it again. */
  tidy(): Promise<void> {
    return this.use('readwrite', async (store) => {
      const names = await namesStored(store);
      if (!names.size) return;
      const used = new Set<unknown>((await resultOf(store.getAll(draftKeys()))).flatMap(namesIn));
      for (const name of names) if (!used.has(name)) store.delete(['media', String(name)]);
    });
  }

  nextRevision({ revision, draft }: Filed): StoredDraft {
    const { writer } = this;
    return { version: DRAFT_VERSION, revision: revision + 1, writer, savedAt: Date.now(), draft };
  }

  /** The draft with names for the media that are stored already, so that it fits a tab's note. */
  slimmed(draft: Draft): Draft {
    const names = new Map([...this.#media].map(([name, url]) => [url, name]));
    return withMedia(draft, (url) => names.get(url) ?? url);
  }

  /** If another tab has saved this draft meanwhile, both are kept, and this one gets a new id. */
  async write(id: string, next: StoredDraft): Promise<Filed> {
    const { draft, media } = withMediaNamed(next.draft, this.#media);
    const isWritten = await this.put(id, { ...next, draft }, media, (old) => canReplace(old, next));
    if (!isWritten) return this.write(newId(), { ...next, origin: 'tab' });
    this.#media = media;
    return { id, revision: next.revision, draft: next.draft };
  }

  /** Stores a draft that no tab has open, and gives its id. */
  async add(draft: Draft): Promise<string> {
    const id = newId();
    const { draft: named, media } = withMediaNamed(draft, this.#media);
    await this.put(id, this.nextRevision({ id, revision: 0, draft: named }), media);
    return id;
  }

  /** Stores a draft and the media that are missing, in one transaction. */
  async put(
    id: string,
    data: unknown,
    media: Media,
    mayReplace = (old: unknown): boolean => old === undefined,
  ): Promise<boolean> {
    const isWritten = await this.use('readwrite', async (store) => {
      const [old, names] = await Promise.all([resultOf(store.get(id)), namesStored(store)]);
      if (!mayReplace(old)) return false;
      for (const [name, url] of media) if (!names.has(name)) store.put(url, ['media', name]);
      // A draft keeps its origin through later saves.
      const origin = (old as Partial<StoredDraft> | undefined)?.origin;
      store.put(origin ? { ...(data as StoredDraft), origin } : data, id);
      return true;
    });
    if (isWritten) this.#channel.postMessage(id);
    return isWritten;
  }

  /** Resolves once the transaction is complete. */
  async use<Result>(
    mode: IDBTransactionMode,
    work: (store: IDBObjectStore) => Promise<Result>,
  ): Promise<Result> {
    try {
      this.#store ??= openStore(NAME, 'drafts');
      const both = (store: IDBObjectStore) =>
        Promise.all([work(store), resultOf(store.transaction)]);
      return (await this.#store(mode, both))[0];
    } catch (error) {
      // Safari drops the connection of a tab in the background, so the next try opens another.
      this.#store = undefined;
      throw error;
    }
  }

  async #withOwnMedia(draft: Draft, store: IDBObjectStore): Promise<Draft> {
    const media = await mediaIn(store, namesIn(draft), this.#media);
    this.#media = media;
    return withMedia(draft, (url) => media.get(url) ?? url);
  }
}

async function mediaIn(
  store: IDBObjectStore,
  names: readonly string[],
  known: Media,
): Promise<Media> {
  const entries = await Promise.all(
    [...new Set(names)].map(
      async (name) =>
        [name, known.get(name) ?? (await resultOf(store.get(['media', name])))] as const,
    ),
  );
  return new Map(entries.filter(([, url]) => typeof url === 'string'));
}

export function readable(data: unknown): StoredDraft | undefined {
  try {
    return checkStoredDraft(data);
  } catch {
    return undefined;
  }
}
