// A teacher and pupils with bare sockets, who play as a page would.
import { caughtUp } from '../../src/class/core/pupil-play.ts';
import { nextStep } from '../class/player.js';
import { sit } from './harness.js';

export async function openClass(server, deck, options) {
  const { httpStatus, ...made } = await server.call('api/classes', { deck });
  const seat = { game: 'class', ...made };
  return { seat, code: made.code, teacher: await sit(server, seat, options) };
}

export async function enrol(server, code, name) {
  const { room, token } = await server.call('api/pupils', { code, name });
  return { game: 'class', room, token };
}

/** Sends a pupil's next step, a wrong one if asked and possible, and resolves with the answer. */
export function takeStep(pupil, deck, { isWrong = false, elapsedMs = pupil.sight.elapsedMs } = {}) {
  pupil.play = caughtUp(pupil.play, pupil.sight, [], deck);
  const { progress, steps } = pupil.play;
  return pupil.order({ ...nextStep(progress, isWrong), number: steps.length, elapsedMs });
}

export async function finish(pupil, deck, options) {
  await pupil.until(() => pupil.sight.seeds);
  while (pupil.sight.finishedMs === null) {
    const answer = await takeStep(pupil, deck, options);
    if (answer.code) throw new Error(answer.message);
  }
}
