import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deckOf } from '../class/player.js';
import { enrol, finish, openClass, takeStep } from './classroom.js';
import {
  bookRoom,
  noRateLimits,
  pollUntil,
  scratchDatabase,
  seatAll,
  serve,
  sit,
} from './harness.js';
import { withoutPostgres as skip, startPostgres } from './postgres.js';

const enrolAll = (server, code, names) =>
  Promise.all(names.map((name) => enrol(server, code, name)));

const fourPairs = deckOf(4);

/** A class in its lobby, with Adalheid and Bartolomej in their seats. */
async function classOfTwo(t) {
  const database = scratchDatabase();
  const server = await serve(t, { database, flags: noRateLimits });
  const { seat, code, teacher } = await openClass(server, fourPairs);
  const seats = [await enrol(server, code, 'Adalheid'), await enrol(server, code, 'Bartolomej')];
  const [ada, bart] = await seatAll(server, seats);
  const refusalOf = async (name) => (await server.call('api/pupils', { code, name })).code;
  const deleteAs = ({ token }) => server.call(`api/classes/${seat.room}/delete`, { token });
  return { database, server, seat, code, teacher, seats, ada, bart, refusalOf, deleteAs };
}

test('a code is taken in small letters and with a space', async (t) => {
  const { server, seat, code } = await classOfTwo(t);
  const typed = `${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase();
  assert.equal((await enrol(server, typed, 'Cy')).room, seat.room);
});

test("a classmate's name is taken, and a name from the public games is not", async (t) => {
  const { server, code, refusalOf } = await classOfTwo(t);
  await bookRoom(server, ['Cy']);
  assert.equal(await refusalOf('adalheid'), 'name-taken');
  assert.equal((await server.call('api/pupils', { code, name: 'Cy' })).name, 'Cy');
});

test('only the teacher runs or deletes a class', async (t) => {
  const { ada, seats, deleteAs } = await classOfTwo(t);
  for (const type of ['start', 'end', 'rematch', 'remove', 'settings'])
    assert.equal((await ada.order({ type, pupil: 2, settings: {} })).code, 'not-allowed');
  assert.equal((await deleteAs(seats[0])).code, 'not-allowed');
});

test('a latecomer joins a running class until it is locked', async (t) => {
  const { server, code, teacher, refusalOf } = await classOfTwo(t);
  await teacher.order({ type: 'start' });
  const late = await sit(server, await enrol(server, code, 'Latecomer'));
  await teacher.order({ type: 'settings', settings: { isLocked: true } });
  assert.equal(await refusalOf('Too late'), 'room-locked');
  await finish(late, fourPairs);
});

test('a removed pupil is told so, and cannot come back to the seat', async (t) => {
  const { server, teacher, seats, bart } = await classOfTwo(t);
  await teacher.order({ type: 'start' });
  await teacher.order({ type: 'remove', pupil: 2 });
  assert.deepEqual([await bart.closed, bart.last.code], [1008, 'removed']);
  assert.equal((await sit(server, seats[1])).last.code, 'removed');
});

/** Adalheid finishes, Bartolomej is removed, and a latecomer finishes last. */
async function finishedClass(t) {
  const room = await classOfTwo(t);
  const { server, code, teacher, ada } = room;
  await teacher.order({ type: 'start' });
  await finish(ada, fourPairs);
  const late = await sit(server, await enrol(server, code, 'Latecomer'));
  await teacher.order({ type: 'remove', pupil: 2 });
  await finish(late, fourPairs);
  await ada.until(() => ada.sight.place);
  return { ...room, late };
}

test("a pupil's result goes to no classmate and no score table", async (t) => {
  const { server, ada, late } = await finishedClass(t);
  assert.deepEqual([ada.sight.place, late.sight.place], [1, null]);
  assert.doesNotMatch(JSON.stringify(ada.received), /Latecomer|tally/);
  assert.deepEqual((await server.call('api/scores')).scores, []);
});

test('a rematch takes the pupils who remain back to the lobby', async (t) => {
  const { teacher, ada } = await finishedClass(t);
  const { sight } = await teacher.order({ type: 'rematch' });
  assert.deepEqual(
    sight.pupils.map(({ name, pairs }) => [name, pairs]),
    [
      ['Adalheid', 0],
      ['Latecomer', 0],
    ],
  );
  await ada.until(() => ada.sight.phase === 'lobby');
});

test('a deleted class leaves no deck, and no name on disk or in the logs', async (t) => {
  const { database, server, seat, teacher, ada, deleteAs } = await finishedClass(t);
  await teacher.order({ type: 'rematch' });
  await deleteAs(seat);
  assert.deepEqual([await ada.closed, ada.last.code], [1008, 'no-room']);
  assert.equal((await server.call(`api/rooms/${seat.room}/deck`)).httpStatus, 404);
  const kept = [database, `${database}-wal`].map((file) => readFileSync(file, 'latin1'));
  assert.doesNotMatch(kept.join() + server.logs.join(), /Adalheid|Bartolomej|Latecomer/);
});

test('200 pupils behind one address fit, and an attempt goes only to its pupil and the teacher', async (t) => {
  const server = await serve(t);
  const deck = deckOf(512);
  const { code, teacher } = await openClass(server, deck);
  const seats = await enrolAll(
    server,
    code,
    Array.from({ length: 200 }, (_, n) => `Pupil ${n}`),
  );
  const pupils = await Promise.all(seats.map((seat) => sit(server, seat)));
  assert.equal((await server.call('api/pupils', { code, name: 'One more' })).code, 'room-full');
  await teacher.order({ type: 'start' });
  const everyone = [teacher, ...pupils];
  await Promise.all(everyone.map((each) => each.until(() => each.sight.phase === 'racing')));
  await takeStep(pupils[7], deck);
  await teacher.order({ type: 'settings', settings: {} });
  const before = everyone.map(({ bytes }) => bytes);
  await takeStep(pupils[7], deck, { isWrong: true });
  await teacher.until(() => teacher.sight.pupils.some(({ misses }) => misses));
  const sent = everyone
    .map(({ bytes }, index) => bytes - before[index])
    .filter((bytes) => bytes > 20);
  assert.ok(sent.length === 2 && sent.every((bytes) => bytes < 250), String(sent));
});

/** Everyone plays on, with a miss now and then, while `victim` is killed and then replaced. */
async function playThroughKill(victim, survivor) {
  const deck = deckOf(24, { activities: ['match', 'choose', 'type'] });
  const { seat, code, teacher } = await openClass(victim, deck);
  const seats = await enrolAll(survivor ?? victim, code, [...'abcdefghijkl']);
  const pupils = await Promise.all(
    seats.map((each, n) => sit((n % 2 && survivor) || victim, each)),
  );
  await teacher.order({ type: 'start' });
  let next;
  let stepsLeft = 200;
  const play = async (pupil, index) => {
    await pupil.until(() => pupil.sight.seeds);
    while (pupil.sight.finishedMs === null) {
      const acknowledged = pupil.sight.steps;
      try {
        await takeStep(pupil, deck, { isWrong: acknowledged.length % 9 === 2 });
        if (--stepsLeft === 0) next = victim.kill().then(() => survivor ?? victim.restart());
      } catch {
        pupil = await sit(await next, seats[index]);
        assert.deepEqual(pupil.sight.steps.slice(0, acknowledged.length), acknowledged);
      }
    }
    return pupil.sight;
  };
  const sights = await Promise.all(pupils.map(play));
  const { sight } = await sit(await next, seat);
  const resultOf = ({ name, pairs, misses, finishedMs }) =>
    `${name} ${pairs} ${misses} ${finishedMs}`;
  assert.deepEqual(sight.pupils.map(resultOf).sort(), sights.map(resultOf));
  const total = (rows) => rows.reduce((sum, { misses }) => sum + misses, 0);
  assert.ok(total(sights) > 0);
  assert.deepEqual([sight.phase, total(sight.tally)], ['over', total(sights)]);
  assert.deepEqual((await (await next).call(`api/rooms/${seat.room}/deck`)).pairs, deck.pairs);
}

test('a class loses nothing when its server is killed in mid-lesson', async (t) =>
  playThroughKill(await serve(t, { flags: noRateLimits })));

test('a class spread over two processes loses nothing when one is killed', { skip }, async (t) => {
  const options = { ...(await startPostgres(t)), flags: noRateLimits };
  await playThroughKill(...(await Promise.all([serve(t, options), serve(t, options)])));
});

test('guessing codes is cut off, but not for the class at the same address', async (t) => {
  const server = await serve(t, { flags: ['--limit=wrongCodesPerHour=3', '--trust-proxy'] });
  const [own, other] = [await openClass(server), await openClass(server)];
  const school = { 'x-forwarded-for': '203.0.113.9' };
  const statusOf = async (code, name) =>
    (await server.call('api/pupils', { code, name }, school)).httpStatus;
  const statuses = [];
  for (const code of [own.code, 'A', 'B', 'C', 'D', other.code, own.code])
    statuses.push(await statusOf(code, `Pupil ${statuses.length}`));
  assert.deepEqual(statuses, [200, 404, 404, 404, 429, 429, 200]);
});

test('a pupil who asks twice with one token gets one seat', async (t) => {
  const server = await serve(t);
  const { code, teacher } = await openClass(server);
  const request = { code, name: 'Ada', token: 'a'.repeat(43) };
  const answers = await Promise.all([1, 2].map(() => server.call('api/pupils', request)));
  const { sight } = await teacher.order({ type: 'settings', settings: {} });
  assert.deepEqual([answers.map(({ name }) => name), sight.pupils.length], [['Ada', 'Ada'], 1]);
});

test('a second socket on a seat is no outage, so a claimed time is not believed', async (t) => {
  const [server, deck] = [await serve(t), deckOf(2)];
  const { code, teacher } = await openClass(server, deck);
  const seat = await enrol(server, code, 'Ada');
  const first = await sit(server, seat);
  await teacher.order({ type: 'start' });
  await first.until(() => first.sight.seeds);
  const second = await sit(server, seat);
  const { elapsedMs: joinedMs } = second.sight;
  await finish(second, deck, { elapsedMs: 0 });
  assert.ok(second.sight.finishedMs >= joinedMs);
});

test('a pupil finishes while the server is down, and keeps her own time', async (t) => {
  const [server, deck] = [await serve(t), deckOf(2)];
  const { code, teacher } = await openClass(server, deck);
  const seat = await enrol(server, code, 'Ada');
  const before = await sit(server, seat);
  await teacher.order({ type: 'start' });
  await before.until(() => before.sight.seeds);
  const startedAt = Date.now();
  await server.kill();
  await pollUntil(() => Date.now() > startedAt + 600);
  const after = await sit(await server.restart(), seat);
  await finish(after, deck, { elapsedMs: 500 });
  assert.equal(after.sight.finishedMs, 500);
});
