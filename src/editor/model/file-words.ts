import { withoutAccents } from '../../common/accents.js';
import { COLUMNS, type Draft, isFilled, type Place } from './draft.js';

const stemOf = (fileName: string): string =>
  fileName
    .replace(/\.[^.]*$/, '')
    .replaceAll('_', ' ')
    .normalize()
    .trim();

/** The word in a name such as `ice_cream.jpg`. A name that a camera or a program gave has none. */
export function wordIn(fileName: string): string {
  const stem = stemOf(fileName);
  return /\d|^(images?|photo|picture|audio|recording|download|untitled)$/i.test(stem) ? '' : stem;
}

const lettersOf = (text: string): string =>
  text
    .toLowerCase()
    .normalize()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');

/** The words that a side may be called by: "an apple, a pome (n.)" by "apple" and by "pome". */
const namesOf = (text: string): string[] =>
  text
    .replace(/\([^()]*\)/g, '')
    .split(/[,;/\n]/)
    .flatMap((part) => [
      part,
      part
        .trim()
        .replace(/^(?:an?|the|to|d(?:er|ie|as)|eine?|l[aeo]s?|el|il|un[ae]?|het|de) |^l['’]/i, ''),
    ]);

/** From the closest likeness to the loosest. */
const LIKENESSES: readonly ((text: string, stem: string) => boolean)[] = [
  (text, stem) => lettersOf(text) === stem,
  (text, stem) => namesOf(text).some((name) => lettersOf(name) === stem),
  (text, stem) => namesOf(text).some((name) => withoutAccents(lettersOf(name)) === stem),
];

/** The side that a file's name stands for, in a row with no such picture or sound yet. */
export function placeNamed(
  { rows }: Draft,
  fileName: string,
  medium: 'image' | 'audio',
): Place | undefined {
  const stem = lettersOf(stemOf(fileName).replace(/ ?\(\d+\)$/, ''));
  if (!stem) return undefined;
  for (const isLike of LIKENESSES) {
    for (const { id, cells } of rows) {
      const column = COLUMNS.find((each) => isLike(cells[each].text ?? '', stem));
      if (column === undefined) continue;
      // A picture completes a row that has only its word.
      const empty = COLUMNS.find((each) => medium === 'image' && !isFilled(cells[each]));
      const isTaken = medium === 'image' ? cells.some(({ image }) => image) : cells[column].audio;
      if (!isTaken) return { id, column: empty ?? column };
    }
  }
  return undefined;
}
