// What a version asks. It follows from the deck and the version alone, so it prints the same again.
import type { Offer } from '../activities/activity.js';
import { distractorsFor } from '../activities/choose/distractors.js';
import type { From } from '../activities/direction.js';
import { meaningOf, rightAnswersTo } from '../activities/meanings.js';
import { fingerprintOf } from '../common/fingerprint.js';
import { range } from '../common/numbers.js';
import { type Random, seededRandom, shuffled } from '../common/random.js';
import type { Deck, DeckPair } from '../deck/deck.js';
import { idOf } from '../deck/identity.js';
import { partsOf, type Side } from '../deck/sides.js';
import { picturesOf } from './side.js';

/** Pairs whose prompts are asked, and pairs whose answers are offered. With none, the pupil writes. */
export interface Question {
  readonly asked: readonly number[];
  readonly options: readonly number[];
}

export function randomFor(deck: Deck, kind: string, version: number): Random {
  return seededRandom(Number.parseInt(fingerprintOf([idOf(deck), kind, version]), 36) | 0);
}

/**
 * The pairs as the activities' rules must see them here: two sounds with one description are the
 * same on paper. Pictures get short names, since the rules compare each side with all the others.
 */
export function pairsOnPaper(deck: Deck): DeckPair[] {
  const pictures = picturesOf(deck);
  function onPaper(side: Side): Side {
    const { image, audio, ...parts } = partsOf(side);
    if (image) return { ...parts, image: `${pictures.indexOf(image)}` };
    return { ...parts, text: parts.text ?? parts.alt };
  }
  return deck.pairs.map(([first, second]) => [onPaper(first), onPaper(second)]);
}

/** `isChosen` tells the pairs that get options. The others' answers are never shown. */
function testOf(
  deck: Deck,
  from: From,
  random: Random,
  isChosen: (pair: number) => boolean,
): Question[] {
  const pairs = pairsOnPaper(deck);
  const marks = pairs.map(() => ({ stage: 0, tries: 0, misses: 0, guessedOf: 0 }));
  const rest = { pairs, marks, queue: [], confusions: [], variant: 'classic', roundSize: 1 };
  return shuffled(range(pairs.length), random).map((pair) => {
    const offer: Offer = { ...rest, seed: random(2 ** 31) };
    const wrong = isChosen(pair) ? distractorsFor(offer, pair, from).filter(isChosen) : [];
    // A lone option would be the answer.
    return { asked: [pair], options: wrong.length ? shuffled([pair, ...wrong], random) : [] };
  });
}

export const choicesOf = (deck: Deck, from: From, random: Random): Question[] =>
  testOf(deck, from, random, () => true);

/** A picture or a sound can't be written, so it is chosen, as in a lesson. */
export const blanksOf = (deck: Deck, from: From, random: Random): Question[] =>
  testOf(deck, from, random, (pair) =>
    meaningOf(deck.pairs[pair] as DeckPair, 1 - from).forms.every(
      ({ words }) => !/[^\p{ExtPict}\p{Emoji_Modifier}\p{RI}\s]/u.test(words),
    ),
  );

/** What else is right in a blank, beside the pair's own answer. */
export function otherAnswersTo(pairs: readonly DeckPair[], asked: number, from: From): string[] {
  const sides = rightAnswersTo(pairs, asked, from).map(({ side }) => partsOf(side));
  const texts = sides.flatMap(({ text, alt, also = [] }) => [text ?? alt ?? '', ...also]);
  return [...new Set(texts)].slice(1);
}
