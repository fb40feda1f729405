import { isInRange } from '../../common/numbers.js';
import { checkSave, checkVersion, type Unchecked } from '../../common/saves.js';
import type { MatchSave, Side } from '../index.js';
import { daysBetween, localDayAtEndOf } from './days.js';

const VERSION = 2;
const KEPT_RUNS = 20;

export interface Run {
  readonly ms: number;
  readonly hints: number;
}

export interface BoardRecord {
  /** A run with no hints beats any with them. */
  readonly best: Run | null;
  /** The latest, oldest first. */
  readonly runs: readonly Run[];
  /** The last daily board that was started, and whether that first try is still under way. */
  readonly daily: { readonly seed: number; readonly isOpen: boolean } | null;
}

/** A daily board, and the player's own date when it is played. */
export interface Visit {
  readonly seed: number;
  readonly day: number;
}

export interface Stats {
  readonly version: number;
  readonly boards: Readonly<Record<string, BoardRecord>>;
  /** The last daily board that counted, and how many in a row. */
  readonly streak: Visit & { readonly days: number };
}

export const noStats: Stats = {
  version: VERSION,
  boards: {},
  streak: { seed: 0, day: 0, days: 0 },
};

/** Boards of one kind differ only in their seed. */
export function kindOf({ variant, rows, columns, pairs }: MatchSave): string {
  let hash = 0;
  for (const character of JSON.stringify(pairs?.map((pair) => pair.map(essenceOf)) ?? null)) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 16_777_619);
  }
  return `${variant} ${rows}x${columns}${pairs ? ` ${(hash >>> 0).toString(36)}` : ''}`;
}

/** Kinds are stored, so a deck keeps its own when a side gains a language, a caption or a sound. */
function essenceOf(side: Side): Side {
  if (typeof side === 'string') return side;
  const { text, image, alt, audio } = side;
  if (image) return { image, alt: alt ?? text };
  return text ?? { audio, alt };
}

export function recordOf(stats: Stats, kind: string): BoardRecord {
  return stats.boards[kind] ?? { best: null, runs: [], daily: null };
}

function withRecord(stats: Stats, kind: string, change: Partial<BoardRecord>): Stats {
  return { ...stats, boards: { ...stats.boards, [kind]: { ...recordOf(stats, kind), ...change } } };
}

/** Starting the same daily board again closes its first try. */
export function withDailyStart(stats: Stats, kind: string, seed: number): Stats {
  return withRecord(stats, kind, {
    daily: { seed, isOpen: recordOf(stats, kind).daily?.seed !== seed },
  });
}

export function withRun(
  stats: Stats,
  kind: string,
  run: Run,
  { seed, day, isToday }: Visit & { readonly isToday: boolean },
): Stats {
  const { best, runs, daily } = recordOf(stats, kind);
  if (daily?.seed === seed && !daily.isOpen) return stats;
  const isBetter =
    !best || (Boolean(run.hints) === Boolean(best.hints) ? run.ms < best.ms : !run.hints);
  const next = withRecord(stats, kind, {
    best: isBetter ? run : best,
    runs: [...runs, run].slice(-KEPT_RUNS),
  });
  if (!isToday && seed !== daily?.seed) return next;
  const days = streakOn(stats, { seed, day }) + 1;
  const streak = seed > stats.streak.seed ? { seed, day, days } : stats.streak;
  return { ...withRecord(next, kind, { daily: { seed, isOpen: false } }), streak };
}

/** A streak lives until the player has missed both a whole board and a whole day of their own. */
export function streakOn({ streak }: Stats, { seed, day }: Visit): number {
  const gap = Math.min(daysBetween(streak.seed, seed), daysBetween(streak.day, day));
  return gap <= 1 ? streak.days : 0;
}

/** The mean of the last five runs, marked if any had hints. */
export function averageOfFive({ runs }: BoardRecord): Run | null {
  const five = runs.slice(-5);
  const total = (key: keyof Run): number => five.reduce((sum, run) => sum + run[key], 0);
  return five.length < 5 ? null : { ms: total('ms') / 5, hints: total('hints') };
}

export function loadStats(data: unknown): Stats {
  checkVersion(data, VERSION);
  const has = (value: unknown, ...counts: string[]): boolean =>
    counts.every((name) =>
      isInRange((value as Unchecked | null)?.[name], 0, Number.MAX_SAFE_INTEGER),
    );
  const isRun = (run: unknown): boolean => has(run, 'ms', 'hints');
  const isRecord = (record: Unchecked | null): boolean =>
    Array.isArray(record?.runs) &&
    record.runs.every(isRun) &&
    (record.best === null || isRun(record.best)) &&
    (record.daily === null || has(record.daily, 'seed'));
  const { boards, streak } = data;
  checkSave(
    boards && typeof boards === 'object' && Object.values(boards).every(isRecord),
    'boards',
  );
  checkSave(has(streak, 'seed', 'days'), 'streak');
  const stats = data as unknown as Stats;
  if (stats.version === 1) {
    // It has no date of play, so the player is given the latest that it could have been.
    const day = localDayAtEndOf(stats.streak.seed);
    return { ...stats, version: VERSION, streak: { ...stats.streak, day } };
  }
  checkSave(has(streak, 'day'), 'streak');
  return stats;
}
