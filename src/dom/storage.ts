import { GameError } from '../common/game-error.js';
import { checkedField, type Unchecked } from '../common/saves.js';

export function parseStored(text: string): Unchecked | null {
  return checkedField('JSON', () => JSON.parse(text));
}

/** Puts whatever went wrong with `localStorage` into words. */
export function storageProblem(error: unknown): GameError {
  if (error instanceof GameError) return error;
  return (error as Error).name === 'QuotaExceededError'
    ? new GameError('storage-full', "The browser's storage is full.")
    : new GameError('storage-blocked', "The browser's storage is blocked.");
}
