import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { range } from '../../src/common/numbers.ts';
import { codeFor, pets } from '../results/samples.js';
import { noRateLimits, pollUntil, scratchDatabase, serve } from './harness.js';
import { startPostgres } from './postgres.js';

const DAY_MS = 86_400_000;
const set = (server, more) => server.call('api/homework', { deck: pets, ...more });
const ask = (server, { room, token }, what, body) =>
  server.call(`api/homework/${room}/${what}`, { token, ...body });
const handIn = (server, { room }, code) => server.call(`api/homework/${room}/hand-in`, { code });
const codesAt = async (server, homework) =>
  (await ask(server, homework, 'results')).arrivals.map(({ code }) => code);

test('only the teacher reads, corrects and deletes', async (t) => {
  const server = await serve(t);
  const homework = await set(server);
  const { room, code } = homework;
  await handIn(server, homework, codeFor('Ann'));
  for (const what of ['results', 'correct', 'delete'])
    assert.equal((await ask(server, { room, token: 'guess' }, what)).httpStatus, 403);
  assert.doesNotMatch(JSON.stringify(await server.call(`api/homework/${code}`)), /MGQU|token/);
  assert.equal((await server.call('api/pupils', { code, name: 'Eve' })).code, 'no-room');
  await ask(server, homework, 'delete');
  assert.equal((await handIn(server, homework, codeFor('Ben'))).code, 'no-room');
});

test('a correction keeps the link and the results', async (t) => {
  const server = await serve(t);
  const homework = await set(server, { dueAt: 5 });
  const { room, code } = homework;
  await handIn(server, homework, codeFor('Ann'));
  const { headers } = await fetch(`${server.url}api/rooms/${room}/deck`);
  await ask(server, homework, 'correct', { deck: { ...pets, title: 'Corrected' } });
  const deck = await server.call(`api/rooms/${room}/deck`, undefined, {
    'if-none-match': headers.get('etag'),
  });
  const { edition, dueAt, keptUntil } = await server.call(`api/homework/${code.toLowerCase()}`);
  assert.deepEqual(
    [deck.title, edition, dueAt, await codesAt(server, homework)],
    ['Corrected', 1, null, [codeFor('Ann')]],
  );
  assert.ok(keptUntil > Date.now() + 60 * DAY_MS);
});

test('a damaged code, another deck, a far date and a full homework are each refused by name', async (t) => {
  const server = await serve(t, { flags: ['--limit=pupils=1'] });
  const homework = await set(server);
  await handIn(server, homework, codeFor('Ann'));
  for (const tries of range(49))
    await handIn(server, homework, codeFor('Ann', { tries: tries + 2 }));
  const answers = await Promise.all([
    handIn(server, homework, codeFor('Ann').slice(0, -1)),
    handIn(server, homework, codeFor('Ann', { deckId: 'other' })),
    handIn(server, homework, codeFor('Ben')),
    handIn(server, homework, codeFor('Ann', { tries: 99 })),
    ask(server, homework, 'correct', { deck: { ...pets, id: 'other' } }),
    set(server, { dueAt: Date.now() + 400 * DAY_MS }),
  ]);
  assert.deepEqual(
    answers.map(({ code }) => code),
    ['code-damaged', 'code-other-deck', 'room-full', 'room-full', 'invalid-deck', 'invalid-date'],
  );
});

test('homework outlasts idle rooms, and goes at its own time', async (t) => {
  const server = await serve(t, { flags: ['--limit=unjoinedRoomMs=50', '--limit=homeworkMs=50'] });
  const [lasting, brief] = [await set(server, { dueAt: Date.now() + DAY_MS }), await set(server)];
  await pollUntil(async () => (await ask(server, brief, 'results')).code === 'no-room');
  assert.equal((await ask(server, lasting, 'results')).httpStatus, 200);
});

async function killWhileHandingIn(t, database) {
  let server = await serve(t, { database, flags: noRateLimits });
  const homework = await set(server);
  const acknowledged = new Set();
  for (const tries of [1, 2, 3]) {
    const codes = range(30).map((mark) => codeFor(`Pupil ${mark}`, { mark, tries }));
    const send = async (code) => {
      if ((await handIn(server, homework, code)).httpStatus === 200) acknowledged.add(code);
    };
    const killAt = acknowledged.size + 4 * tries;
    const sending = Promise.allSettled(
      codes.map((code) => send(code).then(() => acknowledged.size === killAt && server.kill())),
    );
    await sending;
    await server.kill();
    server = await server.restart();
    const stored = await codesAt(server, homework);
    assert.deepEqual(
      [...acknowledged].filter((code) => !stored.includes(code)),
      [],
    );
    await Promise.all(codes.map(send));
    assert.deepEqual((await codesAt(server, homework)).sort(), [...acknowledged].sort());
  }
  assert.equal(acknowledged.size, 90);
}

test('a kill while 30 pupils hand in loses and doubles no acknowledged result', (t) =>
  killWhileHandingIn(t));

test('the same holds on PostgreSQL', async (t) =>
  killWhileHandingIn(t, (await startPostgres(t)).database));

test('a database of the third schema opens with its homework', async (t) => {
  const fixture = (name) => new URL(`fixtures/${name}`, import.meta.url);
  const database = scratchDatabase();
  copyFileSync(fixture('schema-3.db'), database);
  const { homework, codes } = JSON.parse(readFileSync(fixture('schema-3-homework.json')));
  assert.deepEqual(await codesAt(await serve(t, { database }), homework), codes);
});
