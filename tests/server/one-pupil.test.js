// Everyone here calls from one address, as a school does.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { test } from 'node:test';
import { deckOf } from '../class/player.js';
import { enrol, openClass } from './classroom.js';
import { connect, pollUntil, serve, sit } from './harness.js';

const serveWith = (t, limits) =>
  serve(t, { flags: Object.entries(limits).map(([name, value]) => `--limit=${name}=${value}`) });
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, at) => make(at)));
const refusalOf = async (client) => [await client.closed, client.last.code];
const deckPath = ({ room }) => `api/rooms/${room}/deck`;

async function namesSeenBy(teacher) {
  const { sight } = await teacher.order({ type: 'settings', settings: {} });
  return sight.pupils.map(({ name }) => name);
}

function heavyDeck(bytes) {
  const png = Buffer.concat([readFileSync('docs/images/match-game.png'), randomBytes(bytes)]);
  return { pairs: [['a', { image: `data:image/png;base64,${png.toString('base64')}`, alt: 'a' }]] };
}

/** Resolves, once those bytes have left, with a promise of the connection's end. */
async function stallUpload(t, server, bytes) {
  const headers = { 'content-length': 9e6 };
  const upload = request(`${server.url}api/classes`, { method: 'POST', headers });
  const closed = new Promise((resolve) => upload.on('error', () => {}).on('close', resolve));
  t.after(() => upload.destroy());
  await new Promise((resolve) => upload.write(' '.repeat(bytes), resolve));
  return { closed };
}

test('a flood of one request leaves the others their joins, decks and sockets', async (t) => {
  const server = await serveWith(t, { requestsPerSecond: 1 });
  await Promise.any(
    Array.from({ length: 40 }, async () =>
      assert.equal((await server.call('api/addresses')).code, 'too-fast'),
    ),
  );
  const { code, teacher } = await openClass(server, deckOf(2));
  const seat = await enrol(server, code, 'Ada');
  await sit(server, seat);
  assert.equal((await server.call(deckPath(seat))).pairs.length, 2);
  assert.deepEqual(await namesSeenBy(teacher), ['Ada']);
});

test('a loop of the very request that a newcomer needs is slowed, and she gets in', async (t) => {
  const server = await serveWith(t, { requestsPerSecond: 5 });
  const { code } = await openClass(server);
  let [asked, isLooping] = [0, true];
  const loops = times(6, async () => {
    for (; isLooping; asked++) await server.call('api/pupils', { code: 'BBBBBB', name: 'Eve' });
  });
  await pollUntil(() => asked > 52);
  const { httpStatus } = await server.call('api/pupils', { code, name: 'Ada' });
  isLooping = false;
  await loops;
  assert.equal(httpStatus, 200);
});

test('a seat pays for its own requests, and a made-up token is a stranger’s', async (t) => {
  const server = await serveWith(t, { requestsPerSecond: 2, messagesPerSecond: 1 });
  const { code } = await openClass(server, deckOf(2));
  const [eve, ada] = [await enrol(server, code, 'Eve'), await enrol(server, code, 'Ada')];
  const download = (token) => server.call(deckPath(ada), null, { 'seat-token': token });
  for (const tokenAt of [() => eve.token, (at) => `made-up-${at}`])
    await Promise.any(
      Array.from({ length: 60 }, async (_, at) =>
        assert.equal((await download(tokenAt(at))).code, 'too-fast'),
      ),
    );
  assert.equal((await download(ada.token)).pairs.length, 2);
});

test('many sockets on one seat replace each other, and the teacher gets in', async (t) => {
  const server = await serveWith(t, { connectionsPerAddress: 8 });
  const { code } = await openClass(server);
  const seat = await enrol(server, code, 'Eve');
  const sockets = [];
  while (sockets.length < 12) sockets.push(await sit(server, seat));
  for (const old of sockets.slice(0, -4))
    assert.deepEqual(await refusalOf(old), [1013, 'too-fast']);
  assert.equal((await openClass(server)).teacher.sight.phase, 'lobby');
});

for (const limit of ['connections', 'connectionsPerAddress']) {
  test(`at the limit of ${limit}, sockets that never join give way`, async (t) => {
    const server = await serveWith(t, { [limit]: 5 });
    const { code, teacher } = await openClass(server);
    const oldest = await connect(server);
    await times(20, () => connect(server));
    assert.deepEqual(await refusalOf(oldest), [1013, 'server-full']);
    assert.equal((await sit(server, await enrol(server, code, 'Ada'))).sight.name, 'Ada');
    assert.equal((await openClass(server)).teacher.sight.phase, 'lobby');
    assert.deepEqual(await namesSeenBy(teacher), ['Ada']);
  });
}

test('uploads that stall hold up no other', async (t) => {
  const server = await serve(t);
  await times(6, (at) => stallUpload(t, server, 10 ** at));
  const deck = heavyDeck(100_000);
  const made = await server.call('api/classes', { deck });
  assert.deepEqual((await server.call(deckPath(made))).pairs, deck.pairs);
});

