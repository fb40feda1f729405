// Files on their way into a deck. They are stored as they come, since a reload may cut their scaling short.
import { promisifyRequest as resultOf } from 'idb-keyval';
import type { Place } from '../model/draft.js';
import { keysUnder, newId, type Shelf } from './shelf.js';
import { noteFiles, takeNotedFiles } from './tab-note.js';

export interface Arrival {
  /** Sorts in the order of arrival. */
  readonly key: string;
  readonly draftId: string;
  readonly file: File;
  readonly kind: 'image' | 'audio' | 'recording' | 'back';
  /** With none, it goes to the row that its name stands for, or makes a new one. */
  readonly place?: Place | undefined;
}

let count = 0;

export const newArrivalKey = (): string =>
  `${Date.now()} ${String(count++).padStart(6, '0')} ${newId()}`;

const keyOf = ({ draftId, key }: Arrival): string[] => ['file', draftId, key];

/** The names of this tab's files, by their keys. */
const names = new Map<string, string>();
const noteNames = (): void => noteFiles(Array.from(names, ([key, name]) => ({ key, name })));

/** Safari's private windows store no files, and a full store takes none. They still arrive, but for a reload. */
export function keep(shelf: Shelf, arrivals: readonly Arrival[]): Promise<void> {
  for (const { key, file } of arrivals) names.set(key, file.name);
  noteNames();
  return shelf
    .use('readwrite', async (store) => {
      for (const arrival of arrivals) store.put(arrival, keyOf(arrival));
    })
    .catch(() => {});
}

/** The stored files stay until `saved`, in case the draft that has them is never written. */
export async function forget(
  shelf: Shelf,
  arrivals: readonly Arrival[],
  saved?: Promise<unknown>,
): Promise<void> {
  for (const { key } of arrivals) names.delete(key);
  noteNames();
  if (saved) await saved;
  await shelf
    .use('readwrite', async (store) => {
      for (const arrival of arrivals) store.delete(keyOf(arrival));
    })
    .catch(() => {});
}

/** The names of the files that were on their way at a reload, and that the store didn't keep. */
export async function lostFiles(shelf: Shelf): Promise<string[]> {
  const noted = takeNotedFiles();
  const kept = new Set((noted.length ? await waiting(shelf) : []).map(({ key }) => key));
  return noted.filter(({ key }) => !kept.has(key)).map(({ name }) => name);
}

/** Those of one draft, or of all. */
export function waiting(shelf: Shelf, ...draftId: [string] | []): Promise<Arrival[]> {
  return shelf
    .use('readonly', (store) => resultOf<Arrival[]>(store.getAll(keysUnder('file', ...draftId))))
    .catch(() => []);
}
