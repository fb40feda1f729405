// The lesson as a race's course. A pupil's page and the server play it through the same steps.
import type { Material, PackedStep } from '../../activities/activity.js';
import { activities } from '../../activities/catalog.js';
import { COLOUR_PAIRS, matchingColours } from '../../activities/match/colours.js';
import { matchingByFirstRules } from '../../activities/match/first-rules.js';
import { meaningOf } from '../../activities/meanings.js';
import { notAllowed } from '../../common/game-error.js';
import { range } from '../../common/numbers.js';
import type { Unchecked } from '../../common/saves.js';
import { type ActivityName, type Deck, ROUND_SIZES } from '../../deck/deck.js';
import type { Pair } from '../../deck/pairs.js';
import { advance } from '../../lesson/core/engine.js';
import {
  beginLesson,
  headwayOf,
  outcomesSoFar,
  type Progress,
} from '../../lesson/core/progress.js';
import type { Course, Racer, Standing } from '../../race/race.js';
import { digitsOf, scoreOf } from '../../results/score.js';
import { packStep, parseStep, unpackStep } from './steps.js';
import { type Mistakes, withMistakes } from './tally.js';

/** Nearly three hours at one a second. */
const MAX_STEPS = 10_000;

/** The version of the rules that a new room plays by. A room keeps its own for life. */
export const RULES = 2;

/** What a class plays. With no pairs, it is one classic board of colours. */
export interface Lesson extends Material {
  /** Absent for the first. */
  readonly rules?: number | undefined;
  /** Absent for matching alone, in a room that has only an outline of its pairs. */
  readonly activities?: readonly ActivityName[] | undefined;
}

/** The first orders the pairs, and is the same for everyone. The second lays out a pupil's rounds. */
export type Seeds = readonly [lesson: number, layout: number];

/** What follows from a pupil's steps, and is stored so that nobody has to replay them for it. */
export interface Result {
  readonly score: number;
  readonly headway: number;
  /** A digit for each pair of the deck. */
  readonly outcomes: readonly string[];
}

export interface Pupil extends Racer, Standing {
  /** Never used twice in a room. */
  readonly id: number;
  readonly steps: readonly PackedStep[];
  /** These two are absent for a pupil whose last step was stored with none. */
  readonly result?: Result;
  readonly mistakes?: Mistakes;
  /** Counted from 1. */
  readonly team?: number | undefined;
  /** Until a socket comes for the name: when it was given. */
  readonly awaitedSince?: number | undefined;
}

export function lessonOf(
  deck: Partial<Deck> | undefined,
  { rules, activities }: Pick<Lesson, 'rules' | 'activities'>,
): Lesson {
  const { pairs = [], variant = 'classic', roundSize = ROUND_SIZES.usual, direction } = deck ?? {};
  // Matching alone never had a direction.
  return { pairs, variant, roundSize, rules, ...(activities && { activities, direction }) };
}

export const pairCountOf = ({ pairs }: Pick<Lesson, 'pairs'>): number =>
  pairs.length || COLOUR_PAIRS;

/** Those that won't come back. */
export const pairsLearnt = ({ plan, queue }: Progress): number => plan.pairs.length - queue.length;

/** Whether the step that led here was a miss. */
export const isMiss = ({ answers }: Progress): boolean =>
  answers.some(({ verdict }) => verdict === 'wrong');

export function pupilAtStart({ id, name, team }: Pick<Pupil, 'id' | 'name' | 'team'>): Pupil {
  return {
    id,
    name,
    team,
    attempts: 0,
    steps: [],
    pairs: 0,
    misses: 0,
    finishedMs: null,
    mistakes: {},
  };
}

/** Colours have no pairs to know, so there each miss costs one that was found. */
export function resultAt(
  { pairs }: Pick<Lesson, 'pairs'>,
  progress: Progress,
  misses: number,
): Result {
  const count = progress.marks.length;
  const headway = progress.marks.reduce((sum, _, pair) => sum + headwayOf(progress, pair), 0);
  const outcomes = pairs.length ? outcomesSoFar(progress) : [];
  const found = Math.max(0, pairsLearnt(progress) - misses);
  return {
    score: pairs.length ? scoreOf({ outcomes }) : Math.floor((100 * found) / count),
    headway: Math.floor((100 * headway) / count),
    outcomes: digitsOf(outcomes),
  };
}

/** Far enough apart that no two pupils share a seed in any round. */
export const seedsOf = (seed: number, { id }: Pupil): Seeds => [seed, (seed + id * 0x10001) | 0];

export function startOf(lesson: Lesson, [seed, layoutSeed]: Seeds): Progress {
  const plan = { ...lesson, seed, layoutSeed };
  if (lesson.pairs.length)
    return beginLesson({
      ...plan,
      activities: lesson.rules
        ? (lesson.activities ?? ['match']).map((name) => activities[name])
        : [matchingByFirstRules],
    });
  const pairs = range(COLOUR_PAIRS).map((): Pair => ['', '']);
  return beginLesson({ ...plan, pairs, activities: [matchingColours] });
}

/** The first question works out what every side of the deck means. That is better done before the clock starts. */
export function prepare({ pairs, activities: names = [] }: Lesson): void {
  if (names.some((name) => activities[name].asks === 'one'))
    for (const pair of pairs) meaningOf(pair, 0);
}

/** Plays stored steps on from `start`, and tells `onStep` where each has led. */
export function replayed(
  start: Progress,
  steps: readonly PackedStep[],
  onStep?: (progress: Progress) => void,
): Progress {
  return steps.reduce((before, packed) => {
    const progress = advance(before, unpackStep(before, packed));
    onStep?.(progress);
    return progress;
  }, start);
}

/** Where each list of steps has led, so that a step never replays those before it. */
const reached = new WeakMap<readonly PackedStep[], Progress>();

export function progressOf(lesson: Lesson, seed: number, pupil: Pupil): Progress {
  const { steps } = pupil;
  const progress = reached.get(steps) ?? replayed(startOf(lesson, seedsOf(seed, pupil)), steps);
  reached.set(steps, progress);
  return progress;
}

export function lessonCourse(lesson: Lesson, seed: number): Course<Pupil, Unchecked> {
  return {
    // The teacher is in the room, and nothing goes into a score table.
    fastestMs: 0,
    take(pupil, order, elapsedMs) {
      if (pupil.steps.length >= MAX_STEPS)
        throw notAllowed(`A pupil may make ${MAX_STEPS} attempts in one game.`);
      const before = progressOf(lesson, seed, pupil);
      const step = parseStep(before, order);
      const progress = advance(before, step);
      const steps = [...pupil.steps, packStep(before, step)];
      const misses = pupil.misses + Number(isMiss(progress));
      reached.set(steps, progress);
      return {
        ...pupil,
        steps,
        pairs: pairsLearnt(progress),
        misses,
        result: resultAt(lesson, progress, misses),
        ...(pupil.mistakes && { mistakes: withMistakes(pupil.mistakes, progress.answers) }),
        // Reading the last feedback is no part of the time.
        finishedMs: pupil.finishedMs ?? (progress.queue.length ? null : elapsedMs),
      };
    },
    standingOf: (pupil) => pupil,
  };
}
