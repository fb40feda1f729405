import type { Concern } from './catalog.js';
import type { Situation } from './changes.js';
import type { Toll } from './humans.js';
import { canPay } from './ledger.js';
import { isRunningOut } from './supply.js';
import { FULL, type Human, squareAt } from './world.js';
import type { WorldState } from './world-machine.js';

/** Food counts as short when it would not last this many turns. */
const TURNS_IN_HAND = 2;

export interface Holding {
  readonly name: string;
  readonly picture: string;
  readonly amount: number;
  /** What the last turn added or took. */
  readonly gain: number;
}

/** The settlement as a whole. */
export interface Status {
  readonly state: WorldState;
  readonly seed: number;
  readonly size: number;
  readonly turn: number;
  readonly goal: { readonly humans: number; readonly turns: number };
  readonly population: number;
  /** How many humans can still take an order this turn. */
  readonly free: number;
  readonly beds: number;
  readonly stock: readonly Holding[];
  readonly toll: Toll;
  readonly news: readonly string[];
  /** How many squares the evolution's rules had no time for in the last turn. */
  readonly missed: number;
  readonly advice: string;
  readonly isUrgent: boolean;
}

export function statusOf({ state, world, catalog, census, report, news }: Situation): Status {
  const { humans, goal, advice } = catalog.evolution;
  const { births = 0, starved = 0, aged = 0, gains = {}, missed = 0 } = report ?? {};
  const population = census.humans.length;
  const living = census.humans.map((index) => squareAt(world, index).human as Human);
  const concerns: [Concern, boolean][] = [
    ['opening', !world.turn],
    [
      'starving',
      !canPay(world.stock, humans.eats, population) && living.some(({ health }) => health < FULL),
    ],
    [
      'hungry',
      !canPay(world.stock, humans.eats, population * TURNS_IN_HAND) ||
        isRunningOut(world, catalog, population),
    ],
    ['crowded', population >= census.beds],
    ['growing', true],
  ];
  const [concern = 'growing'] = concerns.find(([name, applies]) => applies && advice?.[name]) ?? [];
  return {
    state,
    seed: world.seed,
    size: world.size,
    turn: world.turn,
    goal: { ...goal },
    population,
    free: living.filter(({ busy }) => !busy).length,
    beds: census.beds,
    stock: Object.entries(catalog.resources).map(([name, { picture = name }]) => ({
      name,
      picture,
      amount: world.stock[name] ?? 0,
      gain: gains[name] ?? 0,
    })),
    toll: { births, starved, aged },
    news: [...news],
    missed,
    advice: advice?.[concern] ?? '',
    isUrgent: concern === 'starving',
  };
}
