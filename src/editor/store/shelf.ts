import { createStore, del, entries, get, type UseStore, update } from 'idb-keyval';
import type { Filed } from './model/editor-machine.js';
import {
  canReplace,
  checkStoredDraft,
  DRAFT_VERSION,
  type StoredDraft,
} from './model/stored-draft.js';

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
  /** Absent for one that is damaged or comes from a newer editor. */
  readonly stored?: StoredDraft;
}

/** All the drafts of this browser, in IndexedDB. */
export class Shelf {
  readonly writer = newId();
  readonly #channel = new BroadcastChannel(NAME);
  #store: UseStore | undefined;

  /** Calls back with the id of each draft that another tab saves. */
  watch(listener: (id: unknown) => void): void {
    this.#channel.addEventListener('message', ({ data }) => listener(data));
  }

  async read(id: string): Promise<StoredDraft | undefined> {
    return readable(await this.#use((store) => get(id, store)));
  }

  /** The latest first. */
  async list(): Promise<Shelved[]> {
    return (await this.#use((store) => entries<string, unknown>(store)))
      .map(([id, data]) => ({ id, stored: readable(data) }))
      .sort((a, b) => (b.stored?.savedAt ?? 0) - (a.stored?.savedAt ?? 0));
  }

  remove(id: string): Promise<void> {
    return this.#use((store) => del(id, store));
  }

  nextRevision({ revision, draft }: Filed): StoredDraft {
    const { writer } = this;
    return { version: DRAFT_VERSION, revision: revision + 1, writer, savedAt: Date.now(), draft };
  }

  /** If another tab has saved this draft meanwhile, both are kept, and this one gets a new id. */
  async write(id: string, next: StoredDraft): Promise<Filed> {
    let isTaken = false;
    const choose = (stored: unknown): unknown => {
      isTaken = !canReplace(stored, next);
      return isTaken ? stored : next;
    };
    await this.#use((store) => update(id, choose, store));
    if (isTaken) return this.write(newId(), next);
    this.#channel.postMessage(id);
    return { id, revision: next.revision, draft: next.draft };
  }

  async #use<Result>(work: (store: UseStore) => Promise<Result>): Promise<Result> {
    try {
      this.#store ??= createStore(NAME, 'drafts');
      return await work(this.#store);
    } catch (error) {
      // Safari drops the connection of a tab in the background, so the next try opens another.
      this.#store = undefined;
      throw error;
    }
  }
}

function readable(data: unknown): StoredDraft | undefined {
  try {
    return checkStoredDraft(data);
  } catch {
    return undefined;
  }
}