test('stalled uploads that fill the space for them give way', async (t) => {
  const server = await serveWith(t, { arrivingBytes: 1_000_000 });
  const stalled = await times(2, () => stallUpload(t, server, 900_000));
  await Promise.race(stalled.map(({ closed }) => closed));
  assert.equal((await server.call('api/classes', { deck: heavyDeck(300_000) })).httpStatus, 201);
});

test('200 names that nobody comes for give way to a pupil, and then expire', async (t) => {
  const server = await serveWith(t, { unclaimedSeatMs: 5000 });
  const { code, teacher } = await openClass(server);
  await times(200, (at) => enrol(server, code, `Nobody ${at}`));
  assert.equal((await sit(server, await enrol(server, code, 'Ada'))).sight.name, 'Ada');
  await teacher.until(() => teacher.sight.pupils.length === 1);
  assert.deepEqual(await namesSeenBy(teacher), ['Ada']);
});

test('after a restart, guessing shuts nobody out of the school’s class or homework', async (t) => {
  const first = await serveWith(t, { wrongCodesPerHour: 3 });
  const { code, teacher } = await openClass(first);
  const homework = await first.call('api/homework', { deck: deckOf(2) });
  await namesSeenBy(teacher);
  await first.kill();
  const server = await first.restart();
  const guesses = await times(5, () => server.call('api/homework/BBBBBB'));
  assert.equal(guesses.filter((guess) => guess.code === 'too-fast').length, 2);
  assert.equal((await server.call('api/pupils', { code, name: 'Ada' })).name, 'Ada');
  assert.equal((await server.call(`api/homework/${homework.code}`)).room, homework.room);
});

test('rooms and decks that are made and deleted cost the teacher nothing', async (t) => {
  const server = await serveWith(t, { roomsPerDay: 2, deckBytesPerDay: 1_000_000 });
  const deck = heavyDeck(300_000);
  for (let count = 0; count < 5; count++) {
    const { room, token } = (await openClass(server, deck)).seat;
    assert.equal((await server.call(`api/classes/${room}/delete`, { token })).httpStatus, 200);
  }
  assert.equal((await openClass(server, deck)).teacher.sight.phase, 'lobby');
});

test('rooms that are made and left give way, but not a class or homework', async (t) => {
  const server = await serveWith(t, { roomsPerDay: 4 });
  const waiting = await openClass(server);
  const homework = await server.call('api/homework', { deck: deckOf(2) });
  await times(10, () => server.call('api/classes', {}));
  assert.equal((await openClass(server)).teacher.sight.phase, 'lobby');
  assert.deepEqual(await namesSeenBy(waiting.teacher), []);
  assert.equal((await server.call(`api/homework/${homework.code}`)).room, homework.room);
});

test('a seat’s sockets share one rate, and the class goes on without the pupil', async (t) => {
  const server = await serveWith(t, { messagesPerSecond: 2 });
  const { code, teacher } = await openClass(server);
  const ada = await sit(server, await enrol(server, code, 'Ada'));
  const seat = await enrol(server, code, 'Eve');
  const sockets = await times(4, () => sit(server, seat));
  // Each socket keeps within the rate by itself.
  const attempt = { type: 'attempt', heat: 1, number: 0, first: 0, second: 1, elapsedMs: 0 };
  for (const socket of sockets) for (let id = 0; id < 15; id++) socket.send({ ...attempt, id });
  assert.equal(await Promise.race(sockets.map(({ closed }) => closed)), 1013);
  await teacher.order({ type: 'remove', pupil: 2 });
  await teacher.order({ type: 'start' });
  await ada.until(() => ada.sight.phase !== 'lobby');
  assert.deepEqual(await namesSeenBy(teacher), ['Ada']);
});

test('60 downloads take the turns of one, beside a classmate’s and another room’s', async (t) => {
  const server = await serve(t);
  const deck = heavyDeck(2_000_000);
  const [own, other] = [await openClass(server, deck), await openClass(server, deck)];
  const ada = await enrol(server, own.code, 'Ada');
  let floodBytes = 0;
  await times(60, async () => {
    const download = request(server.url + deckPath(ada)).on('error', () => {});
    t.after(() => download.destroy());
    const [response] = await once(download.end(), 'response');
    response.on('error', () => {}).on('data', ({ length }) => (floodBytes += length));
  });
  const before = floodBytes;
  const decks = await Promise.all([
    server.call(deckPath(other.seat)),
    server.call(deckPath(ada), null, { 'seat-token': ada.token }),
  ]);
  for (const { pairs } of decks) assert.deepEqual(pairs, deck.pairs);
  // With a turn for each download, all 60 would have come meanwhile.
  assert.ok(floodBytes - before < 20 * 2_000_000, `${floodBytes - before} bytes`);
});
