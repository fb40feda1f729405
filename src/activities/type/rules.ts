// Typing: one side is shown, and the other is written out.
import { notAllowed } from '../../common/game-error.js';
import type { DeckPair } from '../../deck/deck.js';
import { plainForm } from '../../deck/lookalikes.js';
import { partsOf } from '../../deck/sides.js';
import type { Answer, Offer } from '../activity.js';
import { choosing } from '../choose/rules.js';
import { type From, fromIn, styleFor } from '../direction.js';
import type { Form } from '../forms.js';
import { type Meaning, meaningOf, rightAnswersTo } from '../meanings.js';
import { type QuestionRound, questionActivity } from '../question.js';
import { keyOf, wordsIn } from '../spelling.js';
import { type Judgement, judged } from './judge.js';

/** Past either, a text is something to understand and not to spell. */
const TYPABLE = { letters: 50, words: 8 };

interface Setup {
  readonly pairs: readonly DeckPair[];
  /** The pair's own answer is the first. */
  readonly accepted: readonly Meaning[];
}

export type TypeRound = QuestionRound<Setup, Answer & Judgement>;

const isTypableForm = ({ words }: Form): boolean =>
  /[\p{L}\p{N}]/u.test(words) &&
  !/\p{Emoji_Presentation}/u.test(words) &&
  words.length <= TYPABLE.letters &&
  words.split(' ').length <= TYPABLE.words;

export const isTypable = ({ forms }: Meaning): boolean => forms.some(isTypableForm);

/** The side to show so that the other can be typed, if the direction allows one. */
function typableFrom(offer: Offer): From | undefined {
  const pair = offer.queue[0] as number;
  const usual = fromIn(offer, pair);
  const sides: From[] = offer.direction === 'both' ? [usual, usual ? 0 : 1] : [usual];
  return sides.find((from) => isTypable(meaningOf(offer.pairs[pair] as DeckPair, 1 - from)));
}

export const typing = questionActivity<Setup, Answer & Judgement>({
  name: 'type',
  standInFor: (offer) => (typableFrom(offer) === undefined ? choosing : undefined),
  choose: (offer) => ({
    pairs: offer.queue.slice(0, 1),
    spares: [],
    style: styleFor(typableFrom(offer) ?? 0),
  }),
  setUp: ({ pair, from }, _, { pairs }) => ({ pairs, accepted: rightAnswersTo(pairs, pair, from) }),
  rightValueOf: ({ setup }) => setup.accepted[0]?.forms.find(isTypableForm)?.text ?? null,
  judge({ answer, from, given, setup: { pairs, accepted } }, typed) {
    if (typed === null) return { verdict: 'wrong' };
    if (typeof typed !== 'string') throw notAllowed('The answer must be a text.');
    const judgement = judged(typed, accepted);
    const [text, key] = [plainForm(typed), keyOf(wordsIn(typed, partsOf(answer).lang))];
    // What is forgiven may be all that tells two answers apart, as with Co and CO.
    const isIt = (form: Form): boolean =>
      judgement.verdict === 'right' ? form.text === text : form.key === key;
    if (accepted.some(({ forms }) => forms.some(isIt))) return judgement;
    const takenFor = pairs.findIndex((pair) => meaningOf(pair, 1 - from).forms.some(isIt));
    if (takenFor >= 0) return { verdict: 'wrong', takenFor };
    // There is one chance to correct it.
    return given.length && judgement.verdict === 'almost' ? { verdict: 'wrong' } : judgement;
  },
});
