import { randomInt } from 'node:crypto';
import {
  awaited,
  type Duel,
  hasBegun,
  lostBy,
  newDuel,
  obey,
  seated,
  sightOf,
  withPresence,
} from '../../battleship/core/duel.js';
import { battleshipOrder, checked } from '../messages.js';
import type { Judge, Moment } from './judge.js';

/** Fleets come straight from the system's randomness, so there is no seed to leak. */
const secretRandom = (bound: number): number => randomInt(bound);

interface TimedDuel {
  readonly duel: Duel;
  readonly deadline: number | null;
  /** The seats that have no socket. */
  readonly away?: readonly number[];
}

export const newTimedDuel = (size: number): TimedDuel => ({ duel: newDuel(size), deadline: null });

/**
 * The side whose time is running. Nobody's runs before the first turn, while the room is empty,
 * or for a player who went before firing a shot, since they may never have seen the game begin.
 */
function onTheClock({ duel, away = [] }: TimedDuel): number | undefined {
  const seat = hasBegun(duel) && away.length < 2 ? awaited(duel) : undefined;
  if (seat === undefined) return;
  const side = duel.sides[seat];
  return side?.shots.length || !(side?.hasLeft || away.includes(seat)) ? seat : undefined;
}

/** The clock starts afresh whenever it passes to a side. */
function timed(before: TimedDuel, after: TimedDuel, { now, limits }: Moment): TimedDuel {
  const seat = onTheClock(after);
  if (seat === undefined) return { ...after, deadline: null };
  return seat === onTheClock(before) ? after : { ...after, deadline: now + limits.turnMs };
}

function withDuel(state: TimedDuel, duel: Duel, moment: Moment): TimedDuel {
  return duel === state.duel ? state : timed(state, { ...state, duel }, moment);
}

export const duelJudge: Judge<TimedDuel> = {
  seat: (state, name, moment) => withDuel(state, seated(state.duel, name, secretRandom), moment),
  obey(state, seat, message, moment) {
    const order = checked(battleshipOrder, message);
    // An order that is sent again must not land in the rematch.
    if (order.round !== state.duel.round) return state;
    return withDuel(state, obey(state.duel, seat, order, secretRandom), moment);
  },
  leave: (state, seat, moment) =>
    moment.hasOtherSocket ? state : withDuel(state, withPresence(state.duel, seat, true), moment),
  rejoin: (state, seat, moment) => withDuel(state, withPresence(state.duel, seat, false), moment),
  isAway: ({ away = [] }, seat) => away.includes(seat),
  withAway(state, seat, isAway, moment) {
    const others = (state.away ?? []).filter((each) => each !== seat);
    return timed(state, { ...state, away: isAway ? [...others, seat] : others }, moment);
  },
  at(state, { now, upSince, limits }) {
    if (state.deadline === null) return state;
    const seat = onTheClock(state);
    if (seat === undefined) return { ...state, deadline: null };
    // A turn that an outage cut into is given again whole.
    const owed = upSince + limits.turnMs;
    if (state.deadline < owed) return { ...state, deadline: now + limits.turnMs };
    if (now < state.deadline) return state;
    return { ...state, duel: lostBy(state.duel, seat, 'time'), deadline: null };
  },
  sight: ({ duel, deadline, away }, seat, now) =>
    Object.assign(
      sightOf(duel, seat),
      { msLeft: deadline && deadline - now },
      away?.includes(1 - seat) && { opponentAway: true },
    ),
  outcomes: ({ duel: { result, sides } }) =>
    result && sides.map((_, seat) => seat === result.winner),
};
