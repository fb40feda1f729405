import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { createActor } from 'xstate';
import {
  cellsOf,
  isFleet,
  randomFleet,
  withShipTurned,
} from '../../../src/battleship/core/fleet.ts';
import {
  battleshipMachine,
  newDuel,
  obey,
  seated,
  sightOf,
} from '../../../src/battleship/core/index.ts';
import { loadSolo, Solo } from '../../../src/battleship/core/solo.ts';
import { seededRandom } from '../../../src/common/random.ts';
import { anySeed, forAll } from '../../support/properties.js';
import { nameOf, transitionsOf } from '../../support/transitions.js';
import { averageShots } from '../average-shots.js';

const anySize = fc.constantFrom(8, 10);
const version1 = JSON.parse(readFileSync(new URL('../fixtures/save-v1.json', import.meta.url)));

test('random and turned fleets have 17 cells on the board', () => {
  forAll([anySeed, anySize, fc.nat(4)], (seed, size, kind) => {
    const fleet = withShipTurned(randomFleet(size, seededRandom(seed)), kind, size);
    const cells = fleet.flatMap((ship, index) => cellsOf(ship, index, size));
    assert.equal(new Set(cells.filter((cell) => cell < size * size)).size, 17);
  });
  const touching = [0, 1, 2, 3, 4].map((row) => ({ row, column: 3, isDown: false }));
  assert.deepEqual(
    [isFleet(touching, 8), isFleet(touching.with(0, { row: 0, column: 4, isDown: false }), 8)],
    [true, false],
  );
});

test('turns alternate from the guest, and a sight never depends on where unhit ships lie', () => {
  forAll(
    [anySeed, anySize],
    (seed, size) => {
      const random = seededRandom(seed);
      let duel = seated(seated(newDuel(size), 'host', random), 'guest', random);
      for (const seat of [0, 1])
        duel = obey(duel, seat, { type: 'ready', fleet: duel.sides[seat].fleet }, random);
      const moved = {
        ...duel,
        sides: duel.sides.with(0, { ...duel.sides[0], fleet: randomFleet(size, random) }),
      };
      assert.deepEqual(sightOf(moved, 1), sightOf(duel, 1));
      for (let turn = 0; !duel.result; turn++) {
        const [seat, cell] = [1 - (turn % 2), turn >> 1];
        assert.throws(
          () => obey(duel, 1 - seat, { type: 'fire', cell: size * size - 1 }, random),
          /not your turn/,
        );
        duel = obey(duel, seat, { type: 'fire', cell }, random);
        const { sunk, hits, state } = sightOf(duel, seat);
        assert.ok(
          sunk.every(
            (ship, kind) => !ship || cellsOf(ship, kind, size).every((at) => hits.includes(at)),
          ),
        );
        assert.equal(state === 'won', hits.length === 17);
        if (cell === size * size - 2) break;
      }
    },
    20,
  );
});

test('each level is stronger than the last', () => {
  const [easy, medium, hard] = ['easy', 'medium', 'hard'].map((level) => averageShots(level, 150));
  assert.ok(
    easy > 90 && medium < 75 && hard < 47 && medium > hard + 10,
    `${easy} ${medium} ${hard}`,
  );
});

test("a player's chart follows the judge through every transition", () => {
  const taken = new Set();
  const inspect = ({ _transitions = [] }) =>
    _transitions.map((transition) => taken.add(nameOf(transition)));
  const actor = createActor(battleshipMachine, { inspect }).start();
  const base = new Solo(8, 1, 'easy').sight;
  const judge = (state, ending = null) => ({ type: 'sight', sight: { ...base, state, ending } });
  const order = (type) => ({ type, fleet: base.fleet, cell: 0 });
  const steps = [
    [judge('placing'), 'placing'],
    [order('arrange'), 'placing'],
    [order('ready'), 'waiting'],
    [order('answered'), 'placing'],
    [judge('aiming'), 'aiming'],
    [order('fire'), 'waiting'],
    [order('answered'), 'aiming'],
    [judge('waiting'), 'waiting'],
    [order('resign'), 'waiting'],
    [judge('lost', 'resigned'), 'lost'],
    [order('rematch'), 'lost'],
    [judge('aiming'), 'aiming'],
    [judge('won', 'sunk'), 'won'],
    [order('rematch'), 'won'],
    [judge('lost', 'time'), 'lost'],
    [judge('won', 'time'), 'won'],
    [judge('placing'), 'placing'],
    [order('leave'), 'lobby'],
  ];
  for (const [event, state] of steps) {
    actor.send(event);
    const { value } = actor.getSnapshot();
    assert.equal(value.playing ?? value, state);
  }
  assert.deepEqual([...taken].sort(), transitionsOf(battleshipMachine.root).sort());
});

test("a version 1 save opens whole, with the computer's same answers", () => {
  const solo = loadSolo(version1);
  assert.deepEqual(
    [solo.save(), solo.sight.incoming, solo.sight.hits],
    [version1, [27, 36, 35, 37, 34, 38, 39, 41, 33, 42], [12, 36]],
  );
  for (const [field, value] of [
    ['size', 9],
    ['level', 'x'],
    ['seed', 0.5],
    ['fleet', []],
    ['shots', [64]],
    ['state', 'won'],
  ]) {
    assert.throws(() => loadSolo({ ...version1, [field]: value }), {
      message: new RegExp(`"${field}"`),
    });
  }
});
