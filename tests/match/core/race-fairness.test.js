// Who wins a race with a bot in it, a racer who has gone, or an outage.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { obeyInRace, outcomesOf, raceAt, withEntrant } from '../../../src/match/core/board-race.ts';
import { checkDeal, dealBoard } from '../../../src/match/core/index.ts';
import { newRace, withPresence } from '../../../src/race/race.ts';

const at = (race, now, upSince = -9000) => raceAt(race, { now, upSince, catchUpMs: 30_000 });

function racing(names) {
  const lobby = names.reduce(withEntrant, newRace(7));
  return at(obeyInRace(lobby, 0, { type: 'start', heat: 1 }, { now: -3000 }, 100), 0);
}

function cleared(race, seat, elapsedMs, { now = elapsedMs, linkedAt = -9000 } = {}) {
  const { cards } = dealBoard(checkDeal({ seed: 7 }));
  const tiles = [...cards.keys()].sort((a, b) => cards[a].face - cards[b].face);
  for (let number = 0; number < 18; number++) {
    const [first, second] = tiles.slice(2 * number);
    const order = { type: 'attempt', heat: 1, number, first, second, elapsedMs };
    race = obeyInRace(race, seat, order, { now, linkedAt }, 100);
  }
  return at(race, now, linkedAt);
}

test('a race cleared in 81 ms is no win, and the next to finish has it', () => {
  const race = cleared(racing(['bot', 'Ada']), 0, 81);
  assert.deepEqual([race.winner, race.racers[0].isTooFast], [null, true]);
  assert.deepEqual(outcomesOf(cleared(race, 1, 9000)), [false, true]);
});

test('a racer who went before the start gets no loss', () => {
  const race = racing(['Ada', 'Bea', 'Cal']);
  const racers = race.racers.with(1, { ...race.racers[1], isAway: true });
  assert.deepEqual(outcomesOf(cleared({ ...race, racers }, 0, 9000)), [true, null, false]);
});

test('a race whose end fell in an outage waits for what was played meanwhile', () => {
  const upSince = 900_000;
  const race = at(racing(['Ada', 'Bea']), upSince, upSince);
  const phases = [29_000, 30_000].map((ms) => at(race, upSince + ms, upSince).phase);
  assert.deepEqual(phases, ['racing', 'over']);
});

test('after an outage the faster racer wins, although the slower is back first', () => {
  const back = { now: 40_000, linkedAt: 40_000 };
  const race = cleared(withPresence(racing(['Fast', 'Slow']), 0, true, 5000), 1, 24_300, back);
  assert.equal(outcomesOf(at(race, 69_000, 40_000)), null);
  const both = cleared(race, 0, 13_600, { now: 60_000, linkedAt: 60_000 });
  assert.deepEqual(outcomesOf(both), [true, false]);
  assert.equal(at(race, 70_000, 40_000).winner, 1);
});
