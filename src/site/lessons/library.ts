// The lessons that this device has opened on the site, in IndexedDB by the deck's id.
import { del, get, update, values } from 'idb-keyval';
import * as v from 'valibot';
import { checkedField, checkVersion } from '../../common/saves.js';
import { checkDeck, type Deck } from '../../deck/deck.js';
import { idOf } from '../../deck/identity.js';
import { openStore } from '../../dom/database.js';
import type { HomeworkNotice } from '../../results/homework.js';

const VERSION = 1;

export interface Entry {
  readonly version: number;
  readonly deck: Deck;
  readonly openedAt: number;
  readonly homework?: HomeworkNotice | undefined;
  /** Hand-in codes that the homework's server is not known to have, the oldest first. */
  readonly unsent: readonly string[];
  /** The room that last took one. */
  readonly deliveredTo?: string | undefined;
}

const schema = v.object({
  version: v.number(),
  deck: v.pipe(v.unknown(), v.transform(checkDeck)),
  openedAt: v.number(),
  homework: v.optional(
    v.object({
      room: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
      code: v.pipe(v.string(), v.regex(/^[A-Z]+$/)),
      edition: v.number(),
      dueAt: v.nullable(v.number()),
      keptUntil: v.number(),
    }),
  ),
  unsent: v.array(v.string()),
  deliveredTo: v.optional(v.string()),
});

/** Throws for one that is damaged or newer. */
export function checkEntry(data: unknown): Entry {
  checkVersion(data, VERSION);
  return checkedField('lesson', () => v.parse(schema, data));
}

export const entryFor = (deck: Deck): Entry => ({
  version: VERSION,
  deck,
  openedAt: Date.now(),
  unsent: [],
});

/** Anew each time, since Safari drops the connection of a tab in the background. */
const store = () => openStore('match-game-lessons', 'lessons');

export async function readEntry(id: string): Promise<Entry | undefined> {
  const data = await get(id, store());
  return data && checkEntry(data);
}

/** The latest first. Those that can't be read are passed over, and kept. */
export async function listEntries(): Promise<Entry[]> {
  const entries = (await values(store())).flatMap((data) => {
    try {
      return checkEntry(data);
    } catch {
      return [];
    }
  });
  return entries.sort((a, b) => b.openedAt - a.openedAt);
}

/** In one transaction, so that two tabs lose nothing. A deck that has no entry gets one. */
export function changeEntry(deck: Deck, change: (entry: Entry) => Entry): Promise<void> {
  return update(idOf(deck), (data) => change(data ? checkEntry(data) : entryFor(deck)), store());
}

export const removeEntry = (id: string): Promise<void> => del(id, store());
