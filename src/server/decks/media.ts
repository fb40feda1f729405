import { fileTypeFromBuffer } from 'file-type';
import { GameError } from '../../common/game-error.js';
import { type Deck, sidesOf } from '../../deck/deck.js';
import { partsOf } from '../../deck/sides.js';
import { isPlainDrawing } from './svg.js';

type Kind = 'image' | 'audio';

/** What the bytes must be. Recordings often come in a container that is meant for video too. */
const kinds: Record<Kind, { readonly types: RegExp; readonly wanted: string }> = {
  image: {
    types: /^image\/(a?png|jpeg|gif|webp|avif|bmp)$/,
    wanted: 'a PNG, JPEG, GIF, WebP or AVIF picture, or an SVG that only draws',
  },
  audio: {
    types: /^audio\/|^video\/(webm|mp4)$/,
    wanted: 'a sound, such as MP3, M4A, WAV, Ogg or WebM',
  },
};

/** Enough base64 to tell any file's type by. A multiple of four. */
const HEAD_LENGTH = 8192;
const SVG_URL = /^data:image\/svg\+xml(;(charset=)?utf-?8)?(;base64)?,/i;
const BINARY_URL = /^data:(image|audio|video)\/(?![^,]*xml)[^,]{1,100},/i;

/** For a `data:` URL, `fetch` only decodes, exactly as a browser does. */
async function isAllowed(url: string, kind: Kind): Promise<boolean> {
  if (/^https?:\/\//i.test(url)) return true;
  if (kind === 'image' && SVG_URL.test(url)) return isPlainDrawing(await (await fetch(url)).text());
  const [start] = BINARY_URL.exec(url) ?? [];
  if (!start) return false;
  const head = await fetch(url.slice(0, start.length + HEAD_LENGTH));
  return kinds[kind].types.test((await fileTypeFromBuffer(await head.arrayBuffer()))?.mime ?? '');
}

/** Throws an error that names the first picture or sound that is something else. */
export async function checkMedia({ pairs, backImage }: Deck): Promise<void> {
  const check = async (url: string | undefined, kind: Kind, place: string): Promise<void> => {
    if (url === undefined || (await isAllowed(url, kind).catch(() => false))) return;
    throw new GameError(
      'invalid-media',
      `The ${kind} of ${place} must be ${kinds[kind].wanted}, or have an http or https address.`,
    );
  };
  await check(backImage, 'image', 'the backs');
  for (const [index, pair] of pairs.entries()) {
    for (const { image, audio } of sidesOf(pair).map(partsOf)) {
      await check(image, 'image', `pair ${index + 1}`);
      await check(audio, 'audio', `pair ${index + 1}`);
    }
  }
}
