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

/**
 * The map for keyboards and screen readers: clear cells over the canvas. A large map has them only
 * around the selection.
 */
export class MapCells {
  readonly element = create('div', { class: 'patch', role: 'grid' });
  readonly #labelOf: (cell: Cell) => string;
  #patch: Patch = { row: 0, column: 0, span: 0 };
  #selected: HTMLElement | undefined;

  constructor(labelOf: (cell: Cell) => string) {
    this.#labelOf = labelOf;
  }

  select(cell: Cell, size: number): void {
    const old = this.#patch;
    const patch = patchAround(cell, SQUARES_IN_SIGHT, size);
    const { row: top, column: left, span } = patch;
    const makeCell = (row: number, column: number): Element =>
      create('div', {
        role: 'gridcell',
        tabindex: -1,
        'aria-colindex': column + 1,
        'aria-label': this.#labelOf({ row, column }),
      });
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
    this.#mark(false);
    this.#selected = this.#nodeAt(cell);
    this.#mark(true);
  }

  focus(preventScroll: boolean): void {
    this.#selected?.focus({ preventScroll });
  }

  relabel(cell: Cell): void {
    const node = this.#nodeAt(cell);
    if (node) setAttribute(node, 'aria-label', this.#labelOf(cell));
  }

  relabelAll(): void {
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

  #mark(isSelected: boolean): void {
    if (!this.#selected) return;
    this.#selected.tabIndex = isSelected ? 0 : -1;
    setAttribute(this.#selected, 'aria-selected', isSelected && 'true');
  }
}
