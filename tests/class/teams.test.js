import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { placedIn, pupilSightOf, teacherSightOf } from '../../src/class/core/sights.ts';
import { rankedLinesOf } from '../../src/class/elements/lines.ts';
import { classMessages } from '../../src/class/elements/messages.ts';
import { range } from '../../src/common/numbers.ts';
import { inTeams, teamsOf } from '../../src/race/teams.ts';
import { anySeed, forAll } from '../support/properties.js';
import { deckOf } from './player.js';
import { finished, joined, lobby, opened, ordered } from './room.js';

const member = (team, score, rest) => ({
  team,
  score,
  pairs: score ? 1 : 0,
  misses: 0,
  finishedMs: null,
  ...rest,
});

test('teams made at random differ in size by one at most', () => {
  forAll([fc.nat(60), fc.integer({ min: 2, max: 6 }), anySeed], (size, count, seed) => {
    const pupils = inTeams(
      range(size).map(() => member()),
      count,
      seed,
    );
    const sizes = teamsOf(pupils, count).map(({ members }) => members.length);
    assert.ok(Math.max(...sizes) - Math.min(...sizes) <= 1);
    assert.equal(
      sizes.reduce((a, b) => a + b),
      size,
    );
  });
});

test('a team twice the size with the same scores has the same result', () => {
  forAll([fc.array(fc.nat(100), { minLength: 1 })], (scores) => {
    const pupils = [1, 2, 2].flatMap((team) => scores.map((score) => member(team, score)));
    const [small, large] = teamsOf(pupils, 2).map(({ id, members, ...figures }) => figures);
    assert.deepEqual(large, small);
  });
});

test('sitting out costs the team, and being absent does not', () => {
  const pupils = [member(1, 80), member(1, 0), member(2, 80), member(2, 0, { isAway: true })];
  assert.deepEqual(
    teamsOf(pupils, 2).map(({ score }) => score),
    [40, 80],
  );
});

test('the teacher moves a pupil by hand, and a latecomer joins the smallest team', () => {
  const room = [1, 2].reduce(
    (each, pupil) => ordered(each, { type: 'team', pupil, team: 1 }),
    ordered(lobby(deckOf(2)), { type: 'teams', count: 2 }),
  );
  assert.deepEqual(
    joined(room, 'Cem').racers.map(({ team }) => team),
    [1, 1, 2],
  );
  assert.throws(() => ordered(room, { type: 'team', pupil: 1, team: 3 }), { code: 'bad-message' });
});

test('of two teams only the winner is given a place, which is its pupils’ too', () => {
  const racing = opened(ordered(lobby(deckOf(2)), { type: 'teams', count: 2 }));
  const over = finished(finished(racing, 1), 0, { now: 2000 });
  assert.deepEqual(
    placedIn(teacherSightOf(over, 0)).map(({ members, place }) => [members[0].name, place]),
    [
      ['Bea', 1],
      ['Ada', undefined],
    ],
  );
  assert.deepEqual(
    [0, 1].map((seat) => pupilSightOf(over, seat, 0).place),
    [null, 1],
  );
});

test('the second of two teams shows its score with no place, and the lower of four show none', () => {
  const linesOf = (teams, second = 89) => {
    const pupils = range(teams).map((at) => member(at + 1, [90, second, 0, 0][at]));
    const sight = { phase: 'over', pupils, teams, settings: {} };
    const messages = { ...classMessages, percent: '{score}%' };
    return rankedLinesOf(sight, messages).map(({ place = '-', score }) => `${place} ${score}`);
  };
  assert.deepEqual(linesOf(2), ['1 90%', '- 89%']);
  assert.deepEqual(linesOf(2, 0), ['1 90%', '- 0%']);
  assert.deepEqual(linesOf(4), ['1 90%', '2 89%', '- ', '- ']);
});
