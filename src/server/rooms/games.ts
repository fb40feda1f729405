import { randomInt } from 'node:crypto';
import {
  awaited,
  type Duel,
  lostBy,
  newDuel,
  obey,
  seated,
  sightOf,
  withPresence,
} from '../../battleship/core/duel.js';
import {
  newRace,
  obeyInRace,
  type Race,
  raceAt,
  raceSightOf,
  withRacer,
} from '../../match/core/race.js';
import { battleshipOrder, checked, raceOrder } from '../messages.js';

export interface Moment {
  readonly now: number;
  readonly turnMs: number;
}

/** How a room judges one game. A step that changes nothing returns the state that it was given. */
export interface Judge<State> {
  create(options: { readonly size?: number }): State;
  seat(state: State, name: string, moment: Moment): State;
  /** Validates the message. Throws a `GameError` to refuse it. */
  obey(state: State, seat: number, message: unknown, moment: Moment): State;
  /** With `isVacated`, the seat has gone and those after it move up. */
  leave(state: State, seat: number): { state: State; isVacated?: boolean };
  rejoin(state: State, seat: number): State;
  /** Applies time limits and countdowns. */
  at(state: State, now: number): State;
  sight(state: State, seat: number, now: number): object;
  winner(state: State): number | null;
}

/** Fleets come straight from the system's randomness, so there is no seed to leak. */
const secretRandom = (bound: number): number => randomInt(bound);

interface TimedDuel {
  readonly duel: Duel;
  readonly deadline: number | null;
}

/** The clock restarts only when the wait passes to the other side or a shot is fired. */
function timed(before: TimedDuel, duel: Duel, { now, turnMs }: Moment): TimedDuel {
  if (duel === before.duel) return before;
  const waitOf = (each: Duel): string =>
    `${awaited(each)} ${each.sides.map(({ isReady }) => isReady)}`;
  if (awaited(duel) === undefined) return { duel, deadline: null };
  return { duel, deadline: waitOf(duel) === waitOf(before.duel) ? before.deadline : now + turnMs };
}

function untimed(before: TimedDuel, duel: Duel): TimedDuel {
  return duel === before.duel ? before : { ...before, duel };
}

const battleship: Judge<TimedDuel> = {
  create: ({ size = 8 }) => ({ duel: newDuel(size), deadline: null }),
  seat: (state, name, moment) => timed(state, seated(state.duel, name, secretRandom), moment),
  obey(state, seat, message, moment) {
    const order = checked(battleshipOrder, message);
    // An order that is sent again must not land in the rematch.
    if (order.round !== state.duel.round) return state;
    return timed(state, obey(state.duel, seat, order, secretRandom), moment);
  },
  leave: (state, seat) => ({ state: untimed(state, withPresence(state.duel, seat, true)) }),
  rejoin: (state, seat) => untimed(state, withPresence(state.duel, seat, false)),
  at(state, now) {
    const late = state.deadline !== null && now >= state.deadline ? awaited(state.duel) : undefined;
    return late === undefined ? state : { duel: lostBy(state.duel, late, 'time'), deadline: null };
  },
  sight: ({ duel, deadline }, seat, now) =>
    Object.assign(sightOf(duel, seat), { msLeft: deadline && deadline - now }),
  winner: ({ duel }) => duel.result?.winner ?? null,
};

const race: Judge<Race> = {
  create: () => newRace(randomInt(2 ** 31)),
  seat: withRacer,
  obey: (state, seat, message, { now }) =>
    obeyInRace(state, seat, checked(raceOrder, message), now),
  leave: (state, seat) =>
    state.phase === 'lobby'
      ? { state: { ...state, racers: state.racers.toSpliced(seat, 1) }, isVacated: true }
      : { state },
  rejoin: (state) => state,
  at: raceAt,
  sight: raceSightOf,
  winner: ({ winner }) => winner,
};

export type GameName = 'battleship' | 'race';
export const judges: Record<GameName, Judge<unknown>> = { battleship, race };
