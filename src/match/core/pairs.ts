import { GameError } from '../../common/game-error.js';
import { isInRange } from '../../common/numbers.js';
import type { DealtTile, Side } from './board.js';
import { isWordy } from './words.js';

export type Pair = readonly [Side, Side];

export const MAX_PAIRS = 512;
export const MAX_TEXT_LENGTH = 1000;

function badPairs(message: string): GameError {
  return new GameError('invalid-pairs', `pairs: ${message}`);
}

/** A tidy copy, or an error that names the pair at fault. */
export function checkPairs(pairs: unknown): Pair[] {
  const count = Array.isArray(pairs) ? pairs.length : 0;
  if (!isInRange(count, 1, MAX_PAIRS)) {
    throw badPairs(`use an array of 1 to ${MAX_PAIRS} pairs, not ${count}.`);
  }
  return Array.from(pairs as unknown[], (pair, index) => {
    const [a, b] = Array.isArray(pair) && pair.length === 2 ? pair.map(tidySide) : [];
    if (a && b) return [a, b];
    throw badPairs(
      `pair ${index + 1} needs two sides, each a text of 1 to ${MAX_TEXT_LENGTH} characters or an image with alt text.`,
    );
  });
}

function tidySide(side: unknown): Side | undefined {
  if (typeof side !== 'object') return tidyText(side);
  const { image, alt }: { image?: unknown; alt?: unknown } = side ?? {};
  const text = tidyText(alt);
  return text && image && typeof image === 'string' ? { image, alt: text } : undefined;
}

function tidyText(value: unknown): string | undefined {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  return text.length > MAX_TEXT_LENGTH ? undefined : text.replace(/\s+/g, ' ').trim();
}

/** Two tiles a pair. Pairs that share a side share a face, so that twins always match alike. */
export function tilesOf(pairs: readonly Pair[]): DealtTile[] {
  const sides = pairs.flat();
  const appearances = sides.map(appearanceOf);
  let faces = sides.map((_, index) => index >> 1);
  appearances.forEach((appearance, index) => {
    const [own, twin] = [faces[index], faces[appearances.indexOf(appearance)] as number];
    if (own !== twin) faces = faces.map((face) => (face === own ? twin : face));
  });
  return sides.map((content, index) => ({ face: faces[index] as number, content }));
}

/** Leaves out what can't be seen: how accents are encoded, and invisible characters. */
function appearanceOf(side: Side): string {
  return typeof side === 'string' ? side.replace(/\p{DI}/gu, '').normalize() : `\n${side.image}`;
}

/** Nearly square, or four across for a small board or one with long words, to suit a phone. */
export function columnsFor(pairs: readonly Pair[]): number {
  if (isInRange(pairs.length, 4, isWordy(pairs.flat()) ? 32 : 12)) return 4;
  return Math.max(2, Math.round(Math.sqrt(2 * pairs.length)));
}
