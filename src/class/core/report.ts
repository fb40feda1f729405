// What the teacher takes away from a game.
import * as v from 'valibot';
import { checkedField, checkVersion } from '../../common/saves.js';
import { type Deck, type DeckPair, sidesOf } from '../../deck/deck.js';
import { wordsOf } from '../../deck/sides.js';
import { hasPlayed, ranked } from '../../race/places.js';
import type { PairTally } from '../../results/missed.js';
import { type Column, csvOfPupils } from '../../results/report.js';
import { outcomesIn } from '../../results/score.js';
import type { PupilRow, TeacherSight } from './sights.js';

const VERSION = 1;

type Results = Pick<TeacherSight, 'pupils' | 'tally'>;

export interface ClassReport {
  /** Best first. */
  readonly pupils: readonly {
    readonly name: string;
    readonly place: number;
    readonly score: number;
    readonly pairs: number;
    readonly misses: number;
    readonly finishedMs: number | null;
    /** Counted from 1. Absent with no teams. */
    readonly team?: number;
  }[];
  /** For each pair of the deck, in order. */
  readonly pairs: readonly PairTally[];
}

/** A game's results with all that it takes to read them, once its room has gone. */
export interface KeptGame extends Results, Pick<TeacherSight, 'code' | 'heat' | 'pairCount'> {
  readonly version: number;
  readonly room: string;
  readonly title?: string | undefined;
  readonly playedAt: number;
  /** The teacher left while answers could still arrive. */
  readonly isUnsettled?: true | undefined;
  /** Only their words. */
  readonly pairs: readonly DeckPair[];
}

export function keptGameOf(
  sight: TeacherSight,
  room: string,
  deck: Deck | undefined,
  playedAt: number,
): KeptGame {
  const { code, heat, pairCount, pupils, tally } = sight;
  const pairs = (deck?.pairs ?? []).map((pair) => sidesOf(pair).map(wordsOf) as [string, string]);
  return {
    version: VERSION,
    room,
    code,
    heat,
    title: deck?.title,
    playedAt,
    ...((sight.phase !== 'over' || sight.isCatchingUp) && { isUnsettled: true }),
    pairCount,
    pairs,
    pupils,
    tally,
  };
}

const [count, text] = [v.number(), v.string()];
const keptGame = v.object({
  version: count,
  room: text,
  code: text,
  heat: count,
  title: v.optional(text),
  playedAt: count,
  isUnsettled: v.optional(v.literal(true)),
  pairCount: count,
  pairs: v.array(v.tuple([text, text])),
  pupils: v.array(
    v.object({
      id: count,
      name: text,
      team: v.optional(count),
      score: count,
      headway: count,
      outcomes: v.array(text),
      pairs: count,
      misses: count,
      finishedMs: v.nullable(count),
      hasPicked: v.boolean(),
      isAway: v.boolean(),
    }),
  ),
  tally: v.array(v.object({ misses: count, confusedWith: v.record(text, count) })),
});

/** Throws for one that is damaged or newer. */
export function checkKeptGame(data: unknown): KeptGame {
  checkVersion(data, VERSION);
  return checkedField('report', () => v.parse(keptGame, data));
}

export function reportOf({ pupils, tally }: Results): ClassReport {
  return {
    pupils: ranked(pupils).map(({ name, place, score, pairs, misses, finishedMs, team }) => ({
      name,
      place,
      score,
      pairs,
      misses,
      finishedMs,
      ...(team && { team }),
    })),
    pairs: tally,
  };
}

export type Headings = Readonly<
  Record<
    | 'pupil'
    | 'place'
    | 'pairs'
    | 'misses'
    | 'seconds'
    | 'scoreHeading'
    | 'teamHeading'
    | 'pair'
    | 'confusedWith',
    string
  >
>;

export function reportCsv(
  results: Results,
  pairs: readonly DeckPair[],
  headings: Headings,
  locale?: string,
): string {
  const pupils = ranked(results.pupils).map((row) => ({ row, outcomes: outcomesIn(row.outcomes) }));
  const columns: Column<{ row: PupilRow & { place: number } }>[] = [
    [headings.pupil, ({ row }) => row.name],
    [headings.place, ({ row }) => (hasPlayed(row) ? row.place : null)],
    [headings.pairs, ({ row }) => row.pairs],
    [headings.misses, ({ row }) => row.misses],
    [
      headings.seconds,
      ({ row }) => (row.finishedMs === null ? null : Math.floor(row.finishedMs / 1000)),
    ],
    [headings.scoreHeading, ({ row }) => row.score],
  ];
  if (results.pupils.some(({ team }) => team))
    columns.push([headings.teamHeading, ({ row }) => row.team ?? null]);
  return csvOfPupils(pairs, { pupils, tally: results.tally }, columns, headings, locale);
}
