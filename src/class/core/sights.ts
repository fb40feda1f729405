// What the teacher and each pupil may know.

import type { PackedStep } from '../../activities/activity.js';
import { outcomesSoFar } from '../../lesson/core/progress.js';
import { hasPlayed, placeOf } from '../../race/places.js';
import { elapsedIn, hasStarted, heatOf, type Phase, type Standing } from '../../race/race.js';
import type { PairTally } from '../../results/missed.js';
import { OUTCOMES } from '../../results/score.js';
import type { Classroom, RoomSettings } from './classroom.js';
import { type Pupil, pairCountOf, progressOf, type Seeds, seedsOf } from './course.js';

interface SharedSight {
  readonly code: string;
  readonly heat: number;
  readonly phase: Phase;
  /** Negative during the countdown. It stops at the end. */
  readonly elapsedMs: number;
  /** With none, the class plays colours. */
  readonly hasDeck: boolean;
  readonly pairCount: number;
}

export interface PupilRow extends Standing {
  readonly id: number;
  readonly name: string;
  readonly isAway: boolean;
}

export interface TeacherSight extends SharedSight {
  readonly role: 'teacher';
  readonly settings: RoomSettings;
  /** In the order that they joined. */
  readonly pupils: readonly PupilRow[];
  readonly tally: readonly PairTally[];
  /** Once a game with a deck is over: for each pupil, a digit for each pair, which is its place among `OUTCOMES`. */
  readonly outcomes?: readonly string[];
}

export interface PupilSight extends SharedSight, Standing {
  readonly role: 'pupil';
  readonly name: string;
  /** `null` until the start. */
  readonly seeds: Seeds | null;
  /** The version of the rules that the room plays by. Absent for the first. */
  readonly rules?: number | undefined;
  /** Their count is the next step's number. */
  readonly steps: readonly PackedStep[];
  /** `null` until the end, while ranks are hidden, and for a pupil who tried nothing. */
  readonly place: number | null;
}

export type ClassSight = TeacherSight | PupilSight;

function sharedSightOf(room: Classroom, now: number): SharedSight {
  return {
    code: room.code,
    heat: heatOf(room),
    phase: room.phase,
    elapsedMs: room.endedMs ?? elapsedIn(room, now),
    hasDeck: room.lesson.pairs.length > 0,
    pairCount: pairCountOf(room.lesson),
  };
}

/** A pupil who hasn't changed keeps the same row, which a patch then passes over. */
const rows = new WeakMap<Pupil, PupilRow>();

function rowOf(pupil: Pupil): PupilRow {
  const known = rows.get(pupil);
  if (known) return known;
  const { id, name, steps, pairs, misses, finishedMs, isAway = false } = pupil;
  // The first step is the deal, which a page makes by itself.
  const row = { id, name, pairs, misses, finishedMs, isAway, hasPicked: steps.length > 1 };
  rows.set(pupil, row);
  return row;
}

export function teacherSightOf(room: Classroom, now: number): TeacherSight {
  const { settings, racers, tally, lesson, seed } = room;
  const digitsOf = (pupil: Pupil): string =>
    outcomesSoFar(progressOf(lesson, seed, pupil))
      .map((outcome) => OUTCOMES.indexOf(outcome))
      .join('');
  return {
    role: 'teacher',
    ...sharedSightOf(room, now),
    settings,
    pupils: racers.map(rowOf),
    tally,
    ...(room.phase === 'over' &&
      room.lesson.pairs.length > 0 && { outcomes: racers.map(digitsOf) }),
  };
}

export function pupilSightOf(room: Classroom, seat: number, now: number): PupilSight {
  const pupil = room.racers[seat] as Pupil;
  const { name, steps, pairs, misses, finishedMs } = pupil;
  const isRanked = room.phase === 'over' && !room.settings.hidesRanks && hasPlayed(rowOf(pupil));
  return {
    role: 'pupil',
    ...sharedSightOf(room, now),
    name,
    seeds: hasStarted(room) ? seedsOf(room.seed, pupil) : null,
    rules: room.lesson.rules,
    steps,
    pairs,
    misses,
    finishedMs,
    place: isRanked ? placeOf(rowOf(pupil), room.racers.map(rowOf)) : null,
  };
}

/** The seats of the pupils whose sights differ, or `undefined` if all may. */
export function pupilsConcerned(before: Classroom, after: Classroom): number[] | undefined {
  const isSameGame =
    after.phase === before.phase && after.heat === before.heat && after.phase !== 'over';
  if (!isSameGame) return;
  const seats: number[] = [];
  after.racers.forEach((pupil, seat) => {
    if (pupil !== before.racers[seat]) seats.push(seat);
  });
  return seats;
}
