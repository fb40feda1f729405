import {
  BOXES,
  CELLS,
  COLUMNS,
  DIGITS,
  type DigitSet,
  digitsIn,
  LINES,
  peersOf,
  ROWS,
  sees,
  setOf,
  sizeOf,
  UNITS,
  type Unit,
} from './grid.js';

/** What each cell can still hold. A filled cell has none. */
export type Candidates = readonly DigitSet[];

/** Either a digit for the one cell in `cells`, or candidates that the pattern in `cells` rules out. */
export interface Deduction {
  readonly cells: readonly number[];
  readonly digits: DigitSet;
  readonly units: readonly Unit[];
  readonly removals?: readonly (readonly [cell: number, digits: DigitSet])[];
}

type Finder = (candidates: Candidates) => Deduction | undefined;

function union(candidates: Candidates, cells: readonly number[]): DigitSet {
  let digits = 0;
  for (const cell of cells) digits |= candidates[cell] as DigitSet;
  return digits;
}

function holding(candidates: Candidates, cells: readonly number[], digits: DigitSet): number[] {
  return cells.filter((cell) => (candidates[cell] as DigitSet) & digits);
}

/** The deduction that `pattern` removes `digits` from `targets`, if that removes anything. */
function removing(
  candidates: Candidates,
  targets: readonly number[],
  digits: DigitSet,
  pattern: Deduction,
): Deduction | undefined {
  const removals = holding(candidates, targets, digits).map(
    (cell) => [cell, (candidates[cell] as DigitSet) & digits] as const,
  );
  return removals.length ? { ...pattern, removals } : undefined;
}

function firstOf<Item>(
  items: readonly Item[],
  find: (item: Item) => Deduction | undefined,
): Deduction | undefined {
  for (const item of items) {
    const deduction = find(item);
    if (deduction) return deduction;
  }
}

/**
 * Subsets and fish are one idea: `size` items whose sets, together, have only `size` members.
 * `find` is offered each such group, with that union.
 */
function firstGroup<Item>(
  items: readonly Item[],
  setOfItem: (item: Item) => number,
  size: number,
  find: (group: Item[], members: number) => Deduction | undefined,
): Deduction | undefined {
  const sets = items.map(setOfItem);
  const grow = (group: Item[], members: number, from: number): Deduction | undefined => {
    if (group.length === size) return find(group, members);
    for (let index = from; index < sets.length; index++) {
      const set = sets[index] as number;
      const deduction =
        set &&
        sizeOf(members | set) <= size &&
        grow([...group, items[index] as Item], members | set, index + 1);
      if (deduction) return deduction;
    }
  };
  return grow([], 0, 0);
}

/** Which of a unit's nine cells can hold a digit, as bits. */
function placesIn(candidates: Candidates, { cells }: Unit, digit: number): number {
  let places = 0;
  for (let place = 0; place < 9; place++)
    places |= (((candidates[cells[place] as number] as DigitSet) >> (digit - 1)) & 1) << place;
  return places;
}

const without = (cells: readonly number[], others: readonly number[]): number[] =>
  cells.filter((cell) => !others.includes(cell));

const hiddenSingle =
  (units: readonly Unit[]): Finder =>
  (candidates) =>
    firstOf(units, (unit) => {
      let once = 0;
      let twice = 0;
      for (const cell of unit.cells) {
        twice |= once & (candidates[cell] as DigitSet);
        once |= candidates[cell] as DigitSet;
      }
      const lone = once & ~twice;
      const digits = lone & -lone;
      return digits
        ? { cells: holding(candidates, unit.cells, digits), digits, units: [unit] }
        : undefined;
    });

const nakedSingle: Finder = (candidates) => {
  const cell = candidates.findIndex((digits) => digits && !(digits & (digits - 1)));
  return cell < 0 ? undefined : { cells: [cell], digits: candidates[cell] as DigitSet, units: [] };
};

/** A digit whose places in one unit all lie in another can't be elsewhere in that other. */
function lockedCandidates(sources: readonly Unit[], targets: readonly Unit[]): Finder {
  const crossings = sources
    .flatMap((source) =>
      targets.map((target) => ({
        source,
        target,
        shared: source.cells.filter((cell) => target.cells.includes(cell)),
      })),
    )
    .filter(({ shared }) => shared.length)
    .map(({ source, target, shared }) => ({
      units: [source, target],
      shared,
      restOfSource: without(source.cells, shared),
      restOfTarget: without(target.cells, shared),
    }));
  return (candidates) =>
    firstOf(crossings, ({ units, shared, restOfSource, restOfTarget }) => {
      const locked =
        union(candidates, shared) &
        ~union(candidates, restOfSource) &
        union(candidates, restOfTarget);
      const digits = locked & -locked;
      return digits
        ? removing(candidates, restOfTarget, digits, {
            cells: holding(candidates, shared, digits),
            digits,
            units,
          })
        : undefined;
    });
}

