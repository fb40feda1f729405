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
import { type Race, type Racer, withoutRacer, withPresence, withRacer } from '../../race/race.js';
import type { Arrival } from '../../race/times.js';
import { checked, raceOrder } from '../messages.js';
import type { Judge, Moment } from './judge.js';

export const secretSeed = (): number => randomInt(2 ** 31);

export function withReturn<State extends Race<Racer>>(race: State, seat: number): State {
  return race.racers[seat]?.hasLeft ? withRacer(race, seat, { hasLeft: false }) : race;
}

/** Those who stay keep their order, and a newcomer may have taken a place at the end. */
export function racersGone(before: Race<Racer>, after: Race<Racer>): number[] {
  const gone: number[] = [];
  const last = before.racers.length - 1;
  if (after.racers[last]?.name === before.racers[last]?.name) return gone;
  for (const [seat, { name }] of before.racers.entries())
    if (name !== after.racers[seat - gone.length]?.name) gone.push(seat);
  return gone;
}

/** An outage of the judge's own holds up steps on a socket that stayed open. */
export const arrivalAt = ({ now, upSince, joinedAt = 0, heardAt }: Moment): Arrival => ({
  now,
  linkedAt: Math.max(upSince, joinedAt),
  heardAt,
});

const settled = (race: BoardRace, { now, upSince, limits }: Moment): BoardRace =>
  raceAt(race, { now, upSince, catchUpMs: limits.catchUpMs });

export const raceJudge: Judge<BoardRace> = {
  keepsJournal: true,
  seat: withEntrant,
  obey(race, seat, message, moment) {
    const order = checked(raceOrder, message);
    return settled(
      obeyInRace(race, seat, order, arrivalAt(moment), moment.limits.fastestPairMs),
      moment,
    );
  },
  leave: withoutRacer,
  rejoin: (race, seat, { now }) =>
    withReturn(
      race.phase === 'racing' && race.winner === null ? { ...race, rejoinedAt: now } : race,
      seat,
    ),
  vacated: racersGone,
  isAway: ({ racers }, seat) => racers[seat]?.isAway === true,
  withAway: (race, seat, isAway, { heardAt }) => withPresence(race, seat, isAway, heardAt),
  at: (race, moment) => withRematchIfDue(settled(race, moment), secretSeed),
  sight: raceSightOf,
  outcomes: outcomesOf,
};
