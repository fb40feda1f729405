import { withoutAccents } from '../../common/accents.js';
import { COLUMNS, type Column, type Draft, isFilled, type Place, type Row } from './draft.js';

const stemOf = (fileName: string): string =>
  fileName
    .replace(/\.[^.]*$/, '')
    .normalize()
    .trim();

/** What Windows, macOS, Drive and browsers add to the name of a copy. */
const COPY_MARKS =
  /^(?:copy of|kopie von|copie de|copia de) |(?:[ _-]+(?:copy|kopie|copie|c[oó]pia)(?: \d+)?| ?\(\d+\))+$/gi;
/** As in `03_oak` and `3. oak`, but not `3 oaks`. */
const PLACE_MARK = /^(?:0\d+|\d+(?= ?[_.)-]))[ _.)-]+(?=\p{L})/u;
const NO_WORD = /^(?:images?|img|photo|picture|audio|recording|download|untitled)$/i;

const unmarked = (stem: string): string => stem.replace(COPY_MARKS, '').replace(PLACE_MARK, '');

/** The word in a name such as `ice_cream.jpg`. A name that a camera or a program gave has none. */
export function wordIn(fileName: string): string {
  const word = unmarked(stemOf(fileName)).replaceAll('_', ' ').trim();
  return /\d/.test(word) || NO_WORD.test(word) ? '' : word;
}

/** What a file's name may stand for. The whole name comes first, as a row may say "hard copy". */
function stemsOf(fileName: string): Set<string> {
  const whole = stemOf(fileName);
  const bare = [
    whole.replace(/ ?\(\d+\)$/, ''),
    whole.replace(COPY_MARKS, ''),
    unmarked(whole),
    unmarked(whole).replace(/^\d+ |[ _-]*\d+$/g, ''),
  ];
  return new Set(
    [whole, ...bare.filter((stem) => !NO_WORD.test(stem))].map(lettersOf).filter(Boolean),
  );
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

/** A picture completes a row that has only its word, or takes the place of one that did. */
function columnFor({ cells }: Row, named: Column, medium: 'image' | 'audio'): Column {
  const other = named ? 0 : 1;
  const { text, image } = cells[other];
  const isForPicture = !isFilled(cells[other]) || (image && !text?.trim());
  return medium === 'image' && isForPicture ? other : named;
}

/** The side that a file's name stands for. Of several, one with no such picture or sound comes first. */
export function placeNamed(
  { rows }: Draft,
  fileName: string,
  medium: 'image' | 'audio',
): Place | undefined {
  for (const stem of stemsOf(fileName)) {
    let taken: Place | undefined;
    for (const isLike of LIKENESSES) {
      for (const row of rows) {
        const named = COLUMNS.find((each) => isLike(row.cells[each].text ?? '', stem));
        if (named === undefined) continue;
        const place = { id: row.id, column: columnFor(row, named, medium) };
        const rivals = medium === 'image' ? row.cells : [row.cells[named]];
        if (!rivals.some((cell) => cell[medium])) return place;
        taken ??= place;
      }
    }
    if (taken) return taken;
  }
  return undefined;
}
