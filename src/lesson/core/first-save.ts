// Version 1 of the save. It knew a pair by its place in the deck, and settled a round only at its end.
import * as v from 'valibot';
import type { Mark } from '../../activities/activity.js';
import { range } from '../../common/numbers.js';
import { checkedField, checkSave } from '../../common/saves.js';
import { ROUND_SIZES, VARIANTS } from '../../deck/deck.js';
import { digits } from './digits.js';
import { MAX_MISSES } from './marking.js';
import { outcomeOf } from './progress.js';
import {
  checkPlaces,
  count,
  type NamedPlan,
  parsedSave,
  type SavedLesson,
  seedSchema,
} from './saved-lesson.js';

const schema = v.object({
  seed: seedSchema,
  variant: v.picklist(VARIANTS),
  rounds: count,
  elapsedMs: count,
  isGraded: v.boolean(),
  misses: digits(1),
  queue: digits(2),
  round: v.nullable(
    v.object({
      pairs: digits(2),
      fillers: digits(2),
      columns: count,
      attempts: digits(1),
      misses: digits(1),
      elapsedMs: count,
    }),
  ),
});

const marksOf = (queue: readonly number[], misses: readonly number[]): Mark[] =>
  misses.map((each, pair) => {
    const isQueued = queue.includes(pair);
    return {
      stage: Number(!isQueued),
      tries: Number(isQueued && each > 0),
      misses: each,
      guessedOf: 0,
    };
  });

/** Matching was the only activity. */
export function readFirstSave(data: unknown, plan: NamedPlan): SavedLesson {
  const { variant, misses, round, ...save } = parsedSave(schema, data);
  checkSave(misses.length, 'misses');
  checkPlaces(save.queue, misses.length, 'queue');
  checkSave(save.isGraded ? save.rounds : save.queue.length, 'isGraded');
  const lesson: SavedLesson = {
    ...save,
    pairIds: range(misses.length).map((place) => place + 1),
    activities: ['match'],
    marks: marksOf(save.queue, misses),
    set: [],
    confusions: [],
    streak: 0,
    earlierTries: 0,
    pupil: null,
    stops: save.rounds,
    best: save.isGraded
      ? { outcomes: marksOf([], misses).map(outcomeOf), confusions: [], elapsedMs: save.elapsedMs }
      : null,
    round: null,
  };
  if (!round) return lesson;

  const activity = plan.catalog.match;
  const hand = { pairs: [...round.pairs, ...round.fillers], spares: [], style: variant };
  checkPlaces(hand.pairs, misses.length, 'round');
  checkSave(hand.pairs.length <= ROUND_SIZES.most, 'round');
  const missed = round.pairs.filter((_, index) => round.misses[index]);
  const found = new Set<number | undefined>();
  const steps = checkedField('round', () => {
    let state = activity.deal(hand, plan, (save.seed + save.rounds + 1) | 0, round.columns);
    for (let at = 0; at < round.attempts.length; at += 2) {
      const [first, second] = round.attempts.slice(at, at + 2);
      const taken = activity.take(state, activity.parseStep({ type: 'attempt', first, second }));
      for (const { pair, verdict } of taken.answers) if (verdict !== 'wrong') found.add(pair);
      state = taken.round;
    }
    return activity.stepsOf(state).map(activity.packStep);
  });
  const queue = save.queue.filter((pair) => !found.has(pair) || missed.includes(pair));
  const allMisses = misses.map((each, pair) => {
    const more = save.isGraded ? 0 : (round.misses[round.pairs.indexOf(pair)] ?? 0);
    return Math.min(each + more, MAX_MISSES);
  });
  const { columns, elapsedMs } = round;
  return {
    ...lesson,
    queue,
    marks: marksOf(queue, allMisses),
    round: { stage: 0, activity: 'match', hand, columns, steps, missed, elapsedMs },
  };
}
