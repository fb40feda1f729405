import { partsOf, type Side } from '../../deck/sides.js';

/** A tile as a pupil meets it. */
export interface PickedTile {
  readonly face: number;
  readonly side: 0 | 1;
  readonly content: Side;
}

export function isOnlySound(side: Side): boolean {
  const { text, image } = partsOf(side);
  return !text && !image;
}

/**
 * Returns, for one face-up round, the test of whether a second pick is no answer and only moves the
 * selection. That is so for a tile of the same side, and for a sound that the pupil is listening to.
 */
export function selectionMover(): (held: PickedTile, picked: PickedTile) => boolean {
  /** The last two tiles between which listening moved the selection. */
  let listened: { readonly from: PickedTile; readonly to: PickedTile } | undefined;
  /** The pairs for whose other side a sound has been tried. */
  const sought = new Set<number>();
  const isSame = (a: PickedTile, b: PickedTile): boolean => a.face === b.face && a.side === b.side;
  return (held, picked) => {
    if (held.side === picked.side) return true;
    if (!isOnlySound(picked.content)) return false;
    // Going straight back is how two sounds are paired.
    if (listened && isSame(held, listened.to) && isSame(picked, listened.from)) return false;
    // After a wrong sound the right one is no answer either, or trying each would never miss.
    if (held.face === picked.face && !sought.has(held.face)) return false;
    sought.add(held.face);
    listened = { from: held, to: picked };
    return true;
  };
}
