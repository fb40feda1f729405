// One file with all of a browser's drafts, their media and their results.
import * as v from 'valibot';
import { GameError } from '../../common/game-error.js';
import { checkedField, checkVersion } from '../../common/saves.js';
import { boundedJson } from '../../deck/json.js';
import type { Filed } from '../model/editor-machine.js';
import { namesIn, withMediaNamed } from '../model/media-names.js';
import { allResults, changeResults, checkResults, joinResults } from '../results/results-store.js';
import { newId, readable, type Shelf, type Shelved } from './shelf.js';

const VERSION = 1;
const KIND = 'match-game backup';
/** A browser's longest text is about 500 million characters. */
const MAX_BYTES = 400_000_000;
/** About 200 full decks. */
const MAX_ITEMS = 3_000_000;

const schema = v.object({
  drafts: v.array(v.tuple([v.string(), v.unknown()])),
  results: v.array(v.tuple([v.string(), v.unknown()])),
  media: v.array(v.tuple([v.string(), v.pipe(v.string(), v.startsWith('data:'))])),
});

export async function isBackup(file: Blob): Promise<boolean> {
  return /^\s*\{\s*"kind":\s*"match-game backup"/.test(await file.slice(0, 100).text());
}

/** `unsaved` is the open draft, where the store doesn't have it as it stands. */
export async function backupOf(shelf: Shelf, unsaved?: Filed): Promise<Blob> {
  // With blocked storage, the open draft is all that there is.
  const orNone = <Item>(items: Promise<Iterable<Item>>): Promise<Iterable<Item>> =>
    unsaved ? items.catch(() => []) : items;
  const drafts = new Map([...(await orNone(shelf.list()))].map(({ id, data }) => [id, data]));
  const open = unsaved && withMediaNamed(unsaved.draft);
  if (open) drafts.set(unsaved.id, shelf.nextRevision({ ...unsaved, draft: open.draft }));
  const stored = await orNone(shelf.mediaNamed([...drafts.values()].flatMap(namesIn)));
  const media = new Map([...stored, ...(open?.media ?? [])]);
  const lines = (name: string, entries: Iterable<unknown>): string[] => [
    `,\n"${name}": [`,
    ...Array.from(entries, (entry, index) => `${index ? ',' : ''}\n${JSON.stringify(entry)}`),
    '\n]',
  ];
  const blob = new Blob([
    `{"kind": "${KIND}", "version": ${VERSION}`,
    ...lines('drafts', drafts),
    ...lines('results', await orNone(allResults())),
    ...lines('media', media),
    '}\n',
  ]);
  checkSize(blob, 'Your decks are');
  return blob;
}

function checkSize({ size }: Blob, subject: string): void {
  if (size > MAX_BYTES)
    throw new GameError(
      'backup-too-large',
      `${subject} over ${MAX_BYTES / 1e6} MB, which is the most that a backup holds.`,
    );
}

/** The same for the same work, whichever version stored it. */
const contentOf = ({ stored, data }: Omit<Shelved, 'id'>): string =>
  JSON.stringify(stored ? withMediaNamed(stored.draft).draft : data);

async function backupIn(file: Blob): Promise<v.InferOutput<typeof schema>> {
  checkSize(file, 'This file is');
  const text = await file.text();
  try {
    const data = checkedField('backup', () => boundedJson(text, { most: MAX_ITEMS }));
    checkVersion(data, VERSION);
    return checkedField('backup', () => v.parse(schema, data));
  } catch (error) {
    const isNewer = error instanceof GameError && error.code === 'save-newer';
    throw new GameError(
      'bad-backup',
      `This backup ${isNewer ? 'needs a newer editor' : 'is damaged or cut short'}.`,
    );
  }
}

/** Adds what this browser lacks, and replaces nothing. Gives the ids of the decks that it added. */
export async function restore(
  shelf: Shelf,
  file: Blob,
): Promise<{ added: string[]; known: number }> {
  const { drafts, results, media } = await backupIn(file);
  const checked = results.map(([deckId, data]) => [deckId, checkResults(data)] as const);
  const urls = new Map(media);
  const own = new Set((await shelf.list()).map(contentOf));
  const added: string[] = [];
  for (const [, data] of drafts) {
    const stored = readable(data);
    if (own.has(contentOf({ stored, data }))) continue;
    const used = namesIn(data).flatMap((name) =>
      urls.has(name) ? [[name, urls.get(name) ?? ''] as const] : [],
    );
    const id = newId();
    await shelf.put(id, stored ? { ...stored, origin: 'backup' } : data, new Map(used));
    added.push(id);
  }
  for (const [deckId, other] of checked)
    await changeResults(deckId, (mine) => joinResults(mine, other));
  return { added, known: drafts.length - added.length };
}
