import * as v from 'valibot';
import type { Confusion, Mark, PackedStep } from '../../activities/activity.js';
import { GameError } from '../../common/game-error.js';
import { range } from '../../common/numbers.js';
import { checkSave, checkVersion, type Unchecked } from '../../common/saves.js';
import { ACTIVITIES, ROUND_SIZES } from '../../deck/deck.js';
import { MARK_BITS } from '../../results/code.js';
import { tidyName } from '../../results/names.js';
import { OUTCOMES } from '../../results/score.js';
import { digits, digitText, fromDigits, halfDigits, toDigits, toHalfDigits } from './digits.js';
import { readFirstSave } from './first-save.js';
import type { LessonState } from './lesson-machine.js';
import { MAX_CONFUSIONS, MAX_TRIES } from './marking.js';
import { type Progress, type Pupil, roundIn, type Try } from './progress.js';
import {
  checkPlaces,
  count,
  type NamedPlan,
  parsedSave,
  resumed,
  type SavedLesson,
  seedSchema,
} from './saved-lesson.js';

const VERSION = 2;

/** A pair's stage and its tries there share a digit. */
const STEPS_IN_A_STAGE = MAX_TRIES + 1;

/** Lists of numbers are texts in base 36. The deck itself is not saved. */
export interface LessonSave {
  readonly version: number;
  /** Its id. */
  readonly deck: string;
  readonly state: LessonState;
  readonly seed: number;
  /** With spaces between their names. */
  readonly activities: string;
  readonly rounds: number;
  readonly stops: number;
  readonly streak: number;
  readonly elapsedMs: number;
  readonly isGraded: boolean;
  /** Every pair's id, all equally wide. The first `queued` are the queue, in its order. */
  readonly pairs: string;
  readonly queued: number;
  /** These have one digit for each of `pairs`. */
  readonly misses: string;
  readonly stages: string;
  /** These have half a digit for each. */
  readonly guesses: string;
  readonly best:
    | (Omit<Try, 'outcomes' | 'confusions'> & Readonly<Record<'outcomes' | 'confusions', string>>)
    | null;
  readonly earlierTries: number;
  readonly pupil: Pupil | null;
  /** From here on, a pair is named by its place in `pairs`, in two digits. */
  readonly set: string;
  readonly confusions: string;
  /** Only while one is being played. */
  readonly round: {
    readonly stage: number;
    readonly activity: string;
    readonly pairs: string;
    readonly spares: string;
    readonly missed: string;
    readonly style: string;
    readonly columns: number | null;
    readonly steps: readonly PackedStep[];
    readonly elapsedMs: number;
  } | null;
}

export function saveOf(state: LessonState, progress: Progress): LessonSave {
  const { queue, marks, rounds, stops, streak, elapsedMs, isGraded, best } = progress;
  const round = roundIn(progress);
  const { deckId, pairIds, seed, activities } = progress.plan as NamedPlan;
  const order = [...new Set([...queue, ...range(marks.length)])];
  const inOrder = <Value>(values: readonly Value[]): Value[] =>
    order.map((pair) => values[pair] as Value);
  const ofMarks = (digitOf: (mark: Mark) => number): string =>
    toDigits(inOrder(marks).map(digitOf), 1);
  const placesOf = (pairs: readonly number[]): string =>
    toDigits(
      pairs.map((pair) => order.indexOf(pair)),
      2,
    );
  return {
    version: VERSION,
    deck: deckId,
    state,
    seed,
    activities: activities.map(({ name }) => name).join(' '),
    rounds,
    stops,
    streak,
    elapsedMs,
    isGraded,
    pairs: toDigits(inOrder(pairIds), Math.max(...pairIds).toString(36).length),
    queued: queue.length,
    misses: ofMarks(({ misses }) => misses),
    stages: ofMarks(({ stage, tries }) => stage * STEPS_IN_A_STAGE + tries),
    guesses: toHalfDigits(inOrder(marks).map(({ guessedOf }) => guessedOf)),
    earlierTries: progress.earlierTries,
    pupil: progress.pupil,
    best: best && {
      ...best,
      confusions: placesOf(best.confusions.flat()),
      outcomes: toHalfDigits(inOrder(best.outcomes).map((outcome) => OUTCOMES.indexOf(outcome))),
    },
    set: placesOf(progress.set),
    confusions: placesOf(progress.confusions.flat()),
    round: round && {
      stage: round.stage,
      activity: round.activity.name,
      pairs: placesOf(round.hand.pairs),
      spares: placesOf(round.hand.spares),
      missed: placesOf(round.missed),
      style: round.hand.style,
      columns: round.columns ?? null,
      steps: round.activity.stepsOf(round.state).map(round.activity.packStep),
      elapsedMs: round.elapsedMs,
    },
  };
}

