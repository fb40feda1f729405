// A pupil's steps as orders bring them and as a room stores them. Between rounds a step is a deal,
// and in a round it is the activity's own.
import type { Activity, PackedStep } from '../../activities/activity.js';
import { badMessage } from '../../common/game-error.js';
import { isInRange } from '../../common/numbers.js';
import type { Unchecked } from '../../common/saves.js';
import type { Step } from '../../lesson/core/engine.js';
import { isInRound, type Progress } from '../../lesson/core/progress.js';

/** Everyone's rounds are as large, and nobody practises. */
export type ClassStep = Exclude<Step, { type: 'practise' }>;

const MAX_COLUMNS = 32;
/** A deal is stored as this and its columns. */
const DEALS_FROM = 1332;

/** Before the first round, a move is checked as one of the first activity, and then refused. */
const activityOf = ({ round, plan }: Progress): Activity =>
  round?.activity ?? (plan.activities[0] as Activity);

export function parseStep(before: Progress, order: Unchecked): ClassStep {
  if (order.type !== 'deal') return { type: 'play', move: activityOf(before).parseStep(order) };
  if (!isInRange(order.columns, 2, MAX_COLUMNS)) throw badMessage('columns');
  return { type: 'deal', columns: order.columns };
}

/** `before` is what the step was taken from. */
export function packStep(before: Progress, step: ClassStep): PackedStep {
  return step.type === 'deal'
    ? DEALS_FROM + (step.columns ?? 0)
    : activityOf(before).packStep(step.move);
}

export function unpackStep(before: Progress, packed: PackedStep): ClassStep {
  return isInRound(before)
    ? { type: 'play', move: activityOf(before).unpackStep(packed) }
    : { type: 'deal', columns: Number(packed) - DEALS_FROM };
}
