import assert from 'node:assert/strict';
import { test } from 'node:test';
import { enrol, finish, openClass } from '../server/classroom.js';
import { pollUntil, serve, sit } from '../server/harness.js';
import { deckOf } from './player.js';

const deck = deckOf(2);

/** The teacher has ended a game in which Ada's socket is open, but answers no ping. */
async function endedInSilence(t) {
  const server = await serve(t);
  const { teacher, code } = await openClass(server, deck);
  const seat = await enrol(server, code, 'Ada');
  const ada = await sit(server, seat, { autoPong: false });
  await teacher.order({ type: 'start' });
  // Long enough for a person to have played.
  const readClock = async () => (await teacher.order({ type: 'start' })).sight.elapsedMs;
  await pollUntil(async () => (await readClock()) > 500);
  await teacher.order({ type: 'end' });
  await teacher.until(() => teacher.sight.isCatchingUp);
  return { server, teacher, seat, ada };
}

test('the next game waits for a pupil whose connection died unnoticed', async (t) => {
  const { teacher, ada } = await endedInSilence(t);
  assert.match((await teacher.order({ type: 'rematch' })).message, /catch up/);
  // So it wasn't the heartbeat that found her, which closes the socket.
  assert.equal(ada.socket.readyState, ada.socket.OPEN);
});

test('what she had played counts when she comes back on a new socket', async (t) => {
  const { server, teacher, seat } = await endedInSilence(t);
  await finish(await sit(server, seat), deck, { elapsedMs: 400 });
  await teacher.until(() => teacher.sight.pupils[0].score === 100);
  assert.equal((await teacher.order({ type: 'rematch' })).sight.phase, 'lobby');
});

test('a socket that was only slow holds nobody up once it answers', async (t) => {
  const { teacher, ada } = await endedInSilence(t);
  ada.socket.on('ping', () => ada.socket.pong());
  await teacher.until(() => !teacher.sight.isCatchingUp);
  assert.equal((await teacher.order({ type: 'rematch' })).sight.phase, 'lobby');
});
