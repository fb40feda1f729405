// What `storage-key` keeps. The page brings its own pairs at each visit, so an entry names them by a
// fingerprint, and a pick stores a few bytes however large the pictures are.
import { fingerprintOf } from '../../common/fingerprint.js';
import type { Unchecked } from '../../common/saves.js';
import { partsOf } from '../../deck/sides.js';
import type { Deal } from '../core/deal.js';
import { loadSave, type MatchSave, type Position } from '../core/save.js';

/** Of an entry with `pagePairs` in place of `pairs`. Any other entry has its save's version. */
const VERSION = 2;

/** `seed` is the attribute's, which may be `daily` or absent. */
export function keyOf(deal: Deal, seed: unknown): string {
  return JSON.stringify({ ...deal, seed, pairs: deal.pairs && fingerprintOf(deal.pairs) });
}

/** Version 1 spelt the pairs out, and read only a picture or a text from each side's markup. */
export function formerKeyOf(deal: Deal, seed: unknown): string {
  const pairs = deal.pairs?.map((pair) =>
    pair.map(partsOf).map(({ text, image, alt }) => (image ? { image, alt } : text)),
  );
  return JSON.stringify({ ...deal, seed, pairs });
}

export function entryOf(save: MatchSave, pageDeal: Deal): Omit<MatchSave, 'pairs'> {
  const pagePairs = pageDeal.pairs && fingerprintOf(pageDeal.pairs);
  if (!pagePairs || pagePairs !== (save.pairs && fingerprintOf(save.pairs))) return save;
  const entry = { ...save, version: VERSION, pairs: undefined, pagePairs };
  return entry;
}

/** `undefined` for a game of pairs that this page doesn't have. */
export function loadEntry(data: Unchecked | null, { pairs }: Deal): Position | undefined {
  if (data?.version !== VERSION || !data.pagePairs) return loadSave(data);
  return data.pagePairs === (pairs && fingerprintOf(pairs))
    ? loadSave({ ...data, version: 1, pairs })
    : undefined;
}
