// Version 1 of the save. It knew a pair by its place in the deck, and settled a round only at its end.
import * as v from 'valibot';
import { range } from '../../common/numbers.js';
import { checkedField, checkSave } from '../../common/saves.js';
import { ROUND_SIZES, VARIANTS } from '../../deck/deck.js';
import { digits } from './digits.js';
import { MAX_MISSES } from './engine.js';
import type { Plan } from './progress.js';
import { checkPlaces, count, parsedSave, type SavedLesson, seedSchema } from './saved-lesson.js';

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

/** The plan's activity must be matching, which was the only one. */
export function readFirstSave(data: unknown, plan: Plan): SavedLesson {
  const { variant, misses, round, ...save } = parsedSave(schema, data);
  checkSave(misses.length, 'misses');
  checkPlaces(save.queue, misses.length, 'queue');
  checkSave(save.isGraded ? save.rounds : save.queue.length, 'isGraded');
  const lesson: SavedLesson = {
    ...save,
    pairIds: range(misses.length).map((place) => place + 1),
    marks: misses.map((each) => ({ misses: each, isRepeat: each > 0 })),
    best: save.isGraded ? { misses, elapsedMs: save.elapsedMs } : null,
    round: null,
  };
  if (!round) return lesson;

  const { activity } = plan;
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
  return {
    ...lesson,
    queue: save.queue.filter((pair) => !found.has(pair) || missed.includes(pair)),
    marks: lesson.marks.map((mark, pair) => {
      const more = save.isGraded ? 0 : (round.misses[round.pairs.indexOf(pair)] ?? 0);
      return { ...mark, misses: Math.min(mark.misses + more, MAX_MISSES) };
    }),
    round: { hand, columns: round.columns, steps, missed, elapsedMs: round.elapsedMs },
  };
}
