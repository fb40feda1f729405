import * as v from 'valibot';
import { checkedField, checkSave, checkVersion, damagedSave } from '../../common/saves.js';
import { type Amounts, type Catalog, defaultCatalog } from './catalog.js';
import { name, text, whole } from './catalog-schema.js';
import { checkCatalog } from './check-catalog.js';
import type { Report } from './evolution.js';
import { checkPlan, FULL, type Human, MAX_HUMANS, type Square } from './world.js';
import type { Opening, WorldState } from './world-machine.js';

const VERSION = 1;
/** One for each of the evolution's rules, the chores and the constructions. */
const MAX_NEWS = 300;

export interface WorldSave {
  readonly version: number;
  readonly state: WorldState;
  readonly seed: number;
  readonly size: number;
  readonly turn: number;
  readonly born: number;
  readonly stock: Amounts;
  readonly landNames: readonly string[];
  /** Row by row, as places in `landNames`. */
  readonly lands: readonly number[];
  readonly levels: readonly number[];
  readonly constructions: readonly (readonly [index: number, name: string])[];
  readonly humans: readonly (readonly [index: number, human: Human])[];
  /** `null` stands for the built-in catalogs. */
  readonly catalog: Catalog | null;
  /** What the last turn did. Absent before the first. */
  readonly report?: Report;
  /** Absent unless the last turn or order had news. */
  readonly news?: readonly string[];
}

export interface Position extends Opening {
  readonly state: WorldState;
}

export function saveOf({ state, world, catalog, report, news = [] }: Position): WorldSave {
  const { squares, ...figures } = world;
  const places = new Map<string, number>();
  const constructions: [number, string][] = [];
  const humans: [number, Human][] = [];
  const lands = squares.map(({ land, construction, human }, index) => {
    if (construction) constructions.push([index, construction]);
    if (human) humans.push([index, human]);
    if (!places.has(land)) places.set(land, places.size);
    return places.get(land) as number;
  });
  return {
    version: VERSION,
    state,
    ...figures,
    landNames: [...places.keys()],
    lands,
    levels: squares.map(({ level }) => level),
    constructions,
    humans,
    catalog: catalog === defaultCatalog ? null : catalog,
    ...(report && { report }),
    ...(news.length > 0 && { news }),
  };
}

/** `count` is the number of squares. */
function saveSchema(count: number) {
  // Play counts on from a save's figures, so any bound could be passed by the next save.
  const amount = whole(0, Number.MAX_VALUE);
  const human = v.object({
    name: text,
    age: amount,
    health: whole(1, FULL),
    busy: v.boolean(),
  });
  const eachSquare = (item: v.GenericSchema<number>) => v.pipe(v.array(item), v.length(count));
  const someSquares = <Thing>(thing: v.GenericSchema<Thing>) =>
    v.pipe(
      v.array(v.tuple([whole(0, count - 1), thing])),
      v.check((pairs) => new Map(pairs).size === pairs.length),
      v.transform((pairs) => new Map(pairs)),
    );
  const amounts = (each: v.GenericSchema<number>) =>
    v.pipe(
      v.custom<object>((table) => typeof table === 'object' && table !== null),
      v.transform((table) => Object.entries<unknown>(table as Amounts)),
      v.array(v.tuple([name, each])),
      v.transform((entries): Amounts => Object.fromEntries(entries)),
    );
  const gains = amounts(whole(-Number.MAX_VALUE, Number.MAX_VALUE));
  return v.object({
    turn: amount,
    state: v.picklist(['idle', 'paused', 'running', 'won', 'lost']),
    born: amount,
    stock: amounts(amount),
    landNames: v.array(name),
    lands: eachSquare(amount),
    levels: eachSquare(whole(0, FULL)),
    constructions: someSquares(name),
    humans: someSquares(human),
    report: v.optional(
      v.object({ births: amount, starved: amount, aged: amount, gains, missed: amount }),
    ),
    news: v.optional(v.pipe(v.array(text), v.maxLength(MAX_NEWS))),
  });
}

/** Throws an error that names what is wrong with the save. */
export function loadSave(data: unknown): Position {
  checkVersion(data, VERSION);
  const { size } = checkedField('size', () => checkPlan({ seed: 0, size: data.size ?? 0 }));
  const { seed } = checkedField('seed', () => checkPlan({ seed: data.seed }));
  const catalog =
    data.catalog === null
      ? defaultCatalog
      : checkedField('catalog', () => checkCatalog(data.catalog));
  const result = v.safeParse(saveSchema(size * size), data, { abortEarly: true });
  if (!result.success) throw damagedSave(String(result.issues[0].path?.[0].key));
  const {
    state,
    turn,
    born,
    stock,
    landNames,
    lands,
    levels,
    constructions,
    humans,
    report,
    news,
  } = result.output;
  checkSave(state !== 'idle' || !turn, 'state');
  checkSave(state !== 'idle' || humans.size <= MAX_HUMANS, 'humans');
  const squares = lands.map((place, index): Square => {
    const land = landNames[place];
    checkSave(land, 'lands');
    return {
      land,
      level: levels[index] as number,
      construction: constructions.get(index) ?? null,
      human: humans.get(index) ?? null,
    };
  });
  const world = { seed, size, turn, born, stock, squares };
  return { state, world, catalog, report, news };
}
