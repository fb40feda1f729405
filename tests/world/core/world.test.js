import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { createActor, SimulatedClock } from 'xstate';
import { Session } from '../../../src/common/session.ts';
import { defaultCatalog } from '../../../src/world/core/catalog.ts';
import { Channel } from '../../../src/world/core/channel.ts';
import { Dealer } from '../../../src/world/core/dealer.ts';
import { replayOf, worldGame } from '../../../src/world/core/game.ts';
import { createController, createWorld, worldMachine } from '../../../src/world/core/index.ts';
import { orderNames } from '../../../src/world/core/orders.ts';
import { loadSave, saveOf } from '../../../src/world/core/save.ts';
import { statusOf } from '../../../src/world/core/status.ts';
import { isCi } from '../../support/ci.js';
import { anySeed, forAll } from '../../support/properties.js';
import { nameOf, transitionsOf } from '../../support/transitions.js';
import { play, players, playSeeds } from '../players.js';

const version1 = JSON.parse(readFileSync(new URL('../fixtures/save-v1.json', import.meta.url)));
const digest = (data) =>
  createHash('sha256').update(JSON.stringify(data)).digest('hex').slice(0, 12);

/** A session on a saved position, or on a new world of a plan. */
function simulate(start, dealer = new Dealer()) {
  const session = new Session(worldGame, new SimulatedClock(), { onOutsideEvent() {} });
  const position = start.world ? dealer.resume(start) : dealer.deal(start);
  session.start(position, replayOf(position));
  return session;
}

test('a seed deals the same world, and the same orders bring the same end, for good', () => {
  assert.deepEqual(
    [{ seed: 2018 }, { seed: -1, size: 8 }, { seed: 7, size: 128 }].map((plan) =>
      digest(createWorld(plan)),
    ),
    ['00d204ee3aea', '5e51bb2e675d', 'ff7dd0ea884d'],
  );
  const { state, turn, orders, stock } = play(players.sensible, 2018);
  assert.deepEqual(
    [state, turn, orders, ...stock.map(({ amount }) => amount)],
    ['won', 35, 60, 24, 0, 0],
  );
});

test('every map has each land in regions, and a settlement on open ground', () => {
  forAll(
    [anySeed, fc.integer({ min: 8, max: 40 })],
    (seed, size) => {
      const { squares } = createWorld({ seed, size });
      const lands = new Set(squares.map(({ land }) => land));
      assert.deepEqual([...lands].sort(), ['forest', 'grass', 'mountain', 'water']);
      // Scattered at random, about a third of neighbours would match.
      const alike = squares.filter(({ land }, index) => land === squares[index + size]?.land);
      assert.ok(alike.length / (squares.length - size) > 0.5);
      const settled = squares.filter(({ human, construction }) => human || construction);
      assert.deepEqual(
        settled.map(({ land }) => land),
        Array(6).fill('grass'),
      );
    },
    40,
  );
});

test('a sensible player wins most worlds, and a random or idle one hardly any', () => {
  const seeds = isCi ? 20 : 5;
  const wins = (name, ordersATurn) =>
    playSeeds(players[name], seeds, ordersATurn).filter(({ state }) => state === 'won').length;
  // An eager player, who leaves nobody without an order, must not be worse off for it.
  for (const ordersATurn of [3, Infinity]) {
    assert.ok(wins('sensible', ordersATurn) >= 0.8 * seeds);
    assert.ok(wins('random', ordersATurn) <= Math.ceil(0.1 * seeds));
  }
  assert.equal(wins('idle'), 0);
});

