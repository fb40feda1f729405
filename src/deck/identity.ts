import { fingerprintOf } from '../common/fingerprint.js';
import type { Deck } from './deck.js';
import { tidySide } from './sides.js';

/** What saves, packages and statements know a deck by. */
export function idOf({ id, pairs }: Pick<Deck, 'id' | 'pairs'>): string {
  // Of the sides as tiles have them, with no line breaks: saves of version 1 name a deck so.
  return id ?? fingerprintOf(pairs.map(([first, second]) => [first, second].map(tidySide)));
}

/** Where an exported lesson keeps its place. A browser may give every `file:` page the same storage. */
export const STORAGE_PREFIX = 'match-lesson-';

/** Where a lesson with this `storage-key` keeps its schedule. */
export const scheduleKeyOf = (storageKey: string): string => `${storageKey}-schedule`;

export const storageKeyOf = (deck: Deck): string => STORAGE_PREFIX + idOf(deck);
