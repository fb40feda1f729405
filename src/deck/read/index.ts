import Papa from 'papaparse';
import { checkDeck } from '../deck.js';
import type { Choices, Reading, Source } from './reading.js';

export type { Choices, LeftOut, Question, Reading, Row, Source } from './reading.js';

export async function readSource(source: Source, choices: Choices = {}): Promise<Reading> {
  const text =
    'text' in source ? source.text : new TextDecoder(choices.encoding).decode(source.bytes);
  const { data, meta } = Papa.parse<string[]>(text.trim(), {
    delimiter: choices.separator ?? '',
    delimitersToGuess: ['\t', ' - ', ' = ', ';', ','],
  });
  const { columns = [1, 2], header = false } = choices;
  const table = data.map((cells, index) => ({ line: index + 1, cells }));
  const pairs = [];
  const leftOut = [];
  for (const { line, cells } of table) {
    const pair = columns.map((column) => cells[column - 1]?.trim());
    const reason =
      header && line === 1 ? 'it is the header' : !pair.every(Boolean) && 'it has only one side';
    if (reason) leftOut.push({ line, text: cells.join(meta.delimiter), reason });
    else pairs.push(pair);
  }
  const deck = pairs.length ? checkDeck({ pairs }) : null;
  return { separator: meta.delimiter, columns, header, table, deck, leftOut, notes: [] };
}
