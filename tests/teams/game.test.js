import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { checkDeck } from '../../src/deck/deck.ts';
import {
  isOver,
  newGame,
  pairsToGoOver,
  pointsIn,
  solutionIn,
  takenBack,
  turnIn,
  withMove,
} from '../../src/teams/core/game.ts';
import { loadSave, saveOf } from '../../src/teams/core/save.ts';
import { numbered } from '../lesson/pupils.js';
import { anySeed, forAll } from '../support/properties.js';

const deck = checkDeck({ pairs: numbered(8) });
const setup = { names: ['', ''], activities: ['choose'], turns: 4, seed: 1 };
const marked = (game, isRight) =>
  withMove(withMove(game, { type: 'reveal' }), { type: 'mark', isRight });
const played = (game, step) => withMove(game, { type: 'play', step });

test('every team gets as many turns and the points for its own answers, spoken or picked', () => {
  const setups = fc.record({
    names: fc.array(fc.constant(''), { minLength: 2, maxLength: 6 }),
    activities: fc
      .subarray(['meet', 'match', 'choose', 'type'])
      .filter((names) => names.some((name) => name !== 'meet')),
    turns: fc.integer({ min: 1, max: 4 }),
    seed: anySeed,
  });
  const answers = fc.array(fc.tuple(fc.boolean(), fc.boolean()), { minLength: 1 });
  forAll([fc.integer({ min: 1, max: 15 }), setups, answers], (size, given, ways) => {
    const own = checkDeck({ pairs: numbered(size) });
    const [turns, points] = [given.names.map(() => 0), given.names.map(() => 0)];
    let game = newGame(own, given);
    while (!isOver(game)) {
      const solution = solutionIn(game);
      if (!solution) {
        game = played(game, { type: 'next' });
        continue;
      }
      const [isRight, isSpoken] = ways[game.turns.length % ways.length];
      const team = turnIn(game) % turns.length;
      turns[team]++;
      points[team] += Number(isRight);
      game = isSpoken || !isRight ? marked(game, isRight) : played(game, solution.right[0]);
    }
    const asking = given.activities.filter((name) => name !== 'meet').length;
    assert.deepEqual(new Set(turns), new Set([asking * given.turns]));
    assert.deepEqual(pointsIn(game), points);
    const saved = JSON.parse(JSON.stringify(saveOf(own, given, game)));
    assert.deepEqual(loadSave(saved, own).game.turns, game.turns);
  });
});

test('no pair is asked twice before every pair has been asked', () => {
  let game = newGame(deck, setup);
  while (!isOver(game)) game = marked(game, true);
  assert.equal(new Set(game.turns.map(({ pair }) => pair)).size, 8);
});

test('a slip is taken back to the revealed answer, and can be marked again', () => {
  const start = newGame(deck, setup);
  const slip = marked(start, false);
  assert.deepEqual(pairsToGoOver(slip), [solutionIn(start).pair]);
  const mended = withMove(takenBack(slip), { type: 'mark', isRight: true });
  assert.deepEqual([pointsIn(mended), pairsToGoOver(mended)], [[1, 0], []]);
});

test('in a game that is ended early, a turn that the others have not had does not count', () => {
  const game = [true, true, true].reduce(marked, newGame(deck, setup));
  assert.deepEqual([game, withMove(game, { type: 'end' })].map(pointsIn), [
    [2, 1],
    [1, 1],
  ]);
});

test('a save of version 1 opens in mid-game, and for an edited deck keeps only the teams', () => {
  const save = JSON.parse(readFileSync(new URL('fixtures/save-v1.json', import.meta.url)));
  const { game } = loadSave(save, deck);
  assert.deepEqual([pointsIn(game), game.isRevealed], [[2, 0], true]);
  assert.deepEqual(loadSave(save, checkDeck({ pairs: numbered(9) })), {
    setup: save.setup,
    game: null,
  });
  assert.throws(() => loadSave({ ...save, version: 2 }, deck), /newer/);
});
