// The one engine. The lesson, a pupil's page in a class and the server's judge all play through
// `advance`. It sees an activity's answers, and never what the activity shows.
import type { ActivityStep, Answer, Hand, Mark } from '../../activities/activity.js';
import { notAllowed } from '../../common/game-error.js';
import { isInRange } from '../../common/numbers.js';
import { graded, isInRound, missedPairs, type Progress, type Round } from './progress.js';

/** Misses are counted no further, which keeps a save small. */
export const MAX_MISSES = 35;

/** It may ask for a smaller round and for its columns, to fit a screen. */
export interface Fit {
  readonly size?: number | undefined;
  readonly columns?: number | undefined;
}

export type Step =
  | ({ readonly type: 'deal' } & Fit)
  | { readonly type: 'practise' }
  /** `roundMs` is how long the round has been played. */
  | { readonly type: 'play'; readonly move: ActivityStep; readonly roundMs?: number };

/** Throws a `GameError` for a step that can't be taken. */
export function advance(progress: Progress, step: Step): Progress {
  if (isInRound(progress) !== (step.type === 'play'))
    throw notAllowed(
      step.type === 'play' ? 'No round is being played.' : 'This round is not over.',
    );
  if (step.type === 'play') return played(progress, step.move, step.roundMs);
  if (step.type === 'practise') return practising(progress);
  if (!progress.queue.length) throw notAllowed('The lesson is over.');
  return dealt(progress, nextHand(progress, step.size), step.columns);
}

/** For a chart's guards. */
export function allows(progress: Progress, step: Step): boolean {
  try {
    return Boolean(advance(progress, step));
  } catch {
    return false;
  }
}

function roundSeedOf({ plan, rounds }: Progress): number {
  return ((plan.layoutSeed ?? plan.seed) + rounds + 1) | 0;
}

/** The pairs that a `deal` of this size would bring. */
export function nextHand(progress: Progress, size?: number): Hand {
  const { plan, queue, marks } = progress;
  const roundSize = isInRange(size, 1, plan.roundSize) ? size : plan.roundSize;
  return plan.activity.choose({ ...plan, roundSize, queue, marks, seed: roundSeedOf(progress) });
}

export function dealt(progress: Progress, hand: Hand, columns: number | undefined): Progress {
  const { plan } = progress;
  const state = plan.activity.deal(hand, plan, roundSeedOf(progress), columns);
  const marks = [...progress.marks];
  for (const pair of hand.pairs) marks[pair] = { ...(marks[pair] as Mark), isRepeat: true };
  const round = { hand, columns, state, missed: [], elapsedMs: 0 };
  return { ...progress, marks, round, answers: [] };
}

function practising(progress: Progress): Progress {
  const queue = missedPairs(progress);
  if (progress.queue.length || !queue.length) throw notAllowed('There is nothing to practise now.');
  return { ...progress, queue, round: null, answers: [] };
}

function played(before: Progress, move: ActivityStep, roundMs: number | undefined): Progress {
  const round = before.round as Round;
  const taken = before.plan.activity.take(round.state, move);
  const elapsedMs = isInRange(roundMs, 0, Number.MAX_SAFE_INTEGER) ? roundMs : round.elapsedMs;
  // A pair that is only there for company has nothing to win or lose.
  const answers = taken.answers.filter(
    ({ pair }) => pair === undefined || before.queue.includes(pair),
  );
  const after = answers.reduce(withAnswer, {
    ...before,
    round: { ...round, state: taken.round, elapsedMs },
    answers,
  });
  return isInRound(after) ? after : settled(after);
}

/** A pair leaves the queue at a right answer, unless it has been missed in the same round. */
function withAnswer(progress: Progress, { pair, verdict }: Answer): Progress {
  if (pair === undefined) return progress;
  const [round, mark] = [progress.round as Round, progress.marks[pair] as Mark];
  const wasMissed = round.missed.includes(pair);
  if (verdict !== 'wrong') {
    // Once a pair has been missed, there is no credit left that luck could win.
    const isLearnt = !wasMissed && (verdict === 'right' || mark.misses > 0);
    const queue = progress.queue.filter((other) => other !== pair);
    return isLearnt ? { ...progress, queue } : progress;
  }
  const misses = progress.isGraded ? mark.misses : Math.min(mark.misses + 1, MAX_MISSES);
  return {
    ...progress,
    marks: progress.marks.with(pair, { ...mark, misses }),
    round: wasMissed ? round : { ...round, missed: [...round.missed, pair] },
  };
}

/** Whatever the round left open goes to the back of the queue. */
function settled(progress: Progress): Progress {
  const { hand, elapsedMs } = progress.round as Round;
  const queue = [
    ...progress.queue.filter((pair) => !hand.pairs.includes(pair)),
    ...hand.pairs.filter((pair) => progress.queue.includes(pair)),
  ];
  const next = { ...progress, queue, rounds: progress.rounds + 1 };
  if (progress.isGraded) return next;
  const timed = { ...next, elapsedMs: progress.elapsedMs + elapsedMs };
  return queue.length ? timed : graded(timed);
}
