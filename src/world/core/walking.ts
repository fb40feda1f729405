import type { Catalog } from './catalog.js';
import { alter, type Draft } from './steps.js';
import { type Human, someNeighbour, squareAt, type World } from './world.js';

export function isWalkable(world: World, catalog: Catalog, index: number): boolean {
  return !catalog.evolution.lands[squareAt(world, index).land]?.blocks;
}

/** Humans stop beside a construction, so as not to hide it. */
export function hasRoom(world: World, catalog: Catalog, index: number): boolean {
  const { human, construction } = squareAt(world, index);
  return !human && !construction && isWalkable(world, catalog, index);
}

/**
 * The squares within `reach` steps, nearest first, each with the one before it on the way.
 * A way may begin or end on land that blocks, but never crosses it.
 */
export function waysFrom(
  world: World,
  catalog: Catalog,
  start: number,
  reach: number,
): Map<number, number> {
  const ways = new Map([[start, start]]);
  let edge = [start];
  for (let steps = 0; steps < reach; steps++) {
    const next: number[] = [];
    for (const from of edge) {
      someNeighbour(world.size, from, (to) => {
        if (ways.has(to)) return;
        const isOpen = isWalkable(world, catalog, to);
        if (isOpen) next.push(to);
        ways.set(to, from);
      });
    }
    edge = next;
  }
  return ways;
}

/** Moves a human to the last square with room on the way to `target`, and makes them busy. */
export function walk(draft: Draft, from: number, target: number, ways: Map<number, number>): void {
  const human = { ...(squareAt(draft, from).human as Human), busy: true };
  let to = target;
  while (to !== from && !hasRoom(draft, draft.catalog, to)) to = ways.get(to) ?? from;
  alter(draft, from, { human: null });
  alter(draft, to, { human });
}
