import type { Side } from '../../deck/sides.js';
import { needsOf, tileShapeOf } from '../../match/elements/typesetting.js';
import type { Space } from '../activity-view.js';

/** Large enough for a finger. */
const LEAST_TILE_PX = 44;
const GAP_PX = 4;

/** The columns that give these sides their largest tiles, or `undefined` if they would have to scroll. */
export function columnsIn(sides: readonly Side[], space: Space): number | undefined {
  const needs = needsOf(sides);
  const { size, ratio } = tileShapeOf(sides);
  let best: { columns: number; score: number } | undefined;
  for (let columns = 2; columns <= sides.length; columns++) {
    const rows = Math.ceil(sides.length / columns);
    const across = Math.min(size, (space.width + GAP_PX) / columns - GAP_PX);
    const down = (space.height + GAP_PX) / rows - GAP_PX;
    const width = ratio === 1 ? Math.min(across, down) : across;
    const neededHeight = width >= 120 ? needs.wide : width >= 72 ? needs.phone : needs.narrow;
    if (
      width < Math.max(needs.width, LEAST_TILE_PX) ||
      down < Math.max(neededHeight, LEAST_TILE_PX)
    )
      continue;
    // A full last row counts for a little, and so does a board that is about as wide as it is tall.
    const tidiness =
      (sides.length / (rows * columns)) ** 2 - Math.abs(Math.log(columns / rows / 1.2)) / 20;
    const score = width * Math.min(width * ratio, down) * tidiness;
    if (!best || score > best.score) best = { columns, score };
  }
  return best?.columns;
}
