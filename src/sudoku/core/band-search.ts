/*
 * The fast solver. A band is three rows, so the places left for one digit in one band fit in 27
 * bits, and a few table look-ups apply every rule to all of them at once. The idea of working by
 * bands comes from the solvers of the Enjoy Sudoku forum (zhouyundong's and JCZSolve).
 */
import { range } from '../../common/numbers.js';
import { sizeOf, type Values } from './grid.js';

const WHOLE_BAND = 2 ** 27 - 1;
const ROW = 0o777;
/** Multiplies a set of columns into all three rows. */
const DOWN = 0o001_001_001;

// One level of the search: places by band and digit, the same as last tidied, and unsolved cells.
const TIDIED = 27;
const UNSOLVED = 54;
const LEVEL = 57;
const stack = new Int32Array(LEVEL * 83);

const table = (entry: (bits: number) => number): Int32Array => Int32Array.from(range(512), entry);
const thirdsOf = (bits: number): number[] => [bits & 7, bits & 0o70, bits & 0o700];
const orders = ['012', '021', '102', '120', '201', '210'].map((order) => [...order].map(Number));

/** For a row's places: the boxes that they touch. */
const boxesTouched = table((row) =>
  thirdsOf(row).reduce((set, third, box) => set | (third ? 1 << box : 0), 0),
);
/** For the boxes touched by three rows: the cells of every way to give each row its own box. */
const viableCells = table((touched) =>
  orders
    .filter((boxes) => boxes.every((box, row) => (touched >> (3 * row + box)) & 1))
    .flatMap((boxes) => boxes.map((box, row) => 7 << (9 * row + 3 * box)))
    .reduce((cells, more) => cells | more, 0),
);
/** For a band's columns: the cells of other bands that are left once a box is down to one column. */
const sparedCells = table(
  (columns) =>
    ~(DOWN * thirdsOf(columns).reduce((set, third) => set | (sizeOf(third) === 1 ? third : 0), 0)),
);
const loneCell = table((row) => (sizeOf(row) === 1 ? row : 0));
/** For a cell of a band: the others in its row and box. */
const bandPeers = Int32Array.from(
  range(27),
  (cell) =>
    ((ROW << (cell - (cell % 9))) | ((7 * DOWN) << ((cell % 9) - (cell % 3)))) & ~(1 << cell),
);

// Every index here is in range, and a check on each would be most of the work.
const at = (array: Int32Array, index: number): number => array[index] as number;
const lowestCell = (cells: number): number => 31 - Math.clz32(cells & -cells);

function keep(index: number, cells: number): void {
  stack[index] = at(stack, index) & cells;
}

/** Applies hidden singles and locked candidates until nothing changes. False on a contradiction. */
function tidy(level: number): boolean {
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (let band = 0; band < 3; band++) {
      const first = level + 9 * band;
      const next = level + (band === 2 ? 0 : 9 * band + 9);
      const last = level + (band === 0 ? 18 : 9 * band - 9);
      for (let digit = 0; digit < 9; digit++) {
        let places = at(stack, first + digit);
        if (places === at(stack, first + digit + TIDIED)) continue;
        hasChanged = true;
        const touched =
          at(boxesTouched, places & ROW) |
          (at(boxesTouched, (places >> 9) & ROW) << 3) |
          (at(boxesTouched, places >> 18) << 6);
        places &= at(viableCells, touched);
        if (!places) return false;
        const spared = at(sparedCells, (places | (places >> 9) | (places >> 18)) & ROW);
        keep(next + digit, spared);
        keep(last + digit, spared);
        const lone =
          at(loneCell, places & ROW) |
          (at(loneCell, (places >> 9) & ROW) << 9) |
          (at(loneCell, places >> 18) << 18);
        if (lone & at(stack, level + UNSOLVED + band)) {
          keep(level + UNSOLVED + band, ~lone);
          for (let other = 0; other < 9; other++) keep(first + other, ~lone);
        }
        stack[first + digit] = stack[first + digit + TIDIED] = places;
      }
    }
  }
  return true;
}

