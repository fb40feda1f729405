// The one engine. The lesson, a pupil's page in a class and the server's judge all play through
// `advance`. It sees an activity's answers, and never what the activity shows.
import type { Activity, ActivityStep, Mark } from '../../activities/activity.js';
import { notAllowed } from '../../common/game-error.js';
import { isInRange } from '../../common/numbers.js';
import { withAnswer } from './marking.js';
import { gradedStageOf, isInRound, missedPairs, type Progress, type Round } from './progress.js';
import { graded } from './result.js';
import { waitingIn, withSet, withSetEnded } from './sets.js';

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

/** What a round is made from. */
export type Deal = Pick<Round, 'stage' | 'activity' | 'hand'>;

/** Throws a `GameError` for a step that can't be taken. */
export function advance(progress: Progress, step: Step): Progress {
  if (isInRound(progress) !== (step.type === 'play'))
    throw notAllowed(
      step.type === 'play' ? 'No round is being played.' : 'This round is not over.',
    );
  if (step.type === 'play') return played(progress, step.move, step.roundMs);
  if (step.type === 'practise') return practising(progress);
  if (!progress.queue.length) throw notAllowed('The lesson is over.');
  return dealt(withSet(progress), nextDeal(progress, step.size), step.columns);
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

/** The pair that has waited longest decides the activity. */
function nextStageOf(progress: Progress): { stage: number; queue: number[] } {
  const waiting = waitingIn(withSet(progress));
  const stageOf = (pair: number | undefined): number => progress.marks[pair ?? -1]?.stage ?? 0;
  const stage = stageOf(waiting[0]);
  return { stage, queue: waiting.filter((pair) => stageOf(pair) === stage) };
}

/** The one that a `deal` would bring, or its stand-in. */
export function nextActivity(progress: Progress): Activity {
  return progress.plan.activities[nextStageOf(progress).stage] as Activity;
}

/** What a `deal` of this size would bring. */
export function nextDeal(progress: Progress, size?: number): Deal {
  const { plan, marks, confusions } = progress;
  const { stage, queue } = nextStageOf(progress);
  const roundSize = isInRange(size, 1, plan.roundSize) ? size : plan.roundSize;
  const offer = { ...plan, roundSize, queue, marks, confusions, seed: roundSeedOf(progress) };
  const planned = plan.activities[stage] as Activity;
  const activity = planned.standInFor?.(offer) ?? planned;
  return { stage, activity, hand: activity.choose(offer) };
}

export function dealt(progress: Progress, deal: Deal, columns: number | undefined): Progress {
  const state = deal.activity.deal(deal.hand, progress.plan, roundSeedOf(progress), columns);
  const round = { ...deal, columns, state, missed: [], lastAnswer: undefined, elapsedMs: 0 };
  return { ...progress, round, answers: [] };
}

function practising(progress: Progress): Progress {
  const queue = missedPairs(progress);
  if (progress.queue.length || !queue.length) throw notAllowed('There is nothing to practise now.');
  const stage = gradedStageOf(progress.plan);
  const marks = progress.marks.map((mark): Mark => (mark.misses ? { ...mark, stage } : mark));
  return { ...progress, queue, marks, round: null, answers: [] };
}

function played(before: Progress, move: ActivityStep, roundMs: number | undefined): Progress {
  const round = before.round as Round;
  const taken = round.activity.take(round.state, move);
  const elapsedMs = isInRange(roundMs, 0, Number.MAX_SAFE_INTEGER) ? roundMs : round.elapsedMs;
  // A pair that is only there for company has nothing to win or lose.
  const answers = taken.answers.filter(
    ({ pair }) => pair === undefined || before.marks[pair]?.stage === round.stage,
  );
  const lastAnswer = taken.answers.at(-1) ?? round.lastAnswer;
  const after = answers.reduce(withAnswer, {
    ...before,
    round: { ...round, state: taken.round, lastAnswer, elapsedMs },
    answers,
  });
  const isOver = !isInRound(after);
  const settledRound = isOver ? settled(after) : after;
  if (after.isGraded || (!isOver && after.queue.length)) return settledRound;
  // The last answer gives the grade, even if the pupil never goes on from its feedback.
  const timed = { ...settledRound, elapsedMs: after.elapsedMs + elapsedMs };
  return after.queue.length ? timed : graded(timed);
}

/** Whatever the round left open goes to the back of the queue. */
export function settled(
  progress: Progress,
  pairs = (progress.round as Round).hand.pairs,
): Progress {
  const queue = [
    ...progress.queue.filter((pair) => !pairs.includes(pair)),
    ...pairs.filter((pair) => progress.queue.includes(pair)),
  ];
  return withSetEnded({ ...progress, queue, rounds: progress.rounds + 1 });
}
