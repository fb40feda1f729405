// The ways to split a long list into decks, and their titles.
import type { Deck } from '../../deck/deck.js';
import { MAX_PAIRS } from '../../deck/pairs.js';
import { evenParts, nameOfSpan, type Part, sectionsOf } from '../../deck/sections.js';
import { wordsOf } from '../../deck/sides.js';
import { titleOfPart } from './copies.js';

const DECK_SIZES = [20, 50, 100, 200, MAX_PAIRS];
const MAX_DECKS = 100;

/** Each way to split a list, by its name in the menu. A list with no title goes by its file's name, or its first words. */
export function splitsOf(deck: Deck, fileName = ''): Map<string, Part[]> {
  const name = deck.title || fileName.replace(/\.[^.]*$/, '');
  const words = deck.pairs.slice(0, 2).map(([side]) => wordsOf(side).slice(0, 20));
  const sized = (size: number, { title, span }: Part): Part[] =>
    evenParts(span, size).map((each, _, all) => {
      const numbers = `pairs ${nameOfSpan(each)}`;
      const part = !title ? numbers : all.length > 1 ? `${title}, ${numbers}` : title;
      return {
        title: titleOfPart(name || (title ? '' : `${words.join(', ')}…`), part),
        span: each,
      };
    });
  const all: Part = { title: '', span: [1, deck.pairs.length] };
  const splits: [string, Part[]][] = [
    ['by section', sectionsOf(deck).flatMap((section) => sized(MAX_PAIRS, section))],
    ...DECK_SIZES.map((size): [string, Part[]] => [`of up to ${size}`, sized(size, all)]),
  ];
  return new Map(splits.filter(([, { length }]) => length > 1 && length <= MAX_DECKS));
}
