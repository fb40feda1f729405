// What a save says, whatever its version, and how that is laid onto a deck that may have been edited since.
import * as v from 'valibot';
import type { Hand, Mark, PackedStep } from '../../activities/activity.js';
import { checkedField, checkSave, damagedSave } from '../../common/saves.js';
import { dealt } from './engine.js';
import {
  beginLesson,
  FRESH_MARK,
  graded,
  isInRound,
  type Plan,
  type Progress,
  type Round,
  type Try,
} from './progress.js';

export interface SavedRound extends Pick<Round, 'columns' | 'missed' | 'elapsedMs'> {
  readonly hand: Hand;
  readonly steps: readonly PackedStep[];
}

/** A pair is known by its place in `pairIds`. */
export interface SavedLesson
  extends Pick<Progress, 'queue' | 'marks' | 'elapsedMs' | 'isGraded' | 'rounds' | 'best'> {
  readonly pairIds: readonly number[];
  readonly seed: number;
  readonly round: SavedRound | null;
}

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const seedSchema = v.custom<number>(
  (seed) => typeof seed === 'number' && (seed | 0) === seed,
);

/** Throws an error that names the field at fault. */
export function parsedSave<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  const { success, output, issues } = v.safeParse(schema, data, { abortEarly: true });
  if (success) return output;
  throw damagedSave(String(issues[0].path?.[0].key));
}

export function checkPlaces(places: readonly number[], pairCount: number, field: string): void {
  checkSave(places.every((at) => at < pairCount) && new Set(places).size === places.length, field);
}

/** The round as its steps left it. Its answers are already among the marks. */
function withRound(progress: Progress, saved: SavedRound): Progress {
  const { activity } = progress.plan;
  const start = dealt(progress, saved.hand, saved.columns);
  const round = start.round as Round;
  const state = saved.steps.reduce(
    (before, step) => activity.take(before, activity.unpackStep(step)).round,
    round.state,
  );
  const { missed, elapsedMs } = saved;
  const resumed = { ...start, round: { ...round, state, missed, elapsedMs } };
  checkSave(isInRound(resumed), 'round');
  return resumed;
}

/**
 * A pupil keeps what they have earned on the pairs that remain, and new pairs join the queue.
 * `pairIds` are those of the plan's pairs.
 */
export function resumed(saved: SavedLesson, given: Plan, pairIds: readonly number[]): Progress {
  const plan = { ...given, seed: saved.seed };
  const savedAt = new Map(saved.pairIds.map((id, at) => [id, at]));
  const placeOf = new Map(pairIds.map((id, place) => [savedAt.get(id), place]));
  const placed = (pairs: readonly number[]): number[] =>
    pairs.flatMap((at) => placeOf.get(at) ?? []);
  const byPair = <Value>(values: readonly Value[], ofNewPair: Value): Value[] =>
    pairIds.map((id) => values[savedAt.get(id) ?? -1] ?? ofNewPair);

  const fresh = beginLesson(plan);
  const added = fresh.queue.filter((place) => !savedAt.has(pairIds[place] as number));
  if (added.length === pairIds.length) return fresh;
  // New pairs reopen a graded lesson, which ends any practice.
  const isReopened = saved.isGraded && added.length > 0;
  const best: Try | null = saved.best && { ...saved.best, misses: byPair(saved.best.misses, null) };
  const progress: Progress = {
    ...fresh,
    queue: [...(isReopened ? [] : placed(saved.queue)), ...added],
    marks: byPair<Mark>(saved.marks, FRESH_MARK),
    elapsedMs: saved.elapsedMs,
    isGraded: saved.isGraded && !isReopened,
    rounds: saved.rounds,
    best,
  };

  const { round } = saved;
  if (
    round &&
    !isReopened &&
    [...round.hand.pairs, ...round.hand.spares].every((at) => placeOf.has(at))
  ) {
    const hand = {
      ...round.hand,
      pairs: placed(round.hand.pairs),
      spares: placed(round.hand.spares),
    };
    const missed = placed(round.missed);
    return checkedField('round', () => withRound(progress, { ...round, hand, missed }));
  }
  // A round that has lost a pair ends where it is.
  const elapsedMs = progress.elapsedMs + (saved.isGraded ? 0 : (round?.elapsedMs ?? 0));
  const between = { ...progress, elapsedMs, rounds: progress.rounds + Number(round !== null) };
  return between.queue.length || between.isGraded ? between : graded(between);
}
