// A day is the number yyyymmdd, which is also the seed of its daily board.
import { dailySeed } from '../../dom/seeds.js';

const DAY_MS = 86_400_000;

/** The date on the player's own calendar. */
export function localDay(date = new Date()): number {
  return date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
}

/** `seed="daily"` deals the UTC date, and a page may deal the player's own instead. */
export function isTodaysSeed(seed: number | null): boolean {
  return seed === dailySeed() || seed === localDay();
}

export function daysBetween(earlier: number, later: number): number {
  return (startOf(later) - startOf(earlier)) / DAY_MS;
}

/** The player's date in the last moment of a UTC day. */
export function localDayAtEndOf(utcDay: number): number {
  return localDay(new Date(startOf(utcDay) + DAY_MS - 1));
}

function startOf(day: number): number {
  return Date.UTC(Math.floor(day / 10_000), (Math.floor(day / 100) % 100) - 1, day % 100);
}
