// A race through a lesson, which a teacher runs and doesn't play in.
import { GameError, notAllowed } from '../../common/game-error.js';
import type { Unchecked } from '../../common/saves.js';
import {
  elapsedIn,
  hasStarted,
  heatOf,
  newRace,
  overOnceFinished,
  type Race,
  rematched,
  started,
  withStep,
} from '../../race/race.js';
import type { PairTally } from '../../results/missed.js';
import {
  type Lesson,
  lessonCourse,
  type Pupil,
  progressOf,
  pupilAtStart,
  replayed,
  seedsOf,
  startOf,
} from './course.js';
import { emptyTally, tallied } from './tally.js';

export interface RoomSettings {
  readonly isLocked: boolean;
  readonly hidesNames: boolean;
  readonly hidesRanks: boolean;
}

export interface Classroom extends Race<Pupil> {
  readonly code: string;
  /** Its pairs are an outline. */
  readonly lesson: Lesson;
  readonly settings: RoomSettings;
  readonly lastPupilId: number;
  /** For each pair of the deck. */
  readonly tally: readonly PairTally[];
  /** How long the game had run when it ended. */
  readonly endedMs: number | null;
}

/** An order for an earlier `heat` is ignored. */
export type TeacherOrder =
  | { readonly type: 'start' | 'end' | 'rematch'; readonly heat: number }
  | { readonly type: 'remove'; readonly pupil: number }
  | { readonly type: 'settings'; readonly settings: Partial<RoomSettings> };

/** A deal, or a step of the activity in play, which checks its other keys. */
export type PupilOrder = Unchecked & {
  readonly heat: number;
  readonly number: number;
  /** The time since the start, by the pupil's own clock. */
  readonly elapsedMs: number;
};

export function newClassroom(code: string, lesson: Lesson, seed: number): Classroom {
  return {
    ...newRace(seed),
    code,
    lesson,
    settings: { isLocked: false, hidesNames: false, hidesRanks: false },
    lastPupilId: 0,
    tally: emptyTally(lesson.pairs),
    endedMs: null,
  };
}

/** Latecomers are let in at any time. */
export function withPupil(room: Classroom, name: string, maxPupils: number): Classroom {
  if (room.settings.isLocked)
    throw new GameError('room-locked', 'The teacher has locked this room.');
  if (room.racers.length >= maxPupils)
    throw new GameError('room-full', `This room already has ${maxPupils} pupils.`);
  const id = room.lastPupilId + 1;
  return { ...room, lastPupilId: id, racers: [...room.racers, pupilAtStart({ id, name })] };
}

function withEndNoted(room: Classroom, now: number): Classroom {
  if (room.phase !== 'over' || room.endedMs !== null) return room;
  return { ...room, endedMs: Math.max(0, elapsedIn(room, now)) };
}

/** The report forgets their mistakes too. */
function withoutPupil(room: Classroom, pupil: Pupil): Classroom {
  let { tally } = room;
  replayed(startOf(room.lesson, seedsOf(room.seed, pupil)), pupil.steps, ({ answers }) => {
    tally = tallied(tally, answers, -1);
  });
  const racers = room.racers.filter((other) => other !== pupil);
  return overOnceFinished({ ...room, racers, tally }, lessonCourse(room.lesson, room.seed));
}

export function obeyTeacher(
  room: Classroom,
  order: TeacherOrder,
  now: number,
  newSeed: () => number,
): Classroom {
  if ('heat' in order && order.heat !== heatOf(room)) return room;
  switch (order.type) {
    case 'start':
      if (!room.racers.length) throw notAllowed('Nobody has joined yet.');
      return started(room, now);
    case 'end':
      if (room.phase === 'lobby') throw notAllowed('The game has not started.');
      return room.phase === 'over' ? room : withEndNoted({ ...room, phase: 'over' }, now);
    case 'rematch': {
      if (room.phase !== 'over') throw notAllowed('The game is not over.');
      const tally = emptyTally(room.lesson.pairs);
      return rematched({ ...room, tally, endedMs: null }, newSeed(), pupilAtStart);
    }
    case 'remove': {
      const pupil = room.racers.find(({ id }) => id === order.pupil);
      return pupil ? withEndNoted(withoutPupil(room, pupil), now) : room;
    }
    case 'settings':
      return { ...room, settings: { ...room.settings, ...order.settings } };
  }
}

/**
 * A step counts when it arrives. One that couldn't arrive in time, because the pupil and the judge
 * were cut off until `linkedAt` or the game has ended since, counts when the pupil says that it was made.
 */
export function obeyPupil(
  room: Classroom,
  seat: number,
  order: PupilOrder,
  { now, linkedAt }: { now: number; linkedAt: number },
): Classroom {
  const { lesson, seed, endedMs } = room;
  if (order.heat !== heatOf(room) || order.elapsedMs > (endedMs ?? Infinity)) return room;
  const isLate =
    endedMs !== null || (hasStarted(room) && order.elapsedMs < elapsedIn(room, linkedAt));
  const elapsedMs = isLate ? order.elapsedMs : elapsedIn(room, now);
  const after = withStep(room, lessonCourse(lesson, seed), seat, order, elapsedMs);
  if (after === room) return room;
  const { answers } = progressOf(lesson, seed, after.racers[seat] as Pupil);
  const tally = tallied(room.tally, answers, 1);
  return withEndNoted({ ...after, tally }, now);
}