const nakedSubset =
  (size: number): Finder =>
  (candidates) =>
    firstOf(UNITS, (unit) =>
      firstGroup(
        unit.cells,
        (cell) => candidates[cell] as DigitSet,
        size,
        (cells, digits) =>
          removing(candidates, without(unit.cells, cells), digits, {
            cells,
            digits,
            units: [unit],
          }),
      ),
    );

const hiddenSubset =
  (size: number): Finder =>
  (candidates) =>
    firstOf(UNITS, (unit) =>
      firstGroup(
        DIGITS,
        (digit) => placesIn(candidates, unit, digit),
        size,
        (group) => {
          const digits = group.reduce((set, digit) => set | setOf(digit), 0);
          const cells = holding(candidates, unit.cells, digits);
          return removing(candidates, cells, ~digits, { cells, digits, units: [unit] });
        },
      ),
    );

const fish =
  (size: number): Finder =>
  (candidates) =>
    firstOf(DIGITS, (digit) =>
      firstOf(
        [
          [ROWS, COLUMNS],
          [COLUMNS, ROWS],
        ] as const,
        ([lines, crossLines]) =>
          firstGroup(
            lines,
            (line) => placesIn(candidates, line, digit),
            size,
            (units, places) => {
              const digits = setOf(digit);
              const cells = holding(
                candidates,
                units.flatMap((unit) => unit.cells),
                digits,
              );
              const covered = digitsIn(places).flatMap(
                (number) => crossLines[number - 1]?.cells ?? [],
              );
              return removing(candidates, without(covered, cells), digits, {
                cells,
                digits,
                units,
              });
            },
          ),
      ),
    );

/** A pivot and two pincers with three digits between them. The pivot comes first in `cells`. */
const wing =
  (pivotSize: number): Finder =>
  (candidates) => {
    const digitsAt = (cell: number): DigitSet => candidates[cell] as DigitSet;
    const pivots = CELLS.filter((cell) => sizeOf(digitsAt(cell)) === pivotSize);
    return firstOf(pivots, (pivot) => {
      const pincers = peersOf(pivot).filter(
        (cell) => sizeOf(digitsAt(cell)) === 2 && digitsAt(cell) !== digitsAt(pivot),
      );
      return firstOf(pincers, (one) =>
        firstOf(pincers, (other) => {
          const cells = [pivot, one, other];
          if (digitsAt(one) === digitsAt(other) || sizeOf(union(candidates, cells)) !== 3) return;
          const digits = digitsAt(one) & digitsAt(other);
          const holders = holding(candidates, cells, digits);
          const targets = peersOf(one).filter((cell) =>
            holders.every((holder) => sees(cell, holder)),
          );
          return removing(candidates, targets, digits, { cells, digits, units: [] });
        }),
      );
    });
  };

export const difficulties = ['easy', 'medium', 'hard', 'expert'] as const;
export type Difficulty = (typeof difficulties)[number];

/** Simplest first. Seeded puzzles depend on this list and its order, so it must never change. */
export const techniques = [
  { name: 'box-single', difficulty: 'easy', find: hiddenSingle(BOXES) },
  { name: 'line-single', difficulty: 'easy', find: hiddenSingle(LINES) },
  { name: 'naked-single', difficulty: 'easy', find: nakedSingle },
  { name: 'pointing', difficulty: 'medium', find: lockedCandidates(BOXES, LINES) },
  { name: 'claiming', difficulty: 'medium', find: lockedCandidates(LINES, BOXES) },
  { name: 'naked-pair', difficulty: 'hard', find: nakedSubset(2) },
  { name: 'hidden-pair', difficulty: 'hard', find: hiddenSubset(2) },
  { name: 'naked-triple', difficulty: 'hard', find: nakedSubset(3) },
  { name: 'hidden-triple', difficulty: 'hard', find: hiddenSubset(3) },
  { name: 'x-wing', difficulty: 'expert', find: fish(2) },
  { name: 'xy-wing', difficulty: 'expert', find: wing(2) },
  { name: 'swordfish', difficulty: 'expert', find: fish(3) },
  { name: 'xyz-wing', difficulty: 'expert', find: wing(3) },
] as const satisfies readonly { name: string; difficulty: Difficulty; find: Finder }[];

export type Technique = (typeof techniques)[number];
