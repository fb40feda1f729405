import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { openClass } from './classroom.js';
import { bookRoom, cli, connect, noRateLimits, pollUntil, seatAll, serve, sit } from './harness.js';

const refusalOf = async (client) => [
  await client.closed,
  client.received.findLast(({ code }) => code)?.code,
];

test('a classroom of 60 behind one address fits the default limits', async (t) => {
  const server = await serve(t);
  const rooms = await Promise.all(
    Array.from({ length: 30 }, (_, room) => bookRoom(server, [`a${room}`, `b${room}`])),
  );
  const clients = await Promise.all(rooms.flat().map((seat) => sit(server, seat)));
  assert.deepEqual([...new Set(clients.map(({ sight }) => sight.state))], ['placing']);
});

test('bad messages are refused by name, and the game goes on', async (t) => {
  const server = await serve(t);
  const [seat] = await bookRoom(server, ['a']);
  const client = await sit(server, seat);
  assert.match((await client.order({ type: 'fire', cell: '1' })).message, /"cell"/);
  assert.match(
    (await client.order({ type: 'ready', fleet: Array(5).fill(client.sight.fleet[0]) })).message,
    /overlap/,
  );
  for (const [text, expected] of [
    ['{', [1008, 'bad-message']],
    ['null', [1008, 'bad-message']],
    ['x'.repeat(3000), [1009, undefined]],
  ]) {
    const other = await connect(server);
    other.socket.send(text);
    assert.deepEqual(await refusalOf(other), expected);
  }
  assert.equal((await server.call('api/players', { name: 'x'.repeat(3000) })).httpStatus, 413);
  assert.equal(
    (await client.order({ type: 'ready', fleet: client.sight.fleet })).sight.state,
    'waiting',
  );
});

test('only the allowed origins get answers and sockets', async (t) => {
  const server = await serve(t, { flags: ['--origins=https://school.example/'] });
  const statusFrom = async (origin) =>
    (await server.call('api/scores', null, { origin })).httpStatus;
  assert.deepEqual(
    [await statusFrom('https://school.example'), await statusFrom('https://other.example')],
    [200, 403],
  );
  assert.deepEqual(await refusalOf(await connect(server, { origin: 'https://other.example' })), [
    1008,
    'origin-refused',
  ]);
});

test('a server at its limit of rooms or connections says that it is full', async (t) => {
  const server = await serve(t, { flags: ['--limit=connections=1', '--limit=rooms=1'] });
  const [seat] = await bookRoom(server, ['a']);
  assert.equal((await server.call('api/rooms', { ...seat, size: 8 })).code, 'server-full');
  await sit(server, seat);
  assert.deepEqual(await refusalOf(await connect(server)), [1013, 'server-full']);
});

test('messages and requests that come too fast are cut off', async (t) => {
  const server = await serve(t, {
    flags: ['--limit=messagesPerSecond=1', '--limit=requestsPerSecond=2'],
  });
  const client = await sit(server, (await bookRoom(server, ['a']))[0]);
  for (let id = 0; id < 100; id++) client.send({ id, type: 'resign', round: 1 });
  assert.equal(await client.closed, 1013);
  const answers = await Promise.all(Array.from({ length: 100 }, () => server.call('api/scores')));
  assert.ok(answers.some(({ httpStatus }) => httpStatus === 429));
});

test('one address, or one /64, cannot use up the rooms and names', async (t) => {
  const limits = ['roomsPerDay=2', 'namesPerDay=2'].map((limit) => `--limit=${limit}`);
  const server = await serve(t, { flags: ['--trust-proxy', ...limits] });
  const callers = ['2001:db8::1', '[2001:db8::2]:4000', '2001:db8::3', '2001:db8:0:1::1'];
  const from = (address) => ({ 'x-forwarded-for': `198.51.100.1, ${address}` });
  const players = [];
  for (const [index, address] of callers.entries()) {
    players.push(await server.call('api/players', { name: `p${index}` }, from(address)));
    // A name that is refused costs nothing.
    await server.call('api/players', { name: 'p0' }, from(address));
  }
  const rooms = [];
  const request = { game: 'race', token: players[0].token };
  for (const address of callers) {
    const made = await server.call('api/rooms', request, from(address));
    // Or it would give way to the next.
    if (made.room) await sit(server, { ...request, room: made.room });
    rooms.push(made);
  }
  assert.deepEqual(
    [...players, ...rooms].map(({ httpStatus }) => httpStatus),
    [200, 200, 429, 200, 201, 201, 429, 201],
  );
  assert.match(rooms[2].message, /2 new rooms for the day/);
});

