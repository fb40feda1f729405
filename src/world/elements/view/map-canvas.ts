import type { Cell } from '../../../common/grid.js';
import { create } from '../../../dom/nodes.js';
import type { Controller } from '../../core/controller.js';
import { ImageCache } from './image-cache.js';
import { covers, type Patch, patchAround, place } from './patch.js';

/** The most squares that are on screen across, which the style sheet also knows. */
export const SQUARES_IN_SIGHT = 16;
/** Painted beyond each edge, so that the browser has something to scroll to. */
const MARGIN = 4;

/** Paints the part of the map that is in sight. It paints nothing until it knows its size. */
export class MapCanvas {
  readonly element = create('canvas', { class: 'patch', 'aria-hidden': 'true' });
  readonly #controller: Controller;
  #images: ImageCache | undefined;
  #pen: CanvasRenderingContext2D | undefined;
  #patch: Patch = { row: 0, column: 0, span: 0 };
  /** The pictures on each square of the patch. */
  #painted: string[] = [];
  #size = 0;
  #isStale = true;

  constructor(controller: Controller) {
    this.#controller = controller;
  }

  /** For another map, which the next `cover` paints. */
  reset(size: number): void {
    this.#size = size;
    this.#isStale = true;
    this.#moveTo(this.#patch);
  }

  /** Makes sure that everything between two corners is painted, at `pixels` to a square. */
  cover(first: Cell, last: Cell, pixels: number): void {
    if (pixels !== this.#images?.pixels) {
      this.#images = new ImageCache(pixels);
      this.#isStale = true;
    }
    if (!this.#isStale && covers(this.#patch, first) && covers(this.#patch, last)) return;
    this.#isStale = false;
    this.#painted = [];
    this.#moveTo({ row: (first.row + last.row) / 2, column: (first.column + last.column) / 2 });
    const { row: top, column: left, span } = this.#patch;
    if (this.element.width !== span * pixels || !this.#pen) {
      this.element.width = this.element.height = span * pixels;
    }
    this.#pen ??= this.element.getContext('2d') as CanvasRenderingContext2D;
    for (let row = top; row < top + span; row++) {
      for (let column = left; column < left + span; column++) this.paint({ row, column });
    }
  }

  paint(cell: Cell): void {
    const images = this.#images;
    if (!images || this.#isStale || !covers(this.#patch, cell)) return;
    const [down, across] = [cell.row - this.#patch.row, cell.column - this.#patch.column];
    const pictures = this.#controller.pictures(cell);
    const contents = pictures.join('\n');
    // Most changes are of a level, too small to call for another picture.
    if (contents === this.#painted[down * this.#patch.span + across]) return;
    this.#painted[down * this.#patch.span + across] = contents;
    pictures.forEach((name, layer) => {
      this.#pen?.drawImage(
        images.get(name, layer === 0),
        across * images.pixels,
        down * images.pixels,
      );
    });
  }

  #moveTo(middle: Cell): void {
    this.#patch = patchAround(middle, SQUARES_IN_SIGHT + 2 * MARGIN, this.#size);
    place(this.element, this.#patch);
  }
}
