// A lesson takes a few pairs at a time through its activities, and then offers a place to stop.
import type { Mark } from '../../activities/activity.js';
import { hasSets, type Progress } from './progress.js';

/** A pair that has been missed should come back after at least this many others. */
const OTHERS_BETWEEN = 2;

/** The pairs that the next round may take, the most urgent first. */
export function waitingIn({ plan, queue, set }: Progress): readonly number[] {
  return hasSets(plan) ? queue.filter((pair) => set.includes(pair)) : queue;
}

/** Begins a set unless one is under way: those that the last left open, and new ones. */
export function withSet(progress: Progress): Progress {
  const { plan, queue, set, marks } = progress;
  if (set.length || !hasSets(plan)) return progress;
  const left = queue.filter((pair) => marks[pair]?.tries).slice(0, OTHERS_BETWEEN);
  const fresh = queue.filter((pair) => !left.includes(pair));
  // Sets of like size, so that the last is never a single pair.
  const size = Math.ceil(fresh.length / Math.ceil(fresh.length / plan.roundSize));
  return { ...progress, set: [...fresh.slice(0, size), ...left] };
}

/** After a round. A set leaves its last missed pairs to the next, which has others to put between. */
export function withSetEnded(progress: Progress): Progress {
  const { plan, queue, marks, stops } = progress;
  const waiting = hasSets(plan) ? waitingIn(progress) : [];
  const canWait =
    waiting.length <= OTHERS_BETWEEN &&
    waiting.length < queue.length &&
    waiting.every((pair) => (marks[pair] as Mark).tries);
  return waiting.length && !canWait ? progress : { ...progress, set: [], stops: stops + 1 };
}
