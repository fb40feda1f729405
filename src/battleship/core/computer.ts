import { range } from '../../common/numbers.js';
import type { Random } from '../../common/random.js';
import type { Sight } from './duel.js';
import { cellsOf, lengthOf } from './fleet.js';

/** The computer gets no more than this, which is a part of what a player sees. */
export type Clues = Pick<Sight, 'size' | 'shots' | 'hits' | 'sunk'>;

/** Scores every cell. The computer fires at one of the best. */
type Strategy = (clues: Clues) => ArrayLike<number>;

/** Hits on ships that are still afloat. */
function openHits({ size, hits, sunk }: Clues): number[] {
  const wrecks = sunk.flatMap((ship, kind) => (ship ? cellsOf(ship, kind, size) : []));
  return hits.filter((cell) => !wrecks.includes(cell));
}

const anywhere: Strategy = ({ size }) => new Uint8Array(size * size);

const besideHits: Strategy = (clues) => {
  const { size } = clues;
  const hits = openHits(clues);
  const apart = (a: number, b: number): number =>
    Math.abs((a % size) - (b % size)) + Math.abs(Math.floor(a / size) - Math.floor(b / size));
  return range(size * size).map((cell) => Number(hits.some((hit) => apart(hit, cell) === 1)));
};

/** How much likelier a place for a ship becomes with each open hit that it would explain. */
const HIT_WEIGHT = 25;
/** A nudge towards a lattice that no ship can slip through, which saves shots late in the hunt. */
const LATTICE_BONUS = 1.25;

/** Counts the ways that each ship afloat could lie over each cell. */
const likeliest: Strategy = (clues) => {
  const { size, shots, sunk } = clues;
  const hits = openHits(clues);
  const weights = new Float64Array(size * size).fill(1);
  for (const cell of shots) weights[cell] = hits.includes(cell) ? HIT_WEIGHT : 0;
  const lengths = sunk.flatMap((ship, kind) => (ship ? [] : lengthOf(kind)));
  const scores = new Float64Array(size * size);
  for (const length of lengths) {
    for (const [along, across] of [
      [1, size],
      [size, 1],
    ] as const) {
      for (let line = 0; line < size; line++) {
        for (let offset = 0; offset + length <= size; offset++) {
          const start = line * across + offset * along;
          const end = start + length * along;
          let weight = 1;
          for (let cell = start; cell < end; cell += along) weight *= weights[cell] as number;
          for (let cell = start; cell < end; cell += along)
            scores[cell] = (scores[cell] as number) + weight;
        }
      }
    }
  }
  if (hits.length) return scores;
  const spacing = Math.min(...lengths);
  const latticeOf = (cell: number): number => (Math.floor(cell / size) + (cell % size)) % spacing;
  const left = range(spacing).map(
    (lattice) => scores.filter((score, cell) => score && latticeOf(cell) === lattice).length,
  );
  const smallest = left.indexOf(Math.min(...left));
  return scores.map((score, cell) =>
    latticeOf(cell) === smallest ? score * LATTICE_BONUS : score,
  );
};

/** A seed's game, and so a save, depends on these: they must never change. */
const strategies = { easy: anywhere, medium: besideHits, hard: likeliest };

export type Level = keyof typeof strategies;
export const levels = Object.keys(strategies) as Level[];

export function chooseShot(clues: Clues, level: Level, random: Random): number {
  const scores = strategies[level](clues);
  const open = range(clues.size ** 2).filter((cell) => !clues.shots.includes(cell));
  const top = Math.max(...open.map((cell) => scores[cell] as number));
  const best = open.filter((cell) => scores[cell] === top);
  return best[random(best.length)] as number;
}