test('at the limit of names, one that never finished a game gives way', async (t) => {
  const server = await serve(t, { flags: ['--limit=names=3', '--limit=roomLifeMs=1500'] });
  const seats = await bookRoom(server, ['winner', 'loser']);
  const [, loser] = await seatAll(server, seats);
  await loser.order({ type: 'resign' });
  const idler = await server.call('api/players', { name: 'idler' });
  const claim = () => server.call('api/players', { name: 'newcomer' });
  assert.equal((await claim()).code, 'server-full');
  await pollUntil(async () => (await claim()).token);
  const hosting = [...seats, idler].map(({ token }) =>
    server.call('api/rooms', { game: 'race', token }),
  );
  assert.deepEqual(
    (await Promise.all(hosting)).map(({ httpStatus }) => httpStatus),
    [201, 201, 401],
  );
});

test('a room that nobody joined soon makes way, and one whose host or teacher waits stays', async (t) => {
  const server = await serve(t, { flags: ['--limit=rooms=3', '--limit=unjoinedRoomMs=1000'] });
  const lobby = await openClass(server);
  const [waiting] = await bookRoom(server, ['a']);
  await sit(server, waiting);
  const [unjoined] = await bookRoom(server, ['b']);
  await pollUntil(async () => (await server.call('api/rooms', { ...waiting, size: 8 })).room);
  const [kept, dropped] = await seatAll(server, [waiting, unjoined]);
  assert.deepEqual([kept.sight.state, dropped.last.code], ['placing', 'no-room']);
  assert.equal((await sit(server, lobby.seat)).sight.phase, 'lobby');
});

test('a body may come in chunks, within the same limit', async (t) => {
  const server = await serve(t);
  const statusFor = async (name) => {
    const body = new Blob([JSON.stringify({ name })]).stream();
    return (await fetch(`${server.url}api/players`, { method: 'POST', body, duplex: 'half' }))
      .status;
  };
  assert.deepEqual([await statusFor('Ada'), await statusFor('x'.repeat(3000))], [200, 413]);
});

test('a socket that never joins is dropped', async (t) => {
  const server = await serve(t, { flags: ['--limit=heartbeatMs=500'] });
  assert.equal(await (await connect(server)).closed, 1006);
});

test('a room goes at the end of its life, and its player is told', async (t) => {
  const server = await serve(t, { flags: ['--limit=heartbeatMs=500', '--limit=roomLifeMs=1000'] });
  const client = await sit(server, (await bookRoom(server, ['a']))[0]);
  assert.deepEqual(await refusalOf(client), [1008, 'no-room']);
});

test('a socket that stops reading is dropped', async (t) => {
  const server = await serve(t, {
    flags: [...noRateLimits, '--limit=unreadBytes=1000', '--limit=heartbeatMs=600000'],
  });
  const client = await sit(server, (await bookRoom(server, ['a']))[0]);
  let sent = 0;
  client.socket.pause();
  await pollUntil(() => {
    for (const end = sent + 2000; sent < end; sent++)
      client.send({ id: sent, type: 'resign', round: 0 });
    return client.socket.readyState !== client.socket.OPEN || sent > 400_000;
  });
  assert.ok(sent <= 400_000);
});

test('it serves the site and nothing else of its folder', async (t) => {
  const server = await serve(t);
  const paths = [
    '',
    'health',
    'dist/match-game.js',
    'dist/site/sudoku.html',
    'package.json',
    'dist/..%2fpackage.json',
    '.git/HEAD',
  ];
  const statuses = await Promise.all(
    paths.map(async (path) => (await fetch(server.url + path)).status),
  );
  assert.deepEqual(statuses, [200, 200, 200, 200, 404, 404, 404]);
});

test("the site's files are compressed, and a browser must ask before it reuses them", async (t) => {
  const url = `${(await serve(t)).url}dist/match-game.js`;
  const { headers } = await fetch(url);
  const again = await fetch(url, { headers: { 'if-none-match': headers.get('etag') } });
  assert.deepEqual(
    [headers.get('content-encoding'), headers.get('cache-control'), again.status],
    ['gzip', 'no-cache', 304],
  );
});

test('the command line has help, and names a bad flag', () => {
  const run = (...args) =>
    spawnSync(process.execPath, [cli, ...args], { encoding: 'utf8', timeout: 20_000 });
  assert.match(run('serve', '--help').stdout, /--port.*--host.*--database/s);
  for (const flag of ['--port=x', '--host=', '--limit=speed=1', '--origins=school', '--colour']) {
    const { status, stderr } = run('serve', flag);
    assert.deepEqual([status, stderr.includes(flag.split('=')[0])], [1, true]);
  }
});
