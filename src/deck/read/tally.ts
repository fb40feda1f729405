/** The part of the items that pass, from 0 to 1. */
export function shareOf<Item>(items: readonly Item[], passes: (item: Item) => unknown): number {
  return items.length && items.filter((item) => passes(item)).length / items.length;
}

/** Each value with its count, the most frequent first. Of equals, the earlier comes first. */
export function tally<Value>(values: Iterable<Value>): [Value, number][] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

export function commonest<Value>(values: readonly Value[]): { value?: Value; share: number } {
  const [value, count = 0] = tally(values)[0] ?? [];
  return { value, share: count && count / values.length };
}

export const varietyOf = (values: readonly unknown[]): number =>
  values.length && new Set(values).size / values.length;

const SAMPLE_SIZE = 200;

/** Enough items to judge by, from all through a list. */
export function sampleOf<Item>(items: readonly Item[]): readonly Item[] {
  // In runs, so that what alternates from line to line still does.
  const step = Math.ceil(items.length / SAMPLE_SIZE);
  return items.filter((_, index) => Math.floor(index / 20) % step === 0);
}
