import { type Catalog, defaultCatalog } from './catalog.js';
import {
  entriesOf,
  fields,
  flag,
  list,
  name,
  oneOf,
  refuse,
  type Shape,
  table,
  text,
  whole,
} from './shapes.js';

const ROOT = 'catalog';
const MAX_JSON_LENGTH = 200_000;
const percent = whole(0, 100);
const count = whole(0, 10_000);
const reach = whole(0, 12);

/**
 * Returns a clean copy, with the built-in catalogs for any of the four that are left out.
 * It takes an object or JSON text, and throws an error that gives the path of the first fault.
 */
export function checkCatalog(data: unknown): Catalog {
  const given = Object.fromEntries(entriesOf(typeof data === 'string' ? parse(data) : data, ROOT));
  const merged = { ...defaultCatalog, ...given };
  const catalog = shapeOf(merged)(merged, ROOT) as Catalog;
  checkSense(catalog);
  return catalog;
}

function parse(json: string): unknown {
  if (json.length > MAX_JSON_LENGTH) refuse(ROOT, `has more than ${MAX_JSON_LENGTH} characters`);
  try {
    // Trimming also drops the byte-order mark that some editors save.
    return JSON.parse(json.trim());
  } catch (error) {
    return refuse(ROOT, `is not JSON: ${(error as Error).message}`);
  }
}

function shapeOf(unchecked: Record<keyof Catalog, unknown>): Shape {
  const keysOf = (value: unknown, path: string): string[] =>
    entriesOf(value, `${ROOT}.${path}`).map(([key]) => key);
  const evolution = Object.fromEntries(entriesOf(unchecked.evolution, `${ROOT}.evolution`));
  const land = oneOf(keysOf(evolution.lands, 'evolution.lands'));
  const constructions = keysOf(unchecked.constructions, 'constructions');
  const construction = oneOf(constructions);
  const amounts = table(oneOf(keysOf(unchecked.resources, 'resources')), count);

  const tests = {
    land: list(land, 1),
    construction: (value: unknown, path: string) =>
      typeof value === 'boolean' ? value : list(construction, 1)(value, path),
    human: flag,
    level: percent,
  };
  const when = fields({}, { ...tests, near: fields({}, tests) });
  const steps = {
    when,
    cost: amounts,
    yield: amounts,
    add: whole(-100, 100),
    becomes: fields({}, { land, construction: oneOf([...constructions, false]) }),
    news: text,
  };
  const rule = fields({}, steps);
  const building = { when, cost: amounts, salvage: amounts, beds: count, work: rule };
  const ground = { level: text, growth: whole(-100, 100), share: percent, blocks: flag };

  return fields({
    resources: table(name, fields({}, { start: count, decay: percent, picture: text })),
    constructions: table(name, fields({}, { help: text, picture: text, ...building })),
    actions: table(
      name,
      fields({ reach }, { help: text, aimed: flag, builds: flag, rules: list(rule, 1) }),
    ),
    evolution: fields(
      {
        lands: table(name, fields({}, { ...ground, pictures: list(text, 1) })),
        rules: list(fields({}, { ...steps, chance: percent })),
        humans: fields({
          names: list(text, 1),
          eats: amounts,
          hunger: percent,
          lifespan: count,
          frailty: percent,
          birth: fields({ chance: percent }, { cost: amounts }),
          reach,
          work: list(rule),
        }),
        start: fields({ land, humans: whole(1, 25), constructions: list(construction) }),
        goal: fields({ humans: whole(2, 1000), turns: whole(1, 10_000) }),
      },
      {
        advice: fields(
          {},
          { opening: text, starving: text, hungry: text, crowded: text, growing: text },
        ),
      },
    ),
  });
}

/** Faults that lie between two values, each of which is sound alone. */
function checkSense({ actions, constructions, evolution }: Catalog): void {
  const { lands, start, goal } = evolution;
  for (const [key, { builds, rules }] of Object.entries(actions)) {
    const path = `${ROOT}.actions.${key}`;
    if (key in constructions) refuse(path, 'has the name of a construction');
    if (!builds === !rules) refuse(path, 'must have either rules or builds');
  }
  const path = `${ROOT}.evolution`;
  const shares = Object.values(lands).reduce((sum, { share = 0 }) => sum + share, 0);
  if (shares > 100) refuse(`${path}.lands`, `has shares that add up to ${shares}, above 100`);
  if (lands[start.land]?.blocks) refuse(`${path}.start.land`, 'must not be a land that blocks');
  if (goal.humans <= start.humans) refuse(`${path}.goal.humans`, 'must be above start.humans');
}
