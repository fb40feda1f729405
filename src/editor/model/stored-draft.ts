import * as v from 'valibot';
import { checkedField, checkVersion } from '../../common/saves.js';
import { idOf } from '../../deck/identity.js';
import { type Draft, deckOf, isFinished, withIds } from './draft.js';

export const DRAFT_VERSION = 3;

export interface StoredDraft {
  readonly version: number;
  /** Counts the saves, so that a tab can tell that another has written since it read. */
  readonly revision: number;
  /** Names the visit that saved it. */
  readonly writer: string;
  readonly savedAt: number;
  /** Where it came from, which tells it from another version of the same deck. */
  readonly origin?: 'backup' | 'tab' | undefined;
  readonly draft: Draft;
}

const text = v.optional(v.string());
const cell = v.object({
  text,
  image: text,
  alt: text,
  audio: text,
  lang: text,
  also: v.optional(v.array(v.string())),
});
const schema = v.object({
  version: v.number(),
  revision: v.number(),
  writer: v.string(),
  savedAt: v.number(),
  origin: v.optional(v.picklist(['backup', 'tab'])),
  draft: v.object({
    rows: v.array(
      v.object({
        id: v.number(),
        pairId: v.optional(v.number()),
        note: text,
        heading: text,
        replaced: v.optional(v.picklist([0, 1])),
        cells: v.tuple([cell, cell]),
      }),
    ),
    langs: v.tuple([v.string(), v.string()]),
    settings: v.looseObject({
      title: text,
      closing: v.optional(v.object({ text, link: text })),
      credits: v.optional(v.array(v.string())),
    }),
  }),
});

/** Version 1 had no ids. These are the ones by which pupils' saves know the lessons that it made. */
function withFirstIds(draft: Draft): Draft {
  const deck = deckOf(draft);
  if (!deck) return draft;
  const finished = draft.rows.filter(isFinished);
  const rows = draft.rows.map((row) => ({
    ...row,
    pairId: finished.indexOf(row) + 1 || undefined,
  }));
  const settings = { ...draft.settings, id: idOf(deck), lastPairId: finished.length };
  return withIds({ ...draft, rows, settings }, () => settings.id);
}

/** Throws for a draft that is damaged or comes from a newer editor. */
export function checkStoredDraft(data: unknown): StoredDraft {
  checkVersion(data, DRAFT_VERSION);
  return checkedField('draft', () => {
    const stored = v.parse(schema, data);
    // The deck's own check covers the other settings.
    deckOf(stored.draft);
    // Up to version 2 a draft held its media itself, as it still may. Its next save moves them out.
    const draft = stored.version < 2 ? withFirstIds(stored.draft) : stored.draft;
    return { ...stored, version: DRAFT_VERSION, draft };
  });
}

/** Whether `next` can take the place of what is stored without losing anyone's work. */
export function canReplace(stored: unknown, next: StoredDraft): boolean {
  if (stored === undefined) return true;
  const { version = Infinity, revision, writer } = (stored ?? {}) as Partial<StoredDraft>;
  return version <= next.version && (revision === next.revision - 1 || writer === next.writer);
}
