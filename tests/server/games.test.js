import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { checkDeal, dealBoard } from '../../src/match/core/index.ts';
import {
  beReady,
  bookRoom,
  fireNext,
  noRateLimits,
  playOut,
  scratchDatabase,
  seatAll,
  serve,
  sit,
} from './harness.js';

test('a whole game shows no unsunk ship, scores once, and leaves no token in the logs or on disk', async (t) => {
  const database = scratchDatabase();
  const server = await serve(t, { database });
  const seats = await bookRoom(server, ['Ada', 'ليلى']);
  const [host, guest] = await seatAll(server, seats);
  await host.until(() => host.sight.opponent === 'ليلى');
  await beReady(guest);
  await beReady(host);
  assert.equal((await fireNext(host)).code, 'not-allowed');
  await Promise.all([playOut(host), playOut(guest)]);
  const allowed =
    'ending fleet hasBegun hits incoming msLeft name opponent rematch round shots size state sunk';
  for (const { sight } of guest.received.filter(({ type }) => type !== 'beat')) {
    assert.equal(Object.keys(sight).sort().join(' '), allowed);
    assert.deepEqual(sight.fleet, guest.sight.fleet);
    const wreckCells = sight.sunk.reduce(
      (sum, ship, kind) => sum + (ship ? [5, 4, 3, 3, 2][kind] : 0),
      0,
    );
    assert.ok(
      wreckCells <= sight.hits.length && sight.hits.every((cell) => sight.shots.includes(cell)),
    );
  }
  await guest.order({ type: 'resign' });
  const [winner, loser] = host.sight.state === 'won' ? ['Ada', 'ليلى'] : ['ليلى', 'Ada'];
  assert.deepEqual((await server.call('api/scores')).scores, [
    { name: winner, wins: 1, losses: 0 },
    { name: loser, wins: 0, losses: 1 },
  ]);
  assert.deepEqual(await server.kill('SIGTERM'), [0, null]);
  const kept = server.logs.join() + readFileSync(database, 'latin1');
  assert.ok(seats.every(({ token }) => !kept.includes(token)));
});

test('an order that is sent again applies once, and never in the rematch', async (t) => {
  const server = await serve(t);
  const [host, guest] = await seatAll(server, await bookRoom(server, ['a', 'b']));
  await Promise.all([beReady(host), beReady(guest)]);
  await guest.order({ type: 'fire', cell: 9 });
  await host.order({ type: 'fire', cell: 9 });
  assert.deepEqual((await guest.order({ type: 'fire', cell: 9 })).sight.shots, [9]);
  for (const [client, type] of [
    [guest, 'resign'],
    [guest, 'rematch'],
    [host, 'rematch'],
  ])
    await client.order({ type });
  const { sight } = await guest.order({ type: 'resign', round: 1 });
  assert.deepEqual([sight.round, sight.state], [2, 'placing']);
});

test('a name belongs to its token', async (t) => {
  const server = await serve(t);
  const [ada, bea] = await bookRoom(server, ['Ada', 'Bea']);
  for (const name of ['Ada', ' ADA ', 'Ａ\u200bda']) {
    assert.equal((await server.call('api/players', { name, token: bea.token })).code, 'name-taken');
  }
  assert.equal((await server.call('api/players', { name: 'ada', token: ada.token })).name, 'Ada');
  for (const name of ['', 'x'.repeat(25)]) {
    assert.equal((await server.call('api/players', { name })).code, 'invalid-name');
  }
});

test('a room belongs to its players', async (t) => {
  const server = await serve(t);
  const [ada, bea, cal] = await bookRoom(server, ['Ada', 'Bea', 'Cal']);
  await sit(server, bea);
  const refused = [
    [cal, 'room-full'],
    [{ ...cal, token: 'guess' }, 'bad-token'],
    [{ ...cal, room: 'gone' }, 'no-room'],
    [{ ...ada, game: 'race' }, 'no-room'],
  ];
  for (const [seat, code] of refused) assert.equal((await sit(server, seat)).last.code, code);
});

test('the score table comes in pages', async (t) => {
  const server = await serve(t);
  for (let game = 0; game < 6; game++) {
    const [host] = await seatAll(
      server,
      await bookRoom(server, [`loser ${game}`, `winner ${game}`]),
    );
    await host.order({ type: 'resign' });
  }
  const { scores, pages } = await server.call('api/scores?page=2');
  assert.deepEqual([pages, scores.map(({ name }) => name)], [2, ['loser 4', 'loser 5']]);
  assert.equal((await server.call('api/scores?page=x')).httpStatus, 400);
});

