import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededRandom } from '../../../src/common/random.ts';
import { outlineOf } from '../../../src/deck/outline.ts';
import { appearanceOf } from '../../../src/deck/sides.ts';
import { canPair, pairsLeft } from '../../../src/match/core/board.ts';
import {
  obeyInRace,
  outcomesOf,
  raceAt,
  raceSightOf,
  withEntrant,
  withRematchIfDue,
} from '../../../src/match/core/board-race.ts';
import { checkDeal } from '../../../src/match/core/deal.ts';
import { attempt, begin, hint } from '../../../src/match/core/rules.ts';
import { placeOf, ranked } from '../../../src/race/places.ts';
import { newRace, withoutRacer, withRacer } from '../../../src/race/race.ts';

const at = (race, now) => raceAt(race, { now, upSince: -9000, catchUpMs: 30_000 });

const twins = [
  ['big', 'groß'],
  ['large', 'groß'],
  [{ image: 'https://example.com/dog.png', alt: 'dog' }, 'Hund'],
  ['cat', 'Katze'],
  ['extraordinary', 'außergewöhnlich'],
];
const small = { rows: 2, columns: 2 };

const started = (lobby) =>
  at(obeyInRace(lobby, 0, { type: 'start', heat: lobby.heat ?? 1 }, { now: -3000 }, 0), 0);

/** As the server keeps it, with only an outline of the pairs. */
function racing(settings, names = ['Ada', 'Bea'], seed = 7) {
  const { variant, rows, columns, pairs } = checkDeal({ ...settings, seed });
  const board = { variant, rows, columns, ...(pairs && { pairs: outlineOf(pairs, appearanceOf) }) };
  return started(names.reduce(withEntrant, { ...newRace(seed), board }));
}

function tried(race, seat, [first, second], now, heat = race.heat ?? 1) {
  const number = race.racers[seat].attempts;
  const order = { type: 'attempt', number, first, second, heat };
  return at(obeyInRace(race, seat, order, { now, linkedAt: -9000 }, 0), now);
}

function cleared(race, seat, now) {
  let game = begin(checkDeal({ ...race.board, seed: race.seed }));
  while (pairsLeft(game.board)) {
    const tiles = hint(game).hinted;
    [game, race] = [attempt(game, ...tiles, now), tried(race, seat, tiles, now)];
  }
  return race;
}

const askedAgain = (race, seat, heat) =>
  withRematchIfDue(
    obeyInRace(race, seat, { type: 'rematch', heat: heat ?? race.heat ?? 1 }, { now: 0 }, 0),
    () => 8,
  );

for (const [name, settings] of Object.entries({
  memory: { variant: 'memory', rows: 3, columns: 4 },
  connect: { variant: 'connect', rows: 4, columns: 6 },
  'pairs with twins': { pairs: twins },
  'connect with twins': { variant: 'connect', pairs: twins, columns: 3 },
})) {
  test(`the judge agrees with a player's own game at each random attempt at ${name}`, () => {
    for (let seed = 1; seed <= 5; seed++) {
      const random = seededRandom(seed);
      let [race, game] = [
        racing(settings, undefined, seed),
        begin(checkDeal({ ...settings, seed })),
      ];
      const size = game.board.cards.length;
      for (let now = 1; pairsLeft(game.board); now++) {
        const tiles = [random(size), random(size)];
        if (!canPair(game.board, ...tiles)) {
          assert.throws(() => tried(race, 1, tiles, now), { code: 'not-allowed' });
          continue;
        }
        game = attempt(game, ...tiles, now);
        // Now and then as another process would read it.
        race = tried(now % 7 ? race : structuredClone(race), 1, tiles, now);
        const { pairs, misses, finishedMs } = raceSightOf(race, 1, now).racers[1];
        const found = size / 2 - pairsLeft(game.board);
        assert.deepEqual(
          [pairs, misses, finishedMs],
          [found, game.attempts.length - found, pairsLeft(game.board) ? null : now],
        );
      }
      assert.equal(race.winner, 1);
    }
  });
}

test('finishers are placed by time and the rest by pairs and misses, and those level share a place', () => {
  const row = (name, finishedMs, pairs, misses) => ({ name, finishedMs, pairs, misses });
  const rows = [
    { ...row('bot', 5, 8, 0), isTooFast: true },
    row('sloppy', null, 5, 9),
    row('level', null, 5, 1),
    row('slow', 9000, 8, 0),
    row('behind', null, 4, 0),
    row('alike', null, 5, 1),
    row('quick', 8000, 8, 20),
  ];
  assert.equal(
    ranked(rows)
      .map(({ place, name }) => `${place} ${name}`)
      .join(', '),
    '1 quick, 2 slow, 3 level, 3 alike, 5 sloppy, 6 behind, 7 bot',
  );
  assert.deepEqual(
    rows.map((each) => placeOf(each, rows)),
    [7, 5, 3, 2, 6, 3, 1],
  );
});

test('a rematch waits for whoever is still racing, and then keeps the group and its board', () => {
  const race = cleared(racing(small), 1, 4000);
  assert.throws(() => askedAgain(race, 0, 1), { code: 'not-allowed' });
  const waiting = askedAgain(race, 1, 1);
  assert.deepEqual([waiting.phase, raceSightOf(waiting, 0, 0).isRematchWanted], ['racing', true]);

  const lobby = withRematchIfDue(cleared(waiting, 0, 6000), () => 8);
  const { phase, heat, seed, board, racers, lastResults, isRematchWanted } = raceSightOf(
    lobby,
    0,
    0,
  );
  assert.deepEqual(
    [phase, heat, seed, board.columns, isRematchWanted],
    ['lobby', 2, null, 2, false],
  );
  assert.deepEqual(
    racers.map(({ name, pairs }) => [name, pairs]),
    [
      ['Ada', 0],
      ['Bea', 0],
    ],
  );
  assert.deepEqual(
    lastResults.map(({ place, finishedMs }) => [place, finishedMs]),
    [
      [2, 6000],
      [1, 4000],
    ],
  );
  assert.equal(raceSightOf(started(lobby), 0, 0).seed, 8);
});

test('orders left over from the last heat change nothing in the next', () => {
  const lobby = askedAgain(cleared(cleared(racing(small), 0, 4000), 1, 5000), 0, 1);
  assert.equal(askedAgain(lobby, 1, 1), lobby);
  assert.equal(obeyInRace(lobby, 1, { type: 'start', heat: 1 }, { now: 0 }, 0), lobby);
  const second = started(lobby);
  assert.equal(tried(second, 1, [0, 1], 100, 1), second);
  assert.equal(tried(second, 1, [0, 1], 100, 2).racers[1].attempts, 1);
});

test('a rematch drops one who left, and carries one who is away without giving them a loss', () => {
  const race = withRacer(withoutRacer(racing(small, ['Ada', 'Bea', 'Cal']), 1), 2, {
    isAway: true,
  });
  const lobby = askedAgain(cleared(race, 0, 4000), 0, 1);
  assert.deepEqual(
    lobby.racers.map(({ name }) => name),
    ['Ada', 'Cal'],
  );
  assert.deepEqual(outcomesOf(cleared(started(lobby), 0, 4000)), [true, null]);
});
