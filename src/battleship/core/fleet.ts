import { isInRange, range } from '../../common/numbers.js';
import type { Random } from '../../common/random.js';

export const SIZES = [8, 10] as const;

/** Every fleet lists its ships in this order. */
export const shipKinds = [
  { name: 'carrier', length: 5 },
  { name: 'battleship', length: 4 },
  { name: 'cruiser', length: 3 },
  { name: 'submarine', length: 3 },
  { name: 'destroyer', length: 2 },
] as const;

/** Its top left end, and which way it lies from there. */
export interface Ship {
  readonly row: number;
  readonly column: number;
  readonly isDown: boolean;
}

export type Fleet = readonly Ship[];

export const lengthOf = (kind: number): number => shipKinds[kind]?.length ?? 0;

/** Row-by-row indices. */
export function cellsOf({ row, column, isDown }: Ship, kind: number, size: number): number[] {
  const cells: number[] = [];
  for (let step = 0; step < lengthOf(kind); step++)
    cells.push(row * size + column + step * (isDown ? size : 1));
  return cells;
}

/** Five ships on the board that don't overlap. They may touch. */
export function isFleet(value: unknown, size: number): value is Fleet {
  if (!Array.isArray(value) || value.length !== shipKinds.length) return false;
  const isOnBoard = (ship: Partial<Ship> | null, kind: number): boolean =>
    typeof ship?.isDown === 'boolean' &&
    isInRange(ship.row, 0, size - (ship.isDown ? lengthOf(kind) : 1)) &&
    isInRange(ship.column, 0, size - (ship.isDown ? 1 : lengthOf(kind)));
  if (!value.every(isOnBoard)) return false;
  const cells = value.flatMap((ship, kind) => cellsOf(ship, kind, size));
  return new Set(cells).size === cells.length;
}

/** Every legal fleet is equally likely. */
export function randomFleet(size: number, random: Random): Fleet {
  for (;;) {
    const fleet = shipKinds.map(({ length }) => {
      const [isDown, along, across] = [random(2) === 1, random(size - length + 1), random(size)];
      return { row: isDown ? along : across, column: isDown ? across : along, isDown };
    });
    if (isFleet(fleet, size)) return fleet;
  }
}

export function withShip(fleet: Fleet, kind: number, ship: Ship, size: number): Fleet | undefined {
  const moved = fleet.with(kind, ship);
  return isFleet(moved, size) ? moved : undefined;
}

/** Turns a ship, moving it as little as it must. */
export function withShipTurned(fleet: Fleet, kind: number, size: number): Fleet {
  const { row, column, isDown } = fleet[kind] as Ship;
  const distance = (ship: Ship): number =>
    Math.abs(ship.row - row) + Math.abs(ship.column - column);
  const places = range(size * size)
    .map((cell) => ({ row: Math.floor(cell / size), column: cell % size, isDown: !isDown }))
    .sort((a, b) => distance(a) - distance(b));
  return places.map((ship) => withShip(fleet, kind, ship, size)).find(Boolean) ?? fleet;
}
