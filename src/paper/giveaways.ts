// Descriptions and credits were not written for a test, and often name the answer.
import { type From, facing } from '../activities/direction.js';
import { formsOf } from '../activities/forms.js';
import { type Deck, type DeckPair, sidesOf } from '../deck/deck.js';
import { partsOf, type Side } from '../deck/sides.js';

/** Of the scripts that part their words with spaces. In the others, a word may start anywhere. */
const LETTER = String.raw`(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}])[\p{L}\p{M}\p{N}]`;

/** The texts, with dots in the place of any of the answers. */
function without(answers: readonly Side[], texts: readonly string[]): string[] {
  const forms = answers
    .flatMap(formsOf)
    .map(({ text }) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
    .sort((a, b) => b.length - a.length);
  if (!forms.length) return [...texts];
  const pattern = new RegExp(`(?<!${LETTER})(?:${forms.join('|')})(?!${LETTER})`, 'giu');
  return texts.map((text) => text.replace(pattern, '…'));
}

export function promptForPupils(pair: DeckPair, from: From): Side {
  const [prompt, answer] = facing(pair, from);
  const { text, image, alt = '' } = partsOf(prompt);
  return text || image ? prompt : { ...partsOf(prompt), alt: without([answer], [alt])[0] };
}

export function creditsForPupils({ pairs, credits = [] }: Deck): string[] {
  const hasMedia = (side: Side) => partsOf(side).image ?? partsOf(side).audio;
  // Either side's words would tell which picture is which.
  return without(
    pairs
      .map(sidesOf)
      .filter((sides) => sides.some(hasMedia))
      .flat(),
    credits,
  );
}
