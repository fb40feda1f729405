// Chooses a round that fits the lesson's space, before it is dealt.
import type { Side } from '../../deck/sides.js';
import { needsOf, tileShapeOf } from '../../match/elements/typesetting.js';
import type { LessonProgress } from '../core/progress.js';
import { chooseRound } from '../core/rounds.js';

/** Large enough for a finger. */
const LEAST_TILE_PX = 44;
const GAP_PX = 4;

/** In pixels. */
export interface Room {
  readonly width: number;
  readonly height: number;
}

/** What a card has left beside its own rows and edges, or `undefined` while it isn't drawn. */
export function roomIn(card: HTMLElement, usedWidth: number, usedHeight: number): Room | undefined {
  // For a moment the card is as tall as the page lets it be.
  card.classList.add('stretched');
  const { clientWidth, clientHeight } = card;
  card.classList.remove('stretched');
  if (clientWidth) return { width: clientWidth - usedWidth, height: clientHeight - usedHeight };
}

/** The columns that give these sides their largest tiles, or `undefined` if they would have to scroll. */
export function columnsIn(sides: readonly Side[], room: Room): number | undefined {
  const needs = needsOf(sides);
  const { size, ratio } = tileShapeOf(sides);
  let best: { columns: number; score: number } | undefined;
  for (let columns = 2; columns <= sides.length; columns++) {
    const rows = Math.ceil(sides.length / columns);
    const across = Math.min(size, (room.width + GAP_PX) / columns - GAP_PX);
    const down = (room.height + GAP_PX) / rows - GAP_PX;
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

/** The largest next round that fits. Where none does, or the room is unknown, the board may scroll. */
export function fitRound(
  { plan, queue }: LessonProgress,
  room: Room | undefined,
): { size?: number; columns?: number } {
  if (!room) return {};
  for (let size = plan.roundSize; size >= 2; size--) {
    const { pairs, fillers } = chooseRound(plan.pairs, queue, size);
    const columns = columnsIn(
      [...pairs, ...fillers].flatMap((index) => plan.pairs[index] ?? []),
      room,
    );
    if (columns) return { size, columns };
  }
  return { size: 2 };
}
