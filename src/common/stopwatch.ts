/** Time played, as readings of a monotonic clock. A sum of ticks would drift in a hidden tab. */
export interface Stopwatch {
  readonly bankedMs: number;
  /** The clock's reading at the last start, or `null` while stopped. */
  readonly since: number | null;
}

/** An event's time: a monotonic clock's reading in milliseconds. With none, no time has passed. */
export interface Timed {
  readonly at?: number;
}

export function stoppedAt(elapsedMs: number): Stopwatch {
  return { bankedMs: elapsedMs, since: null };
}

export function started(watch: Stopwatch, now: number | undefined): Stopwatch {
  return { bankedMs: watch.bankedMs, since: now ?? null };
}

export function stopped(watch: Stopwatch, now: number | undefined): Stopwatch {
  return stoppedAt(elapsed(watch, now));
}

/** Banks the time so far, so that no later reading is less, even from an event with an earlier time. */
export function banked(watch: Stopwatch, now: number | undefined): Stopwatch {
  const bankedMs = elapsed(watch, now);
  return watch.since === null
    ? watch
    : { bankedMs, since: watch.since + bankedMs - watch.bankedMs };
}

/** Whole milliseconds. */
export function elapsed({ bankedMs, since }: Stopwatch, now: number | undefined): number {
  return since === null ? bankedMs : bankedMs + Math.max(0, Math.round((now ?? since) - since));
}

/** `mm:ss`, with minutes going on past 59. */
export function formatTime(elapsedMs: number): string {
  const seconds = Math.floor(elapsedMs / 1000);
  return [Math.floor(seconds / 60), seconds % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}
