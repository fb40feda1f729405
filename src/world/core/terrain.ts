// Seeded maps depend on everything here: it must never change. It uses no function, such as a
// sine, whose last digit can differ between engines.
import { range } from '../../common/numbers.js';
import type { Random } from '../../common/random.js';
import type { Land } from './catalog.js';

/** The width in squares of each layer's hills, and how much the layer counts. */
const LAYERS = [
  [6, 1],
  [2.5, 0.35],
] as const;

/** Value noise: random heights on a coarse grid, blended between its points. */
function heights(size: number, random: Random): number[] {
  const layers = LAYERS.map(([width, weight]) => {
    const across = Math.ceil(size / width) + 2;
    const points = range(across * across).map(() => random(1000) * weight);
    const shift = random(100) / 100;
    return (row: number, column: number): number => {
      const [y, x] = [row / width + shift, column / width + shift];
      const at = Math.floor(y) * across + Math.floor(x);
      const along = (start: number): number => blend(points[start] ?? 0, points[start + 1] ?? 0, x);
      return blend(along(at), along(at + across), y);
    };
  });
  return range(size * size).map((index) =>
    layers.reduce((sum, layer) => sum + layer(Math.floor(index / size), index % size), 0),
  );
}

function blend(from: number, to: number, position: number): number {
  const part = position % 1;
  return from + (to - from) * part * part * (3 - 2 * part);
}

/** Each land in turn takes its share of what is left, where its own noise is highest. */
export function terrain(
  size: number,
  lands: Record<string, Land>,
  filler: string,
  random: Random,
): string[] {
  const map: string[] = Array(size * size).fill(filler);
  const left = range(map.length);
  for (const [name, { share }] of Object.entries(lands)) {
    if (!share) continue;
    const height = heights(size, random);
    left.sort((a, b) => (height[b] as number) - (height[a] as number));
    for (const index of left.splice(0, Math.round((map.length * share) / 100))) map[index] = name;
  }
  return map;
}
