import { range } from '../../common/numbers.js';

export interface RingLayout {
  /** The diameter of each button. All lengths are in CSS pixels. */
  readonly button: number;
  /** Each button's centre from the ring's, clockwise from the top. */
  readonly places: readonly (readonly [x: number, y: number])[];
  /** From the ring's centre to its outer edge. */
  readonly reach: number;
  /** At an edge of the screen the ring moves in steps of this, so that it keeps to the gaps. */
  readonly step: number;
}

const MIN_BUTTON = 24;
const TIGHT_RADIUS = 40;
/** In cells: the nearest that ten places come to a circle while half a cell from every centre. */
const RIGHT_HALF = [
  [0, -1.5],
  [0.82, -1.47],
  [1.5, -0.5],
  [1.5, 0.5],
  [0.82, 1.47],
] as const;

/** No button ever covers the centre of a cell, so every other cell can still be chosen. */
export function ringLayout(cellSize: number, isFinger: boolean): RingLayout {
  const reach = TIGHT_RADIUS + MIN_BUTTON / 2;
  if (!isFinger && cellSize > reach + 4) {
    const places = range(10).map(
      (index) =>
        [
          TIGHT_RADIUS * Math.sin((index * Math.PI) / 5),
          -TIGHT_RADIUS * Math.cos((index * Math.PI) / 5),
        ] as const,
    );
    return { button: MIN_BUTTON, places, reach, step: 1 };
  }
  const button = Math.max(MIN_BUTTON, Math.min(44, 0.82 * cellSize));
  const places = [1, -1].flatMap((side) =>
    RIGHT_HALF.map(([x, y]) => [side * x * cellSize, side * y * cellSize] as const),
  );
  return { button, places, reach: 1.5 * cellSize + button / 2, step: cellSize };
}
