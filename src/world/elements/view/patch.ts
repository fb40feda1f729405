import type { Cell } from '../../../common/grid.js';

/** A square part of the map: its top left corner, and the number of squares along a side. */
export interface Patch extends Cell {
  readonly span: number;
}

/** At most `span` wide, and as nearly centred on a point as the map's edges allow. */
export function patchAround({ row, column }: Cell, span: number, size: number): Patch {
  const start = (middle: number): number =>
    Math.max(0, Math.min(Math.round(middle - span / 2), size - span));
  return { row: start(row), column: start(column), span: Math.min(span, size) };
}

export function covers({ row, column, span }: Patch, cell: Cell): boolean {
  const [down, across] = [cell.row - row, cell.column - column];
  return down >= 0 && down < span && across >= 0 && across < span;
}

/** The style sheet turns these into a position and a size. */
export function place({ style }: HTMLElement, patch: Patch): void {
  for (const [name, value] of Object.entries(patch)) style.setProperty(`--_${name}`, `${value}`);
}
