import type { Found } from './band-search.js';
import { boxOf, CELLS, columnOf, DIGITS, rowOf, type Values } from './grid.js';

/** A digit in a cell, and the four needs that it meets: the cell's, and its row's, column's and box's. */
interface Choice {
  readonly cell: number;
  readonly digit: number;
  readonly needs: Need[];
  /** How many of the choices made so far rule this one out. */
  blocks: number;
}

interface Need {
  readonly choices: Choice[];
  open: number;
  isMet: boolean;
  failures: number;
}

/**
 * The slow, sure solver. A nearly empty grid can hide a contradiction in one corner while plain
 * guessing tries millions of ways to fill the rest. This one counts where it fails and looks there
 * first (the "dom/wdeg" ordering), starting afresh now and then to undo early guesses.
 */
export function searchWithLearning(givens: Values, limit: number): Found {
  const needs = needsOf(givens);
  const values = [...givens];
  let found: Found;
  let patience: number;

  const search = (): void => {
    const need = tightest(needs);
    if (!need) {
      found.count++;
      found.first ??= [...values];
      return;
    }
    if (!need.open) {
      need.failures++;
      patience--;
    }
    for (const choice of need.choices) {
      if (choice.blocks || found.count >= limit || patience <= 0) continue;
      values[choice.cell] = choice.digit;
      apply(choice, 1);
      search();
      apply(choice, -1);
    }
  };

  for (let allowed = 20; ; allowed *= 1.5) {
    found = { count: 0, first: null };
    patience = allowed;
    search();
    if (patience > 0) return found;
  }
}

function needsOf(givens: Values): Need[] {
  const needs = Array.from(
    { length: 324 },
    (): Need => ({ choices: [], open: 0, isMet: false, failures: 1 }),
  );
  for (const cell of CELLS) {
    for (const digit of givens[cell] ? [givens[cell]] : DIGITS) {
      const inUnits = [rowOf(cell), 9 + columnOf(cell), 18 + boxOf(cell)].map(
        (unit) => 80 + 9 * unit + digit,
      );
      const choice = {
        cell,
        digit,
        needs: [cell, ...inUnits].map((index) => needs[index] as Need),
        blocks: 0,
      };
      for (const need of choice.needs) need.open = need.choices.push(choice);
    }
  }
  return needs;
}

/** A need with no choice or one, and otherwise the one with fewest choices for its failures. */
function tightest(needs: Need[]): Need | undefined {
  let best: Need | undefined;
  let bestScore = Number.POSITIVE_INFINITY;
  for (const need of needs) {
    const score = need.open < 2 ? need.open - 2 : need.open / need.failures;
    if (need.isMet || score >= bestScore) continue;
    best = need;
    bestScore = score;
  }
  return best;
}

/** Makes a choice, or with -1 takes it back. */
function apply(choice: Choice, direction: 1 | -1): void {
  for (const need of choice.needs) {
    need.isMet = direction > 0;
    for (const rival of need.choices) {
      const wasOpen = !rival.blocks;
      rival.blocks += direction;
      if (wasOpen || !rival.blocks) for (const other of rival.needs) other.open -= direction;
    }
  }
}
