// The blocks of a matching worksheet.
import type { From } from '../activities/direction.js';
import { arguableAnswersTo, meaningOf } from '../activities/meanings.js';
import { range } from '../common/numbers.js';
import { type Random, shuffled } from '../common/random.js';
import { type Deck, sidesOf } from '../deck/deck.js';
import { pairsOnPaper, type Question } from './questions.js';
import { fitted, HALF } from './side.js';

const MAX_PAIRS = 10;
/** A smaller block borrows wrong answers from the others. */
const MIN_OPTIONS = 3;
/** In millimetres: what a Letter page has left under the heading, and the space around a row. */
const MAX_HEIGHT = 204;
export const ROW_GAP = 3;

/** Whether either pair's answer could be taken for the other's, as `choose` sees it. */
function clashesIn(deck: Deck, from: From): (a: number, b: number) => boolean {
  const pairs = pairsOnPaper(deck);
  const answers = pairs.map((pair) => meaningOf(pair, 1 - from).keys);
  const taken = pairs.map((pair, index) => {
    const meanings = [meaningOf(pair, from), ...arguableAnswersTo(pairs, index, from)];
    return new Set(meanings.flatMap(({ keys }) => keys));
  });
  const rulesOut = (a: number, b: number) => answers[b]?.some((key) => taken[a]?.has(key));
  return (a, b) => Boolean(rulesOut(a, b) || rulesOut(b, a));
}

export function blocksOf(deck: Deck, from: From, random: Random): Question[] {
  const clash = clashesIn(deck, from);
  const heights = deck.pairs.map(
    (pair) => ROW_GAP + Math.max(...sidesOf(pair).map((side) => fitted(side, HALF).height)),
  );
  const heightOf = (pairs: readonly number[]): number =>
    pairs.reduce((sum, pair) => sum + (heights[pair] as number), 0);
  const fits = (pair: number, block: readonly number[]): boolean =>
    block.length < MAX_PAIRS &&
    heightOf([...block, pair]) <= MAX_HEIGHT &&
    !block.some((other) => clash(pair, other));

  // Each pair joins the smallest block that can take it, so that none is left with just a few.
  const order = shuffled(range(deck.pairs.length), random);
  const count = Math.ceil(Math.max(order.length / MAX_PAIRS, heightOf(order) / MAX_HEIGHT));
  const blocks = range(count).map((): number[] => []);
  for (const pair of order) {
    const block = blocks.sort((a, b) => a.length - b.length).find((each) => fits(pair, each));
    if (block) block.push(pair);
    else blocks.push([pair]);
  }

  return blocks.reverse().map((asked) => {
    let options = [...asked];
    for (const pair of shuffled(order, random))
      if (options.length < MIN_OPTIONS && fits(pair, options)) options.push(pair);
    if (options.length === 1) return { asked, options: [] };
    // No block is solved by reading straight across.
    do options = shuffled(options, random);
    while (asked.length > 1 && asked.every((pair, row) => options[row] === pair));
    return { asked, options };
  });
}
