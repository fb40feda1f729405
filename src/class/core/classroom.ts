// A race through a lesson, which a teacher runs and doesn't play in.

import { asksAnything } from '../../activities/catalog.js';
import { badMessage, GameError, notAllowed } from '../../common/game-error.js';
import { isSameName } from '../../common/name-key.js';
import { isInRange } from '../../common/numbers.js';
import type { Unchecked } from '../../common/saves.js';
import type { ActivityName } from '../../deck/deck.js';
import {
  afterCountdown,
  elapsedIn,
  heatOf,
  newRace,
  overOnceFinished,
  type Race,
  rematched,
  started,
  withRacer,
  withStep,
} from '../../race/race.js';
import { inTeams, smallestTeam, TEAM_COUNTS } from '../../race/teams.js';
import { type Arrival, catchUpEnd, LATENCY_MS, timeOf } from '../../race/times.js';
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
import { emptyTally, type Mistakes, tallied, withMistakes } from './tally.js';

export interface RoomSettings {
  readonly isLocked: boolean;
  readonly hidesNames: boolean;
  readonly hidesRanks: boolean;
  /** Otherwise only the leaders' places are shown. */
  readonly showsAllPlaces?: boolean;
}

export interface Classroom extends Race<Pupil> {
  readonly code: string;
  /** Its pairs have no media. */
  readonly lesson: Lesson;
  /** The deck's own activities. Absent where the teacher can pick no other. */
  readonly path?: readonly ActivityName[] | undefined;
  /** How many there are, if any. */
  readonly teams?: number;
  readonly settings: RoomSettings;
  readonly lastPupilId: number;
  /** For each pair of the deck. */
  readonly tally: readonly PairTally[];
  /** How long the game had run when it ended. */
  readonly endedMs: number | null;
  /** After the end, whoever was cut off has had time to catch up. */
  readonly isFinal?: boolean;
}

/** An order for an earlier `heat` is ignored. */
export type TeacherOrder =
  | { readonly type: 'start' | 'end' | 'rematch'; readonly heat: number }
  | { readonly type: 'activity'; readonly heat: number; readonly activity: ActivityName | null }
  | { readonly type: 'teams'; readonly count: number }
  | { readonly type: 'team'; readonly pupil: number; readonly team: number }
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
    path: lesson.activities,
    settings: { isLocked: false, hidesNames: false, hidesRanks: false },
    lastPupilId: 0,
    tally: emptyTally(lesson.pairs),
    endedMs: null,
  };
}

const isAwaited = ({ awaitedSince }: Pupil): boolean => awaitedSince !== undefined;

/** Latecomers are let in at any time. In a full room, a name that nobody came for gives way. */
export function withPupil(
  room: Classroom,
  name: string,
  maxPupils: number,
  now: number,
): Classroom {
  if (room.settings.isLocked)
    throw new GameError('room-locked', 'The teacher has locked this room.');
  if (room.racers.some((pupil) => isSameName(pupil.name, name)))
    throw new GameError(
      'name-taken',
      'Someone in this room already has that name. Add an initial.',
    );
  const displaced = room.racers.length >= maxPupils && room.racers.find(isAwaited);
  const others = room.racers.filter((pupil) => pupil !== displaced);
  if (others.length >= maxPupils)
    throw new GameError('room-full', `This room already has ${maxPupils} pupils.`);
  const id = room.lastPupilId + 1;
  const pupil = {
    ...pupilAtStart({ id, name, team: smallestTeam(others, room.teams) }),
    awaitedSince: now,
    // Nothing that they play can be from before they came.
    seenMs: Math.max(0, elapsedIn(room, now)),
  };
  return { ...room, lastPupilId: id, racers: [...others, pupil] };
}

/** Their socket has come. */
export const withArrival = (room: Classroom, seat: number): Classroom =>
  room.racers[seat]?.awaitedSince === undefined
    ? room
    : {
        ...room,
        racers: room.racers.with(seat, { ...room.racers[seat], awaitedSince: undefined }),
      };

export interface Present {
  readonly now: number;
  /** Since when the judge has been able to take steps. */
  readonly upSince: number;
  readonly catchUpMs: number;
  readonly unclaimedSeatMs: number;
}

/** The room as the clock has left it. */
export function classroomAt(
  before: Classroom,
  { now, upSince, catchUpMs, unclaimedSeatMs }: Present,
): Classroom {
  const isGivenUp = ({ awaitedSince = Infinity }: Pupil): boolean =>
    now > catchUpEnd(awaitedSince, upSince, unclaimedSeatMs);
  const room = before.racers
    .filter(isGivenUp)
    .reduce(
      (each, pupil) => withEndNoted(withoutPupil(each, pupil), now),
      afterCountdown(before, now),
    );
  if (room.endedMs === null || room.isFinal) return room;
  return now < catchUpEnd(room.startsAt + room.endedMs, upSince, catchUpMs)
    ? room
    : { ...room, isFinal: true };
}

