// A side as it is printed. Lengths are in millimetres.
import { type Deck, sidesOf } from '../deck/deck.js';
import { partsOf, type Side } from '../deck/sides.js';
import { escapedHtml } from '../deck/write/escapes.js';
import { textHeightOf, typeSizeFor } from './type-size.js';

export const TYPE_SIZE = 4;
export const PICTURE = { width: 30, height: 22 };
/** More line breaks than this would shrink a text past reading. */
const MAX_LINES = 8;

/** The most room that a side may take. Its text shrinks to fit. */
export interface Box {
  readonly width: number;
  readonly height: number;
}

/** Three of these fit under each other on a page. */
export const HALF: Box = { width: 72, height: 64 };
/** And five of these: a question and its options. */
export const WHOLE: Box = { width: 160, height: 38 };

/** Paper can't play a sound, so it gives the sound's description. */
export function printedWordsOf(side: Side): string {
  const { text, image, alt = '' } = partsOf(side);
  return text ?? (image ? '' : `♪ ${alt}`);
}

/** `height` is what it then takes, at most. */
export function fitted(side: Side, box: Box): { words: string; size: number; height: number } {
  const lines = printedWordsOf(side).split('\n');
  const words = lines.join(lines.length > MAX_LINES ? ' ' : '\n');
  const picture = partsOf(side).image ? PICTURE.height : 0;
  const size = Math.min(TYPE_SIZE, typeSizeFor(words, box.width, box.height - picture));
  return { words, size, height: picture + (words ? textHeightOf(words, box.width, size) : 0) };
}

/** The deck's pictures, each once. */
export function picturesOf({ pairs }: Pick<Deck, 'pairs'>): string[] {
  return [...new Set(pairs.flatMap(sidesOf).flatMap((side) => partsOf(side).image ?? []))];
}

/** A test shows a picture dozens of times, so the file holds it once and refers to it. */
export function pictureStoreOf(pictures: readonly string[]): string {
  const images = pictures.map(
    (url, id) =>
      `<image id="picture-${id}" href="${escapedHtml(url)}" width="100%" height="100%"/>`,
  );
  return `<svg class="store" aria-hidden="true"><defs>${images.join('\n')}</defs></svg>`;
}

export function sideMarkup(side: Side, box: Box, pictures: readonly string[]): string {
  const { image, alt = '', lang } = partsOf(side);
  const { words, size } = fitted(side, box);
  const parts = [
    image &&
      `<svg role="img" aria-label="${escapedHtml(alt)}"><use href="#picture-${pictures.indexOf(image)}"/></svg>`,
    words &&
      `<p dir="auto"${size < TYPE_SIZE ? ` style="font-size: ${size}mm"` : ''}>${escapedHtml(words)}</p>`,
  ];
  return `<div class="side"${lang ? ` lang="${escapedHtml(lang)}"` : ''}>${parts.join('')}</div>`;
}
