import { namesIn, unpack } from '../archive.js';
import { type Walk, XML_LIMITS } from '../xml.js';
import { WORKBOOK_LIMITS } from './limits.js';

export interface Link {
  /** The last word of its type, which the strict and the usual namespace share. */
  readonly kind: string;
  readonly path: string;
}

/** The XML files in a workbook, each unpacked when it is asked for. */
export class Parts {
  readonly #zip: Uint8Array;
  readonly #names: ReadonlyMap<string, string>;

  constructor(zip: Uint8Array) {
    this.#zip = zip;
    this.#names = new Map(namesIn(zip).map((name) => [keyOf(name), name]));
  }

  /** Empty for a part that is missing. `subject` names it in a refusal. */
  xmlOf(path = '', subject = 'the workbook', limit: number = WORKBOOK_LIMITS.partBytes): string {
    const wanted = this.#names.get(keyOf(path));
    if (!wanted) return '';
    const bytes = unpack(this.#zip, limit, (name) => name === wanted, subject)[wanted];
    const encoding = { 255: 'utf-16le', 254: 'utf-16be' }[bytes?.[0] ?? 0];
    return new TextDecoder(encoding).decode(bytes);
  }

  /** The parts that the one at `path` refers to, by id. The package's own path is empty. */
  linksOf(path: string, walk: Walk): Map<string, Link> {
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    const links = new Map<string, Link>();
    walk(this.xmlOf(`${folder}_rels/${path.slice(folder.length)}.rels`), {
      open(name, { Id = '', Type = '', Target = '' }) {
        if (name !== 'Relationship') return;
        const kind = Type.slice(Type.lastIndexOf('/') + 1);
        links.set(Id, { kind, path: Target.startsWith('/') ? Target : folder + Target });
      },
    });
    return links;
  }
}

export const pathOfKind = (links: ReadonlyMap<string, Link>, wanted: string): string | undefined =>
  [...links.values()].find(({ kind }) => kind === wanted)?.path;

/** The same for every way to write one part's name, whose case doesn't count. */
function keyOf(path: string): string {
  const steps: string[] = [];
  for (const step of path.toLowerCase().split(/[/\\]/, XML_LIMITS.depth)) {
    if (step === '..') steps.pop();
    else if (step && step !== '.') steps.push(step);
  }
  return steps.join('/');
}
