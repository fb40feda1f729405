import assert from 'node:assert/strict';
import { test } from 'node:test';
import { obeyInRace, outcomesOf, raceAt, withEntrant } from '../../src/match/core/board-race.ts';
import { checkDeal, dealBoard } from '../../src/match/core/index.ts';
import { newRace, withPresence } from '../../src/race/race.ts';
import { beReady, bookRoom, fireNext, pollUntil, seatAll, serve, sit } from './harness.js';

const TURN_MS = 1500;
const flags = [`--limit=turnMs=${TURN_MS}`];
const passTurn = (from = Date.now()) => pollUntil(() => Date.now() > from + TURN_MS);

async function begin(server) {
  const seats = await bookRoom(server, ['Ada', 'Bea']);
  const [host, guest] = await seatAll(server, seats);
  await Promise.all([beReady(host), beReady(guest)]);
  await fireNext(guest);
  await fireNext(host);
  return { seats, host, guest };
}

test('a player who goes in mid-game is shown as away, and loses on time', async (t) => {
  const { host, guest } = await begin(await serve(t, { flags }));
  guest.socket.close();
  await host.until(() => host.sight.ending);
  const { state, ending, opponentAway } = host.sight;
  assert.deepEqual([state, ending, opponentAway], ['won', 'time', true]);
});

test('no clock runs for a player who never began, until they come back', async (t) => {
  const server = await serve(t, { flags });
  const seats = await bookRoom(server, ['Ada', 'Bea']);
  const [host, guest] = await seatAll(server, seats);
  assert.equal((await beReady(host)).sight.msLeft, null);
  host.socket.close();
  await guest.until(() => guest.sight.opponentAway);
  await beReady(guest);
  assert.equal((await fireNext(guest)).sight.msLeft, null);
  assert.ok((await sit(server, seats[0])).sight.msLeft > 0);
  await guest.until(() => !guest.sight.opponentAway);
});

test('a turn that ran out while the server was dead is given again', async (t) => {
  const server = await serve(t, { flags });
  const { seats } = await begin(server);
  await server.kill();
  await passTurn();
  const guest = await sit(await server.restart(), seats[1]);
  assert.deepEqual([guest.sight.state, guest.sight.msLeft > 0], ['aiming', true]);
});

test('a turn that ran out while the machine slept is given again', {
  skip: process.platform === 'win32',
}, async (t) => {
  const server = await serve(t, { flags });
  const { guest } = await begin(server);
  server.signal('SIGSTOP');
  await passTurn();
  server.signal('SIGCONT');
  assert.deepEqual((await fireNext(guest)).sight.shots, [0, 1]);
});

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
