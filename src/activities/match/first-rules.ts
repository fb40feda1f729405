// The rules under which a room of version 1 stored its steps. Only such a room plays by them: under
// today's, its steps would meet other boards and give other results.
import { range } from '../../common/numbers.js';
import { appearanceOf } from '../../deck/sides.js';
import { variantOf } from '../../match/core/variants.js';
import type { Answer } from '../activity.js';
import { pickersBy } from '../unlike.js';
import { boardActivity, dealHand, pairAt } from './board.js';

/** A pair that is alone in a round is joined by learnt ones, up to this many. */
const PADDED_SIZE = 3;

const picker = pickersBy(appearanceOf);

export const matchingByFirstRules = boardActivity({
  choose({ pairs, variant, roundSize, queue }) {
    const pick = picker(pairs);
    const asked = pick(queue, roundSize);
    const learnt = asked.length > 1 ? [] : range(pairs.length).filter((at) => !queue.includes(at));
    const company = pick(learnt, Math.min(roundSize, PADDED_SIZE) - 1);
    return { pairs: [...asked, ...company], spares: [], style: variant };
  },
  deal: (hand, _, seed, columns = 2) => dealHand(hand, { variant: hand.style, seed, columns }),
  answersTo(step, before, after): Answer[] {
    if (step.type === 'hint') return [{ pair: pairAt(before, step.tile), verdict: 'wrong' }];
    const [pair, other] = [step.first, step.second].map((tile) => pairAt(before, tile));
    const made = after.game.attempts.at(-1);
    if (made?.verdict !== 'miss') return made?.matched ? [{ pair, verdict: 'right' }] : [];
    const miss: Answer = { pair, verdict: 'wrong', takenFor: other };
    if (!variantOf(before.game.deal).revealMs)
      return [miss, { pair: other, verdict: 'wrong', takenFor: pair }];
    const hadSeenPartner = before.game.attempts
      .flatMap(({ first, second }) => [first, second])
      .some((tile) => tile !== step.first && pairAt(before, tile) === pair);
    return hadSeenPartner ? [miss] : [];
  },
});
