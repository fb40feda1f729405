import { type Classroom, obeyPupil, obeyTeacher, withPupil } from '../../class/core/classroom.js';
import { pupilSightOf, pupilsConcerned, teacherSightOf } from '../../class/core/sights.js';
import { GameError, notAllowed } from '../../common/game-error.js';
import { afterCountdown, withoutRacer, withRacer } from '../../race/race.js';
import { checked, pupilOrder, teacherOrder } from '../messages.js';
import { keyOf } from '../name-rules.js';
import type { Judge } from './judge.js';
import { racersGone, secretSeed, withReturn } from './race-judge.js';

/** The teacher has the first seat, and isn't a racer. */
export const TEACHER = 0;
const racerAt = (seat: number): number => seat - 1;
const seatOf = (racer: number): number => racer + 1;

export const classJudge: Judge<Classroom> = {
  keepsJournal: true,
  sendsPatches: true,
  seat(room, name, { limits }) {
    const [joined, key] = [withPupil(room, name, limits.pupils), keyOf(name)];
    if (!room.racers.some((pupil) => keyOf(pupil.name) === key)) return joined;
    throw new GameError(
      'name-taken',
      'Someone in this room already has that name. Add an initial.',
    );
  },
  obey(room, seat, message, moment) {
    if ('number' in message) {
      const order = checked(pupilOrder, message);
      if (seat === TEACHER) throw notAllowed('The teacher does not play.');
      const { now, upSince, joinedAt = 0 } = moment;
      return obeyPupil(room, racerAt(seat), order, { now, linkedAt: Math.max(upSince, joinedAt) });
    }
    const order = checked(teacherOrder, message);
    if (seat !== TEACHER) throw notAllowed('Only the teacher can do that.');
    return obeyTeacher(room, order, moment.now, secretSeed);
  },
  leave: (room, seat) => (seat === TEACHER ? room : withoutRacer(room, racerAt(seat))),
  rejoin: (room, seat) => withReturn(room, racerAt(seat)),
  vacated: (before, after) => racersGone(before, after).map(seatOf),
  isAway: ({ racers }, seat) => racers[racerAt(seat)]?.isAway === true,
  withAway: (room, seat, isAway) =>
    seat === TEACHER ? room : withRacer(room, racerAt(seat), { isAway }),
  at: (room, { now }) => afterCountdown(room, now),
  sight: (room, seat, now) =>
    seat === TEACHER ? teacherSightOf(room, now) : pupilSightOf(room, racerAt(seat), now),
  concerned(before, after) {
    const pupils = pupilsConcerned(before, after);
    return pupils && [TEACHER, ...pupils.map(seatOf)];
  },
};