/** By band, the unsolved cells that had two candidates at the last count. */
const twoWayCells = new Int32Array(3);

/** Places naked singles. Returns how many, or -1 if a cell has no candidate. */
function placeSingles(level: number): number {
  let count = 0;
  for (let band = 0; band < 3; band++) {
    const first = level + 9 * band;
    let once = 0;
    let twice = 0;
    let thrice = 0;
    for (let index = first; index < first + 9; index++) {
      const places = at(stack, index);
      thrice |= twice & places;
      twice |= once & places;
      once |= places;
    }
    if (once !== WHOLE_BAND) return -1;
    twoWayCells[band] = twice & ~thrice;
    for (
      let singles = ~twice & at(stack, level + UNSOLVED + band);
      singles;
      singles &= singles - 1
    ) {
      const cell = lowestCell(singles);
      let index = first;
      while (index < first + 9 && !((at(stack, index) >> cell) & 1)) index++;
      if (index === first + 9) return -1;
      keep(index, ~at(bandPeers, cell));
      count++;
    }
  }
  return count;
}

/** The cell to guess, as 27 × band + cell: the two-way one that sees most unsolved cells. */
function cellToGuess(level: number): number {
  let best = -1;
  let bestScore = -1;
  for (let band = 0; band < 3; band++) {
    const unsolved = at(stack, level + UNSOLVED + band);
    const next = at(stack, level + UNSOLVED + ((band + 1) % 3));
    const last = at(stack, level + UNSOLVED + ((band + 2) % 3));
    if (best < 0 && unsolved) best = 27 * band + lowestCell(unsolved);
    for (let cells = at(twoWayCells, band); cells; cells &= cells - 1) {
      const cell = lowestCell(cells);
      const column = cell % 9;
      const score =
        sizeOf(unsolved & at(bandPeers, cell)) +
        sizeOf(((next >> column) & DOWN) | (((last >> column) & DOWN) << 1));
      if (score > bestScore) {
        best = 27 * band + cell;
        bestScore = score;
      }
    }
  }
  return best;
}

function valuesAt(level: number): number[] {
  const values: number[] = Array(81);
  for (let index = 0; index < 27; index++) {
    for (let places = at(stack, level + index); places; places &= places - 1) {
      values[27 * Math.floor(index / 9) + lowestCell(places)] = (index % 9) + 1;
    }
  }
  return values;
}

export interface Found {
  count: number;
  first: number[] | null;
}

/** Dead ends allowed since the last solution. The hardest proper puzzles need a few hundred. */
const PATIENCE = 5000;
let deadEnds = 0;

function search(level: number, limit: number, found: Found): void {
  for (let placed = 1; placed; ) {
    placed = tidy(level) ? placeSingles(level) : -1;
    if (placed < 0) return void deadEnds++;
  }
  const guess = cellToGuess(level);
  if (guess < 0) {
    found.count++;
    found.first ??= valuesAt(level);
    deadEnds = 0;
    return;
  }
  const cell = guess % 27;
  const first = level + (guess - cell) / 3;
  for (
    let index = first;
    index < first + 9 && found.count < limit && deadEnds < PATIENCE;
    index++
  ) {
    if (!((at(stack, index) >> cell) & 1)) continue;
    stack.copyWithin(level + LEVEL, level, level + LEVEL);
    keep(index + LEVEL, ~at(bandPeers, cell));
    search(level + LEVEL, limit, found);
  }
}

/** Finds up to `limit` solutions, or gives up with `null` where guessing goes nowhere. */
export function searchBands(values: Values, limit: number): Found | null {
  stack.fill(WHOLE_BAND, 0, LEVEL).fill(-1, TIDIED, UNSOLVED);
  for (let cell = 0; cell < 81; cell++) {
    const digit = values[cell] as number;
    if (digit) keep(9 * Math.floor(cell / 27) + digit - 1, ~at(bandPeers, cell % 27));
  }
  const found: Found = { count: 0, first: null };
  deadEnds = 0;
  search(0, limit, found);
  return deadEnds < PATIENCE ? found : null;
}
