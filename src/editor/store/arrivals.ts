// Files on their way into a deck. They are stored as they come, since a reload may cut their scaling short.
import { promisifyRequest as resultOf } from 'idb-keyval';
import type { Place } from '../model/draft.js';
import { keysUnder, newId, type Shelf } from './shelf.js';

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

/** Safari's private windows store no files, and a full store takes none. They still arrive, but for a reload. */
export function keep(shelf: Shelf, arrivals: readonly Arrival[]): Promise<void> {
  return shelf
    .use('readwrite', async (store) => {
      for (const arrival of arrivals) store.put(arrival, keyOf(arrival));
    })
    .catch(() => {});
}

export function forget(shelf: Shelf, arrival: Arrival): Promise<void> {
  return shelf.use('readwrite', async (store) => void store.delete(keyOf(arrival))).catch(() => {});
}

/** Those of one draft, or of all. */
export function waiting(shelf: Shelf, ...draftId: [string] | []): Promise<Arrival[]> {
  return shelf
    .use('readonly', (store) => resultOf<Arrival[]>(store.getAll(keysUnder('file', ...draftId))))
    .catch(() => []);
}
