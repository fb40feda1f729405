// What `storage-key` keeps of a lesson.
import type { Unchecked } from '../../common/saves.js';
import { STORAGE_PREFIX } from '../../deck/identity.js';
import type { Applied } from '../../dom/settings.js';
import { type Progress, startedAgain } from '../core/progress.js';
import { isSaveOf, loadSave } from '../core/save.js';
import type { LessonSettings } from './settings.js';

/** `undefined` for another deck's. Under other attributes it is a new try, which keeps the best one. */
export function loadPlace(data: Unchecked | null, settings: LessonSettings): Progress | undefined {
  const { plan, key } = settings;
  if (!plan || !isSaveOf(data, plan)) return;
  const progress = loadSave(data, plan);
  // Version 1 stored the deck's settings among the attributes, so an edit can't be told from a change of those.
  const isSameTry = data.version === 1 || (data.settings ?? key) === key;
  return isSameTry ? progress : startedAgain(progress, plan);
}

/**
 * An exported lesson of version 1 kept its place under a fingerprint of its words, which an edit
 * changes. So that place is found by the deck that it names.
 */
export function placeOfFirstExport({
  plan,
  storageKey,
}: Applied<LessonSettings>): Progress | undefined {
  if (!plan || storageKey !== STORAGE_PREFIX + plan.deckId) return;
  try {
    const start = JSON.stringify({ version: 1, deck: plan.deckId }).slice(0, -1);
    const entries = Object.entries<string>(localStorage);
    const found = entries.find(
      ([key, text]) => key.startsWith(STORAGE_PREFIX) && text.startsWith(start),
    );
    return found && localStorage.getItem(storageKey) === null
      ? loadSave(JSON.parse(found[1]), plan)
      : undefined;
  } catch {
    // Storage is blocked, which the autosave reports, or that place is damaged and stays as it is.
    return undefined;
  }
}
