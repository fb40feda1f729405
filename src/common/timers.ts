export interface Timers {
  setTimeout(fire: () => void, ms: number): unknown;
  clearTimeout(timer: unknown): void;
}

/** A clock for an actor. A delayed transition comes with no event from us, so `settle` follows each. */
export function thenSettle(timers: Timers, settle: () => void): Timers {
  return {
    setTimeout: (fire, ms) =>
      timers.setTimeout(() => {
        fire();
        settle();
      }, ms),
    clearTimeout: (timer) => timers.clearTimeout(timer),
  };
}
