import type { Clock } from '../common/session.js';

/** Looks each function up as it is called, so that a page's tests can fake the time. */
export const pageClock: Clock = {
  now: () => performance.now(),
  setTimeout: (fire, ms) => setTimeout(fire, ms),
  clearTimeout: (timer) => clearTimeout(timer as number),
};

let lead = -Infinity;

/** The device's calendar clock, which runs on through sleep and reloads. Setting it back changes nothing. */
export const calendarClock: Clock = {
  ...pageClock,
  now() {
    lead = Math.max(lead, Date.now() - performance.now());
    return Math.round(performance.now() + lead);
  },
};
