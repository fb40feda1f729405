import { GameError } from '../common/game-error.js';
import { damagedSave, type Unchecked } from '../common/saves.js';

export function parseStored(text: string): Unchecked | null {
  try {
    return JSON.parse(text);
  } catch {
    throw damagedSave('JSON');
  }
}

/** Puts whatever went wrong with `localStorage` into words. */
export function storageProblem(error: unknown): GameError {
  if (error instanceof GameError) return error;
  return (error as Error).name === 'QuotaExceededError'
    ? new GameError('storage-full', "The browser's storage is full.")
    : new GameError('storage-blocked', "The browser's storage is blocked.");
}
