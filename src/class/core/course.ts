// The lesson as a race's course.
import { type Course, notAllowed, type Racer, type Standing } from '../../race/race.js';
import {
  beginRun,
  type Lesson,
  type Mistake,
  mistakesIn,
  type Run,
  runAfter,
  type Seeds,
} from './run.js';
import { packStep, type Step, unpackStep } from './steps.js';

/** Nearly three hours at one a second. */
const MAX_STEPS = 10_000;

export interface Pupil extends Racer, Standing {
  /** Never used twice in a room. */
  readonly id: number;
  /** Packed. */
  readonly steps: readonly number[];
}

export function pupilAtStart({ id, name }: Pick<Pupil, 'id' | 'name'>): Pupil {
  return { id, name, attempts: 0, steps: [], pairs: 0, misses: 0, finishedMs: null };
}

/** Far enough apart that no two pupils share a seed in any round. */
export const seedsOf = (seed: number, { id }: Pupil): Seeds => [seed, (seed + id * 0x10001) | 0];

/** Plays packed steps from the start. */
export function replayed(
  lesson: Lesson,
  seeds: Seeds,
  steps: readonly number[],
): { run: Run; mistakes: Mistake[] } {
  let run = beginRun(lesson, seeds);
  const mistakes = steps.map(unpackStep).flatMap((step) => {
    const before = run;
    run = runAfter(before, step);
    return mistakesIn(step, before, run);
  });
  return { run, mistakes };
}

/** Where each list of steps has led, so that a step never replays those before it. */
const reached = new WeakMap<readonly number[], Run>();

export function runOf(lesson: Lesson, seed: number, pupil: Pupil): Run {
  const run = reached.get(pupil.steps) ?? replayed(lesson, seedsOf(seed, pupil), pupil.steps).run;
  reached.set(pupil.steps, run);
  return run;
}

export function lessonCourse(lesson: Lesson, seed: number): Course<Pupil, Step> {
  return {
    // The teacher is in the room, and nothing goes into a score table.
    fastestMs: 0,
    take(pupil, step, elapsedMs) {
      if (pupil.steps.length >= MAX_STEPS)
        throw notAllowed(`A pupil may make ${MAX_STEPS} attempts in one game.`);
      const run = runAfter(runOf(lesson, seed, pupil), step);
      const steps = [...pupil.steps, packStep(step)];
      reached.set(steps, run);
      const finishedMs = run.state === 'done' ? elapsedMs : null;
      return { ...pupil, steps, pairs: run.pairs, misses: run.misses, finishedMs };
    },
    standingOf: (pupil) => pupil,
  };
}