const confusionsSchema = v.pipe(
  digits(2),
  v.maxLength(2 * MAX_CONFUSIONS),
  v.transform((places) =>
    range(places.length >> 1).map(
      (at): Confusion => [places[2 * at] as number, places[2 * at + 1] as number],
    ),
  ),
);

const schema = v.object({
  seed: seedSchema,
  activities: v.pipe(
    v.string(),
    v.transform((names) => names.split(' ')),
    v.array(v.picklist(ACTIVITIES)),
  ),
  rounds: count,
  stops: count,
  streak: count,
  elapsedMs: count,
  isGraded: v.boolean(),
  pairs: digitText,
  queued: count,
  misses: digits(1),
  stages: digits(1),
  guesses: halfDigits,
  best: v.nullable(
    v.object({
      outcomes: halfDigits,
      confusions: confusionsSchema,
      elapsedMs: count,
      isHandedIn: v.optional(v.boolean()),
    }),
  ),
  earlierTries: count,
  pupil: v.nullable(
    v.object({
      name: v.pipe(v.string(), v.transform(tidyName), v.nonEmpty()),
      mark: v.pipe(count, v.maxValue(2 ** MARK_BITS - 1)),
      tries: v.pipe(count, v.minValue(1)),
    }),
  ),
  set: digits(2),
  confusions: confusionsSchema,
  round: v.nullable(
    v.object({
      stage: count,
      activity: v.picklist(ACTIVITIES),
      pairs: digits(2),
      spares: digits(2),
      missed: digits(2),
      style: v.string(),
      columns: v.nullable(count),
      steps: v.pipe(v.array(v.union([count, v.string()])), v.maxLength(100)),
      elapsedMs: count,
    }),
  ),
});

function readSave(data: unknown): SavedLesson {
  const { pairs, queued, misses, stages, guesses, best, round, ...save } = parsedSave(schema, data);
  const total = misses.length;
  checkSave(total && total === stages.length, 'misses');
  checkSave(pairs && pairs.length % total === 0, 'pairs');
  const pairIds = fromDigits(pairs, pairs.length / total);
  checkSave(new Set(pairIds).size === total, 'pairs');
  checkSave(queued <= total, 'queued');
  checkSave(save.isGraded ? save.rounds || round : queued || round, 'isGraded');
  checkSave((best?.outcomes.length ?? 0) <= total + 1, 'best');
  checkPlaces(save.set, total, 'set');
  const marks = stages.map((step, at) => ({
    stage: Math.floor(step / STEPS_IN_A_STAGE),
    tries: step % STEPS_IN_A_STAGE,
    misses: misses[at] as number,
    guessedOf: guesses[at] ?? 0,
  }));
  const { length } = save.activities;
  checkSave(
    marks.every(({ stage }, at) => (at < queued ? stage < length : stage === length)),
    'stages',
  );
  const lesson: SavedLesson = {
    ...save,
    pairIds,
    marks,
    queue: range(queued),
    best: best && {
      ...best,
      outcomes: range(total).map((at) => OUTCOMES[best.outcomes[at] ?? 0] ?? 'unasked'),
    },
    round: null,
  };
  if (!round) return lesson;
  const { pairs: asked, spares, style, columns, ...played } = round;
  checkPlaces([...asked, ...spares], total, 'round');
  checkSave(asked.length && asked.length + spares.length <= ROUND_SIZES.most, 'round');
  checkSave(round.stage < length, 'round');
  const hand = { pairs: asked, spares, style };
  return { ...lesson, round: { ...played, hand, columns: columns ?? undefined } };
}

/** Whether a save is one of this deck. Throws for one that can't be read. */
export function isSaveOf(data: unknown, { deckId }: NamedPlan): data is Unchecked {
  checkVersion(data, VERSION);
  checkSave(typeof data.deck === 'string', 'deck');
  return data.deck === deckId;
}

/** Throws an error that names what is wrong with the save. Its seed wins over the plan's. */
export function loadSave(data: unknown, plan: NamedPlan): Progress {
  if (!isSaveOf(data, plan)) throw new GameError('save-other-deck', 'The save is of another deck.');
  const saved = data.version === 1 ? readFirstSave(data, plan) : readSave(data);
  return resumed(saved, plan);
}
