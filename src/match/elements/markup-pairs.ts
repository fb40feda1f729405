import { badPairs } from '../../deck/pairs.js';
import type { Side, SideParts } from '../../deck/sides.js';
import { isEmojiImage, textOf } from './markup-text.js';

/** Where lazy-loading scripts keep a picture's real address. They never swap in one that isn't drawn. */
const LAZY_SOURCE = /^data-(.*src(set)?|original|lazy)$/;

/**
 * The pairs that a game's children spell out, as `dt` and `dd` or as table rows, or `null` if
 * there are none. They are still to be checked.
 */
export function pairsInMarkup(game: Element): Side[][] | null {
  const pairs: Side[][] = [];
  for (const cell of game.querySelectorAll('dt, dd, td')) {
    if (game.contains(cell.closest('[slot="result"]')?.parentNode ?? null)) continue;
    if (!pairs.length || cell.matches('dt, td:first-of-type')) pairs.push([]);
    pairs.at(-1)?.push(sideIn(cell, game));
  }
  checkForPlaceholder(pairs.flat());
  return pairs.length ? pairs : null;
}

function sideIn(cell: Element, game: Element): Side {
  const picture = [...cell.querySelectorAll('img')].find((image) => !isEmojiImage(image));
  const sound = cell.querySelector('audio');
  const text = textOf(cell);
  const lang = languageOf(cell, text, game);
  if (!picture && !sound && !lang) return text;
  return {
    text,
    image: picture && addressOf(picture),
    alt: picture?.alt || sound?.getAttribute('aria-label') || sound?.title,
    audio: sound?.src || sound?.querySelector('source')?.src,
    lang,
  };
}

/** That of an element around all of the cell's text, inside the game. */
function languageOf(cell: Element, text: string, game: Element): string | undefined {
  const inner = cell.querySelector('[lang]');
  const marked = inner && textOf(inner).trim() === text.trim() ? inner : cell.closest('[lang]');
  return game.contains(marked?.parentNode ?? null)
    ? (marked?.getAttribute('lang') ?? '')
    : undefined;
}

function addressOf(image: HTMLImageElement): string {
  // Sorted, so that `data-src` comes before `data-srcset`.
  const names = image
    .getAttributeNames()
    .sort()
    .filter((name) => LAZY_SOURCE.test(name));
  // Some loaders leave their placeholder in `src` for good.
  if (/^(data:|$)/.test(image.src)) names.push('srcset');
  const lazy = names.find((name) => image.getAttribute(name));
  if (!lazy) return image.src;
  const value = String(image.getAttribute(lazy)).trim();
  const address = lazy.endsWith('set') ? value.split(/,?\s/)[0] : value;
  return Object.assign(image.ownerDocument.createElement('a'), { href: address }).href;
}

/** A lazy loader that we don't know would otherwise make every picture match every other. */
function checkForPlaceholder(sides: readonly Side[]): void {
  const pictures = sides.filter((side): side is SideParts => Boolean((side as SideParts).image));
  const countOf = (part: keyof SideParts): number =>
    new Set(pictures.map((side) => side[part])).size;
  if (countOf('image') > 1 || countOf('alt') < 3) return;
  throw badPairs('every picture has the same src. Turn off lazy loading here, or use data-src.');
}
