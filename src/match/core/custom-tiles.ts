import { isInRange } from '../../common/numbers.js';
import type { Pair } from '../../deck/pairs.js';
import { appearanceOf, partsOf, type Side } from '../../deck/sides.js';
import type { DealtTile } from './board.js';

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

/**
 * Whether a word is too long for one of six columns on a phone. East Asian letters may break anywhere,
 * and marks and joined emoji add nothing. It sets the columns that a seed deals, so it must never change.
 */
export function isWordy(sides: readonly Side[]): boolean {
  const texts = sides.map(partsOf).map(({ text, image }) => (image ? '' : text));
  const letters = texts
    .join(' ')
    .replace(/[\u2e80-\ud7ff]/g, 'x ')
    .replace(/\p{M}|\u200d./gu, '');
  return /[^ ]{7}/.test(letters);
}

/** Nearly square, or four across for a small board or one with long words, to suit a phone. */
export function columnsFor(pairs: readonly Pair[]): number {
  if (isInRange(pairs.length, 4, isWordy(pairs.flat()) ? 32 : 12)) return 4;
  return Math.max(2, Math.round(Math.sqrt(2 * pairs.length)));
}