/** Someone who was cut off may still send what they played before the end. */
export const isCatchingUp = ({ phase, isFinal, racers }: Classroom): boolean =>
  phase === 'over' &&
  !isFinal &&
  racers.some(
    (pupil) => pupil.isAway && !pupil.hasLeft && !isAwaited(pupil) && pupil.finishedMs === null,
  );

function withEndNoted(room: Classroom, now: number): Classroom {
  if (room.phase !== 'over' || room.endedMs !== null) return room;
  return { ...room, endedMs: Math.max(0, elapsedIn(room, now)) };
}

function mistakesOf({ lesson, seed }: Classroom, pupil: Pupil): Mistakes {
  if (pupil.mistakes) return pupil.mistakes;
  let mistakes: Mistakes = {};
  replayed(startOf(lesson, seedsOf(seed, pupil)), pupil.steps, ({ answers }) => {
    mistakes = withMistakes(mistakes, answers);
  });
  return mistakes;
}

/** The report forgets their mistakes too. */
function withoutPupil(room: Classroom, pupil: Pupil): Classroom {
  const tally = tallied(room.tally, mistakesOf(room, pupil), -1);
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
      if (isCatchingUp(room)) throw notAllowed('A pupil who is offline may still catch up.');
      const tally = emptyTally(room.lesson.pairs);
      const racers = room.racers.filter((pupil) => !isAwaited(pupil) || !pupil.isAway);
      const afresh = (pupil: Pupil): Pupil => ({
        ...pupilAtStart(pupil),
        awaitedSince: pupil.awaitedSince,
      });
      return rematched(
        { ...room, racers, tally, endedMs: null, isFinal: false },
        newSeed(),
        afresh,
      );
    }
    case 'activity': {
      const { activity } = order;
      if (room.phase !== 'lobby') throw notAllowed('The game has already started.');
      if (!room.path || (activity && !asksAnything(activity))) throw badMessage('activity');
      // New lists of steps, since where a list leads is remembered.
      const racers = room.racers.map((pupil) => ({ ...pupil, steps: [] }));
      return {
        ...room,
        racers,
        lesson: { ...room.lesson, activities: activity ? [activity] : room.path },
      };
    }
    case 'teams': {
      const { count } = order;
      if (count && !isInRange(count, TEAM_COUNTS.least, TEAM_COUNTS.most))
        throw badMessage('count');
      if (room.phase !== 'lobby') throw notAllowed('The game has already started.');
      return { ...room, teams: count, racers: inTeams(room.racers, count, newSeed()) };
    }
    case 'team': {
      const seat = room.racers.findIndex(({ id }) => id === order.pupil);
      if (!isInRange(order.team, 1, room.teams ?? 0)) throw badMessage('team');
      return seat < 0 ? room : withRacer(room, seat, { team: order.team } as Partial<Pupil>);
    }
    case 'remove': {
      const pupil = room.racers.find(({ id }) => id === order.pupil);
      return pupil ? withEndNoted(withoutPupil(room, pupil), now) : room;
    }
    case 'settings':
      return { ...room, settings: { ...room.settings, ...order.settings } };
  }
}

/** After the end, only a step from before it counts, and only until the result is final. */
export function obeyPupil(
  room: Classroom,
  seat: number,
  order: PupilOrder,
  arrival: Arrival,
): Classroom {
  const { lesson, seed, startsAt, endedMs } = room;
  const pupil = room.racers[seat] as Pupil;
  if (order.heat !== heatOf(room) || room.isFinal) return room;
  const elapsedMs = timeOf(order, pupil, startsAt, arrival);
  const end = endedMs ?? Infinity;
  // It may have been on its way as the teacher pressed the button.
  const wasOnItsWay =
    order.elapsedMs <= end &&
    (pupil.seenMs ?? 0) <= end &&
    arrival.linkedAt <= startsAt + end &&
    elapsedMs <= end + LATENCY_MS;
  if (elapsedMs > end && !wasOnItsWay) return room;
  const after = withStep(room, lessonCourse(lesson, seed), seat, order, Math.min(elapsedMs, end));
  if (after === room) return room;
  const { answers } = progressOf(lesson, seed, after.racers[seat] as Pupil);
  const tally = tallied(room.tally, withMistakes({}, answers), 1);
  return withEndNoted({ ...after, tally }, arrival.now);
}
