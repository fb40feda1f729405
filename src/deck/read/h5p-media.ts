import { decodeHTML } from 'entities/decode';
import { strFromU8 } from 'fflate';
import { MAX_TEXT_LENGTH } from '../sides.js';
import type { Files } from './archive.js';
import { checkSize, LIMITS } from './limits.js';
import { quoted } from './reading.js';

export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

export const fieldsOf = (value: unknown): Record<string, unknown> =>
  typeof value === 'object' && value ? (value as Record<string, unknown>) : {};

/** Of one sound. More would only fill the notes. */
const MAX_FORMATS = 8;

/** By a file's ending, because packages also give types that don't exist, such as `image/jpg`. */
const types = {
  image: new Map(
    Object.entries({
      png: 'png',
      jpg: 'jpeg',
      jpeg: 'jpeg',
      gif: 'gif',
      webp: 'webp',
      svg: 'svg+xml',
    }),
  ),
  audio: new Map(
    Object.entries({ mp3: 'mpeg', m4a: 'mp4', mp4: 'mp4', wav: 'wav', ogg: 'ogg', webm: 'webm' }),
  ),
};

/** Turns a package's pictures and sounds into `data:` URLs, and gathers their credits. */
export class PackageMedia {
  readonly #files: Files;
  readonly #credits = new Set<string>();
  readonly #notes = new Set<string>();
  readonly #encoded = new Map<Uint8Array, string>();
  #bytesUsed = 0;

  constructor(files: Files) {
    this.#files = files;
  }

  /** `field` is a file, or a list of one sound in several formats. Empty if none can be used. */
  urlOf(field: unknown, kind: keyof typeof types): string {
    const sources = [field]
      .flat()
      .slice(0, MAX_FORMATS)
      .map(fieldsOf)
      .filter(({ path }) => textOf(path));
    for (const { path, copyright } of sources) {
      const name = textOf(path).replace(/#tmp$/, '');
      const bytes = this.#files[`content/${name}`];
      const type = types[kind].get(name.slice(name.lastIndexOf('.') + 1).toLowerCase());
      if (!bytes || !type) continue;
      // Each use is a copy in the deck, so one file on many cards counts many times.
      this.#bytesUsed += bytes.length;
      checkSize(this.#bytesUsed, LIMITS.unpackedBytes, "The cards' media");
      this.credit(fieldsOf(copyright));
      const base64 = this.#encoded.get(bytes) ?? btoa(strFromU8(bytes, true));
      this.#encoded.set(bytes, base64);
      return `data:${kind}/${type};base64,${base64}`;
    }
    for (const { path } of sources)
      this.#notes.add(`${quoted(textOf(path))} is left out: the package has no such ${kind} file.`);
    return '';
  }

  credit({ title, author, year, source, license, version }: Record<string, unknown>): void {
    // "U" is H5P's word for a licence that nobody gave.
    const terms = license === 'U' ? '' : `${textOf(license)} ${textOf(version)}`.trim();
    if (!textOf(author) && !textOf(source) && !terms) return;
    const line = [title, author, year, terms, source].map(textOf).filter(Boolean).join(', ');
    this.#credits.add(decodeHTML(line).slice(0, MAX_TEXT_LENGTH));
  }

  credits(): string[] {
    return [...this.#credits];
  }

  notes(): string[] {
    return [...this.#notes];
  }
}
