import { MAX_CODED_CONFUSIONS } from '../../results/code.js';
import { scoreOf } from '../../results/score.js';
import { gradedStageOf, outcomeOf, type Progress, type Try } from './progress.js';

export interface LessonResult {
  /** 0 to 100, or `null` for a lesson that asks nothing. */
  readonly score: number | null;
  readonly elapsedMs: number;
  readonly pairs: readonly { readonly misses: number }[];
}

export function tryOf({ plan, marks, elapsedMs, confusions }: Progress): Try | null {
  const outcomes = marks.map(outcomeOf);
  const ofMisses = confusions.filter(([pair]) => marks[pair]?.misses).slice(-MAX_CODED_CONFUSIONS);
  return gradedStageOf(plan) < 0 ? null : { outcomes, elapsedMs, confusions: ofMisses };
}

/** Ends the try, which becomes the best one unless an earlier one beats it. */
export function graded(progress: Progress): Progress {
  const [made, { best }] = [tryOf(progress), progress];
  const isBest = made && !(best && scoreOf(best) > scoreOf(made));
  return { ...progress, isGraded: true, best: isBest ? made : best };
}

/** `null` until the lesson has been graded. */
export function resultOf(progress: Progress): LessonResult | null {
  const { marks, elapsedMs, isGraded } = progress;
  if (!isGraded) return null;
  const made = tryOf(progress);
  return {
    score: made && scoreOf(made),
    elapsedMs,
    pairs: marks.map(({ misses }) => ({ misses })),
  };
}
