// What one answer does to its pair.
import type { Answer, Confusion, Mark } from '../../activities/activity.js';
import { gradedStageOf, type Progress, type Round } from './progress.js';

/** These are counted no further, which keeps a save small. */
export const MAX_MISSES = 35;
export const MAX_CONFUSIONS = 16;
/** After this many misses a question lets its pair go on, so that nobody is stuck on one word. */
export const MAX_TRIES = 3;

function withMark(progress: Progress, pair: number, change: Partial<Mark>): Progress {
  const mark = { ...(progress.marks[pair] as Mark), ...change };
  const isThrough = mark.stage >= progress.plan.activities.length;
  return {
    ...progress,
    marks: progress.marks.with(pair, mark),
    queue: isThrough ? progress.queue.filter((other) => other !== pair) : progress.queue,
  };
}

/** To the next activity, or past the practice to the one that is graded. */
function movedOn(progress: Progress, pair: number, skipsPractice = false): Progress {
  const next = (progress.round as Round).stage + 1;
  const stage = skipsPractice ? Math.max(next, gradedStageOf(progress.plan)) : next;
  return withMark(progress, pair, { stage, tries: 0 });
}

const tried = ({ tries }: Mark): number => Math.min(tries + 1, MAX_TRIES);

function withHit(before: Progress, pair: number, isDoubtful: boolean): Progress {
  const [round, mark] = [before.round as Round, before.marks[pair] as Mark];
  const progress = { ...before, streak: before.streak + 1 };
  const wasMissed = round.missed.includes(pair);
  if (round.stage !== gradedStageOf(progress.plan)) {
    const isOnARoll = !mark.tries && progress.streak > progress.plan.roundSize;
    return movedOn(progress, pair, isOnARoll);
  }
  // Once a pair has been missed, there is no credit left that luck could win.
  const isLearnt = !wasMissed && (!isDoubtful || mark.misses > 0);
  return isLearnt ? movedOn(progress, pair) : withMark(progress, pair, { tries: tried(mark) });
}

function withMiss(before: Progress, pair: number, { takenFor, guessedOf = 0 }: Answer): Progress {
  const [round, mark] = [before.round as Round, before.marks[pair] as Mark];
  const counts = !before.isGraded && round.stage === gradedStageOf(before.plan);
  const confused: Confusion[] = takenFor === undefined ? [] : [[pair, takenFor]];
  const progress = withMark(
    {
      ...before,
      streak: 0,
      confusions: [...before.confusions, ...confused].slice(-MAX_CONFUSIONS),
      round: { ...round, missed: [...new Set([...round.missed, pair])] },
    },
    pair,
    {
      tries: tried(mark),
      ...(counts && {
        misses: Math.min(mark.misses + 1, MAX_MISSES),
        guessedOf: mark.misses ? mark.guessedOf : guessedOf,
      }),
    },
  );
  const isLetGo = round.activity.asks === 'one' && tried(mark) === MAX_TRIES;
  return isLetGo ? movedOn(progress, pair) : progress;
}

export function withAnswer(progress: Progress, answer: Answer): Progress {
  const { pair, verdict } = answer;
  if (pair === undefined || verdict === 'almost') return progress;
  if (verdict === 'wrong') return withMiss(progress, pair, answer);
  if (verdict === 'met' || verdict === 'known') return movedOn(progress, pair, verdict === 'known');
  return withHit(progress, pair, verdict === 'doubtful');
}
