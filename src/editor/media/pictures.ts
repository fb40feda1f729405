import { GameError } from '../../common/game-error.js';
import { create } from '../../dom/nodes.js';
import { type Draft, mediaIn, withMedia } from '../model/draft.js';

/** Sharp on a large tile of a tablet, and on a printed card. */
const LONGEST_SIDE = 640;
/** As a `data:` URL. Twelve of them and the lesson's script stay under 1.5 MB. */
const MAX_LENGTH = 100_000;

export const isPicture = ({ type, name }: File): boolean =>
  type.startsWith('image/') || /\.hei[cf]$/i.test(name);

function drawn(source: HTMLImageElement | HTMLCanvasElement, scale: number): HTMLCanvasElement {
  const [width = 1, height = 1] = [source.width, source.height].map((length) =>
    Math.max(1, Math.round(length * scale)),
  );
  const canvas = create('canvas', { width, height });
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(source, 0, 0, width, height);
  return canvas;
}

/** iOS has little memory for canvases, and is slow to take it back unasked. */
function release(canvas: HTMLCanvasElement): void {
  canvas.width = 0;
}

function shrunk(canvas: HTMLCanvasElement, scale: number): HTMLCanvasElement {
  const smaller = drawn(canvas, scale);
  release(canvas);
  return smaller;
}

function isOpaque(canvas: HTMLCanvasElement): boolean {
  const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data;
  for (let alpha = 3; pixels && alpha < pixels.length; alpha += 4)
    if (pixels[alpha] !== 255) return false;
  return true;
}

/**
 * Safari can't write WebP, so it is JPEG, or PNG for what shows through. A drawing stays a PNG if that
 * fits, because a tile crops a JPEG as a photo.
 */
function encoded(canvas: HTMLCanvasElement, isDrawing = false): string {
  const jpegs = isOpaque(canvas) ? [0.85, 0.7] : [];
  for (const quality of isDrawing || !jpegs.length ? [1, ...jpegs] : jpegs) {
    const type = quality === 1 ? 'image/png' : 'image/jpeg';
    const url = canvas.toDataURL(type, quality);
    if (url.length > MAX_LENGTH) continue;
    release(canvas);
    return url;
  }
  return encoded(shrunk(canvas, 0.8));
}

/** An `<img>` turns a photo upright, and a canvas keeps none of its metadata. */
async function redrawn(src: string, type: string): Promise<string> {
  const isVector = type.startsWith('image/svg');
  const isDrawing = /^image\/(svg|png|gif|bmp)/.test(type);
  const image = create('img');
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src }));
  // A drawing may state no size.
  if (!image.width || !image.height) Object.assign(image, { width: 300, height: 300 });
  const scale = LONGEST_SIDE / Math.max(image.width, image.height);
  if (isVector || scale > 0.5)
    return encoded(drawn(image, isVector ? scale : Math.min(scale, 1)), isDrawing);
  // Browsers skip pixels when they shrink by much at once.
  let canvas = drawn(image, scale * (scale > 0.25 ? 2 : 4));
  while (Math.max(canvas.width, canvas.height) > LONGEST_SIDE) canvas = shrunk(canvas, 0.5);
  return encoded(canvas, isDrawing);
}

/** A small, upright copy with no metadata, as a `data:` URL. */
export async function pictureOf(file: File): Promise<string> {
  const url = URL.createObjectURL(file);
  try {
    return await redrawn(url, file.type);
  } catch {
    const advice = 'is not a picture that this browser can open. Try a JPEG or PNG.';
    throw new GameError('bad-picture', `“${file.name}” ${advice}`);
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** For the pictures of an opened file. The editor's own are small, and so stay as they are. */
export async function withSmallPictures(draft: Draft): Promise<Draft> {
  const smaller = new Map<string, string>();
  for (const url of mediaIn(draft)) {
    if (url.startsWith('data:image/') && url.length > MAX_LENGTH)
      smaller.set(url, await redrawn(url, url.slice('data:'.length, 30)).catch(() => url));
  }
  return withMedia(draft, (url) => smaller.get(url) ?? url);
}
