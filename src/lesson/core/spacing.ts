// biome-ignore assist/source/organizeImports: The first must run before ts-fsrs does.
import { restoreDateMethods } from './date-methods.js';
import { createEmptyCard, fsrs, Rating, State } from 'ts-fsrs';
import { DAY_MS, type Schedule } from './schedule.js';

restoreDateMethods();

/** A lesson repeats a missed pair by itself, so the schedule deals only in days. */
const scheduler = fsrs({ enable_short_term: false });

const dateOf = (day: number): Date => new Date(day * DAY_MS);
const rounded = (value: number): number => Math.max(0.001, Number(value.toFixed(3)));

/** Only a pair's first answer of a day counts. So a clock that was set back changes nothing. */
export function withRecall(
  schedule: Schedule,
  id: number,
  isKnown: boolean,
  today: number,
): Schedule {
  const last = schedule.cards[id];
  if (last && last[2] >= today) return schedule;
  const memory = last && {
    state: State.Review,
    stability: last[0],
    difficulty: last[1],
    last_review: dateOf(last[2]),
  };
  const before = { ...createEmptyCard(dateOf(today)), ...memory };
  const { card } = scheduler.next(before, dateOf(today), isKnown ? Rating.Good : Rating.Again);
  const { stability, difficulty, scheduled_days: days } = card;
  // A pair that has been forgotten comes back tomorrow, however well it was once known.
  const due = today + (isKnown ? days : 1);
  return {
    ...schedule,
    cards: { ...schedule.cards, [id]: [rounded(stability), rounded(difficulty), today, due] },
  };
}
