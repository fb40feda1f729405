import { GameError } from '../common/game-error.js';
import { nameKeyOf } from '../common/name-key.js';

const MAX_LETTERS = 24;

/** Direction overrides would scramble the text around a name. */
const CONTROLS = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
/** Tibetan and Burmese put up to four marks on a letter. More only paint over the lines around. */
const PILED_MARKS = /(?:[\p{Mn}\p{Me}][\p{Cf}\p{Mc}]*){5}/u;

const tidied = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim();

/** A tidy copy, or an error that says what a name may be. */
export function checkName(text: string): string {
  const name = tidied(text);
  const isShort =
    name.length <= 100 && [...new Intl.Segmenter().segment(name)].length <= MAX_LETTERS;
  if (!isShort || !nameKeyOf(name) || CONTROLS.test(name))
    throw new GameError('invalid-name', `A name needs 1 to ${MAX_LETTERS} visible characters.`);
  if (PILED_MARKS.test(name))
    throw new GameError('invalid-name', 'A name may have at most four accents on a letter.');
  return name;
}

/** For a name that is already stored, and so can't be refused. */
export function withoutPiledMarks(name: string): string {
  return name.replace(/((?:[\p{Mn}\p{Me}][\p{Cf}\p{Mc}]*){4})[\p{M}\p{Cf}]+/gu, '$1');
}
