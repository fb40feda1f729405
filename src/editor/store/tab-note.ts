import { checkStoredDraft, type StoredDraft } from '../model/stored-draft.js';

const KEY = 'match-game-editor-tab';

/**
 * What a tab leaves for itself across a reload. A reload cuts IndexedDB's writes short,
 * but not those of `sessionStorage`.
 */
export interface TabNote {
  readonly id: string;
  readonly unsaved?: StoredDraft;
}

/** Gives `false` if storage is blocked, or the note too large. */
export function leaveNote(note: TabNote): boolean {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(note));
    return true;
  } catch {
    return false;
  }
}

export function readNote(): TabNote | undefined {
  try {
    const { id, unsaved } = JSON.parse(sessionStorage.getItem(KEY) ?? '');
    return { id: String(id), unsaved: unsaved && checkStoredDraft(unsaved) };
  } catch {
    return undefined;
  }
}
