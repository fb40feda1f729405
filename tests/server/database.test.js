import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { Kysely, Migrator, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { Health } from '../../src/server/store/health.ts';
import { openLibsql } from '../../src/server/store/libsql.ts';
import { migrate } from '../../src/server/store/migrations.ts';
import { PlayerTable } from '../../src/server/store/player-table.ts';
import { RoomTable } from '../../src/server/store/room-table.ts';
import { finish } from './classroom.js';
import {
  beReady,
  bookRoom,
  cli,
  fireNext,
  pollUntil,
  scratchDatabase,
  seatAll,
  serve,
  sit,
} from './harness.js';
import { withoutPostgres as skip, startPostgres } from './postgres.js';
import { startRelay } from './relay.js';

const fixture = (name) => new URL(`fixtures/${name}`, import.meta.url);
const statusOf = async (server) => (await server.call('health')).httpStatus;
const onlyOnLinux = { skip: process.platform !== 'linux' };

async function openFile(t, log) {
  const db = new Kysely({ dialect: (await openLibsql(scratchDatabase())).dialect, log });
  t.after(() => db.destroy());
  await migrate(db);
  return db;
}

test('a database of the first schema opens whole', async (t) => {
  const database = scratchDatabase();
  copyFileSync(fixture('schema-1.db'), database);
  const seats = JSON.parse(readFileSync(fixture('schema-1-seats.json')));
  const server = await serve(t, { database });
  const [duel, race] = await Promise.all(seats.map((seat) => sit(server, seat)));
  assert.deepEqual([duel.sight.opponent, duel.sight.shots, duel.sight.state], ['Ada', [0], 'won']);
  const { scores } = await server.call('api/scores');
  assert.deepEqual([race.sight.racers[0].name, scores.map(({ wins }) => wins)], ['Cal', [1, 0]]);
});

test('a database of the second schema opens whole, and its class plays on', async (t) => {
  const database = scratchDatabase();
  copyFileSync(fixture('schema-2.db'), database);
  const seats = JSON.parse(readFileSync(fixture('schema-2-seats.json')));
  const server = await serve(t, { database });
  const [teacher, pupil, racer] = await seatAll(server, seats);
  assert.deepEqual([racer.sight.board.variant, racer.sight.racers.length], ['memory', 2]);
  assert.deepEqual([pupil.sight.steps.length, pupil.sight.misses], [9, 2]);
  await finish(pupil, await server.call(`api/rooms/${seats[0].room}/deck`));
  await teacher.until(() => teacher.sight.phase === 'over');
  assert.deepEqual([teacher.sight.pupils[0].pairs, teacher.sight.pupils[0].misses], [8, 2]);
});

test('names of the third schema get their new keys, and two that are now one both keep their tokens', async (t) => {
  const database = scratchDatabase();
  copyFileSync(fixture('schema-3-names.db'), database);
  const tokens = JSON.parse(readFileSync(fixture('schema-3-names.json')));
  const server = await serve(t, { database });
  const refusalOf = async (name) => (await server.call('api/players', { name })).code;
  assert.deepEqual(await Promise.all(['İPEK', 'sıla', 'Sila'].map(refusalOf)), [
    'name-taken',
    'name-taken',
    undefined,
  ]);
  for (const token of Object.values(tokens))
    assert.ok((await server.call('api/rooms', { game: 'battleship', size: 8, token })).room);
});

test('a database of the fourth schema opens whole, and its teams type on', async (t) => {
  const database = scratchDatabase();
  copyFileSync(fixture('schema-4.db'), database);
  const seats = JSON.parse(readFileSync(fixture('schema-4-seats.json')));
  const server = await serve(t, { database });
  const [teacher, ann] = await seatAll(server, seats);
  await finish(ann, await server.call(`api/rooms/${seats[0].room}/deck`));
  await teacher.until(() => teacher.sight.phase === 'over');
  assert.deepEqual(
    teacher.sight.pupils.map(({ name, score, team }) => `${name} ${score} ${team}`),
    ['Ann 75 1', 'Ben 100 2'],
  );
});

test('a room in mid-lesson opens with the results that it had, and its steps count as they did', async (t) => {
  const database = scratchDatabase();
  copyFileSync(fixture('class-in-mid-lesson.db'), database);
  const frozen = JSON.parse(readFileSync(fixture('class-in-mid-lesson.json')));
  const [{ kept }] = JSON.parse(
    readFileSync(fixture('../../class/fixtures/seats-v1-unanswered.json')),
  ).seats;
  const server = await serve(t, { database });
  const [teacher, , ben, cem] = await seatAll(server, [frozen.teacher, ...frozen.pupils]);
  const results = async () => {
    const { pupils, tally } = (await teacher.order({ type: 'settings', settings: {} })).sight;
    const figuresOf = ({ name, pairs, misses, finishedMs }) => ({
      name,
      pairs,
      misses,
      finishedMs,
    });
    return { pupils: pupils.map(figuresOf), tally };
  };
  assert.deepEqual(await results(), frozen.stored);
  for (const order of kept.orders) await ben.order(order);
  assert.deepEqual(await results(), frozen.withUnanswered);

  const deck = await server.call(`api/rooms/${frozen.teacher.room}/deck`);
  for (const pupil of [ben, cem]) await finish(pupil, deck);
  assert.equal(cem.sight.phase, 'over');
  // Taking a pupil's misses out of the report replays their steps.
  for (const pupil of [1, 2, 3]) await teacher.order({ type: 'remove', pupil });
  assert.deepEqual((await results()).tally, Array(7).fill({ misses: 0, confusedWith: {} }));
});

test('a full disk is named as the cause', async (t) => {
  const db = await openFile(t);
  const rooms = new RoomTable(db, new Health());
  await rooms.add({ id: 'room', text: { state: '{}' } });
  await sql`pragma max_page_count = 1`.execute(db);
  const write = { id: 'room', version: 0, text: { state: 'x'.repeat(1e5) }, results: [] };
  await assert.rejects(rooms.write(write), /disk .* is full\. \(database or disk is full/);
  assert.equal(await rooms.write({ ...write, text: { state: '[]' } }), true);
});

test('a read-only file is named as the cause', onlyOnLinux, async (t) => {
  const database = scratchDatabase();
  await (await serve(t, { database })).kill('SIGTERM');
  chmodSync(database, 0o444);
  chmodSync(dirname(database), 0o777);
  // Root may write to any file until it gives up that power.
  const asUser = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
  const [command, ...args] = [...asUser, process.execPath, cli, 'serve', '--port=0'];
  const options = { encoding: 'utf8', timeout: 20_000 };
  const { stderr } = spawnSync(command, [...args, `--database=${database}`], options);
  assert.match(stderr, /read-only.*games\.db/);
});

test('health fails for as long as writes do', onlyOnLinux, async (t) => {
  const database = scratchDatabase();
  const server = await serve(t, { database });
  const capFiles = (bytes) => execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  capFiles(statSync(`${database}-wal`).size);
  assert.equal(await statusOf(server), 503);
  const { code, message } = await server.call('api/players', { name: 'Ada' });
  assert.deepEqual([code, /disk/.test(message)], ['unavailable', true]);
  capFiles('unlimited');
  assert.equal((await server.call('api/players', { name: 'Ada' })).httpStatus, 200);
  assert.equal(await statusOf(server), 200);
});

test('a move goes ahead of the pages of scores that wait', async (t) => {
  const db = await openFile(t);
  const [players, rooms] = [new PlayerTable(db, new Health()), new RoomTable(db, new Health())];
  let pagesServed = 0;
  const pages = Array.from({ length: 35 }, () => players.scores(9).then(() => pagesServed++));
  await rooms.write({ id: 'room', version: 0, text: { state: '' }, results: [] });
  assert.ok(pagesServed <= 2);
  await Promise.all(pages);
});

test('a page of scores comes from the index', async (t) => {
  const queries = [];
  const db = await openFile(t, ({ query }) => queries.push(query));
  await new PlayerTable(db, new Health()).scores(9);
  const last = queries.at(-1);
  const explained = { ...last, sql: `explain query plan ${last.sql}` };
  const plan = JSON.stringify((await db.executeQuery(explained)).rows);
  assert.ok(plan.includes('players_by_rank') && !plan.includes('TEMP B-TREE'), plan);
});

test('PostgreSQL', { skip }, async (t) => {
  const { database } = await startPostgres(t);
  async function newDatabase(t, name) {
    const admin = new pg.Client(database);
    await admin.connect();
    await admin.query(`create database ${name}`);
    await admin.end();
    const connectionString = database.replace(/postgres$/, name);
    const pool = new pg.Pool({ connectionString });
    const db = new Kysely({ dialect: new PostgresDialect({ pool }) });
    t.after(() => db.destroy());
    return { db, database: connectionString };
  }
  const migrateOtherApp = async (db) => {
    const getMigrations = async () => ({ '2024-shop': { up: async () => {} } });
    const { error } = await new Migrator({ db, provider: { getMigrations } }).migrateToLatest();
    assert.equal(error, undefined);
  };

  await t.test('is shared with another app on Kysely', async (t) => {
    const shared = await newDatabase(t, 'shared');
    await migrateOtherApp(shared.db);
    assert.equal(await statusOf(await serve(t, shared)), 200);
    await migrateOtherApp(shared.db);
  });

  await t.test('of the first schema opens whole, and frees the default table', async (t) => {
    const released = await newDatabase(t, 'released');
    await sql.raw(readFileSync(fixture('schema-1.sql'), 'utf8')).execute(released.db);
    const server = await serve(t, released);
    const [seat] = JSON.parse(readFileSync(fixture('schema-1-seats.json')));
    assert.deepEqual((await sit(server, seat)).sight.opponent, 'Ada');
    await migrateOtherApp(released.db);
  });

  await t.test('connections that fall silent are noticed and replaced', async (t) => {
    const relay = await startRelay(t, database);
    const flags = ['--limit=databaseMs=1000'];
    const [one, two] = await Promise.all([serve(t, { database }), serve(t, { ...relay, flags })]);
    const seats = await bookRoom(two, ['Ada', 'Bea', 'Cal', 'Dee', 'Eve']);
    const [host, guest] = [await sit(two, seats[0]), await sit(one, seats[1])];
    await Promise.all([beReady(host), beReady(guest)]);
    relay.silence(({ isListener }) => isListener);
    await fireNext(guest);
    await host.until(() => host.sight.state === 'aiming');

    relay.silence(({ isListener }) => !isListener);
    const statuses = [];
    for (const _ of [1, 2]) statuses.push((await two.call('api/scores')).httpStatus);
    assert.deepEqual(statuses, [503, 200]);

    relay.isDark = true;
    relay.silence(({ isListener }) => isListener);
    await pollUntil(async () => (await statusOf(two)) === 503);
    relay.isDark = false;
    await pollUntil(async () => (await statusOf(two)) === 200);
  });
});
