import type { DeckPair } from '../deck/deck.js';
import type { Side } from '../deck/sides.js';
import type { Hand, Offer } from './activity.js';

/** The side of a pair that is shown. The other is asked for. */
export type From = 0 | 1;

/** In `both`, a pair turns round from one activity to the next, and comes back as it was missed. */
export function fromIn({ direction, marks }: Offer, pair: number): From {
  if (direction === 'both') return (pair + (marks[pair]?.stage ?? 0)) % 2 ? 1 : 0;
  return direction === 'backward' ? 1 : 0;
}

export const styleFor = (from: From): string => (from ? 'backward' : 'forward');

export const fromOf = ({ style }: Hand): From => (style === 'backward' ? 1 : 0);

export function facing(pair: DeckPair, from: From): [prompt: Side, answer: Side] {
  return [pair[from], pair[from ? 0 : 1]];
}
