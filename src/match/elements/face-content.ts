import { partsOf, type Side } from '../../deck/sides.js';
import { create, createSvg } from '../../dom/nodes.js';
import { hyphenated } from './hyphens.js';
import { SPEAKER, shapes } from './shapes.js';
import { fitOf } from './typesetting.js';

/** Pictures that are ready for a tile that is still face down. */
const preloaded = new WeakMap<object, HTMLImageElement>();

export function preloadPictures(sides: readonly Side[]): void {
  for (const side of sides) {
    if (typeof side === 'object' && side.image && !preloaded.has(side))
      preloaded.set(side, loadPicture(side.image));
  }
}

/** What a tile shows for a custom side, or for a colour. `pageLang` is for a side with none. */
export function drawFace(shown: Side | number | null, pageLang: () => string): Node[] {
  if (shown === null || typeof shown === 'number') return drawShape(shapes[shown ?? -1]);
  const parts = partsOf(shown);
  const { text, image, alt = '', audio, lang = pageLang() } = parts;
  const nodes: Node[] = text ? [drawText(text, lang)] : [];
  if (image) {
    const ready = preloaded.get(parts);
    const picture = ready && !ready.isConnected ? ready : loadPicture(image);
    const giveUp = (): void => picture.replaceWith(text ? '' : drawText(alt, lang));
    picture.alt = alt;
    picture.onerror = giveUp;
    if (picture.hasAttribute('data-failed')) queueMicrotask(giveUp);
    nodes.unshift(picture);
  }
  return audio ? [...drawShape(SPEAKER), ...nodes] : nodes;
}

function loadPicture(src: string): HTMLImageElement {
  const picture = create('img', { src, decoding: 'sync', draggable: 'false' });
  picture.addEventListener('error', () => picture.toggleAttribute('data-failed', true));
  picture.addEventListener('load', () => {
    // Cropping suits a photo. It would cut the ends off a drawing, a flag or a line of writing.
    const ratio = picture.naturalWidth / picture.naturalHeight;
    const isPhoto = /^data:image\/(jpeg|webp|avif)|\.(jpe?g|webp|avif)($|[?#])/i.test(
      src.slice(0, 2000),
    );
    picture.toggleAttribute('data-photo', isPhoto && ratio > 0.55 && ratio < 1.8);
  });
  return picture;
}

function drawShape(d: string | undefined): Node[] {
  return d ? [createSvg('svg', { viewBox: '0 0 24 24' }, createSvg('path', { d }))] : [];
}

function drawText(text: string, lang: string): Node {
  const node = create('bdi', { lang: lang || null }, ...hyphenated(text, lang));
  for (const [name, value] of Object.entries(fitOf(text)))
    node.style.setProperty(`--_${name}`, String(value));
  return node;
}
