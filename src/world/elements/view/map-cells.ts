import type { Cell } from '../../../common/grid.js';
import { create, setAttribute } from '../../../dom/nodes.js';
import { SQUARES_IN_SIGHT } from './map-canvas.js';
import { covers, type Patch, patchAround, place } from './patch.js';

/** Makes a parent's children run from `first`, leaving in place the ones that it already has. */
function slide(
  parent: Element,
  oldFirst: number,
  first: number,
  count: number,
  make: (position: number) => Element,
): void {
  const old = [...parent.children];
  const added: [before: Element[], after: Element[]] = [[], []];
  old.forEach((child, offset) => {
    if (oldFirst + offset < first || oldFirst + offset >= first + count) child.remove();
  });
  for (let position = first; position < first + count; position++) {
    if (!old[position - oldFirst]) added[position < oldFirst ? 0 : 1].push(make(position));
  }
  parent.prepend(...added[0]);
  parent.append(...added[1]);
}

export interface CellTexts {
  /** Only the selected cell gives levels, which change every turn. */
  content(cell: Cell, isSelected: boolean): string;
  place(cell: Cell): string;
}

/**
 * The map for keyboards and screen readers: clear cells over the canvas. A large map has them only
 * around the selection.
 */
export class MapCells {
  readonly element = create('div', { class: 'patch', role: 'grid' });
  readonly #texts: CellTexts;
  /** What each cell's label says is on it. */
  #contents = new WeakMap<Element, string>();
  #selection: Cell | undefined;
  #patch: Patch = { row: 0, column: 0, span: 0 };

  constructor(texts: CellTexts) {
    this.#texts = texts;
  }

  select(cell: Cell, size: number): void {
    const old = this.#patch;
    const patch = patchAround(cell, SQUARES_IN_SIGHT, size);
    const { row: top, column: left, span } = patch;
    const makeCell = (row: number, column: number): Element => {
      const node = create('div', { role: 'gridcell', tabindex: -1, 'aria-colindex': column + 1 });
      this.#label(node, { row, column });
      return node;
    };
    this.#mark(false, size);
    this.#patch = patch;
    place(this.element, patch);
    for (const name of ['aria-rowcount', 'aria-colcount']) setAttribute(this.element, name, size);
    if (old.row !== top || old.column !== left || old.span !== span) {
      slide(this.element, old.row, top, span, (row) =>
        create('div', { role: 'row', 'aria-rowindex': row + 1 }),
      );
      [...this.element.children].forEach((line, offset) => {
        slide(line, old.column, left, span, (column) => makeCell(top + offset, column));
      });
    }
    this.#selection = cell;
    this.#mark(true, size);
  }

  focus(preventScroll: boolean): void {
    if (this.#selection) this.#nodeAt(this.#selection)?.focus({ preventScroll });
  }

  relabel(cell: Cell): void {
    const node = this.#nodeAt(cell);
    if (node) this.#label(node, cell);
  }

  relabelAll(): void {
    this.#contents = new WeakMap();
    const { row: top, column: left, span } = this.#patch;
    for (let row = top; row < top + span; row++) {
      for (let column = left; column < left + span; column++) this.relabel({ row, column });
    }
  }

  /** The square that an event happened on, if it has a cell. */
  cellOf({ target }: Event): Cell | undefined {
    const node = target as Element;
    const column = Number(node.getAttribute('aria-colindex')) - 1;
    const row = Number(node.parentElement?.getAttribute('aria-rowindex')) - 1;
    return column < 0 ? undefined : { row, column };
  }

  #nodeAt(cell: Cell): HTMLElement | undefined {
    const patch = this.#patch;
    const line = covers(patch, cell) ? this.element.children[cell.row - patch.row] : undefined;
    return line?.children[cell.column - patch.column] as HTMLElement | undefined;
  }

  #label(node: HTMLElement, cell: Cell): void {
    const content = this.#texts.content(cell, node.tabIndex === 0);
    if (content === this.#contents.get(node)) return;
    this.#contents.set(node, content);
    node.setAttribute('aria-label', content + this.#texts.place(cell));
  }

  #mark(isSelected: boolean, size: number): void {
    const cell = this.#selection;
    const node = cell && this.#nodeAt(cell);
    if (!node) return;
    node.tabIndex = isSelected ? 0 : -1;
    setAttribute(node, 'aria-selected', isSelected && 'true');
    // The last selection may be off a new, smaller map.
    if (Math.max(cell.row, cell.column) < size) this.relabel(cell);
  }
}
