import type { VARIANTS } from '../../deck/deck.js';
import { type Reach, withinTwoTurns } from './lines.js';

export interface Variant {
  /** Tiles lie face down, and the two of an attempt stay face up for this long. */
  readonly revealMs?: number;
  /**
   * Limits which tiles can be paired. The rules then deal solvable boards and reshuffle dead ends,
   * so on any board it must join at least two tiles.
   */
  readonly reach?: Reach;
}

/** Each key is a value of the `variant` attribute. */
export const variants: Record<string, Variant> = {
  classic: {},
  memory: { revealMs: 1000 },
  connect: { reach: withinTwoTurns },
} satisfies Record<(typeof VARIANTS)[number], Variant>;

export function variantOf(deal: { readonly variant: string }): Variant {
  return variants[deal.variant] as Variant;
}
