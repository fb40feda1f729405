// What a save says, whatever its version, and how that is laid onto a deck that may have been edited since.
import * as v from 'valibot';
import type { Activity, Confusion, Mark, PackedStep } from '../../activities/activity.js';
import { checkedField, checkSave, damagedSave } from '../../common/saves.js';
import type { ActivityName } from '../../deck/deck.js';
import { dealt, settled } from './engine.js';
import {
  beginLesson,
  FRESH_MARK,
  gradedStageOf,
  isInRound,
  type Plan,
  type Progress,
  type Round,
} from './progress.js';
import { graded } from './result.js';
import { waitingIn } from './sets.js';

/** A plan with what a save knows things by: the ids of its deck and its pairs, and every activity's name. */
export interface NamedPlan extends Plan {
  readonly deckId: string;
  readonly pairIds: readonly number[];
  readonly catalog: Readonly<Record<ActivityName, Activity>>;
}

export interface SavedRound extends Omit<Round, 'activity' | 'state' | 'lastAnswer'> {
  readonly activity: ActivityName;
  readonly steps: readonly PackedStep[];
}

/** A pair is known by its place in `pairIds`. */
export interface SavedLesson
  extends Omit<Progress, 'plan' | 'round' | 'answers' | 'home' | 'reviewed'> {
  readonly pairIds: readonly number[];
  readonly seed: number;
  readonly activities: readonly ActivityName[];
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
function withRound(progress: Progress, activity: Activity, saved: SavedRound): Progress {
  const { stage, hand, columns, missed, elapsedMs } = saved;
  const start = dealt(progress, { stage, activity, hand }, columns);
  let round = { ...(start.round as Round), missed, elapsedMs };
  for (const step of saved.steps) {
    // An edit may have made a first answer right that the pupil had to correct.
    if (activity.questionOf?.(round.state) === null) break;
    const { round: state, answers } = activity.take(round.state, activity.unpackStep(step));
    round = { ...round, state, lastAnswer: answers.at(-1) ?? round.lastAnswer };
  }
  checkSave(isInRound({ ...start, round }), 'round');
  return { ...start, round };
}

/** Under other activities, a pair that was through stays so, and any other begins them with its misses. */
function underActivities(saved: SavedLesson, { activities }: Plan): SavedLesson {
  if (activities.map(({ name }) => name).join() === saved.activities.join()) return saved;
  const first = saved.isGraded ? Math.max(0, gradedStageOf({ activities })) : 0;
  const marks = saved.marks.map((mark, at) => ({
    ...mark,
    stage: saved.queue.includes(at) ? first : activities.length,
    tries: 0,
  }));
  const rounds = saved.rounds + Number(saved.round !== null);
  return { ...saved, marks, rounds, set: [], round: null };
}

/** A pupil keeps what they have earned on the pairs that remain, and new pairs join the queue. */
export function resumed(stored: SavedLesson, given: NamedPlan): Progress {
  const { pairIds, catalog } = given;
  const saved = underActivities(stored, given);
  const savedAt = new Map(saved.pairIds.map((id, at) => [id, at]));
  const placeOf = new Map(pairIds.map((id, place) => [savedAt.get(id), place]));
  const placed = (pairs: readonly number[]): number[] =>
    pairs.flatMap((at) => placeOf.get(at) ?? []);
  const byPair = <Value>(values: readonly Value[], ofNewPair: Value): Value[] =>
    pairIds.map((id) => values[savedAt.get(id) ?? -1] ?? ofNewPair);
  const confusionsOf = ({ confusions }: Pick<Progress, 'confusions'>): Confusion[] =>
    confusions.flatMap((both): Confusion[] => {
      const [pair, takenFor] = placed(both);
      return pair === undefined || takenFor === undefined ? [] : [[pair, takenFor]];
    });

  const fresh = beginLesson({ ...given, seed: saved.seed });
  const added = fresh.queue.filter((place) => !savedAt.has(pairIds[place] as number));
  if (added.length === pairIds.length) return fresh;
  const best = saved.best && {
    ...saved.best,
    outcomes: byPair(saved.best.outcomes, 'unasked'),
    confusions: confusionsOf(saved.best),
  };
  // Looking at cards has earned nothing in a lesson that now asks.
  const hadAsked =
    gradedStageOf({ activities: stored.activities.map((name) => catalog[name]) }) >= 0;
  if (!hadAsked && gradedStageOf(given) >= 0) return { ...fresh, best };

  // New pairs reopen a graded lesson, which ends any practice.
  const isReopened = saved.isGraded && added.length > 0;
  const through = { stage: given.activities.length, tries: 0 };
  const marks = isReopened ? saved.marks.map((mark) => ({ ...mark, ...through })) : saved.marks;
  const progress: Progress = {
    ...fresh,
    queue: [...(isReopened ? [] : placed(saved.queue)), ...added],
    set: isReopened ? [] : placed(saved.set),
    marks: byPair<Mark>(marks, FRESH_MARK),
    confusions: confusionsOf(saved),
    streak: saved.streak,
    elapsedMs: saved.elapsedMs,
    isGraded: saved.isGraded && !isReopened,
    rounds: saved.rounds,
    stops: saved.stops,
    earlierTries: saved.earlierTries,
    pupil: saved.pupil,
    best,
  };

  const { round } = saved;
  const [pairs, spares] = [placed(round?.hand.pairs ?? []), placed(round?.hand.spares ?? [])];
  if (
    round &&
    !isReopened &&
    pairs.length + spares.length === round.hand.pairs.length + round.hand.spares.length
  ) {
    const moved = {
      ...round,
      hand: { ...round.hand, pairs, spares },
      missed: placed(round.missed),
    };
    return checkedField('round', () => withRound(progress, catalog[round.activity], moved));
  }
  // A round that has lost a pair ends where it is.
  const elapsedMs = progress.elapsedMs + (saved.isGraded ? 0 : (round?.elapsedMs ?? 0));
  const ended = round ? settled({ ...progress, elapsedMs }, pairs) : progress;
  const between = waitingIn(ended).length ? ended : { ...ended, set: [] };
  return between.queue.length || between.isGraded ? between : graded(between);
}
