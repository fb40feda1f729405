const MAX_TEXT = 60;
const MAX_PREVIEWED = 4;

/** Anything with parts, read one part at a time so that a large one costs nothing to hold. */
export interface Collection {
  readonly isList: boolean;
  readonly size: number;
  keyAt(index: number): string;
  get(key: string): unknown;
}

export function collectionOf(value: unknown): Collection | undefined {
  if (typeof value !== 'object' || value === null || isActor(value) || value instanceof Date)
    return;
  if (value instanceof Set) return collectionOf([...value]);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const list = value as ArrayLike<unknown>;
    return { isList: true, size: list.length ?? 0, keyAt: String, get: (key) => list[Number(key)] };
  }
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  const parts = new Map(entries.map(([key, part]) => [String(key), part]));
  const keys = [...parts.keys()];
  return {
    isList: false,
    size: keys.length,
    keyAt: (index) => keys[index] ?? '',
    get: (key) => parts.get(key),
  };
}

/** One short line, whatever the size of the value. */
export function preview(value: unknown, depth = 1): string {
  const collection = collectionOf(value);
  if (!collection) return leafText(value);
  const { isList, size, keyAt, get } = collection;
  if (!size) return isList ? '[]' : '{}';
  if (!depth) return isList ? `[${size} ${size === 1 ? 'item' : 'items'}]` : '{…}';
  if (isList && size > MAX_PREVIEWED) return preview(value, 0);
  const parts = Array.from({ length: Math.min(size, MAX_PREVIEWED) }, (_, index) => {
    const text = preview(get(keyAt(index)), depth - 1);
    return isList ? text : `${keyAt(index)}: ${text}`;
  });
  if (size > MAX_PREVIEWED) parts.push('…');
  return isList ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`;
}

function leafText(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > MAX_TEXT ? `${value.slice(0, MAX_TEXT)}…` : value);
  }
  // Clock readings have long tails of noise.
  if (typeof value === 'number' && Math.abs(value) >= 1) return String(Number(value.toFixed(3)));
  if (typeof value === 'function') return 'function';
  return isActor(value) ? `actor ${value.id}` : String(value);
}

function isActor(value: unknown): value is { id: string } {
  return typeof (value as { getSnapshot?: unknown } | null)?.getSnapshot === 'function';
}
