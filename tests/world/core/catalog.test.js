import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { defaultCatalog } from '../../../src/world/core/catalog.ts';
import { checkCatalog, createController } from '../../../src/world/core/index.ts';
import { forAll } from '../../support/properties.js';
import { withClay } from '../clay.js';

function changed(path, value) {
  const catalog = structuredClone(defaultCatalog);
  const keys = path.split('.');
  const last = keys.pop();
  keys.reduce((part, key) => part[key], catalog)[last] = value;
  return catalog;
}

function pathsIn(data) {
  if (typeof data !== 'object') return [];
  return Object.entries(data).flatMap(([key, value]) => [
    key,
    ...pathsIn(value).map((rest) => `${key}.${rest}`),
  ]);
}

test('the built-in catalogs pass their own check, as objects and as a saved file', () => {
  assert.deepEqual(checkCatalog(defaultCatalog), defaultCatalog);
  const file = `\uFEFF${JSON.stringify(defaultCatalog, null, '\t').replaceAll('\n', '\r\n')}\r\n`;
  assert.deepEqual(checkCatalog(file), defaultCatalog);
  assert.deepEqual(checkCatalog({ actions: {} }), { ...defaultCatalog, actions: {} });
});

test('no land, resource, construction or action is named in the code', () => {
  const { actions, constructions, resources, evolution } = defaultCatalog;
  const names = [actions, constructions, resources, evolution.lands].flatMap(Object.keys);
  const files = readdirSync('src/world', { recursive: true }).filter((path) =>
    /\.(ts|css)$/.test(path),
  );
  assert.notEqual(files.length, 0);
  for (const file of files) {
    const code = readFileSync(`src/world/${file}`, 'utf8').replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, '');
    assert.doesNotMatch(code, new RegExp(`['"\`.](${names.join('|')})\\b`), file);
  }
});

test('every built-in thing has its own art', () => {
  const art = JSON.parse(readFileSync('src/world/elements/view/art.json'));
  const { constructions, resources, evolution } = defaultCatalog;
  const wanted = [
    ...Object.keys({ ...constructions, ...resources }),
    ...Object.values(evolution.lands).flatMap(({ pictures }) => pictures),
  ];
  assert.deepEqual(
    wanted.filter((name) => !art[name]),
    [],
  );
});

test('a land, a resource, a construction and an action added as data can be played', () => {
  const world = createController({ seed: 2018, catalog: withClay(defaultCatalog) });
  const stock = () =>
    Object.fromEntries(world.status().stock.map(({ name, amount }) => [name, amount]));
  const [marsh, grass] = [
    { row: 7, column: 5 },
    { row: 9, column: 7 },
  ];
  assert.deepEqual([world.pictures(marsh), world.actions(marsh)], [['marsh'], ['dig']]);
  assert.equal(world.act('kiln', grass), false);
  assert.deepEqual(
    [world.act('dig', marsh), world.act('kiln', grass), stock().clay],
    [true, true, 2],
  );
  world.step();
  assert.deepEqual([stock().clay, stock().stone], [1, 2]);
  assert.deepEqual(world.status().news, ['The shore has silted up.']);
});

for (const [path, value, message] of [
  [
    'actions.fell.rules.1.yield.gold',
    1,
    'actions.fell.rules[1].yield.gold: the key must be one of: food, wood, stone',
  ],
  [
    'actions.fell.rules.0.when.land.0',
    'Forest',
    'actions.fell.rules[0].when.land[0] must be one of: grass,',
  ],
  [
    'actions.fell.rules.0.yields',
    {},
    'actions.fell.rules[0].yields: the key must be one of: when,',
  ],
  ['actions.fell.rules', undefined, 'actions.fell must have either rules or builds'],
  ['actions.fell', { raech: 1 }, 'actions.fell.raech: the key must be one of: reach,'],
  ['actions.fell.reach', undefined, 'actions.fell.reach is missing'],
  ['actions.hut', { reach: 1, builds: true }, 'actions.hut has the name of a construction'],
  [
    'constructions.hut.cost.wood',
    '8',
    'constructions.hut.cost.wood must be a whole number from 0 to 10000',
  ],
  ['constructions.hut.help', () => 'code', 'constructions.hut.help must be a text'],
  ['resources.constructor', {}, 'resources.constructor: the key must be a name'],
  ['resources', [], 'resources must be a plain object'],
  ['actions', new Map(), 'actions must be a plain object'],
  ['evolution.rules', Array(101).fill({}), 'evolution.rules has more than 100 entries'],
  ['evolution.lands.water.share', 90, 'evolution.lands has shares that add up to 128'],
  ['evolution.start.land', 'water', 'evolution.start.land must not be a land that blocks'],
  ['evolution.goal.humans', 4, 'evolution.goal.humans must be above start.humans'],
  ['evolution.humans.names', [], 'evolution.humans.names must not be empty'],
  ['rules', [], 'rules: the key must be one of'],
]) {
  test(`a fault at ${path} is refused by its path`, () => {
    assert.throws(
      () => checkCatalog(changed(path, value)),
      (error) => error.code === 'invalid-catalog' && error.message.startsWith(`catalog.${message}`),
    );
  });
}

test('nothing in a catalog is run, and nothing reaches a prototype', () => {
  const never = () => assert.fail('The catalog ran code.');
  const withGetter = {
    resources: Object.defineProperty({}, 'food', { enumerable: true, get: never }),
  };
  assert.throws(() => checkCatalog(withGetter), /catalog.resources.food must be plain data/);
  assert.throws(() => checkCatalog(Promise.resolve({})), /catalog must be a plain object/);
  assert.throws(() => checkCatalog({ toJSON: never }), /catalog.toJSON: the key/);
  assert.throws(
    () => checkCatalog(changed('evolution.start.land', { toString: never })),
    /start.land must/,
  );
  assert.throws(() => checkCatalog('{"__proto__":{"a":1}}'), /catalog.__proto__: the key/);
  const loop = {};
  loop.actions = loop;
  assert.throws(() => checkCatalog(loop), /nested too deeply/);
  assert.throws(() => checkCatalog({ resources: { prototype: 1 } }), /prototype must be a plain/);
  assert.throws(() => checkCatalog('{"actions":'), /catalog is not JSON/);
  assert.throws(() => checkCatalog(' '.repeat(200_001)), /more than 200000 characters/);
});

test('a catalog with any one value changed is refused, or else it plays', () => {
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(undefined, 0, 1, 100, 'water', true),
  );
  let played = 0;
  forAll(
    [fc.constantFrom(...pathsIn(defaultCatalog)), value],
    (path, replacement) => {
      let world;
      try {
        world = createController({ seed: 1, size: 8, catalog: changed(path, replacement) });
      } catch (error) {
        return assert.equal(error.code, 'invalid-catalog', error.stack);
      }
      played++;
      for (const cell of world.humans()) {
        for (const { name } of world.terms(cell)) world.act(name, cell);
        assert.equal(typeof world.pictures(cell)[0], 'string');
        world.step();
      }
      assert.ok(
        world.status().stock.every(({ amount }) => Number.isInteger(amount) && amount >= 0),
      );
    },
    400,
  );
  assert.ok(played > 20);
});
