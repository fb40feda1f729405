import { Parser } from 'htmlparser2';
import { checkCount, checkSize } from './limits.js';
import { unreadable } from './reading.js';

export const XML_LIMITS = {
  bytes: 20_000_000,
  tags: 800_000,
  /** Attributes, pieces of text and references such as `&amp;`. */
  values: 1_500_000,
  /** Different ones. Each new name is slow to store. */
  attributeNames: 2000,
  depth: 32,
} as const;

export type Attributes = Readonly<Record<string, string | undefined>>;

/** A tag's name comes without its prefix, so that any namespace will do. */
export interface Visitor {
  open(name: string, attributes: Attributes, parent: string): void;
  text?(text: string, name: string, parent: string): void;
  close?(name: string, parent: string): void;
}

export type Walk = (xml: string, visitor: Visitor) => void;

export const isOn = (flag: string | undefined): boolean => flag === '1' || flag === 'true';

export const damaged = (): Error => unreadable('The file is damaged or cut short.');

/** Builds no tree. All the XML that one walker is given counts towards the same limits. */
export function xmlWalker(subject = 'The workbook'): Walk {
  let [bytes, tags, values] = [0, 0, 0];
  const names = new Set<string>();
  const check = (count: number, limit: keyof typeof XML_LIMITS, unit: string): void =>
    checkCount(count, XML_LIMITS[limit], subject, unit);
  const countValue = (): void => check(++values, 'values', 'XML values');

  return (xml, visitor) => {
    bytes += xml.length;
    checkSize(bytes, XML_LIMITS.bytes, `${subject}'s XML`);
    for (let at = xml.indexOf('&'); at >= 0; at = xml.indexOf('&', at + 1)) countValue();
    const path: string[] = [];
    const parser = new Parser(
      {
        onattribute(name) {
          countValue();
          check(names.add(name).size, 'attributeNames', 'kinds of XML attribute');
        },
        onopentag(tag, attributes) {
          check(++tags, 'tags', 'XML tags');
          const name = tag.slice(tag.indexOf(':') + 1);
          visitor.open(name, attributes, path.at(-1) ?? '');
          check(path.push(name), 'depth', 'levels of XML');
        },
        ontext(text) {
          countValue();
          visitor.text?.(text, path.at(-1) ?? '', path.at(-2) ?? '');
        },
        onclosetag() {
          const name = path.pop() ?? '';
          visitor.close?.(name, path.at(-1) ?? '');
        },
      },
      { xmlMode: true },
    );
    // The parser is never ended, as it would close what is still open.
    parser.write(xml);
    if (path.length) throw damaged();
  };
}
