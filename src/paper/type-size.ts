// A printed page has no script to measure its text, so widths are estimated, on the wide side.
export const LINE_HEIGHT = 1.25;
/** In millimetres. */
const LARGEST = 8;
/** A lone emoji or Chinese character is a picture. */
const LARGEST_ALONE = 22;
/** Below this, a long word is broken rather than made smaller. */
const SMALLEST_FOR_WHOLE_WORDS = 2.8;
const SPACE = 0.33;
/** East Asian letters and emoji, which are square and may break anywhere. */
const SQUARE = /[\u2e80-\ud7af\uf900-\ufaff\uff00-\uffef\u{1f000}-\u{3ffff}]/u;
const WORDS = new RegExp(`${SQUARE.source}|(?:(?!${SQUARE.source})\\S)+`, 'gu');

/** In ems. */
function widthOf(letter: string): number {
  if (/[\p{Mn}\p{Cf}]/u.test(letter)) return 0;
  if (/\p{ExtPict}/u.test(letter)) return 1.3;
  if (SQUARE.test(letter) || /[mwMW@%жмшщыюЖМШЩЫЮ]/.test(letter)) return 1;
  if (/[fijlrt.,:;'!]/.test(letter)) return 0.38;
  return /\p{Ll}|\d/u.test(letter) ? 0.62 : 0.8;
}

function countLines(words: readonly number[], lineWidth: number): number {
  let [lines, used] = [1, 0];
  for (const word of words) {
    if (used && used + word > lineWidth) [lines, used] = [lines + 1, 0];
    for (used += word; used > lineWidth; used -= lineWidth) lines++;
    used += SPACE;
  }
  return lines;
}

/** The widths of the words on each line. */
const measured = (text: string): number[][] =>
  text
    .split('\n')
    .map((line) =>
      (line.match(WORDS) ?? []).map((word) =>
        [...word].reduce((sum, letter) => sum + widthOf(letter), 0),
      ),
    );

const heightAt = (lines: readonly number[][], width: number, size: number): number =>
  lines.reduce((sum, line) => sum + countLines(line, width / size), 0) * size * LINE_HEIGHT;

export const textHeightOf = (text: string, width: number, size: number): number =>
  heightAt(measured(text), width, size);

/** The largest font size at which a text fits a box. All are in millimetres. */
export function typeSizeFor(text: string, width: number, height: number): number {
  const lines = measured(text);
  const words = lines.flat();
  const whole = Math.max(SMALLEST_FOR_WHOLE_WORDS, width / Math.max(...words, 1));
  const isAlone = words.length === 1 && SQUARE.test(text);
  let size = Math.min(isAlone ? LARGEST_ALONE : LARGEST, whole);
  while (heightAt(lines, width, size) > height) size *= 0.95;
  return Math.floor(size * 100) / 100;
}
