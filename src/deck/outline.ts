import type { DeckPair } from './deck.js';
import type { Pair } from './pairs.js';
import type { Side } from './sides.js';

/**
 * The same pairs with a number for each side, shared by sides with the same `keyOf`. Rules that tell
 * sides apart by that key play an outline exactly as they do the pairs, so a judge needs no words or pictures.
 */
export function outlineOf(pairs: readonly DeckPair[], keyOf: (side: Side) => string): Pair[] {
  const seen: string[] = [];
  const numberOf = (side: Side): string => {
    const key = keyOf(side);
    return String(seen.indexOf(key) + 1 || seen.push(key));
  };
  return pairs.map(([first, second]) => [numberOf(first), numberOf(second)]);
}

/**
 * The same pairs with a number for each picture and sound, and no notes. A judge of typed answers
 * needs the words, and plays these exactly as it would the deck.
 */
export function withoutMedia(pairs: readonly DeckPair[]): Pair[] {
  const seen: string[] = [];
  const numberOf = (url: string): string => String(seen.indexOf(url) + 1 || seen.push(url));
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
