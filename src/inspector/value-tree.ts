import { create, setText } from '../dom/nodes.js';
import { keyed, setChildren } from './children.js';
import { type Collection, collectionOf, preview } from './values.js';

/** A longer collection is split into ranges, and ranges of ranges. */
const MAX_ROWS = 50;

type Range = readonly [from: number, to: number];

/** One row of a context. Its parts are built only while it is open, and patched in place. */
export class ValueTree {
  readonly element = create('li');
  readonly #name: HTMLElement;
  readonly #preview = create('span', { class: 'preview' });
  readonly #summary = create('summary');
  readonly #list = create('ul');
  readonly #details = create('details', {}, this.#summary, this.#list);
  #rows = new Map<string, ValueTree>();
  #collection: Collection | undefined;
  #range: Range = [0, 0];

  constructor(name: string, isOpen = false) {
    this.#name = create('span', { class: 'key' }, name);
    this.#details.open = isOpen;
    this.#details.addEventListener('toggle', () => this.#renderRows());
  }

  show(value: unknown): void {
    const collection = collectionOf(value);
    // A row has room for a whole string, such as a puzzle's 81 digits.
    const isShortText = typeof value === 'string' && value.length <= 1000;
    setText(this.#preview, isShortText ? JSON.stringify(value) : preview(value));
    this.#showRange(collection, [0, collection?.size ?? 0]);
  }

  #showRange(collection: Collection | undefined, range: Range): void {
    this.#collection = collection;
    this.#range = range;
    const heading = [this.#name, this.#preview];
    if (collection?.size) setChildren(this.#summary, heading);
    setChildren(this.element, collection?.size ? [this.#details] : heading);
    this.#renderRows();
  }

  #renderRows(): void {
    const collection = this.#details.open ? this.#collection : undefined;
    const [from, to] = this.#range;
    let stride = 1;
    while (to - from > stride * MAX_ROWS) stride *= MAX_ROWS;
    const ranges = new Map<string, Range>();
    for (let start = from; collection && start < to; start += stride) {
      const end = Math.min(start + stride, to);
      ranges.set(stride === 1 ? collection.keyAt(start) : `${start} … ${end - 1}`, [start, end]);
    }
    this.#rows = keyed(this.#rows, ranges.keys(), (name) => new ValueTree(name));
    for (const [name, row] of this.#rows) {
      if (stride === 1) row.show(collection?.get(name));
      else row.#showRange(collection, ranges.get(name) as Range);
    }
    setChildren(
      this.#list,
      [...this.#rows.values()].map(({ element }) => element),
    );
  }
}
