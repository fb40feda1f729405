// A stored draft only names its pictures and sounds, so that a keystroke doesn't write them again.
import { fingerprintOf } from '../../common/fingerprint.js';
import { type Draft, withMedia } from './draft.js';

/** `data:` URLs by their names. */
export type Media = ReadonlyMap<string, string>;

const NAMES = /"(?:image|audio|backImage)":"(stored:[\w.]+)"/g;

/** `known` saves working the names out again. */
export function withMediaNamed(
  draft: Draft,
  known: Media = new Map(),
): { draft: Draft; media: Media } {
  const names = new Map([...known].map(([name, url]) => [url, name]));
  const media = new Map<string, string>();
  const named = withMedia(draft, (url) => {
    if (!url.startsWith('data:')) return url;
    const name = names.get(url) ?? `stored:${fingerprintOf([url])}`;
    media.set(name, url);
    return name;
  });
  return { draft: named, media };
}

/** It reads any version, so that a draft from a newer editor keeps its media. */
export const namesIn = (stored: unknown): string[] =>
  Array.from(JSON.stringify(stored ?? null).matchAll(NAMES), ([, name = '']) => name);