test('a race takes eight, hides its seed until the start, and judges each pick', async (t) => {
  const server = await serve(t, { flags: [...noRateLimits, '--limit=fastestPairMs=1'] });
  const seats = await bookRoom(server, [...'abcdefghi'], { game: 'race' });
  const first = await sit(server, seats[0]);
  assert.equal((await first.order({ type: 'start' })).code, 'not-allowed');
  const others = await seatAll(server, seats.slice(1));
  assert.equal(others.at(-1).last.code, 'room-full');
  assert.equal((await first.order({ type: 'start' })).sight.seed, null);
  assert.equal(
    (await first.order({ type: 'attempt', number: 0, first: 0, second: 1 })).code,
    'not-allowed',
  );
  await first.until(() => first.sight.phase === 'racing');
  const { cards } = dealBoard(checkDeal({ seed: first.sight.seed }));
  const order = [...cards.keys()].sort((a, b) => cards[a].face - cards[b].face);
  const attempt = (number, a, b) =>
    first.order({ type: 'attempt', number, first: order[a], second: order[b] });
  await attempt(0, 0, 35);
  await attempt(1, 0, 1);
  assert.deepEqual(
    [(await attempt(1, 0, 1)).sight.racers[0].pairs, (await attempt(2, 0, 1)).code],
    [1, 'not-allowed'],
  );
  for (let pair = 1; pair < 18; pair++) await attempt(pair + 1, 2 * pair, 2 * pair + 1);
  await others[0].until(() => others[0].sight.winner === 0);
  const { scores } = await server.call('api/scores');
  assert.deepEqual(
    scores.map(({ wins, losses }) => `${wins}${losses}`).join(' '),
    '10 01 01 01 01 01 01 01',
  );
});

test('leaving frees a place in a race', async (t) => {
  const server = await serve(t);
  const [ada, bea] = await seatAll(
    server,
    await bookRoom(server, ['Ada', 'Bea'], { game: 'race' }),
  );
  ada.send({ id: 0, type: 'leave' });
  await bea.until(() => bea.sight.racers.length === 1);
  assert.deepEqual([bea.sight.seat, bea.sight.racers[0].name, await ada.closed], [0, 'Bea', 1008]);
});

test('a look at a Battleship room shows a player her sight, and does not bring her back', async (t) => {
  const server = await serve(t);
  const seats = await bookRoom(server, ['Ada', 'Bea']);
  const [host, guest] = await seatAll(server, seats);
  const { sight } = await guest.order({ type: 'leave' });
  assert.deepEqual(await server.call('api/sight', seats[1]), { httpStatus: 200, ...sight });
  assert.equal((await host.order({ type: 'resign' })).sight.opponentLeft, true);
});

test('a look is refused without a seat in a Battleship room', async (t) => {
  const server = await serve(t);
  const [host, stranger] = await bookRoom(server, ['Ada', 'Bea']);
  const [racer] = await bookRoom(server, ['Cy'], { game: 'race' });
  const codes = [];
  for (const seat of [stranger, racer, { ...host, room: 'none' }, { ...host, token: 'none' }, {}])
    codes.push((await server.call('api/sight', seat)).code);
  assert.deepEqual(codes, ['no-room', 'no-room', 'no-room', 'bad-token', 'bad-message']);
});

test('every leave takes back an offer of a rematch, not only the first', async (t) => {
  const server = await serve(t);
  const [host, guest] = await seatAll(server, await bookRoom(server, ['a', 'b']));
  for (const type of ['resign', 'leave', 'rematch', 'leave']) await guest.order({ type });
  const { sight } = await host.order({ type: 'rematch' });
  assert.deepEqual([sight.round, sight.rematch], [1, 'asked']);
});

test('a player is told when the opponent leaves, and when they come back', async (t) => {
  const server = await serve(t);
  const seats = await bookRoom(server, ['Ada', 'Bea']);
  const [host, guest] = await seatAll(server, seats);
  await guest.order({ type: 'leave' });
  await host.until(() => host.sight.opponentLeft);
  assert.equal(guest.sight.opponentLeft, undefined);
  await sit(server, seats[1]);
  await host.until(() => !host.sight.opponentLeft);
});
