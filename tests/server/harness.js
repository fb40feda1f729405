import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import WebSocket from 'ws';
import { patched } from '../../src/common/patches.ts';

export const cli = fileURLToPath(new URL('../../dist/server/cli.js', import.meta.url));
export const noRateLimits = [
  'messagesPerSecond',
  'requestsPerSecond',
  'connectionsPerAddress',
  'roomsPerDay',
  'namesPerDay',
].map((name) => `--limit=${name}=1000000`);

const folders = [];
process.once('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** A database file that goes when the process ends. */
export function scratchDatabase(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'match-game-'));
  folders.push(folder);
  return join(folder, 'games.db');
}

/** Runs the built server on loopback. `t` is a test, at whose end it is killed. */
export async function serve(t, { database = scratchDatabase(), port = 0, flags = [] } = {}) {
  const child = spawn(process.execPath, [
    cli,
    'serve',
    `--port=${port}`,
    `--database=${database}`,
    ...flags,
  ]);
  const exited = once(child, 'exit');
  const logs = [];
  const lines = createInterface(child.stdout).on('line', (line) => logs.push(line));
  child.stderr.on('data', (data) => logs.push(String(data)));
  const kill = (signal = 'SIGKILL') => {
    child.kill(signal);
    return exited;
  };
  t.after(() => kill());
  const failed = once(child, 'close').then(() => Promise.reject(new Error(logs.join('\n'))));
  const [first] = await Promise.race([once(lines, 'line'), failed]);
  const { url } = JSON.parse(first);
  return {
    url,
    logs,
    kill,
    signal: (name) => child.kill(name),
    pid: child.pid,
    restart: () => serve(t, { database, flags, port: new URL(url).port }),
    async call(path, body, headers) {
      const post = body && { method: 'POST', body: JSON.stringify(body) };
      const response = await fetch(url + path, {
        ...post,
        headers: { connection: 'close', ...headers },
      });
      return { httpStatus: response.status, ...(await response.json()) };
    },
  };
}

/** A bare socket to the server, with all that it has received. */
export async function connect(server, options) {
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}ws`, options);
  const changes = new EventEmitter();
  const client = {
    socket,
    received: [],
    nextId: 0,
    bytes: 0,
    send: (message) => socket.send(JSON.stringify(message)),
  };
  socket.on('message', (data) => {
    const message = JSON.parse(data);
    client.bytes += data.length;
    if (message.patch) message.sight = patched(client.sight, message.patch);
    if (!options?.forgets) client.received.push(message);
    client.last = message;
    client.sight = message.sight ?? client.sight;
    changes.emit('change', message);
  });
  socket.on('error', () => {});
  client.closed = new Promise((resolve) => socket.on('close', resolve));
  client.closed.then(() => changes.emit('change'));
  /** Resolves with the first message that meets the condition, and rejects if the socket closes first. */
  client.until = (isMet) =>
    new Promise((resolve, reject) => {
      const check = (message = client.last) => {
        if (message && isMet(message)) resolve(message);
        else if (socket.readyState === socket.CLOSED)
          reject(new Error(`Closed after ${JSON.stringify(client.last)}`));
        else return;
        changes.off('change', check);
      };
      changes.on('change', check);
      check();
    });
  client.order = (order) => {
    const id = client.nextId++;
    client.send({ round: client.sight?.round, heat: client.sight?.heat, ...order, id });
    return client.until((message) => message.id === id);
  };
  await once(socket, 'open');
  return client;
}

export async function sit(server, { game = 'battleship', room, token }, options) {
  const client = await connect(server, options);
  client.send({ type: 'join', game, room, token });
  await client.until(({ type }) => type !== 'beat');
  return client;
}

/** One after another, so that they take their seats in order. */
export async function seatAll(server, seats) {
  const clients = [];
  for (const seat of seats) clients.push(await sit(server, seat));
  return clients;
}

/** Registers the players and makes a room for the first. Returns what each needs to `sit`. */
export async function bookRoom(server, names, options = { game: 'battleship', size: 8 }) {
  const players = await Promise.all(names.map((name) => server.call('api/players', { name })));
  const { room } = await server.call('api/rooms', { ...options, token: players[0].token });
  return players.map(({ token }) => ({ game: options.game, room, token }));
}

export const beReady = (client) => client.order({ type: 'ready', fleet: client.sight.fleet });
export const fireNext = (client) => client.order({ type: 'fire', cell: client.sight.shots.length });

/** Plays one side, firing at each cell in order, until the game ends. */
export async function playOut(client, onAcknowledged = () => {}) {
  while (!client.sight.ending) {
    if (client.sight.state === 'placing') await beReady(client);
    else if (client.sight.state === 'aiming') onAcknowledged((await fireNext(client)).sight);
    else await client.until(() => client.sight.state !== 'waiting');
  }
}

/** For what announces itself by no event, such as a database coming back. */
/** It gives up before the file's own deadline does, so that the failure names its test. */
export async function pollUntil(isMet) {
  const giveUp = new Error('A condition was never met.');
  for (const end = performance.now() + 150_000; !(await isMet()); await sleep(50))
    if (performance.now() > end) throw giveUp;
}
