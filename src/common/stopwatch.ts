/** Time played, as readings of a monotonic clock. A sum of ticks would drift in a hidden tab. */
export interface Stopwatch {
  readonly bankedMs: number;
  /** The clock's reading at the last start, or `null` while stopped. */
  readonly since: number | null;
}

export function stoppedAt(elapsedMs: number): Stopwatch {
  return { bankedMs: elapsedMs, since: null };
}

export function started(watch: Stopwatch, now: number): Stopwatch {
  return { bankedMs: watch.bankedMs, since: now };
}

/** Whole milliseconds. */
export function elapsed(watch: Stopwatch, now: number): number {
  return watch.bankedMs + Math.round(now - (watch.since ?? now));
}

/** `mm:ss`, with minutes going on past 59. */
export function formatTime(elapsedMs: number): string {
  const seconds = Math.floor(elapsedMs / 1000);
  return [Math.floor(seconds / 60), seconds % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}
