import { GameError } from '../../common/game-error.js';

const MAX_ENTRIES = 100;
/** Deeper than any catalog, so it stops only data that refers to itself. */
const MAX_DEPTH = 16;

export function refuse(path: string, fault: string): never {
  throw new GameError('invalid-catalog', `${path} ${fault}.`);
}

/** A promise or a map has no keys, and would pass for an empty catalog. This works across frames. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || !value) return false;
  return !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype);
}

/** A deep copy that runs none of the page's code, such as a getter. `undefined` counts as absent. */
export function copyPlainData(value: unknown, path: string, depth = 0): unknown {
  const isList = Array.isArray(value);
  if (!isList && !isPlainObject(value)) return value;
  if (depth > MAX_DEPTH) refuse(path, 'is nested too deeply');
  const keys = Object.keys(value);
  if (keys.length > MAX_ENTRIES) refuse(path, `has more than ${MAX_ENTRIES} entries`);
  const entries = keys.flatMap((key): [string, unknown][] => {
    const place = isList ? `${path}[${key}]` : `${path}.${key}`;
    const { get, value: entry } = Object.getOwnPropertyDescriptor(value, key) ?? {};
    if (get) refuse(place, 'must be plain data');
    return entry === undefined ? [] : [[key, copyPlainData(entry, place, depth + 1)]];
  });
  return isList ? entries.map(([, entry]) => entry) : Object.fromEntries(entries);
}
