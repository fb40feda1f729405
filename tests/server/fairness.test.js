import assert from 'node:assert/strict';
import { test } from 'node:test';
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
