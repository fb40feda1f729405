import {
  type Classroom,
  classroomAt,
  obeyPupil,
  obeyTeacher,
  withArrival,
  withPupil,
} from '../../class/core/classroom.js';
import { prepare } from '../../class/core/course.js';
import { pupilSightOf, pupilsConcerned, teacherSightOf } from '../../class/core/sights.js';
import { notAllowed } from '../../common/game-error.js';
import { withoutRacer, withPresence } from '../../race/race.js';
import { checked, pupilOrder, teacherOrder } from '../messages.js';
import type { Judge } from './judge.js';
import { arrivalAt, racersGone, secretSeed, withReturn } from './race-judge.js';

/** The teacher has the first seat, and isn't a racer. */
export const TEACHER = 0;
const racerAt = (seat: number): number => seat - 1;
const seatOf = (racer: number): number => racer + 1;

export const classJudge: Judge<Classroom> = {
  keepsJournal: true,
  sendsPatches: true,
  seat: (room, name, { limits, now }) => withPupil(room, name, limits.pupils, now),
  obey(room, seat, message, moment) {
    if ('number' in message) {
      const order = checked(pupilOrder, message);
      if (seat === TEACHER) throw notAllowed('The teacher does not play.');
      return obeyPupil(room, racerAt(seat), order, arrivalAt(moment));
    }
    const order = checked(teacherOrder, message);
    if (seat !== TEACHER) throw notAllowed('Only the teacher can do that.');
    if (order.type === 'start') prepare(room.lesson);
    return obeyTeacher(room, order, moment.now, secretSeed);
  },
  leave: (room, seat) => (seat === TEACHER ? room : withoutRacer(room, racerAt(seat))),
  rejoin: (room, seat, { joinedAt }) =>
    withReturn(joinedAt ? withArrival(room, racerAt(seat)) : room, racerAt(seat)),
  vacated: (before, after) => racersGone(before, after).map(seatOf),
  isAway: ({ racers }, seat) => racers[racerAt(seat)]?.isAway === true,
  withAway: (room, seat, isAway, { heardAt }) =>
    seat === TEACHER ? room : withPresence(room, racerAt(seat), isAway, heardAt),
  // Or the next game would begin without waiting for answers that a dead connection holds up.
  needsPresence: (before, after) => before.phase === 'racing' && after.phase === 'over',
  at: (room, { now, upSince, limits: { catchUpMs, unclaimedSeatMs } }) =>
    classroomAt(room, { now, upSince, catchUpMs, unclaimedSeatMs }),
  sight: (room, seat, now) =>
    seat === TEACHER ? teacherSightOf(room, now) : pupilSightOf(room, racerAt(seat), now),
  concerned(before, after) {
    const pupils = pupilsConcerned(before, after);
    return pupils && [TEACHER, ...pupils.map(seatOf)];
  },
};
