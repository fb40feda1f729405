// Lessons played through the engine, and the pupils who play them.
import { activities } from '../../src/activities/catalog.ts';
import { pairAt, sideOf } from '../../src/activities/match/board.ts';
import { range } from '../../src/common/numbers.ts';
import { checkDeck, pairIdsOf, sidesOf } from '../../src/deck/deck.ts';
import { idOf } from '../../src/deck/identity.ts';
import { advance } from '../../src/lesson/core/engine.ts';
import { isDone, isInRound } from '../../src/lesson/core/progress.ts';
import { findPair } from '../../src/match/core/solvable.ts';
import { variantOf } from '../../src/match/core/variants.ts';

export const numbered = (count) => range(count).map((index) => [`a${index}`, `b${index}`]);

export function planOf({ seed = 1, ...given } = {}) {
  const deck = checkDeck({ pairs: numbered(12), ...given });
  const { variant = 'classic', roundSize = 6 } = deck;
  const ids = { deckId: idOf(deck), pairIds: pairIdsOf(deck.pairs) };
  const pairs = deck.pairs.map(sidesOf);
  return { pairs, variant, roundSize, activity: activities.match, seed, ...ids };
}

/** Those in play, each with its place on the board and its pair's in the deck. */
export function openTiles({ round: { state } }) {
  return state.game.board.cards.flatMap((tile, at) =>
    tile.matched ? [] : { at, pair: pairAt(state, at), side: sideOf(tile), isSpare: !!tile.spare },
  );
}

export const tileOf = (progress, pair, side) =>
  openTiles(progress).find((tile) => tile.pair === pair && tile.side === side).at;

export const deal = (progress) => advance(progress, { type: 'deal' });

export const tried = (progress, [first, second]) =>
  advance(progress, { type: 'play', move: { type: 'attempt', first, second }, roundMs: 1000 });

/** Takes a pair's first side for another pair's second. */
export const mistaken = (progress, pair, other) =>
  tried(progress, [tileOf(progress, pair, 0), tileOf(progress, other, 1)]);

export const found = (progress, pair) => mistaken(progress, pair, pair);

export const expert = ({ round: { state } }) =>
  findPair(state.game.board, variantOf(state.game.deal).reach);

export function roundFinished(progress, pupil = expert) {
  while (isInRound(progress)) progress = tried(progress, pupil(progress));
  return progress;
}

export function finished(progress, pupil = expert) {
  while (!isDone(progress))
    progress = roundFinished(isInRound(progress) ? progress : deal(progress), pupil);
  return progress;
}
