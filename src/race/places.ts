import type { Standing } from './race.js';

export const hasPlayed = ({
  pairs,
  misses,
  hasPicked = false,
}: Omit<Standing, 'finishedMs'>): boolean => hasPicked || pairs + misses > 0;

/**
 * By score, where there is one. Then finishers by their time, and the rest by how far they have come
 * and by fewest misses. Whoever has tried nothing comes last.
 */
function compare(a: Standing, b: Standing): number {
  const timeOf = ({ finishedMs }: Standing): number => finishedMs ?? Number.MAX_SAFE_INTEGER;
  return (
    Number(a.isTooFast ?? false) - Number(b.isTooFast ?? false) ||
    (b.score ?? 0) - (a.score ?? 0) ||
    timeOf(a) - timeOf(b) ||
    b.pairs - a.pairs ||
    (b.headway ?? 0) - (a.headway ?? 0) ||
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

export const PODIUM_STEPS = 3;

export interface PlaceSettings {
  readonly hidesRanks?: boolean;
  readonly showsAllPlaces?: boolean;
}

/**
 * The leaders by place, and then the others with none, in the order that they were given in, so that
 * nobody is shown as last. The leaders are the upper half, or a podium that leaves two out.
 */
export function placed<Row extends Standing>(
  rows: readonly Row[],
  { hidesRanks, showsAllPlaces }: PlaceSettings,
): (Row & { readonly place?: number })[] {
  const all = ranked(rows.map((row, at) => ({ ...row, at })));
  const upper = Math.max(Math.floor(all.length / 2), Math.min(PODIUM_STEPS, all.length - 2));
  const aboveLast = (all.at(-1)?.place ?? 0) - 1;
  const usual = Math.max(1, Math.min(upper, aboveLast));
  const lowest = hidesRanks ? 0 : showsAllPlaces ? Infinity : usual;
  const leaders = all.filter((row) => row.place <= lowest && hasPlayed(row));
  const taken = new Set(leaders.map(({ at }) => at));
  return [...leaders, ...rows.filter((_, at) => !taken.has(at))];
}
