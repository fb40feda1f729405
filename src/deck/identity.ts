import { fingerprintOf } from '../common/fingerprint.js';
import type { Deck } from './deck.js';

/** What saves, packages and statements know a deck by. */
export function idOf({ id, pairs }: Pick<Deck, 'id' | 'pairs'>): string {
  return id ?? fingerprintOf(pairs);
}

/** Where an exported lesson keeps its place. A browser may give every `file:` page the same storage. */
export const STORAGE_PREFIX = 'match-lesson-';

export const storageKeyOf = (deck: Deck): string => STORAGE_PREFIX + idOf(deck);
