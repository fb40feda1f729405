import { checkCount } from '../limits.js';
import { damaged, type Walk } from '../xml.js';
import { WORKBOOK_LIMITS } from './limits.js';
import { RichText } from './rich-text.js';

/** The texts of all sheets. One is parsed only when a cell uses it, so other sheets cost little. */
export class SharedStrings {
  readonly #xml: string;
  /** Where each `<si>` starts, and where the last one ends. */
  readonly #edges: number[] = [];
  readonly #parsed = new Map<number, RichText>();

  constructor(xml: string) {
    this.#xml = xml;
    const marks = /<(?:\w{1,32}:)?si[\s/>]|<\/(?:\w{1,32}:)?sst\b|<(!--)|<(!\[CDATA\[)/g;
    let count = 0;
    for (let mark = marks.exec(xml); mark; mark = marks.exec(xml)) {
      checkCount(count++, WORKBOOK_LIMITS.sharedStrings, 'The workbook', 'texts');
      if (mark[1] || mark[2]) {
        const end = xml.indexOf(mark[1] ? '-->' : ']]>', marks.lastIndex);
        if (end < 0) throw damaged();
        marks.lastIndex = end;
      } else this.#edges.push(mark.index);
    }
  }

  at(index: number, walk: Walk): RichText {
    const known = this.#parsed.get(index);
    if (known) return known;
    const end = this.#edges[index + 1];
    if (index < 0 || end === undefined) throw damaged();
    const text = new RichText();
    walk(this.#xml.slice(this.#edges[index], end), text);
    this.#parsed.set(index, text);
    return text;
  }
}