test('random play announces exactly what changed, and goes on the same from any save', () => {
  const act = fc.record({
    type: fc.constant('act'),
    name: fc.constantFrom(...orderNames(defaultCatalog)),
    index: fc.nat(63),
  });
  const event = fc.oneof({ arbitrary: act, weight: 8 }, fc.constant({ type: 'step' }));
  let obeyed = 0;
  forAll(
    [anySeed, fc.array(event, { maxLength: 60, size: 'max' })],
    (seed, events) => {
      const simulation = simulate({ seed, size: 8 });
      const heard = [];
      const channel = new Channel();
      const announce = () => channel.announceChanges(simulation.takeChanges(), defaultCatalog);
      announce();
      channel.subscribe(({ row, column }) => heard.push(row * 8 + column));
      for (const each of events) {
        const before = simulation.view.world;
        const untouched = JSON.stringify(before);
        const twin = simulate(loadSave(JSON.parse(JSON.stringify(saveOf(simulation.view)))));
        const isDone = simulation.send(each);
        announce();
        const { world, state } = simulation.view;
        obeyed += isDone && each.type === 'act';
        assert.deepEqual(
          [twin.send(each), twin.view.state, twin.view.world],
          [isDone, state, world],
        );
        assert.equal(JSON.stringify(before), untouched);
        assert.ok(Object.values(world.stock).every((amount) => amount >= 0));
        const differing = world.squares.flatMap((square, index) =>
          JSON.stringify(square) === JSON.stringify(before.squares[index]) ? [] : index,
        );
        assert.deepEqual(
          heard.splice(0).sort((a, b) => a - b),
          differing,
        );
      }
    },
    30,
  );
  assert.ok(obeyed > 50, `Only ${obeyed} orders were obeyed.`);
});

test('the chart takes every transition, and its clock brings turns only while it runs', () => {
  const taken = new Set();
  const withGoal = (goal) => ({
    ...defaultCatalog,
    evolution: { ...defaultCatalog.evolution, goal },
  });
  const ending = (...events) => {
    const clock = new SimulatedClock();
    const inspect = ({ _transitions = [] }) => _transitions.map((each) => taken.add(nameOf(each)));
    const input = { world: createWorld({ seed: 2018 }), catalog: defaultCatalog };
    const actor = createActor(worldMachine, { input, clock, inspect }).start();
    for (const event of events) {
      if (typeof event === 'number') clock.increment(event);
      else actor.send(event.type ? event : { type: event });
    }
    const { value, context } = actor.getSnapshot();
    return [value.playing ?? value, context.world.turn];
  };
  const fell = (index) => ({ type: 'act', name: 'fell', index });
  const learn = (goal) => ({ type: 'learn', catalog: withGoal(goal) });
  assert.deepEqual(ending('pause', fell(0)), ['idle', 0]);
  assert.deepEqual(ending('run', 2999, fell(99), 1, 3000, 'pause', 9000), ['paused', 2]);
  assert.deepEqual(ending(fell(99), 'run', 2000, 'step', 2000), ['running', 1]);
  assert.deepEqual(ending(...Array(20).fill('step')), ['lost', 13]);
  assert.deepEqual(ending('step', learn({ humans: 9, turns: 2 }), 'step', 'step'), ['lost', 2]);
  assert.deepEqual(ending('step', learn({ humans: 4, turns: 1 })), ['won', 1]);
  assert.deepEqual([...taken].sort(), transitionsOf(worldMachine.root).sort());
});

test('the controller gives names and facts, as copies', () => {
  const world = createController({ seed: 2018 });
  const [hut, forest] = [
    { row: 7, column: 5 },
    { row: 6, column: 3 },
  ];
  assert.deepEqual(
    [world.actions(forest), world.constructions(forest)],
    [['fell', 'build', 'move'], ['sawmill']],
  );
  assert.deepEqual(world.facts('square', forest), [
    { name: 'land', kind: 'string', value: 'forest' },
    { name: 'growth', kind: 'percentage', value: 100 },
    { name: 'walkable', kind: 'boolean', value: true },
  ]);
  const values = (subject, cell) => world.facts(subject, cell).map(({ value }) => value);
  assert.deepEqual(
    [values('construction', hut), values('human', hut)],
    [['hut', 'Beds for 2.', false], []],
  );
  assert.deepEqual(values('human', { row: 6, column: 5 }), ['Fern', 100, '5', true]);
  world.terms(forest).find(({ name }) => name === 'sawmill').cost.wood = 0;
  world.status().goal.humans = 1;
  world.act('sawmill', forest);
  assert.deepEqual([world.status().state, world.status().stock[1].amount], ['paused', 2]);
  assert.deepEqual(world.pictures(forest), ['forest', 'sawmill']);
  assert.throws(() => world.act('constructor', forest), /no action or construction "constructor"/);
  assert.throws(() => world.facts('square', { row: 16, column: 0 }), RangeError);
});

