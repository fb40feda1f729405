import { type Collection, collectionOf } from './values.js';

export const MAX_DIFFERENCES = 20;
const MAX_COMPARISONS = 50_000;
const MAX_DEPTH = 12;

export interface Difference {
  readonly path: string;
  readonly before: unknown;
  readonly after: unknown;
}

export interface Differences {
  readonly found: readonly Difference[];
  /** False when the search stopped at a limit, so that there may be more. */
  readonly isComplete: boolean;
}

/** Where two values differ. Parts that they share are skipped, and the work is bounded. */
export function differencesBetween(before: unknown, after: unknown): Differences {
  const found: Difference[] = [];
  let comparisons = 0;

  /** Returns whether to go on. */
  function compare(before: unknown, after: unknown, path: string, depth: number): boolean {
    if (Object.is(before, after)) return true;
    if (++comparisons > MAX_COMPARISONS) return false;
    const [old, fresh] = [collectionOf(before), collectionOf(after)];
    if (!old || !fresh || old.isList !== fresh.isList || depth === MAX_DEPTH) {
      if (found.length === MAX_DIFFERENCES) return false;
      found.push({ path, before, after });
      return true;
    }
    for (const key of keysOfEither(old, fresh)) {
      const [was, is] = [old.get(key), fresh.get(key)];
      if (Object.is(was, is)) continue;
      const inner = old.isList ? `${path}[${key}]` : path ? `${path}.${key}` : key;
      if (!compare(was, is, inner, depth + 1)) return false;
    }
    return true;
  }

  return { isComplete: compare(before, after, '', 0), found };
}

function* keysOfEither(old: Collection, fresh: Collection): Iterable<string> {
  if (old.isList) {
    for (let index = 0; index < Math.max(old.size, fresh.size); index++) yield String(index);
    return;
  }
  const keysOf = ({ size, keyAt }: Collection): string[] =>
    Array.from({ length: size }, (_, index) => keyAt(index));
  yield* new Set([...keysOf(old), ...keysOf(fresh)]);
}
