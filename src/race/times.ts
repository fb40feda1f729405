// The one rule for when a step was made, in a race and in a class.
// A step carries its time, the judge bounds that by what it saw, and a result is final once those who
// were cut off have had a short while to catch up.

/** A page's clock is behind the judge's by the time that a message takes, which is less than this. */
export const LATENCY_MS = 2000;
/** No person keeps up a faster pace. */
const FASTEST_STEP_MS = 40;

/** What the judge knows as a step arrives. These are readings of its clock. */
export interface Arrival {
  readonly now: number;
  /** When the step's connection last began to work. */
  readonly linkedAt: number;
  /** When the judge last heard from the racer before that, if it knows. */
  readonly heardAt?: number | undefined;
}

export interface TimedStep {
  readonly number: number;
  /** The time since the start, by the racer's own clock. */
  readonly elapsedMs?: number | undefined;
}

export interface Timed {
  /** The time of the racer's last step, or at which the judge last saw them. No later step was made before it. */
  readonly seenMs?: number;
}

/**
 * A step counts when it arrives. Only one that was held up counts when the racer says that it was
 * made, and only if that fits what the judge saw.
 */
export function timeOf(
  { number, elapsedMs: claim }: TimedStep,
  { seenMs = 0 }: Timed,
  startsAt: number,
  { now, linkedAt, heardAt = 0 }: Arrival,
): number {
  const [earliest, latest] = [Math.max(seenMs, heardAt - startsAt), linkedAt - startsAt];
  const isHeldUp = claim !== undefined && earliest < latest && claim <= latest;
  const isCredible = isHeldUp && claim >= Math.max(earliest - LATENCY_MS, number * FASTEST_STEP_MS);
  return isCredible ? Math.max(claim, earliest) : now - startsAt;
}

/** Until when a racer who has been cut off since `since` may catch up. The judge's own outage doesn't count. */
export const catchUpEnd = (since: number, upSince: number, catchUpMs: number): number =>
  Math.max(since, upSince) + catchUpMs;
