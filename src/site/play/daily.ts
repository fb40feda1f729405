import { isOver } from '../../match/extras/boards.js';
import { daysBetween, localDay } from '../../match/extras/days.js';
import type { MatchGame, MatchSave } from '../../match/index.js';

/** The calendars of two time zones are at most this far apart. */
const MOST_DAYS_AHEAD = 2;

export function dailyKeyOf(variant: string): string {
  return `match-game-site-daily-${variant}`;
}

/** Whether the game shows a daily board at which the player's own try is still to come. */
export function showsComingDaily(game: MatchGame): boolean {
  const { seed, variant } = game.save() ?? {};
  if (seed === undefined || !variant) return false;
  const today = localDay();
  const isComing = seed >= today && daysBetween(today, seed) <= MOST_DAYS_AHEAD;
  return isComing && !hasFinished(seed, variant);
}

function hasFinished(day: number, variant: string): boolean {
  try {
    const save: MatchSave | null = JSON.parse(localStorage.getItem(dailyKeyOf(variant)) ?? 'null');
    return save?.seed === day && isOver(save.state);
  } catch {
    // The daily board itself says what is wrong with its storage.
    return false;
  }
}
