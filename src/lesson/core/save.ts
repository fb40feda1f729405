import * as v from 'valibot';
import type { Mark, PackedStep } from '../../activities/activity.js';
import { GameError } from '../../common/game-error.js';
import { range } from '../../common/numbers.js';
import { checkSave, checkVersion, type Unchecked } from '../../common/saves.js';
import { ROUND_SIZES } from '../../deck/deck.js';
import { digits, digitsWithGaps, digitText, fromDigits, toDigits } from './digits.js';
import { readFirstSave } from './first-save.js';
import type { LessonState } from './lesson-machine.js';
import { isInRound, type Plan, type Progress } from './progress.js';
import {
  checkPlaces,
  count,
  parsedSave,
  resumed,
  type SavedLesson,
  seedSchema,
} from './saved-lesson.js';

const VERSION = 2;

/** A plan with the ids by which a save knows its deck and its pairs. */
export interface NamedPlan extends Plan {
  readonly deckId: string;
  readonly pairIds: readonly number[];
}

/** Lists of numbers are texts in base 36. The deck itself is not saved. */
export interface LessonSave {
  readonly version: number;
  /** Its id. */
  readonly deck: string;
  readonly state: LessonState;
  readonly seed: number;
  readonly rounds: number;
  readonly elapsedMs: number;
  readonly isGraded: boolean;
  /** Every pair's id, all equally wide. The first `queued` are the queue, in its order. */
  readonly pairs: string;
  readonly queued: number;
  /** These have one digit for each of `pairs`. */
  readonly misses: string;
  readonly repeats: string;
  readonly best: { readonly misses: string; readonly elapsedMs: number } | null;
  /** Only while one is being played. It names a pair by its place in `pairs`, in two digits. */
  readonly round: {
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
  const { queue, marks, rounds, elapsedMs, isGraded, best, round } = progress;
  const { deckId, pairIds, seed, activity } = progress.plan as NamedPlan;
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
    rounds,
    elapsedMs,
    isGraded,
    pairs: toDigits(inOrder(pairIds), Math.max(...pairIds).toString(36).length),
    queued: queue.length,
    misses: ofMarks(({ misses }) => misses),
    repeats: ofMarks(({ isRepeat }) => Number(isRepeat)),
    best: best && { misses: toDigits(inOrder(best.misses), 1), elapsedMs: best.elapsedMs },
    round:
      round && isInRound(progress)
        ? {
            pairs: placesOf(round.hand.pairs),
            spares: placesOf(round.hand.spares),
            missed: placesOf(round.missed),
            style: round.hand.style,
            columns: round.columns ?? null,
            steps: activity.stepsOf(round.state).map(activity.packStep),
            elapsedMs: round.elapsedMs,
          }
        : null,
  };
}

const schema = v.object({
  seed: seedSchema,
  rounds: count,
  elapsedMs: count,
  isGraded: v.boolean(),
  pairs: digitText,
  queued: count,
  misses: digits(1),
  repeats: digits(1),
  best: v.nullable(v.object({ misses: digitsWithGaps, elapsedMs: count })),
  round: v.nullable(
    v.object({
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
  const { pairs, queued, misses, repeats, round, ...save } = parsedSave(schema, data);
  const total = misses.length;
  checkSave(total && total === repeats.length, 'misses');
  checkSave(pairs && pairs.length % total === 0, 'pairs');
  const pairIds = fromDigits(pairs, pairs.length / total);
  checkSave(new Set(pairIds).size === total, 'pairs');
  checkSave(queued <= total, 'queued');
  checkSave(save.isGraded ? save.rounds : queued || round, 'isGraded');
  checkSave((save.best?.misses.length ?? total) === total, 'best');
  const marks = misses.map((each, at) => ({ misses: each, isRepeat: repeats[at] === 1 }));
  const lesson = { ...save, pairIds, marks, queue: range(queued), round: null };
  if (!round) return lesson;
  const { spares, style, columns, ...played } = round;
  checkPlaces([...round.pairs, ...spares], total, 'round');
  checkSave(round.pairs.length + spares.length <= ROUND_SIZES.most, 'round');
  const hand = { pairs: round.pairs, spares, style };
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
  return resumed(saved, plan, plan.pairIds);
}
