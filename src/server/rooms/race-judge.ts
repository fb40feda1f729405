import { randomInt } from 'node:crypto';
import {
  type BoardRace,
  obeyInRace,
  outcomesOf,
  raceAt,
  raceSightOf,
  withEntrant,
  withRematchIfDue,
} from '../../match/core/board-race.js';
import { type Race, type Racer, withoutRacer, withRacer } from '../../race/race.js';
import { checked, raceOrder } from '../messages.js';
import type { Judge } from './judge.js';

export const secretSeed = (): number => randomInt(2 ** 31);

export function withReturn<State extends Race<Racer>>(race: State, seat: number): State {
  return race.racers[seat]?.hasLeft ? withRacer(race, seat, { hasLeft: false }) : race;
}

/** Those who stay keep their order. */
export function racersGone(before: Race<Racer>, after: Race<Racer>): number[] {
  const gone: number[] = [];
  if (after.racers.length >= before.racers.length) return gone;
  for (const [seat, { name }] of before.racers.entries())
    if (name !== after.racers[seat - gone.length]?.name) gone.push(seat);
  return gone;
}

export const raceJudge: Judge<BoardRace> = {
  keepsJournal: true,
  seat: withEntrant,
  obey: (race, seat, message, { now, limits }) =>
    obeyInRace(race, seat, checked(raceOrder, message), now, limits.fastestPairMs),
  leave: withoutRacer,
  rejoin: withReturn,
  vacated: racersGone,
  isAway: ({ racers }, seat) => racers[seat]?.isAway === true,
  withAway: (race, seat, isAway) => withRacer(race, seat, { isAway }),
  at: (race, { now, upSince }) => withRematchIfDue(raceAt(race, now, upSince), secretSeed),
  sight: raceSightOf,
  outcomes: outcomesOf,
};
