// Choosing: one side is shown, and the other is picked from up to four.
import { notAllowed } from '../../common/game-error.js';
import { isInRange } from '../../common/numbers.js';
import { seededRandom, shuffled } from '../../common/random.js';
import type { DeckPair } from '../../deck/deck.js';
import type { Side } from '../../deck/sides.js';
import type { Answer } from '../activity.js';
import { facing, fromIn, styleFor } from '../direction.js';
import { type QuestionRound, questionActivity } from '../question.js';
import { distractorsFor } from './distractors.js';

export interface Option {
  readonly pair: number;
  readonly side: Side;
}

export type ChooseRound = QuestionRound<readonly Option[]>;

export const choosing = questionActivity<readonly Option[], Answer>({
  name: 'choose',
  choose(offer) {
    const pair = offer.queue[0] as number;
    const from = fromIn(offer, pair);
    return { pairs: [pair], spares: distractorsFor(offer, pair, from), style: styleFor(from) };
  },
  setUp: ({ pair: asked, from }, { spares }, { pairs }, seed) =>
    shuffled([asked, ...spares], seededRandom(seed)).map((pair) => ({
      pair,
      side: facing(pairs[pair] as DeckPair, from)[1],
    })),
  optionsOf: (options) => options.map(({ side }) => side),
  rightValueOf: ({ pair, setup }) => setup.findIndex((option) => option.pair === pair),
  judge({ pair, setup: options }, value) {
    if (value === null) return { verdict: 'wrong' };
    if (!isInRange(value, 0, options.length - 1)) throw notAllowed('There is no such option.');
    const takenFor = options[value]?.pair;
    return takenFor === pair
      ? { verdict: 'right' }
      : { verdict: 'wrong', takenFor, guessedOf: options.length };
  },
});
