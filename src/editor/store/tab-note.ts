import * as v from 'valibot';
import { checkStoredDraft, type StoredDraft } from '../model/stored-draft.js';

const KEY = 'match-game-editor-tab';
const FILES_KEY = 'match-game-editor-tab-files';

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

const filesSchema = v.array(v.object({ key: v.string(), name: v.string() }));
export type NotedFiles = v.InferOutput<typeof filesSchema>;

/** The files on their way, so that those which a reload loses can be named. */
export function noteFiles(files: NotedFiles): void {
  try {
    sessionStorage.setItem(FILES_KEY, JSON.stringify(files));
  } catch {}
}

/** Those that were on their way before the reload. It gives them once. */
export function takeNotedFiles(): NotedFiles {
  try {
    const text = sessionStorage.getItem(FILES_KEY);
    sessionStorage.removeItem(FILES_KEY);
    return v.parse(filesSchema, JSON.parse(text ?? '[]'));
  } catch {
    return [];
  }
}