test('the advice follows the settlement from its founding to its starving', () => {
  const world = createController({ seed: 2018 });
  const advice = [];
  do advice.push(world.status().advice);
  while (!world.status().isUrgent && world.step());
  const { opening, hungry, starving } = defaultCatalog.evolution.advice;
  assert.deepEqual([...new Set(advice)], [opening, hungry, starving]);
  assert.ok(world.humans().some((cell) => world.pictures(cell).includes('hunger')));
  assert.equal(world.step() && world.status().population, 4);
});

/** The name of the advice in turn 1, for four humans in four beds. */
function concernWith({ food, fields = 0, jetties = 0, catalog = defaultCatalog }) {
  const world = createWorld({ seed: 2018 });
  const extras = [
    ...Array(fields).fill({ land: 'field', construction: null }),
    ...Array(jetties).fill({ land: 'water', construction: 'jetty' }),
  ];
  const squares = world.squares.map((square, index) => ({ ...square, ...extras[index] }));
  const { view } = simulate({
    state: 'paused',
    world: { ...world, turn: 1, stock: { food }, squares },
    catalog,
  });
  const { advice } = statusOf(view);
  return Object.entries(catalog.evolution.advice).find(([, text]) => text === advice)[0];
}

test('the advice is about food until enough is on its way, and only then about beds', () => {
  const manna = structuredClone(defaultCatalog);
  manna.evolution.rules.push({ when: { human: true }, yield: { food: 1 } });
  for (const [settlement, concern] of [
    [{ food: 35 }, 'hungry'],
    [{ food: 9 }, 'hungry'],
    [{ food: 15, fields: 1 }, 'hungry'],
    [{ food: 7, fields: 4 }, 'hungry'],
    [{ food: 15, fields: 3 }, 'crowded'],
    [{ food: 15, jetties: 2 }, 'crowded'],
    [{ food: 15, catalog: manna }, 'crowded'],
    [{ food: 200 }, 'crowded'],
  ]) {
    assert.equal(concernWith(settlement), concern, JSON.stringify(settlement).slice(0, 40));
  }
});

test("a save keeps the last turn's news, births and gains", () => {
  const save = JSON.parse(readFileSync(new URL('../fixtures/save-v1-news.json', import.meta.url)));
  const { view } = simulate(loadSave(save));
  const { news, toll, stock } = statusOf(view);
  assert.deepEqual(
    [news, toll.births, stock[0].gain],
    [['A ripe field was left too long, and ran wild.'], 1, -9],
  );
  assert.deepEqual(saveOf(view), save);
});

test('a game that has ended stays so under any catalogs', () => {
  const { evolution } = defaultCatalog;
  const catalog = { ...defaultCatalog, evolution: { ...evolution, goal: { humans: 9, turns: 1 } } };
  const dealer = new Dealer();
  dealer.useCatalog(defaultCatalog);
  const world = { ...createWorld({ seed: 1 }), turn: 1 };
  assert.equal(simulate({ state: 'lost', world, catalog }, dealer).view.state, 'lost');
});

test('a version 1 save opens whole', () => {
  const { view: live } = simulate(loadSave(version1));
  assert.deepEqual(saveOf(live), version1);
  assert.deepEqual([live.state, live.world.turn, live.world.stock.clay], ['paused', 3, 1]);
  assert.ok(live.world.squares.some(({ construction }) => construction === 'kiln'));
});

test('a damaged save is refused by the name of its field', () => {
  const [human] = version1.humans;
  const faults = {
    size: [7, null],
    seed: [0.5],
    turn: [-1],
    state: ['idle', 'over'],
    born: ['4'],
    stock: [null, { food: -1 }, { constructor: 1 }],
    landNames: [['toString']],
    lands: [version1.lands.slice(1), version1.lands.map(() => 9)],
    levels: [version1.levels.map(() => 101), Array(version1.levels.length)],
    constructions: [[[64, 'hut']], [null]],
    humans: [[human, human], [[0, null]], [[0, { ...human[1], health: 0 }]]],
    report: [1, { births: 1 }, { births: 0, starved: 0, aged: 0, missed: 0, gains: { food: '1' } }],
    news: ['text', [1], Array(301).fill('news')],
    catalog: [undefined, { actions: 1 }],
  };
  for (const [field, values] of Object.entries(faults)) {
    for (const value of values) {
      assert.throws(() => loadSave({ ...version1, [field]: value }), new RegExp(`"${field}"`));
    }
  }
  assert.throws(() => loadSave({ ...version1, version: 2 }), { code: 'save-newer' });
});
