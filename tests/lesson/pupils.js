// Lessons played through the engine, and the pupils who play them.
import { activities } from '../../src/activities/catalog.ts';
import { pairAt, sideOf } from '../../src/activities/match/board.ts';
import { range } from '../../src/common/numbers.ts';
import { checkDeck, pairIdsOf } from '../../src/deck/deck.ts';
import { idOf } from '../../src/deck/identity.ts';
import { advance } from '../../src/lesson/core/engine.ts';
import { isDone, isInRound, isShowing, questionIn } from '../../src/lesson/core/progress.ts';
import { findPair } from '../../src/match/core/solvable.ts';
import { variantOf } from '../../src/match/core/variants.ts';

export const numbered = (count) => range(count).map((index) => [`a${index}`, `b${index}`]);

export function planOf({ seed = 1, ...given } = {}) {
  const deck = checkDeck({ pairs: numbered(12), ...given });
  const { variant = 'classic', roundSize = 6, direction, pairs } = deck;
  const ids = { deckId: idOf(deck), pairIds: pairIdsOf(deck.pairs) };
  const path = (deck.activities ?? ['match']).map((name) => activities[name]);
  return {
    pairs,
    variant,
    roundSize,
    direction,
    activities: path,
    catalog: activities,
    seed,
    ...ids,
  };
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

export const WHOLE_PATH = ['meet', 'match', 'choose', 'type'];

export const played = (progress, move) => advance(progress, { type: 'play', move });
export const answered = (progress, value) => played(progress, { type: 'answer', value });

export function rightAnswerIn(progress) {
  const { options } = questionIn(progress);
  const { answer } = progress.round.state;
  return options ? options.indexOf(answer) : (answer.text ?? answer);
}

/** One step in any activity, by a pupil who guesses at the pairs that they don't know. */
export function stepped(progress, knows = () => true, random = () => 0) {
  if (!isInRound(progress)) return deal(progress);
  if (isShowing(progress)) return played(progress, { type: 'next' });
  const question = questionIn(progress);
  if (question) {
    const guess = question.options ? random(question.options.length) : 'no idea';
    return answered(progress, knows(question.pair) ? rightAnswerIn(progress) : guess);
  }
  const [first, ...others] = openTiles(progress).filter(({ isSpare }) => !isSpare);
  const options = others.filter(({ side }) => side !== first.side);
  const guess = [first.at, options[random(options.length)].at];
  return tried(progress, knows(first.pair) ? expert(progress) : guess);
}

export function steppedUntil(progress, isThere, knows, random) {
  while (!isThere(progress) && !isDone(progress)) progress = stepped(progress, knows, random);
  return progress;
}
