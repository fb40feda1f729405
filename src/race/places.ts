import type { Standing } from './race.js';

export const hasPlayed = ({
  pairs,
  misses,
  hasPicked = false,
}: Omit<Standing, 'finishedMs'>): boolean => hasPicked || pairs + misses > 0;

/**
 * Finishers by their time, and then the rest by the pairs that they have and by fewest misses.
 * Whoever has tried nothing comes last.
 */
function compare(a: Standing, b: Standing): number {
  const timeOf = ({ finishedMs }: Standing): number => finishedMs ?? Number.MAX_SAFE_INTEGER;
  return (
    Number(a.isTooFast ?? false) - Number(b.isTooFast ?? false) ||
    timeOf(a) - timeOf(b) ||
    b.pairs - a.pairs ||
    Number(hasPlayed(b)) - Number(hasPlayed(a)) ||
    a.misses - b.misses
  );
}

/** From 1. Racers who are level share a place. */
export function placeOf(standing: Standing, all: readonly Standing[]): number {
  return 1 + all.filter((other) => compare(other, standing) < 0).length;
}

/** Best first, each with its place. Those who are level keep their order. */
export function ranked<Row extends Standing>(rows: readonly Row[]): (Row & { place: number })[] {
  let place = 0;
  return rows.toSorted(compare).map((row, index, sorted) => {
    if (!index || compare(sorted[index - 1] as Row, row)) place = index + 1;
    return { ...row, place };
  });
}
