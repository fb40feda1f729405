import { isOver } from '../../match/extras/boards.js';
import { localDay } from '../../match/extras/days.js';
import type { MatchStats } from '../../match/extras/index.js';
import { preciseTime } from '../../match/extras/precise-time.js';
import type { MatchGame } from '../../match/index.js';

export type Best = MatchStats['best'];

export const PRACTICE = "Practice: this run won't count.";

/** A win against the player's best. `before` is the best as the run began, if this visit saw that. */
export function verdictOn(ms: number, { best, counts }: MatchStats, before: Best): string {
  const seconds = (other: number): string => `${(Math.abs(ms - other) / 1000).toFixed(1)} s`;
  if (!best) return counts ? '' : 'Practice run.';
  const time = preciseTime(best.ms, best.hints);
  if (!counts) return `Practice run. Your best is ${time}`;
  if (ms > best.ms) return `${seconds(best.ms)} behind your best, ${time}`;
  if (ms < best.ms) return `With hints. Your best without is ${time}`;
  if (before && before.ms > ms) return `New best by ${seconds(before.ms)}: ${time}`;
  return `Your best so far: ${time}`;
}

/** Whether this try counts, and when the next board comes. */
export function dailyNote(day: number, { state }: MatchGame, counts: boolean, now: Date): string {
  if (day !== localDay(now))
    return "This is an earlier day's board. Choose Daily board for today's.";
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const minutes = Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
  const hours = minutes < 60 ? '' : `${Math.floor(minutes / 60)}\u00a0h\u00a0`;
  const next = `The next board comes at midnight, in ${hours}${minutes % 60}\u00a0min.`;
  if (isOver(state)) return `You have played today's board. ${next}`;
  if (counts) return `The same board for everyone, and your first try counts. ${next}`;
  return `You have had today's try, so this run won't count. ${next}`;
}
