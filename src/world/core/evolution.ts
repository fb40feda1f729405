import type { Random } from '../../common/random.js';
import type { Amounts, Catalog } from './catalog.js';
import { live, type Toll, work } from './humans.js';
import {
  alter,
  carryOut,
  check,
  type Draft,
  draftOf,
  type Outcome,
  outcomeOf,
  withinLevels,
} from './steps.js';
import { randomFor, squareAt, type World } from './world.js';

/** What the last turn did. */
export interface Report extends Toll {
  readonly gains: Amounts;
}

/** One turn. Humans work first, on the world that the player was looking at. */
export function evolve(world: World, catalog: Catalog): Outcome & { report: Report } {
  const turn = world.turn + 1;
  const draft = draftOf({ ...world, turn }, catalog);
  const random = randomFor(world.seed, turn);
  work(draft);
  grow(draft, random);
  const toll = live(draft, random);
  const gains: Amounts = {};
  for (const [name, { decay = 0 }] of Object.entries(catalog.resources)) {
    const amount = draft.stock[name] ?? 0;
    draft.stock[name] = amount - Math.floor((amount * decay) / 100);
    gains[name] = draft.stock[name] - (world.stock[name] ?? 0);
  }
  return { ...outcomeOf(draft), report: { ...toll, gains } };
}

function grow(draft: Draft, random: Random): void {
  const { lands, rules } = draft.catalog.evolution;
  // Rules are checked against the land as it was, or a change would sweep down the map in one turn.
  const before = { ...draft, squares: [...draft.squares] };
  for (let index = 0; index < before.squares.length; index++) {
    const { land, level } = squareAt(before, index);
    const grown = withinLevels(level + (lands[land]?.growth ?? 0));
    if (grown !== level) alter(draft, index, { level: grown });
    for (const rule of rules) {
      const isDue = check(before, index, rule.when) && random(100) < (rule.chance ?? 100);
      if (isDue) carryOut(draft, index, rule);
    }
  }
}
