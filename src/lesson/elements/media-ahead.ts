import { type DeckPair, sidesOf } from '../../deck/deck.js';
import { partsOf } from '../../deck/sides.js';
import { create } from '../../dom/nodes.js';
import type { Progress } from '../core/progress.js';

/** Fetches the pictures and sounds of the pairs in play and of those that come next, and no others. */
export class MediaAhead {
  /** A browser may drop a download that nothing holds on to. */
  #held = new Map<string, HTMLElement>();

  fetchFor({ plan, queue, set, round }: Progress): void {
    const inPlay = [...(round?.hand.pairs ?? []), ...(round?.hand.spares ?? []), ...set];
    const coming = queue.filter((pair) => !inPlay.includes(pair)).slice(0, plan.roundSize);
    const held = new Map<string, HTMLElement>();
    for (const side of [...inPlay, ...coming].flatMap((at) =>
      sidesOf(plan.pairs[at] as DeckPair),
    )) {
      const { image, audio } = partsOf(side);
      for (const [tag, src] of [['img', image] as const, ['audio', audio] as const]) {
        if (!src || src.startsWith('data:')) continue;
        held.set(
          src,
          held.get(src) ?? this.#held.get(src) ?? create(tag, { preload: 'auto', src }),
        );
      }
    }
    this.#held = held;
  }
}
