import type { MatchSave } from '../index.js';

/** The same board, not yet started. */
export function unplayed(save: MatchSave): MatchSave {
  return { ...save, state: 'idle', elapsedMs: 0, attempts: [], active: null, hints: 0 };
}

export function isSameBoard(a: MatchSave | null, b: MatchSave): boolean {
  const dealOf = ({ seed, rows, columns, variant, pairs }: MatchSave): string =>
    JSON.stringify([seed, rows, columns, variant, pairs]);
  return a !== null && dealOf(a) === dealOf(b);
}

/** The pictures that a board would fetch. */
export function picturesOf(save: MatchSave | null): string[] {
  return (save?.pairs ?? [])
    .flat()
    .flatMap((side) =>
      typeof side === 'string' || !side.image || side.image.startsWith('data:') ? [] : side.image,
    );
}
