import type { DeckPair } from './deck.js';
import type { Pair } from './pairs.js';
import type { Side } from './sides.js';

/** Numbers texts from 1, in the order that they first come. */
function numberer(): (text: string) => string {
  const seen: string[] = [];
  return (text) => String(seen.indexOf(text) + 1 || seen.push(text));
}

/**
 * The same pairs with a number for each side, shared by sides with the same `keyOf`. Rules that tell
 * sides apart by that key play an outline exactly as they do the pairs, so a judge needs no words or pictures.
 */
export function outlineOf(pairs: readonly DeckPair[], keyOf: (side: Side) => string): Pair[] {
  const numberOfKey = numberer();
  const numberOf = (side: Side): string => numberOfKey(keyOf(side));
  return pairs.map(([first, second]) => [numberOf(first), numberOf(second)]);
}

/**
 * The same pairs with a number for each picture and sound, and no notes. A judge of typed answers
 * needs the words, and plays these exactly as it would the deck.
 */
export function withoutMedia(pairs: readonly DeckPair[]): Pair[] {
  const numberOf = numberer();
  const slim = (side: Side): Side =>
    typeof side === 'string'
      ? side
      : {
          ...side,
          ...(side.image && { image: numberOf(side.image) }),
          ...(side.audio && { audio: numberOf(side.audio) }),
        };
  return pairs.map(([first, second]) => [slim(first), slim(second)]);
}
