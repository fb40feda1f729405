import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isCi } from '../support/ci.js';
import {
  beReady,
  bookRoom,
  fireNext,
  noRateLimits,
  playOut,
  pollUntil,
  scratchDatabase,
  serve,
  sit,
} from './harness.js';
import { withoutPostgres as skip, startPostgres } from './postgres.js';

// Each size makes enough moves in all for as many games to end as there are rooms.
const [KILLS, ROOMS, MOVES_PER_KILL] = isCi ? [20, 8, 60] : [5, 3, 150];

async function scoreTotals(server) {
  const pages = await Promise.all([1, 2].map((page) => server.call(`api/scores?page=${page}`)));
  const scores = pages.flatMap((page) => page.scores);
  return ['wins', 'losses'].map((column) => scores.reduce((sum, score) => sum + score[column], 0));
}

async function killUnderLoad(t, database) {
  let server = await serve(t, { database, flags: noRateLimits });
  const rooms = await Promise.all(
    Array.from({ length: ROOMS }, (_, room) => bookRoom(server, [`a${room}`, `b${room}`])),
  );
  const seats = rooms.flat().map((seat) => ({ ...seat, acknowledged: 0 }));
  const progressOf = ({ round, shots }) => 100 * round + shots.length;
  for (let kills = 0; ; kills++) {
    const clients = await Promise.all(seats.map((seat) => sit(server, seat)));
    for (const [index, { sight }] of clients.entries())
      assert.ok(progressOf(sight) >= seats[index].acknowledged, 'a move was lost');
    const finished =
      clients.reduce((sum, { sight }) => sum + sight.round - (sight.ending ? 0 : 1), 0) / 2;
    assert.deepEqual(await scoreTotals(server), [finished, finished]);
    if (kills === KILLS) return assert.ok(finished >= ROOMS, 'games should end along the way');
    let movesLeft = MOVES_PER_KILL + 3 * kills;
    const playOn = async (client, index) => {
      for (;;) {
        await playOut(client, (sight) => {
          seats[index].acknowledged = progressOf(sight);
          if (--movesLeft === 0) server.kill();
        });
        const { round } = client.sight;
        await client.order({ type: 'rematch' });
        await client.until(() => client.sight.round > round);
      }
    };
    for (const { reason } of await Promise.allSettled(clients.map(playOn)))
      assert.match(reason.message, /^Closed/);
    await server.kill();
    server = await server.restart();
  }
}

test(`${KILLS} kills under load lose no acknowledged move and count no score twice`, (t) =>
  killUnderLoad(t));

test('the same holds on PostgreSQL', async (t) =>
  killUnderLoad(t, (await startPostgres(t)).database));

test('two processes serve one room, through the death of one and an outage of the database', {
  skip,
}, async (t) => {
  const postgres = await startPostgres(t);
  const [one, two] = await Promise.all([serve(t, postgres), serve(t, postgres)]);
  const seats = await bookRoom(one, ['Ada', 'Bea']);
  let [host, guest] = [await sit(one, seats[0]), await sit(two, seats[1])];
  await Promise.all([beReady(host), beReady(guest)]);
  await fireNext(guest);
  await host.until(() => host.sight.state === 'aiming');
  await fireNext(host);
  await one.kill();
  await guest.until(() => guest.sight.state === 'aiming');

  postgres.crash();
  await assert.rejects(fireNext(guest), /unavailable/);
  assert.equal((await two.call('health')).httpStatus, 503);
  postgres.start();
  await pollUntil(async () => (await two.call('health')).httpStatus === 200);

  [host, guest] = [await sit(await one.restart(), seats[0]), await sit(two, seats[1])];
  assert.deepEqual([host.sight.shots, guest.sight.shots], [[0], [0]]);
  await Promise.all([playOut(host), playOut(guest)]);
  assert.deepEqual(await scoreTotals(two), [1, 1]);
});

test('a second process is turned away from a file that is in use', async (t) => {
  const database = scratchDatabase();
  await serve(t, { database });
  await assert.rejects(serve(t, { database }), /locked/);
});
