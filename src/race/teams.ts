import { range } from '../common/numbers.js';
import { seededRandom, shuffled } from '../common/random.js';
import { hasPlayed } from './places.js';
import type { Standing } from './race.js';

export const TEAM_COUNTS = { least: 2, most: 6 } as const;

interface Member {
  readonly team?: number | undefined;
}

/** At random, and as evenly as they go. A `count` of 0 ends the teams. */
export function inTeams<Pupil extends Member>(
  pupils: readonly Pupil[],
  count: number,
  seed: number,
): Pupil[] {
  const places = shuffled(range(pupils.length), seededRandom(seed));
  return pupils.map((pupil, at) => ({
    ...pupil,
    team: count ? 1 + ((places[at] ?? 0) % count) : undefined,
  }));
}

export function smallestTeam(pupils: readonly Member[], count = 0): number | undefined {
  const sizes = range(count).map((at) => pupils.filter(({ team }) => team === at + 1).length);
  return count ? 1 + sizes.indexOf(Math.min(...sizes)) : undefined;
}

export interface Team<Pupil> extends Standing {
  readonly id: number;
  readonly members: readonly Pupil[];
}

/**
 * Each figure is its members' mean, so that size gives no edge. One who is away and has tried nothing
 * doesn't count, and one who is here can't help the team by sitting out.
 */
export function teamsOf<Pupil extends Member & Standing & { readonly isAway: boolean }>(
  pupils: readonly Pupil[],
  count: number,
): Team<Pupil>[] {
  return range(count).map((at) => {
    const members = pupils.filter(({ team }) => team === at + 1);
    const counted = members.filter((pupil) => !pupil.isAway || hasPlayed(pupil));
    const mean = (figureOf: (pupil: Pupil) => number | null | undefined): number =>
      counted.reduce((sum, pupil) => sum + (figureOf(pupil) ?? 0), 0) / (counted.length || 1);
    const hasFinished =
      counted.length > 0 && counted.every(({ finishedMs }) => finishedMs !== null);
    return {
      id: at + 1,
      members,
      score: Math.floor(mean(({ score }) => score)),
      headway: mean(({ headway }) => headway),
      pairs: mean(({ pairs }) => pairs),
      misses: mean(({ misses }) => misses),
      hasPicked: counted.some(hasPlayed),
      finishedMs: hasFinished ? Math.round(mean(({ finishedMs }) => finishedMs)) : null,
    };
  });
}
