import { keyOfName, tidyName, wordsInName } from './names.js';

/** Several times a year group. */
const MAX_LISTED = 1000;

export interface Attendance {
  /** As the list has them. */
  readonly missing: readonly string[];
  /** Those who have a result, and are not clearly anyone on the list. */
  readonly unlisted: readonly string[];
}

/** One on each line, with any number or bullet before it, or one line with commas. */
export function namesIn(list: string): string[] {
  const text = list.trim();
  return text
    .split(/[\n\r]/.test(text) ? /[\n\r]/ : /[,;]/, 4 * MAX_LISTED)
    .map((line) => tidyName(line.replace(/^\s*(\d+[.)]?\s|[-*•]\s)/, '')))
    .filter(Boolean)
    .slice(0, MAX_LISTED);
}

/** As `Anna` and `Anna K.` are for `Anna Kovač`. */
function isShortFor(given: readonly string[], full: readonly string[]): boolean {
  const isIn = (word: string): boolean =>
    full.some((each) => each === word || (word.length === 1 && each.startsWith(word)));
  return given.every(isIn) && given.some((word) => full.includes(word));
}

/** Each result stands for one name on the list. A short name counts only where it fits just one. */
export function attendanceOf(list: string, names: readonly string[]): Attendance {
  const open = new Set(
    namesIn(list).map((name) => ({ name, key: keyOfName(name), words: wordsInName(name) })),
  );
  const inexact = names.filter((name) => {
    const key = keyOfName(name);
    const same = [...open].find((listed) => listed.key === key);
    return !(same && open.delete(same));
  });
  // The fuller names first, which leaves a bare first name fewer to choose from.
  const unlisted = inexact
    .map((name) => ({ name, words: wordsInName(name) }))
    .sort((a, b) => b.words.length - a.words.length)
    .filter(({ words }) => {
      const [one, other] = [...open].filter(
        (listed) => isShortFor(words, listed.words) || isShortFor(listed.words, words),
      );
      return !(one && !other && open.delete(one));
    });
  return { missing: [...open].map(({ name }) => name), unlisted: unlisted.map(({ name }) => name) };
}
