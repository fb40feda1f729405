import { type Cell, cellAt } from '../../common/grid.js';
import { type Board, isInPlay } from './board.js';

/** A line's two ends and the corners between them. A corner may be one step off the board. */
export type Line = readonly Cell[];

/** The tiles that one tile can be joined to, by index, each with the line that joins them. */
export type Reach = (board: Board, from: number) => Map<number, Line>;

const MAX_TURNS = 2;
const directions = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
] as const;

/** Shisen-Sho's rule: at most two turns, through cleared squares or around the edge. */
export const linesFrom: Reach = (board, from) => {
  const { columns } = board;
  const rows = board.cards.length / columns;
  const found = new Map<number, Line>();
  const corners = new Set<number>();
  // Breadth first, so the first line to reach a square has the fewest turns. The list grows as we go.
  const lines: Line[] = [[cellAt(from, columns)]];
  for (const line of lines) {
    for (const [down, across] of directions) {
      let { row, column } = line.at(-1) as Cell;
      for (;;) {
        row += down;
        column += across;
        if (row < -1 || row >= rows + 1 || column < -1 || column > columns) break;
        const index = column < 0 || column === columns ? -1 : row * columns + column;
        if (isInPlay(board, index)) {
          if (index !== from && !found.has(index)) found.set(index, [...line, { row, column }]);
          break;
        }
        const corner = row * (columns + 2) + column;
        if (line.length <= MAX_TURNS && !corners.has(corner)) {
          corners.add(corner);
          lines.push([...line, { row, column }]);
        }
      }
    }
  }
  return found;
};
