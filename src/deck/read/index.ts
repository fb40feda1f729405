import { badSetting } from '../../common/game-error.js';
import { isInRange } from '../../common/numbers.js';
import { readFile } from './file.js';
import { checkSize, LIMITS } from './limits.js';
import { readList } from './list.js';
import type { Choices, Reading, Source } from './reading.js';
import { readSaved } from './saved.js';

export { LIMITS } from './limits.js';
export type { Choices, LeftOut, Question, Reading, Row, Source } from './reading.js';

/**
 * Reads pasted text or a file, and says what it assumed and left out.
 * Throws a `GameError` for a source that can't be read at all, or is past a limit.
 */
export async function readSource(source: Source, choices: Choices = {}): Promise<Reading> {
  checkChoices(choices);
  if (!('text' in source)) return readFile(source.name, source.bytes, choices);
  checkSize(source.text.length, LIMITS.fileBytes, 'The text');
  return readSaved(source.text) ?? readList(source.text, choices);
}

function checkChoices({ separator, columns }: Choices): void {
  if (separator !== undefined && !/^(\n|[^\r\n"\ufeff]{1,20})$/.test(separator))
    throw badSetting('separator', separator, '1 to 20 characters, and no quotation mark');
  const isColumn = (column: number): boolean => isInRange(column, 1, LIMITS.columns);
  if (columns && (!columns.every(isColumn) || columns[0] === columns[1]))
    throw badSetting('columns', columns, `two different numbers from 1 to ${LIMITS.columns}`);
}
