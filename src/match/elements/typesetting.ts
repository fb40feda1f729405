// Estimates the room that texts need, with no layout. Widths are in ems of a wide sans-serif font.
import { partsOf, type Side } from '../core/sides.js';

/** Text is never drawn smaller. The tile's style sheet knows it too. */
const LEAST_FONT_PX = 11;
const LINE_HEIGHT = 1.2;
/** The share of a tile, each way, that text may fill. */
const TEXT_SHARE = 0.92;
/** A tile's width on a phone, four across. */
const PHONE_TILE_PX = 72;
/** Tiles may be this narrow even if a word then has to break. */
const NARROW_TILE_PX = 56;
/** A longer word may not fit across a tile on a phone, even with its letters drawn closer. */
export const LONG_WORD_EMS = 7.2;

const letterWidths: readonly (readonly [RegExp, number])[] = [
  [/[\p{M}\p{DI}\p{EMod}]/u, 0],
  [/[ijlI.,:;'’|]/, 0.29],
  [/[ftr()!/-]/, 0.4],
  [/\p{ExtPict}/u, 1.28],
  [/[mwMW%\u2e80-\ud7ffжмшщыюф]/, 1],
  [/[\p{Lu}+=×÷−]/u, 0.75],
];

export function widthOf(word: string): number {
  let width = 0;
  for (const letter of word.replace(/\u200d./gu, ''))
    width += letterWidths.find(([letters]) => letters.test(letter))?.[1] ?? 0.63;
  return width;
}

/** A line may break at a space, after a hyphen, and after each East Asian letter. */
export function wordsIn(text: string): string[] {
  return text
    .replace(/[-\u2e80-\ud7ff]/g, '$& ')
    .split(' ')
    .filter(Boolean);
}

function lineCount(widths: readonly number[], lineEms: number): number {
  let [lines, used] = [0, Infinity];
  for (const width of widths) {
    const space = width === 1 ? 0 : 0.32;
    if (used + space + width <= lineEms) {
      used += space + width;
    } else {
      // A broken word leaves room on each line, for its hyphen and a whole syllable.
      lines += width > lineEms * 1.1 ? Math.ceil(width / (lineEms * 0.7)) : 1;
      used = width;
    }
  }
  return lines;
}

export interface TextFit {
  /** The font's size, as a percentage of the tile's width. */
  readonly size: number;
  readonly lines: number;
  /** The longest word, in ems and in letters. */
  readonly ems: number;
  readonly letters: number;
}

/** The largest size at which a text fits a square tile. Words share one size where they can. */
export function fitOf(text: string): TextFit {
  const words = wordsIn(text);
  const widths = words.map(widthOf);
  const ems = Math.max(0.1, ...widths);
  const room = 100 * TEXT_SHARE;
  // A lone symbol fills the tile.
  let size = Math.min(widthOf(text) > 1.6 ? 17 : 40, room / ems);
  while (lineCount(widths, room / size) * LINE_HEIGHT * size > room) size *= 0.9;
  const letters = words[widths.indexOf(ems)]?.length ?? 1;
  return { size, lines: lineCount(widths, room / size), ems, letters };
}

export interface TileShape {
  /** Height over width. */
  readonly ratio: number;
  /** The width in pixels below which some text would no longer fit. */
  readonly leastWidth: number;
}

/** One shape that holds any of these sides, so that no row moves as a tile turns. */
export function shapeFor(sides: readonly Side[], isWide: boolean): TileShape {
  const texts = sides.map(partsOf).map(({ text = '', image, audio }) => ({
    widths: wordsIn(text).map(widthOf),
    // A picture takes at least half of its tile.
    share: image ? 0.5 : audio ? 0.7 : TEXT_SHARE,
  }));
  const heightAt = (width: number): number => {
    const lineEms = (width * TEXT_SHARE) / LEAST_FONT_PX;
    const heights = texts.map(({ widths, share }) => lineCount(widths, lineEms) / share);
    return Math.max(...heights) * LEAST_FONT_PX * LINE_HEIGHT;
  };
  const hasPictures = sides.some((side) => partsOf(side).image);
  const flattest = isWide && !hasPictures ? 0.6 : 1;
  const ratio = Math.max(flattest, Math.min(heightAt(PHONE_TILE_PX) / PHONE_TILE_PX, 1.25));
  const longest = Math.max(...texts.map(({ widths }) => Math.max(0, ...widths)));
  let leastWidth = Math.min((longest * LEAST_FONT_PX) / TEXT_SHARE, NARROW_TILE_PX);
  leastWidth = Math.max(leastWidth, 24 / Math.min(ratio, 1));
  while (heightAt(leastWidth) > leastWidth * ratio) leastWidth *= 1.06;
  return { ratio, leastWidth: Math.ceil(leastWidth) };
}
