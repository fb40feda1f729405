// What a class plays with no deck: one classic board, on which each pair found counts.
import { pairsLeft } from '../../match/core/board.js';
import { checkDeal } from '../../match/core/deal.js';
import { begin } from '../../match/core/rules.js';
import { boardActivity } from './board.js';

export const COLOUR_PAIRS = 18;

export const matchingColours = boardActivity({
  choose: ({ queue }) => ({ pairs: queue, spares: [], style: 'classic' }),
  deal(hand, _, roundSeed) {
    // Stored steps were made on the board of the pupil's own seed, which is one below the first round's.
    const game = begin(checkDeal({ seed: (roundSeed - 1) | 0 }));
    return { hand, tiles: game.board.cards, game };
  },
  answersTo: (_, before, { hand, game }) =>
    game.board === before.game.board
      ? [{ verdict: 'wrong' }]
      : [{ pair: hand.pairs[pairsLeft(game.board)], verdict: 'right' }],
});
