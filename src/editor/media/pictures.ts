import { GameError } from '../../common/game-error.js';
import { blobOf } from '../../dom/data-url.js';
import { create } from '../../dom/nodes.js';
import { type Draft, mediaIn, withMedia } from '../model/draft.js';

/** Sharp on a large tile of a tablet, and on a printed card. */
const LONGEST_SIDE = 640;
/** As a `data:` URL. Twelve of them and the lesson's script stay under 1.5 MB. */
const MAX_LENGTH = 100_000;

export const isPicture = ({ type, name }: File): boolean =>
  type.startsWith('image/') || /\.hei[cf]$/i.test(name);

function drawn(
  source: HTMLImageElement | HTMLCanvasElement | ImageBitmap,
  scale: number,
): HTMLCanvasElement {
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
function encoded(canvas: HTMLCanvasElement, type: string): string {
  const isDrawing = /^image\/(svg|png|gif|bmp)/.test(type);
  // Looking takes a megabyte for each photo.
  const jpegs = type === 'image/jpeg' || isOpaque(canvas) ? [0.85, 0.7] : [];
  for (const quality of isDrawing || !jpegs.length ? [1, ...jpegs] : jpegs) {
    const url = canvas.toDataURL(quality === 1 ? 'image/png' : 'image/jpeg', quality);
    if (url.length > MAX_LENGTH) continue;
    release(canvas);
    return url;
  }
  return encoded(shrunk(canvas, 0.8), isDrawing ? '' : type);
}

/** Only an `<img>` draws SVG. */
async function vectorOf(blob: Blob): Promise<string> {
  const [image, src] = [create('img'), URL.createObjectURL(blob)];
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src })).finally(
    () => URL.revokeObjectURL(src),
  );
  // A drawing may state no size.
  if (!image.width || !image.height) Object.assign(image, { width: 300, height: 300 });
  return encoded(drawn(image, LONGEST_SIDE / Math.max(image.width, image.height)), blob.type);
}

/** A bitmap is upright, and gives its memory back at once, where an `<img>` would keep each photo. */
async function redrawn(blob: Blob): Promise<string> {
  if (blob.type.startsWith('image/svg')) return vectorOf(blob);
  const image = await createImageBitmap(blob);
  const scale = LONGEST_SIDE / Math.max(image.width, image.height);
  // Browsers skip pixels when they shrink by much at once.
  let canvas = drawn(image, scale > 0.5 ? Math.min(scale, 1) : scale * (scale > 0.25 ? 2 : 4));
  image.close();
  while (Math.max(canvas.width, canvas.height) > LONGEST_SIDE) canvas = shrunk(canvas, 0.5);
  return encoded(canvas, blob.type);
}

/** A small, upright copy with no metadata, as a `data:` URL. */
export function pictureOf(file: File): Promise<string> {
  return redrawn(file).catch(() => {
    const advice = 'is not a picture that this browser can open. Try a JPEG or PNG.';
    throw new GameError('bad-picture', `“${file.name}” ${advice}`);
  });
}

/** For the pictures of an opened file. The editor's own are small, and so stay as they are. */
export async function withSmallPictures(draft: Draft): Promise<Draft> {
  const smaller = new Map<string, string>();
  for (const url of mediaIn(draft)) {
    if (url.startsWith('data:image/') && url.length > MAX_LENGTH)
      smaller.set(url, await redrawn(blobOf(url)).catch(() => url));
  }
  return withMedia(draft, (url) => smaller.get(url) ?? url);
}
