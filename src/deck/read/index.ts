import { badSetting } from '../../common/game-error.js';
import { isInRange } from '../../common/numbers.js';
import { checkDeck, type Deck } from '../deck.js';
import { MAX_PAIRS } from '../pairs.js';
import { evenParts, nameOfSpan, partOf } from '../sections.js';
import { readFile } from './file.js';
import { checkSize, LIMITS } from './limits.js';
import type { Choices, Question, Reading, Source } from './reading.js';
import { readText } from './text.js';

export { LIMITS } from './limits.js';
export type { Choices, LeftOut, Question, Reading, Row, Source } from './reading.js';

/**
 * Reads pasted text or a file, and says what it assumed and left out.
 * Throws a `GameError` for a source that can't be read at all, or is past a limit.
 */
export function readSource(source: Source, choices: Choices = {}): Reading {
  checkChoices(choices);
  if ('text' in source) checkSize(source.text.length, LIMITS.fileBytes, 'The text');
  const reading =
    'text' in source
      ? readText(source.text, choices)
      : readFile(source.name, source.bytes, choices);
  const { deck: whole, isSaved, ...rest } = reading;
  if (!whole) return reading;
  const { range } = choices;
  const deck = range ? partOf(whole, range) : whole;
  if (!deck.pairs.length)
    throw badSetting(
      'range',
      range?.map(nameOfSpan).join(),
      `pairs from 1 to ${whole.pairs.length}`,
    );
  const isTooLong = deck.pairs.length > MAX_PAIRS;
  const question = reading.question ?? (isTooLong ? askAboutLength(whole) : undefined);
  return {
    ...rest,
    ...(deck === whole ? isSaved && { isSaved } : { whole, range }),
    deck: isTooLong ? deck : checkDeck(deck),
    ...(question && { question }),
  };
}

/** The readings that a question offers, each with the choices that give it. */
export function answersTo(
  { answers }: Question,
  source: Source,
  choices: Choices,
): { choices: Choices; deck: Deck }[] {
  return answers.flatMap((answer) => {
    const { deck } = readSource(source, { ...choices, ...answer });
    return deck ? { choices: answer, deck } : [];
  });
}

function askAboutLength({ pairs: { length } }: Deck): Question {
  const message = `The list has ${length.toLocaleString('en')} pairs, and a deck holds ${MAX_PAIRS}. Take a part of it.`;
  const answers = evenParts([1, length], MAX_PAIRS).map((span) => ({ range: [span] }));
  return { line: 0, message, answers: answers.slice(0, 3) };
}

function checkChoices({ separator, columns }: Choices): void {
  if (separator !== undefined && !/^(\n|[^\r\n"\ufeff]{1,20})$/.test(separator))
    throw badSetting('separator', separator, '1 to 20 characters, and no quotation mark');
  const isColumn = (column: number): boolean => isInRange(column, 1, LIMITS.columns);
  if (columns && (!columns.every(isColumn) || columns[0] === columns[1]))
    throw badSetting('columns', columns, `two different numbers from 1 to ${LIMITS.columns}`);
}
