// A class as its judge holds it, with a clock that reads 0 at the start.
import { pathOf } from '../../src/activities/catalog.ts';
import {
  newClassroom,
  obeyPupil,
  obeyTeacher,
  withArrival,
  withPupil,
} from '../../src/class/core/classroom.ts';
import { lessonOf, progressOf, RULES } from '../../src/class/core/course.ts';
import { reportOf } from '../../src/class/core/report.ts';
import { teacherSightOf } from '../../src/class/core/sights.ts';
import { withoutMedia } from '../../src/deck/outline.ts';
import { afterCountdown } from '../../src/race/race.ts';
import { nextStep } from './player.js';

export const joined = (room, name, now = -5000) =>
  withArrival(withPupil(room, name, 200, now), room.racers.length);

export function lobby(deck, names = ['Ada', 'Bea'], seed = 7) {
  const lesson = lessonOf(
    { ...deck, pairs: withoutMedia(deck.pairs) },
    { rules: RULES, activities: deck.pairs.length ? pathOf(deck) : undefined },
  );
  return names.reduce((room, name) => joined(room, name), newClassroom('CODE', lesson, seed));
}

export const ordered = (room, order, now = 0) =>
  obeyTeacher(room, { heat: 1, ...order }, now, () => 11);

export const opened = (room) => afterCountdown(ordered(room, { type: 'start' }, -3000), 0);
export const begun = (...given) => opened(lobby(...given));
export const progressAt = (room, seat) => progressOf(room.lesson, room.seed, room.racers[seat]);

export function step(room, seat, { isWrong, move, now = 1000, elapsedMs = now, ...link } = {}) {
  const { attempts: number } = room.racers[seat];
  const order = move ?? nextStep(progressAt(room, seat), isWrong);
  const arrival = { now, linkedAt: -5000, ...link };
  return obeyPupil(room, seat, { ...order, heat: 1, number, elapsedMs }, arrival);
}

/** Until the pupil has finished, or the judge takes no more. */
export function finished(room, seat, times) {
  for (let before; room !== before && room.racers[seat].finishedMs === null; )
    [before, room] = [room, step(room, seat, times)];
  return room;
}

export const resultsIn = (room) => reportOf(teacherSightOf(room, 0)).pupils;
