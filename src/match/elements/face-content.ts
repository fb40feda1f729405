import { create, createSvg } from '../../dom/nodes.js';
import type { Side } from '../core/board.js';
import { inLetterWidths, longestWord } from '../core/words.js';
import { shapes } from './shapes.js';

/** What a tile shows for a custom side, or for a colour. */
export function drawFace(shown: Side | number | null): Node | string {
  if (typeof shown === 'string') return drawText(shown);
  if (shown && typeof shown === 'object') {
    const image = create('img', { src: shown.image, alt: shown.alt });
    image.addEventListener('error', () => image.replaceWith(drawText(shown.alt)));
    return image;
  }
  const d = shapes[shown ?? -1];
  return d ? createSvg('svg', { viewBox: '0 0 24 24' }, createSvg('path', { d })) : '';
}

/** Sized so that the longest word fits across the tile, and the whole text inside it. */
function drawText(text: string): Node {
  const { length } = inLetterWidths(text);
  // Words share one size where they can. A lone symbol fills the tile.
  const largest = length > 2 ? 16 : 40;
  const fit = Math.min(largest, 145 / longestWord([text]), 75 / Math.sqrt(length));
  const node = create('bdi', {}, text);
  node.style.setProperty('--_fit', String(fit));
  return node;
}
