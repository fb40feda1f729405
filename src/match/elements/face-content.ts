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
  // East Asian letters are twice as wide, and a line may break after each. Marks and joined emoji
  // add no width.
  const narrow = text.replace(/[\u2e80-\ud7ff]/g, 'x ').replace(/\p{M}|\u200d./gu, '');
  const longestWord = Math.max(...narrow.split(' ').map((word) => word.length));
  // Words share one size where they can. A lone symbol fills the tile.
  const largest = narrow.length > 2 ? 19 : 46;
  const node = create('bdi', {}, text);
  node.style.setProperty(
    '--_fit',
    String(Math.min(largest, 140 / longestWord, 80 / Math.sqrt(narrow.length))),
  );
  return node;
}
