import type { Pair } from './pairs.js';
import { appearanceOf, type Side } from './sides.js';

/**
 * The same pairs with a number for each side, shared by sides that look alike. Given their columns,
 * they deal and play exactly as the pairs do, so a judge needs no words or pictures.
 */
export function outlineOf(pairs: readonly Pair[]): Pair[] {
  const seen: string[] = [];
  const numberOf = (side: Side): string => {
    const appearance = appearanceOf(side);
    return String(seen.indexOf(appearance) + 1 || seen.push(appearance));
  };
  return pairs.map(([first, second]) => [numberOf(first), numberOf(second)]);
}
