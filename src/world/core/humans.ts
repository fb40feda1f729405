// The humans' part of a turn: they work, eat, age, die and are born.
import type { Random } from '../../common/random.js';
import type { Catalog, Rule } from './catalog.js';
import { censusOf } from './census.js';
import { alter, carryOut, type Draft, withinLevels } from './steps.js';
import { bitOf, Survey } from './survey.js';
import { hasRoom, walk, waysFrom } from './walking.js';
import { FULL, type Human, squareAt } from './world.js';

export interface Toll {
  readonly births: number;
  readonly starved: number;
  readonly aged: number;
}

export function addHuman(draft: Draft, index: number, age = 0): void {
  const { names } = draft.catalog.evolution.humans;
  const name = names[draft.born++ % names.length] as string;
  alter(draft, index, { human: { name, age, health: FULL, busy: false } });
}

export function jobsOf({ constructions }: Catalog): Rule[] {
  return Object.entries(constructions).flatMap(([name, { work }]) =>
    work ? { ...work, when: { ...work.when, construction: [name] } } : [],
  );
}

/**
 * Each human does the most urgent chore in reach, or with none and no order, a construction's
 * work. A square is worked once a turn.
 */
export function work(draft: Draft): void {
  const { catalog, ledger } = draft;
  const duties = catalog.evolution.humans.work;
  const dutiesAndJobs = [...duties, ...jobsOf(catalog)];
  const survey = new Survey(draft, dutiesAndJobs);
  const worked = new Set<number>();
  for (const from of censusOf(draft, catalog).humans) {
    const chores = squareAt(draft, from).human?.busy ? duties : dutiesAndJobs;
    const ways = waysFrom(draft, catalog, from, catalog.evolution.humans.reach);
    const places = ways.places.filter((place) => !worked.has(place));
    const inReach = places.reduce((mask, place) => mask | survey.at(place), 0n);
    const rank = chores.findIndex((chore, each) => inReach & bitOf(each) && ledger.canPay(chore));
    if (rank < 0) continue;
    const bit = bitOf(rank);
    const place = places.find((each) => survey.at(each) & bit) as number;
    worked.add(place);
    carryOut(draft, place, chores[rank] as Rule);
    const to = walk(draft, from, place, ways);
    for (const index of [place, from, to]) survey.forget(index);
  }
}

export function live(draft: Draft, random: Random): Toll {
  const { eats, hunger, lifespan, frailty } = draft.catalog.evolution.humans;
  const { humans, beds } = censusOf(draft, draft.catalog);
  const meal = { cost: eats };
  const survivors: number[] = [];
  let starved = 0;
  for (const index of humans) {
    const human = squareAt(draft, index).human as Human;
    const health = withinLevels(human.health + (draft.ledger.make(meal) ? hunger : -hunger));
    const lives = health > 0 && (human.age < lifespan || random(100) >= frailty);
    const older = { name: human.name, age: human.age + 1, health, busy: false };
    alter(draft, index, { human: lives ? older : null });
    if (lives) survivors.push(index);
    if (!health) starved++;
  }
  const aged = humans.length - survivors.length - starved;
  return { births: giveBirth(draft, survivors, beds, random), starved, aged };
}

/** A child needs a free bed, and is not born into a settlement that can't eat tomorrow. */
function giveBirth(draft: Draft, parents: number[], beds: number, random: Random): number {
  const { catalog, ledger } = draft;
  const { birth, eats, reach } = catalog.evolution.humans;
  const meal = { cost: eats };
  let count = parents.length;
  for (const parent of parents) {
    if (count >= beds || !ledger.canPay(meal, count)) break;
    if (random(100) >= birth.chance || !ledger.canPay(birth)) continue;
    const { places } = waysFrom(draft, catalog, parent, reach + 1);
    const place = places.find((each) => hasRoom(draft, catalog, each));
    if (place === undefined) continue;
    ledger.make(birth);
    addHuman(draft, place);
    count++;
  }
  return count - parents.length;
}
