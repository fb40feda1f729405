import { isInRange } from '../../common/numbers.js';
import { checkedField, checkSave, checkVersion } from '../../common/saves.js';
import { type Amounts, type Catalog, defaultCatalog } from './catalog.js';
import { checkCatalog } from './check-catalog.js';
import { isName } from './shapes.js';
import { checkPlan, FULL, type Human, type Square, type World } from './world.js';
import type { WorldState } from './world-machine.js';

const VERSION = 1;
const STATES: readonly unknown[] = ['idle', 'paused', 'running', 'won', 'lost'];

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
}

export interface Position {
  readonly state: WorldState;
  readonly world: World;
  readonly catalog: Catalog;
}

export function saveOf({ state, world, catalog }: Position): WorldSave {
  const { squares, ...figures } = world;
  const landNames: string[] = [];
  const constructions: [number, string][] = [];
  const humans: [number, Human][] = [];
  const lands = squares.map(({ land, construction, human }, index) => {
    if (construction) constructions.push([index, construction]);
    if (human) humans.push([index, human]);
    const place = landNames.indexOf(land);
    return place < 0 ? landNames.push(land) - 1 : place;
  });
  return {
    version: VERSION,
    state,
    ...figures,
    landNames,
    lands,
    levels: squares.map(({ level }) => level),
    constructions,
    humans,
    catalog: catalog === defaultCatalog ? null : catalog,
  };
}

function isCount(value: unknown): value is number {
  return isInRange(value, 0, Number.MAX_SAFE_INTEGER);
}

function isListOf<Item>(value: unknown, isItem: (item: Item) => unknown): value is Item[] {
  // Spreading turns holes into items, which `every` would skip.
  return Array.isArray(value) && value.length <= 128 * 128 && [...value].every(isItem);
}

function isHuman(human: Human | undefined): boolean {
  return (
    typeof human?.name === 'string' &&
    isCount(human.age) &&
    isInRange(human.health, 1, FULL) &&
    typeof human.busy === 'boolean'
  );
}

/** Throws an error that names what is wrong with the save. */
export function loadSave(data: unknown): Position {
  checkVersion(data, VERSION);
  const { state, turn, born, stock, landNames, lands, levels } = data;
  const { size } = checkedField('size', () => checkPlan({ seed: 0, size: data.size ?? 0 }));
  const { seed } = checkedField('seed', () => checkPlan({ seed: data.seed }));
  const count = size * size;
  const catalog =
    data.catalog === null
      ? defaultCatalog
      : checkedField('catalog', () => checkCatalog(data.catalog));
  checkSave(isCount(turn), 'turn');
  checkSave(STATES.includes(state) && (state !== 'idle' || !turn), 'state');
  checkSave(isCount(born), 'born');
  const amounts = typeof stock === 'object' && stock && Object.entries(stock);
  checkSave(
    isListOf<[string, number]>(amounts, ([name, amount]) => isName(name) && isCount(amount)),
    'stock',
  );
  checkSave(isListOf<string>(landNames, isName), 'landNames');
  const isLand = (place: number): boolean => isInRange(place, 0, landNames.length - 1);
  checkSave(isListOf(lands, isLand) && lands.length === count, 'lands');
  const isLevel = (level: number): boolean => isInRange(level, 0, FULL);
  checkSave(isListOf(levels, isLevel) && levels.length === count, 'levels');

  const bySquare = <Thing>(
    field: string,
    isThing: (thing: Thing) => boolean,
  ): Map<number, Thing> => {
    const pairs = data[field];
    const isPair = (pair: [number, Thing]): boolean =>
      Array.isArray(pair) && isInRange(pair[0], 0, count - 1) && isThing(pair[1]);
    checkSave(isListOf(pairs, isPair) && new Map(pairs).size === pairs.length, field);
    return new Map(pairs);
  };
  const constructions = bySquare<string>('constructions', isName);
  const humans = bySquare<Human>('humans', isHuman);
  const squares = lands.map((place, index): Square => {
    const human = humans.get(index);
    return {
      land: landNames[place] as string,
      level: levels[index] as number,
      construction: constructions.get(index) ?? null,
      human: human
        ? { name: human.name, age: human.age, health: human.health, busy: human.busy }
        : null,
    };
  });
  const world = { seed, size, turn, born, stock: Object.fromEntries(amounts), squares };
  return { state: state as WorldState, world, catalog };
}
