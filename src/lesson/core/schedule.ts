// When each pair is to come back. A day is a number that counts the pupil's own calendar days.
import * as v from 'valibot';
import { checkVersion } from '../../common/saves.js';
import { count, parsedSave } from './saved-lesson.js';

const VERSION = 1;
export const DAY_MS = 86_400_000;

/** The first two are FSRS's picture of a memory. */
export type Card = readonly [
  stability: number,
  difficulty: number,
  seenDay: number,
  dueDay: number,
];

export interface Schedule {
  readonly version: number;
  readonly deck: string;
  /** By the pair's id. */
  readonly cards: Readonly<Record<string, Card>>;
}

const amount = v.pipe(v.number(), v.minValue(0.001));
const schema = v.object({
  version: count,
  deck: v.string(),
  cards: v.record(
    v.string(),
    v.tuple([amount, v.pipe(amount, v.minValue(1), v.maxValue(10)), count, count]),
  ),
});

/** An empty one for no data, or for another deck's. Throws for data that can't be read. */
export function readSchedule(data: unknown, deck: string): Schedule {
  if (data !== null) checkVersion(data, VERSION);
  const stored = data === null ? undefined : parsedSave(schema, data);
  return stored?.deck === deck ? stored : { version: VERSION, deck, cards: {} };
}

/** By the date on the device, so that summer time and the hour of the day make no difference. */
export const dayOf = (date: Date): number =>
  Math.max(0, Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS);

/** The places of the pairs that are due, the longest due first. */
export function duePairs({ cards }: Schedule, pairIds: readonly number[], today: number): number[] {
  return pairIds
    .map((id, place) => ({ place, due: cards[id]?.[3] ?? Infinity }))
    .filter(({ due }) => due <= today)
    .sort((a, b) => a.due - b.due)
    .map(({ place }) => place);
}
