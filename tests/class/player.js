import { isInRound } from '../../src/lesson/core/progress.ts';
import { findPair } from '../../src/match/core/solvable.ts';
import { variantOf } from '../../src/match/core/variants.ts';

export const deckOf = (count, settings) => ({
  pairs: Array.from({ length: count }, (_, index) => [`word ${index}`, `Wort ${index}`]),
  ...settings,
});

/** The order of a pupil who knows every pair. With `isWrong`, a miss wherever one is possible. */
export function nextStep(progress, isWrong = false) {
  if (!isInRound(progress)) return { type: 'deal', columns: 4 };
  const { activity, state } = progress.round;
  if (activity.name !== 'match')
    return activity.solve?.(state)?.[isWrong ? 'wrong' : 'right'][0] ?? { type: 'next' };
  const { board, deal } = state.game;
  const [first, second] = findPair(board, variantOf(deal).reach);
  const [one, partner] = [board.cards[first], board.cards[second]];
  // A colour has no sides, and so no content.
  const other = board.cards.findIndex(
    ({ face, matched, content = 0 }) =>
      !matched && face !== one.face && content % 2 === (partner.content ?? 0) % 2,
  );
  return { type: 'attempt', first, second: isWrong && other >= 0 ? other : second };
}
