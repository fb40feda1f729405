// The wrong options of a question. Nothing but their meaning should tell them from the right one.
import { seededRandom } from '../../common/random.js';
import type { DeckPair } from '../../deck/deck.js';
import { partsOf } from '../../deck/sides.js';
import type { Mark, Offer } from '../activity.js';
import type { From } from '../direction.js';
import { arguableAnswersTo, type Meaning, meaningOf } from '../meanings.js';

export const OPTION_COUNT = 4;

/** What each difference from the right answer counts against a candidate. */
const COST = { kind: 100, notConfused: 20, form: 1, length: 3, familiarity: 0.8, chance: 0.6 };
/** Lengths this near, as the log of their ratio, are alike. */
const LIKE_LENGTH = 0.2;

/** A number, a capital, several words, a sentence, a question, and brackets or a list. */
const FORMS = [/^\P{L}+$/u, /^\p{Lu}/u, /\s/, /[.!。]$/, /[?？؟]$/, /[(,;/]/];

interface Shape {
  /** Words or none, a picture or none, and a sound or none. */
  readonly kind: string;
  readonly forms: readonly boolean[];
  readonly length: number;
}

/** A class's server deals each pupil's questions, and each weighs the whole deck. */
const shapes = new WeakMap<Meaning, Shape>();

function shapeOf(meaning: Meaning): Shape {
  if (!shapes.has(meaning)) {
    const { text = '', image, audio } = partsOf(meaning.side);
    const forms = FORMS.map((form) => form.test(text));
    shapes.set(meaning, { kind: `${!text}${!image}${!audio}`, forms, length: text.length });
  }
  return shapes.get(meaning) as Shape;
}

function costOf(candidate: Shape, answer: Shape, lean: number): number {
  const unlikeForms = candidate.forms.filter((has, at) => has !== answer.forms[at]).length;
  const lengths = Math.abs(Math.log((candidate.length + 2) / (answer.length + 2)) - lean);
  return (
    COST.kind * Number(candidate.kind !== answer.kind) +
    COST.form * unlikeForms +
    COST.length * Math.max(0, lengths - LIKE_LENGTH)
  );
}

/** Up to three other pairs, the most plausible first. */
export function distractorsFor(offer: Offer, asked: number, from: From): number[] {
  const { pairs, marks, confusions, seed } = offer;
  const random = seededRandom(~seed);
  const answerOf = (pair: number): Meaning => meaningOf(pairs[pair] as DeckPair, 1 - from);
  const confused = new Set(confusions.filter((both) => both.includes(asked)).flat());
  // The one word that a pupil has met, or the one that they haven't, would stand out.
  const isFamiliar = ({ stage, tries }: Mark): boolean => stage + tries > 0;
  const familiarity = isFamiliar(marks[asked] as Mark);
  // Towards longer or shorter ones, or the right answer would tend to lie in the middle.
  const lean = LIKE_LENGTH * (random(1000) / 500 - 1);
  const wanted = shapeOf(answerOf(asked));
  const ranked = marks
    .map((mark, pair) => ({
      pair,
      cost:
        costOf(shapeOf(answerOf(pair)), wanted, lean) +
        COST.notConfused * Number(!confused.has(pair)) +
        COST.familiarity * Number(isFamiliar(mark) !== familiarity) +
        (COST.chance * random(1000)) / 1000,
    }))
    .sort((a, b) => a.cost - b.cost);

  const taken = [
    meaningOf(pairs[asked] as DeckPair, from),
    ...arguableAnswersTo(pairs, asked, from),
  ];
  const takenKeys = new Set(taken.flatMap(({ keys }) => keys));
  const chosen: number[] = [];
  for (const { pair } of ranked) {
    if (chosen.length === OPTION_COUNT - 1) break;
    const { keys } = answerOf(pair);
    if (keys.some((key) => takenKeys.has(key))) continue;
    for (const key of keys) takenKeys.add(key);
    chosen.push(pair);
  }
  return chosen;
}
