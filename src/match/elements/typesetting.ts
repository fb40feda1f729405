// Estimates the room that texts need, with no layout. Widths are in ems of a wide sans-serif font.

import { partsOf, type Side } from '../../deck/sides.js';
import { isWordy } from '../core/custom-tiles.js';

/** Text is never drawn smaller. The tile's style sheet knows it too. */
const LEAST_FONT_PX = 11;
const LINE_HEIGHT = 1.2;
/** The share of a tile, each way, that text may fill. */
const TEXT_SHARE = 0.92;
const LEAST_TILE_PX = 24;
/** Tiles may be this narrow even if a word then has to break. */
const NARROW_TILE_PX = 56;
/** Two this wide still fit across a phone, so a longer text makes its tile taller instead. */
const WIDE_TILE_PX = 120;
/** A longer word won't fit across a tile on a phone, even with its letters drawn closer. */
const LONG_WORD_EMS = 7.6;

const letterWidths: readonly (readonly [RegExp, number])[] = [
  // A line break, which `lineCount` knows by its sign.
  [/\n/, -1],
  [/[\p{M}\p{DI}\p{EMod}]/u, 0],
  [/[ ijlI.,:;'’|]/, 0.29],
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
function wordsIn(text: string): string[] {
  return text
    .replace(/[-\u2e80-\ud7ff]/g, '$& ')
    .replace(/\n/g, ' \n ')
    .split(' ')
    .filter(Boolean);
}

function lineCount(widths: readonly number[], lineEms: number): number {
  let [lines, used] = [0, Infinity];
  for (const width of widths) {
    const space = width === 1 ? 0 : 0.32;
    if (width < 0) {
      used = Infinity;
    } else if (used + space + width <= lineEms) {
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
  /** The size at which it fits on one line. */
  readonly unwrapped: number;
  /** The longest word that should stay whole, in ems and in letters. */
  readonly ems: number;
  readonly letters: number;
}

/** The largest size at which a text fits a square tile. Words share one size where they can. */
export function fitOf(text: string): TextFit {
  const words = wordsIn(text);
  const widths = words.map(widthOf);
  const ems = Math.max(0.1, ...widths);
  const room = 100 * TEXT_SHARE;
  // A lone symbol fills the tile, but a narrow word is no symbol.
  const isSymbol = widthOf(text) <= 1.6 && !/\p{L}{2}/u.test(text);
  let size = Math.min(isSymbol ? 40 : 17, room / Math.min(ems, 10));
  while (lineCount(widths, room / size) * LINE_HEIGHT * size > room) size *= 0.9;
  const whole = Math.max(0, ...widths.filter((width) => width < LONG_WORD_EMS));
  const letters = words[widths.indexOf(whole)]?.length ?? 1;
  const unwrapped = text.includes('\n') ? 0 : Math.min(size, room / widthOf(text));
  return { size, unwrapped, lines: lineCount(widths, room / size), ems: whole, letters };
}

/** What a deck's texts need of a tile, in pixels. The board's style sheet reads these. */
export interface TileNeeds {
  /** The narrowest tile that can hold them. */
  readonly width: number;
  /** The least height at that width, from 72 px and from 120 px. */
  readonly narrow: number;
  readonly phone: number;
  readonly wide: number;
}

/** Room for any of these sides, so that no row moves as a tile turns. */
export function needsOf(sides: readonly Side[]): TileNeeds {
  const texts = sides.map(partsOf).map(({ text = '', image, audio }) => ({
    widths: wordsIn(text).map(widthOf),
    // A picture takes at least half of its tile.
    share: image ? 0.5 : audio ? 0.7 : TEXT_SHARE,
  }));
  const heightAt = (width: number): number => {
    const lineEms = (width * TEXT_SHARE) / LEAST_FONT_PX;
    const lines = texts.map(({ widths, share }) => lineCount(widths, lineEms) / share);
    return Math.max(LEAST_TILE_PX, Math.ceil(Math.max(...lines) * LEAST_FONT_PX * LINE_HEIGHT));
  };
  const longest = Math.max(...texts.map(({ widths }) => Math.max(0, ...widths)));
  const unbroken = Math.ceil((longest * LEAST_FONT_PX) / TEXT_SHARE);
  let width = Math.max(LEAST_TILE_PX, Math.min(unbroken, NARROW_TILE_PX));
  while (width < WIDE_TILE_PX && heightAt(width) > width * 2) width += 8;
  const [narrow = 0, phone = 0, wide = 0] = [0, 72, 120].map((from) =>
    heightAt(Math.max(from, width)),
  );
  return { width, narrow, phone, wide };
}

/** A tile's usual width and its height over that, as in the board's style sheet. Long words get wide, low tiles. */
export function tileShapeOf(sides: readonly Side[]): { size: number; ratio: number } {
  const isWide = isWordy(sides) && !sides.some((side) => partsOf(side).image);
  return isWide ? { size: 152, ratio: 0.6 } : { size: 116, ratio: 1 };
}
