import { ALL_DIGITS, type DigitSet, peersOf, setOf, type Values, valuesOf } from './grid.js';
import {
  type Candidates,
  type Deduction,
  type Difficulty,
  type Technique,
  techniques,
} from './techniques.js';

export interface Step extends Deduction {
  readonly technique: Technique;
}

function place(candidates: DigitSet[], cell: number, digit: DigitSet): void {
  candidates[cell] = 0;
  for (const peer of peersOf(cell)) candidates[peer] = (candidates[peer] as DigitSet) & ~digit;
}

export function candidatesOf(values: Values): DigitSet[] {
  const candidates = values.map(() => ALL_DIGITS);
  values.forEach((digit, cell) => {
    if (digit) place(candidates, cell, setOf(digit));
  });
  return candidates;
}

/** The simplest step there is, using the first `count` techniques. */
export function nextStep(
  candidates: Candidates,
  count: number = techniques.length,
): Step | undefined {
  for (let rank = 0; rank < count; rank++) {
    const technique = techniques[rank] as Technique;
    const deduction = technique.find(candidates);
    if (deduction) return { technique, ...deduction };
  }
}

export function applyStep(candidates: DigitSet[], { cells, digits, removals }: Deduction): void {
  if (!removals) place(candidates, cells[0] as number, digits);
  for (const [cell, gone] of removals ?? [])
    candidates[cell] = (candidates[cell] as DigitSet) & ~gone;
}

/** The hardest technique that a solvable puzzle needs, or `null` if the first `count` aren't enough. */
export function hardestTechnique(values: Values, count?: number): Technique | null {
  const candidates = candidatesOf(values);
  let rank = 0;
  for (let step = nextStep(candidates, count); step; step = nextStep(candidates, count)) {
    rank = Math.max(rank, techniques.indexOf(step.technique));
    applyStep(candidates, step);
  }
  return candidates.some(Boolean) ? null : (techniques[rank] as Technique);
}

/** The difficulty of a puzzle with one solution, or `null` if it is beyond the known techniques. */
export function grade(puzzle: string): Difficulty | null {
  return hardestTechnique(valuesOf(puzzle))?.difficulty ?? null;
}
