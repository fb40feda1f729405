// A pupil's lessons and progress as one file, to take to another device.
import * as v from 'valibot';
import { GameError } from '../../common/game-error.js';
import { checkVersion } from '../../common/saves.js';
import type { Deck } from '../../deck/deck.js';
import { idOf, scheduleKeyOf, storageKeyOf } from '../../deck/identity.js';
import { changeEntry, checkEntry, type Entry, removeEntry } from './library.js';

const VERSION = 1;
const MAX_FILE_BYTES = 200_000_000;

export interface Moved {
  readonly entry: Entry;
  /** As `localStorage` has them. */
  readonly place: string | null;
  readonly schedule: string | null;
}

const keysOf = (deck: Deck) => ({
  place: storageKeyOf(deck),
  schedule: scheduleKeyOf(storageKeyOf(deck)),
});

export function progressIn(entry: Entry): Moved {
  const { place, schedule } = keysOf(entry.deck);
  return { entry, place: localStorage.getItem(place), schedule: localStorage.getItem(schedule) };
}

export const fileOf = (entries: readonly Entry[]): string =>
  JSON.stringify({ version: VERSION, lessons: entries.map(progressIn) });

const text = v.nullable(v.string());
const schema = v.object({
  lessons: v.array(
    v.object({ entry: v.pipe(v.unknown(), v.transform(checkEntry)), place: text, schedule: text }),
  ),
});

/** Throws an error that a pupil can understand. */
export async function lessonsInFile(file: Blob): Promise<Moved[]> {
  try {
    const data: unknown = JSON.parse(file.size > MAX_FILE_BYTES ? '' : await file.text());
    checkVersion(data, VERSION);
    return v.parse(schema, data).lessons;
  } catch (error) {
    const isNewer = /newer/.test((error as GameError).code ?? '');
    throw new GameError(
      'invalid-file',
      isNewer
        ? 'That file needs a newer version of this site.'
        : 'That is not a file from Save my progress, or it is damaged.',
    );
  }
}

/** In place of what this device has of that lesson, but for results that it has yet to send. */
export async function takeIn({ entry, ...stored }: Moved): Promise<void> {
  await changeEntry(entry.deck, ({ unsent }) => ({
    ...entry,
    unsent: [...new Set([...unsent, ...entry.unsent])],
  }));
  for (const [name, key] of Object.entries(keysOf(entry.deck))) {
    const value = stored[name as keyof typeof stored];
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  }
}

export async function forget({ deck }: Entry): Promise<void> {
  await removeEntry(idOf(deck));
  for (const key of Object.values(keysOf(deck))) localStorage.removeItem(key);
}
