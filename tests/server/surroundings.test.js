// What lies around the server: clients that offer upgrades, a database that is slow, and a pooler.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { test } from 'node:test';
import pg from 'pg';
import { deckOf } from '../class/player.js';
import { enrol, openClass } from './classroom.js';
import { pollUntil, scratchDatabase, serve } from './harness.js';
import { freePort, withoutPostgres as skip, startPostgres } from './postgres.js';

const withoutPgBouncer =
  spawnSync('pgbouncer', ['--version']).error && 'PgBouncer is not installed, so this was skipped';

/** In session mode, on loopback. Returns the database's URL by way of it. */
async function startPgBouncer(t, database) {
  const [url, port, settings] = [new URL(database), await freePort(), scratchDatabase()];
  const lines = [
    '[databases]',
    `postgres = host=127.0.0.1 port=${url.port} user=games`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = session',
  ];
  writeFileSync(settings, `${lines.join('\n')}\n`);
  // It refuses to run as root.
  const child = spawn('pgbouncer', [...(process.getuid() === 0 ? ['-u', 'nobody'] : []), settings]);
  t.after(() => child.kill('SIGKILL'));
  let log = '';
  child.stderr.on('data', (data) => (log += data));
  await pollUntil(() => log.includes('process up'));
  url.port = port;
  return url.href;
}

test('a request that offers HTTP/2 is served as it is, with its body', async (t) => {
  const server = await serve(t);
  const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
  async function ask(method, path, body) {
    const asking = request(server.url + path, { method, headers });
    return json((await once(asking.end(JSON.stringify(body)), 'response'))[0]);
  }
  assert.deepEqual(await ask('GET', 'health'), { status: 'ok' });
  assert.equal((await ask('POST', 'api/players', { name: 'Zoë' })).name, 'Zoë');
});

test('PostgreSQL', { skip }, async (t) => {
  const { database } = await startPostgres(t);
  const flags = ['--limit=databaseMs=1500'];

  /** Returns a client that holds the table until it rolls back. */
  async function lock(t, table) {
    const client = new pg.Client(database);
    await client.connect();
    t.after(() => client.end());
    await client.query(`begin; lock table ${table}`);
    return client;
  }

  await t.test('a timeout breaks a download off, and the next is whole', async (t) => {
    const [server, deck] = [await serve(t, { database, flags }), deckOf(2)];
    const { room } = await server.call('api/classes', { deck });
    const url = `${server.url}api/rooms/${room}/deck`;
    const holder = await lock(t, 'room_decks');
    await assert.rejects(fetch(url).then((response) => response.arrayBuffer()));
    await holder.query('rollback');
    // This is the tag with which a browser may have kept an empty answer.
    const again = await fetch(url, { headers: { 'if-none-match': '"deck"' } });
    assert.deepEqual((await again.json()).pairs, deck.pairs);
  });

  await t.test('a query that times out stops in the database too', async (t) => {
    const server = await serve(t, { database, flags });
    const holder = await lock(t, 'players');
    assert.equal((await server.call('api/scores')).code, 'unavailable');
    await pollUntil(
      async () => !(await holder.query('select from pg_locks where not granted')).rowCount,
    );
    await holder.query('rollback');
    assert.equal((await server.call('api/scores')).httpStatus, 200);
  });

  await t.test(
    'two processes share a class through PgBouncer',
    { skip: withoutPgBouncer },
    async (t) => {
      const pooled = { database: await startPgBouncer(t, database) };
      const [one, two] = [await serve(t, pooled), await serve(t, pooled)];
      const { code, teacher } = await openClass(one);
      await enrol(two, code, 'Ada');
      await teacher.until(() => teacher.sight.pupils.length);
      assert.equal(teacher.sight.pupils[0].name, 'Ada');
    },
  );
});
