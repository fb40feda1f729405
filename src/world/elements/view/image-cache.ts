import { create } from '../../../dom/nodes.js';
import { drawPicture } from './art.js';

/** Prepares each picture once, at one size, for every square that shows it. */
export class ImageCache {
  /** A square's width in device pixels. */
  readonly pixels: number;
  readonly #grounds = new Map<string, HTMLCanvasElement>();
  readonly #figures = new Map<string, HTMLCanvasElement>();

  constructor(pixels: number) {
    this.pixels = pixels;
  }

  get(name: string, isGround: boolean): HTMLCanvasElement {
    const images = isGround ? this.#grounds : this.#figures;
    let image = images.get(name);
    if (!image) {
      image = create('canvas', { width: this.pixels, height: this.pixels });
      drawPicture(image.getContext('2d') as CanvasRenderingContext2D, name, isGround);
      images.set(name, image);
    }
    return image;
  }
}
