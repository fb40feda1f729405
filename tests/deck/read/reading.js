import assert from 'node:assert/strict';
import { readSource } from '../../../src/deck/read/index.ts';

export const read = (text, choices) => readSource({ text }, choices);

export const wordsIn = ({ pairs }) =>
  pairs.map((pair) => pair.slice(0, 2).map((side) => side.text ?? side));

/** The words of a reading that asks nothing. */
export function pairsIn(text, choices) {
  const { deck, question } = read(text, choices);
  assert.equal(question, undefined);
  return wordsIn(deck);
}
