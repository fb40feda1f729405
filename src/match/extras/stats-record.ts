import { isInRange } from '../../common/numbers.js';
import { checkSave, checkVersion, type Unchecked } from '../../common/saves.js';
import type { MatchSave } from '../index.js';

const VERSION = 1;
const KEPT_RUNS = 20;
const DAY_MS = 86_400_000;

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

export interface Stats {
  readonly version: number;
  readonly boards: Readonly<Record<string, BoardRecord>>;
  /** `seed` is the last daily board that counted. */
  readonly streak: { readonly seed: number; readonly days: number };
}

export const noStats: Stats = { version: VERSION, boards: {}, streak: { seed: 0, days: 0 } };

/** Boards of one kind differ only in their seed. */
export function kindOf({ variant, rows, columns, pairs }: MatchSave): string {
  let hash = 0;
  for (const character of JSON.stringify(pairs ?? null)) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 16_777_619);
  }
  return `${variant} ${rows}x${columns}${pairs ? ` ${(hash >>> 0).toString(36)}` : ''}`;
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

export function withRun(stats: Stats, kind: string, run: Run, seed: number, today: number): Stats {
  const { best, runs, daily } = recordOf(stats, kind);
  if (daily?.seed === seed && !daily.isOpen) return stats;
  const isBetter =
    !best || (Boolean(run.hints) === Boolean(best.hints) ? run.ms < best.ms : !run.hints);
  const next = withRecord(stats, kind, {
    best: isBetter ? run : best,
    runs: [...runs, run].slice(-KEPT_RUNS),
  });
  if (seed !== today && seed !== daily?.seed) return next;
  const gap = dayOf(seed) - dayOf(stats.streak.seed);
  const streak = gap <= 0 ? stats.streak : { seed, days: gap === 1 ? stats.streak.days + 1 : 1 };
  return { ...withRecord(next, kind, { daily: { seed, isOpen: false } }), streak };
}

/** A streak lives until a whole day has been missed. */
export function streakOn({ streak }: Stats, today: number): number {
  return dayOf(today) - dayOf(streak.seed) <= 1 ? streak.days : 0;
}

/** The mean of the last five runs, marked if any had hints. */
export function averageOfFive({ runs }: BoardRecord): Run | null {
  const five = runs.slice(-5);
  const total = (key: keyof Run): number => five.reduce((sum, run) => sum + run[key], 0);
  return five.length < 5 ? null : { ms: total('ms') / 5, hints: total('hints') };
}

function dayOf(seed: number): number {
  return (
    Date.UTC(Math.floor(seed / 10_000), (Math.floor(seed / 100) % 100) - 1, seed % 100) / DAY_MS
  );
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
  return data as unknown as Stats;
}
