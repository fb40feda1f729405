import type { Random } from '../../common/random.js';
import type { Amounts, Catalog, Evolution, Rule } from './catalog.js';
import { live, type Toll, work } from './humans.js';
import {
  alter,
  carryOut,
  check,
  type Draft,
  draftOf,
  type Outcome,
  outcomeOf,
  replace,
  withinLevels,
} from './steps.js';
import { randomFor, type Square, squareAt, type World } from './world.js';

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

/** What a turn does to one land. */
interface Nature {
  readonly growth: number;
  readonly rules: Rule[];
  /** By level. Empty squares that are alike share one object, so a large map makes few. */
  readonly emptySquares: Square[];
}

function natureOf({ lands, rules }: Evolution, land: string): Nature {
  return {
    growth: lands[land]?.growth ?? 0,
    rules: rules.filter(({ when }) => when?.land?.includes(land) ?? true),
    emptySquares: [],
  };
}

function grow(draft: Draft, random: Random): void {
  const natures = new Map<string, Nature>();
  // Rules are checked against the land as it was, or a change would sweep down the map in one turn.
  const before = { ...draft, squares: [...draft.squares] };
  for (let index = 0; index < before.squares.length; index++) {
    const { land, level, construction, human } = squareAt(before, index);
    let nature = natures.get(land);
    if (!nature) {
      nature = natureOf(draft.catalog.evolution, land);
      natures.set(land, nature);
    }
    const grown = withinLevels(level + nature.growth);
    if (construction || human) alter(draft, index, { level: grown });
    else if (grown !== level) {
      nature.emptySquares[grown] ??= { land, level: grown, construction, human };
      replace(draft, index, nature.emptySquares[grown] as Square);
    }
    for (const rule of nature.rules) {
      // The level and the dice come first, because they are cheaper than a look at the neighbours.
      if (level < (rule.when?.level ?? 0) || random(100) >= (rule.chance ?? 100)) continue;
      if (check(before, index, rule.when)) carryOut(draft, index, rule);
    }
  }
}
