// Checks for plain data. A schema library would not fit in the bundle's budget.
import { GameError } from '../../common/game-error.js';
import { isInRange } from '../../common/numbers.js';

/** Returns a clean copy of a value, or throws with the path of its first fault. */
export type Shape = (value: unknown, path: string) => unknown;

const MAX_ENTRIES = 100;
const MAX_TEXT_LENGTH = 200;

export function refuse(path: string, fault: string): never {
  throw new GameError('invalid-catalog', `${path} ${fault}.`);
}

function simple(isSound: (value: unknown) => boolean, wanted: string): Shape {
  return (value, path) => (isSound(value) ? value : refuse(path, `must be ${wanted}`));
}

/** Names are used as keys, so none may be one that every object inherits. */
export function isName(value: unknown): value is string {
  return (
    typeof value === 'string' &&
    /^\p{L}[\p{L}\p{M}\p{N} '’_-]{0,39}$/u.test(value) &&
    !(value in {})
  );
}

export const flag = simple((value) => typeof value === 'boolean', 'true or false');

export const text = simple(
  (value) => typeof value === 'string' && isInRange(value.length, 1, MAX_TEXT_LENGTH),
  `a text of 1 to ${MAX_TEXT_LENGTH} characters`,
);

export const name = simple(
  isName,
  "a name: a letter, then up to 39 letters, digits, spaces or marks of - _ '",
);

export function whole(min: number, max: number): Shape {
  return simple((value) => isInRange(value, min, max), `a whole number from ${min} to ${max}`);
}

export function oneOf(allowed: readonly unknown[]): Shape {
  return simple((value) => allowed.includes(value), `one of: ${allowed.join(', ')}`);
}

/** A promise or a map has no keys, and would pass for an empty catalog. This works across frames. */
function isPlain(value: object): boolean {
  return !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype);
}

/** Reads descriptors, so that a getter is never run. An `undefined` entry counts as absent. */
export function entriesOf(value: unknown, path: string, isList = false): [string, unknown][] {
  if (typeof value !== 'object' || !value || !(isList ? Array.isArray(value) : isPlain(value))) {
    refuse(path, `must be ${isList ? 'a list' : 'a plain object'}`);
  }
  const keys = Object.keys(value);
  if (keys.length > MAX_ENTRIES) refuse(path, `has more than ${MAX_ENTRIES} entries`);
  return keys.flatMap((key): [string, unknown][] => {
    const { get, value: entry } = Object.getOwnPropertyDescriptor(value, key) ?? {};
    if (get) refuse(`${path}.${key}`, 'must be plain data');
    return entry === undefined ? [] : [[key, entry]];
  });
}

export function list(item: Shape, least = 0): Shape {
  return (value, path) => {
    const entries = entriesOf(value, path, true);
    if (entries.length < least) refuse(path, 'must not be empty');
    return entries.map(([index, entry]) => item(entry, `${path}[${index}]`));
  };
}

/** An object whose keys the catalog chooses. */
export function table(key: Shape, item: Shape): Shape {
  return (value, path) =>
    Object.fromEntries(
      entriesOf(value, path).map(([name, entry]) => [
        key(name, `${path}.${name}: the key`),
        item(entry, `${path}.${name}`),
      ]),
    );
}

/** An object with fixed keys. Any other key is refused, since it is likely a misspelling. */
export function fields(
  required: Record<string, Shape>,
  optional: Record<string, Shape> = {},
): Shape {
  const shapes = { ...required, ...optional };
  const known = oneOf(Object.keys(shapes));
  return (value, path) => {
    const copy: Record<string, unknown> = {};
    for (const [key, entry] of entriesOf(value, path)) {
      known(key, `${path}.${key}: the key`);
      copy[key] = shapes[key]?.(entry, `${path}.${key}`);
    }
    for (const key of Object.keys(required)) {
      if (!(key in copy)) refuse(`${path}.${key}`, 'is missing');
    }
    return copy;
  };
}
