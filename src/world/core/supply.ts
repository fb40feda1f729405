// Whether the settlement's work brings in what it eats.
import type { Catalog, Rule } from './catalog.js';
import { jobsOf } from './humans.js';
import { Survey } from './survey.js';
import type { World } from './world.js';

/** Long enough to plant a field and harvest it, with turns to spare. */
const TURNS_AHEAD = 10;

/** Whether something that humans eat will soon be gone, unless the player finds more of it. */
export function isRunningOut(world: World, catalog: Catalog, population: number): boolean {
  const { humans, rules } = catalog.evolution;
  const shortfalls = Object.entries(humans.eats)
    .map(([name, ration]) => ({
      name,
      amount: ration * population - (world.stock[name] ?? 0) / TURNS_AHEAD,
    }))
    // What nature gives by itself can't be told without playing the turns.
    .filter(({ name, amount }) => amount > 0 && !rules.some((rule) => rule.yield?.[name]));
  if (!shortfalls.length) return false;
  const sources = [...humans.work, ...jobsOf(catalog)].filter((rule) =>
    shortfalls.some(({ name }) => rule.yield?.[name]),
  );
  const uses = [...usesOf(sources, world, catalog)];
  const supplyOf = (name: string): number =>
    uses.reduce((sum, [rule, times]) => sum + times * (rule.yield?.[name] ?? 0), 0);
  return shortfalls.some(({ name, amount }) => supplyOf(name) < amount);
}

/** How many times the map lets each rule be worked in an average turn. */
function usesOf(rules: Rule[], world: World, { evolution }: Catalog): Map<Rule, number> {
  // A field counts before it is ripe.
  const survey = new Survey(
    world,
    rules.map(({ when }) => ({ when: { ...when, level: 0 } })),
  );
  const uses = new Map<Rule, number>();
  world.squares.forEach(({ land }, index) => {
    const fitting = survey.at(index);
    // The lowest bit is the most urgent rule, and a square is worked once a turn.
    const rule = fitting && rules[(fitting & -fitting).toString(2).length - 1];
    if (rule) uses.set(rule, (uses.get(rule) ?? 0) + paceOf(rule, evolution.lands[land]?.growth));
  });
  return uses;
}

/** The share of turns in which a square has grown back what a rule takes from it. */
function paceOf({ add = 0 }: Rule, growth = 0): number {
  return add < 0 ? Math.min(Math.max(growth, 0) / -add, 1) : 1;
}
