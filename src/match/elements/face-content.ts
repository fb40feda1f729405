import { create, createSvg } from '../../dom/nodes.js';
import type { Side } from '../core/board.js';
import { shapes } from './shapes.js';

/** What a tile shows for a custom side, or for a colour. */
export function drawFace(look: Side | number | null): Node | string {
  if (typeof look === 'string') return drawText(look);
  if (look && typeof look === 'object') {
    const image = create('img', { src: look.image, alt: look.alt });
    image.addEventListener('error', () => image.replaceWith(drawText(look.alt)));
    return image;
  }
  const d = shapes[look ?? -1];
  return d ? createSvg('svg', { viewBox: '0 0 24 24' }, createSvg('path', { d })) : '';
}

/** Sized so that the longest word fits across the tile, and the whole text inside it. */
function drawText(text: string): Node {
  // East Asian letters are about twice as wide as Latin ones, and a line may break after each.
  const narrow = text.replace(/[\u2e80-\ud7ff]/g, 'x ').replace(/\p{M}/gu, '');
  const longestWord = Math.max(...narrow.split(' ').map((word) => word.length));
  const node = create('bdi', {}, text);
  node.style.setProperty(
    '--_fit',
    String(Math.min(130 / longestWord, 72 / Math.sqrt(narrow.length))),
  );
  return node;
}
