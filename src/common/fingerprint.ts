const known = new WeakMap<object, string>();

/**
 * A short name for data that never changes: two multiplicative hashes of its JSON, 64 bits in all.
 * Saves hold it, so it must stay the same for good.
 */
export function fingerprintOf(data: object): string {
  if (!known.has(data)) {
    const text = JSON.stringify(data);
    let [low, high] = [text.length, 0];
    for (let index = 0; index < text.length; index++) {
      low = Math.imul(low ^ text.charCodeAt(index), 0x9e3779b1);
      low ^= low >>> 15;
      high = Math.imul(high ^ low, 0x85ebca6b) + text.charCodeAt(index);
    }
    known.set(data, `${(low >>> 0).toString(36)}.${(high >>> 0).toString(36)}`);
  }
  return known.get(data) as string;
}
