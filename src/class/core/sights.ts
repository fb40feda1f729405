// What the teacher and each pupil may know.

import type { PackedStep } from '../../activities/activity.js';
import type { ActivityName } from '../../deck/deck.js';
import { placed } from '../../race/places.js';
import { elapsedIn, hasStarted, heatOf, type Phase, type Standing } from '../../race/race.js';
import { type Team, teamsOf } from '../../race/teams.js';
import type { PairTally } from '../../results/missed.js';
import { type Classroom, isCatchingUp, type RoomSettings } from './classroom.js';
import {
  type Pupil,
  pairCountOf,
  progressOf,
  type Result,
  resultAt,
  type Seeds,
  seedsOf,
} from './course.js';

interface SharedSight {
  readonly code: string;
  readonly heat: number;
  readonly phase: Phase;
  /** Negative during the countdown. It stops at the end. */
  readonly elapsedMs: number;
  /** With none, the class plays colours. */
  readonly hasDeck: boolean;
  readonly pairCount: number;
  /** What is played. Absent for colours, and where the room knows only matching. */
  readonly activities?: readonly ActivityName[] | undefined;
}

export interface PupilRow extends Omit<Standing, keyof Result>, Result {
  readonly team?: number | undefined;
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
  /** The deck's own activities, where the teacher can pick others. */
  readonly path?: readonly ActivityName[] | undefined;
  readonly teams: number;
  /** The game is over, but a pupil who is offline may still send answers. */
  readonly isCatchingUp: boolean;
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
  readonly team?: number | undefined;
  /** Their own or their team's. `null` until the end, and unless the projector shows it. */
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
    activities: room.lesson.activities,
  };
}

/** A pupil who hasn't changed keeps the same row, which a patch then passes over. */
const rows = new WeakMap<Pupil, PupilRow>();

function rowOf({ lesson, seed }: Classroom, pupil: Pupil): PupilRow {
  const known = rows.get(pupil);
  if (known) return known;
  const { id, name, team, steps, pairs, misses, finishedMs, isAway = false } = pupil;
  const result = pupil.result ?? resultAt(lesson, progressOf(lesson, seed, pupil), misses);
  // The first step is the deal, which a page makes by itself.
  const row = {
    id,
    name,
    team,
    pairs,
    misses,
    finishedMs,
    isAway,
    hasPicked: steps.length > 1,
    ...result,
  };
  rows.set(pupil, row);
  return row;
}

export function teacherSightOf(room: Classroom, now: number): TeacherSight {
  const { settings, racers, tally, path, teams = 0 } = room;
  const pupils = racers.map((pupil) => rowOf(room, pupil));
  return {
    role: 'teacher',
    ...sharedSightOf(room, now),
    settings,
    pupils,
    tally,
    path,
    teams,
    isCatchingUp: isCatchingUp(room),
  };
}

/** The teams, or with none the pupils, as the projector places them. */
export function placedIn({
  pupils,
  teams,
  settings,
}: Pick<TeacherSight, 'pupils' | 'teams' | 'settings'>): ((PupilRow | Team<PupilRow>) & {
  readonly place?: number;
})[] {
  return teams ? placed(teamsOf(pupils, teams), settings) : placed(pupils, settings);
}

/** Every pupil asks for these at the end. */
const places = new WeakMap<Classroom, ReadonlyMap<number, number | undefined>>();

/** By a team's id, or with no teams by a pupil's. */
function placesIn(room: Classroom): ReadonlyMap<number, number | undefined> {
  if (!places.has(room)) {
    const pupils = room.racers.map((pupil) => rowOf(room, pupil));
    const rows = placedIn({ pupils, teams: room.teams ?? 0, settings: room.settings });
    places.set(room, new Map(rows.map(({ id, place }) => [id, place])));
  }
  return places.get(room) ?? new Map();
}

export function pupilSightOf(room: Classroom, seat: number, now: number): PupilSight {
  const pupil = room.racers[seat] as Pupil;
  const { id, name, team, steps, pairs, misses, finishedMs } = pupil;
  return {
    role: 'pupil',
    ...sharedSightOf(room, now),
    name,
    team,
    seeds: hasStarted(room) ? seedsOf(room.seed, pupil) : null,
    rules: room.lesson.rules,
    steps,
    pairs,
    misses,
    finishedMs,
    ...(room.phase === 'over' && { score: rowOf(room, pupil).score }),
    place: (room.phase === 'over' && placesIn(room).get(team ?? id)) || null,
  };
}

/** The seats of the pupils whose sights differ, or `undefined` if all may. */
export function pupilsConcerned(before: Classroom, after: Classroom): number[] | undefined {
  const isSameGame =
    after.phase === before.phase &&
    after.heat === before.heat &&
    after.lesson === before.lesson &&
    after.phase !== 'over';
  if (!isSameGame) return;
  const seats: number[] = [];
  after.racers.forEach((pupil, seat) => {
    if (pupil !== before.racers[seat]) seats.push(seat);
  });
  return seats;
}
