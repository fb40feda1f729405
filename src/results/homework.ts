// Homework as a room holds it: the codes that have arrived.
import { GameError } from '../common/game-error.js';
import { codesIn } from './read-codes.js';
import { pupilKeyOf } from './report.js';

/** A code comes with each finished try. */
export const MAX_CODES_OF_A_PUPIL = 50;

export interface Arrival {
  readonly code: string;
  /** By the server's clock. */
  readonly at: number;
}

export interface Homework {
  /** What the pupils' link ends in. */
  readonly code: string;
  readonly deckId: string;
  readonly dueAt: number | null;
  readonly pupils: readonly { readonly key: string; readonly arrivals: readonly Arrival[] }[];
}

/** What anyone with the link may know. */
export interface HomeworkNotice {
  readonly room: string;
  readonly code: string;
  /** It goes up with each correction of the deck. */
  readonly edition: number;
  readonly dueAt: number | null;
  readonly keptUntil: number;
}

export interface HomeworkResults extends HomeworkNotice {
  readonly arrivals: readonly Arrival[];
}

/** The same code again changes nothing, so a pupil's page can safely send it twice. */
export function withArrival(
  homework: Homework,
  text: string,
  at: number,
  maxPupils: number,
): Homework {
  const { code, handIn } = codesIn(text)[0] ?? {};
  if (!code || !handIn) throw new GameError('code-damaged', 'That is no whole hand-in code.');
  if (handIn.deckId !== homework.deckId)
    throw new GameError('code-other-deck', 'That code is of another deck.');
  const { pupils } = homework;
  const key = pupilKeyOf(handIn);
  const seat = pupils.findIndex((pupil) => pupil.key === key);
  const earlier = pupils[seat]?.arrivals ?? [];
  if (earlier.some((arrival) => arrival.code === code)) return homework;
  if (seat < 0 && pupils.length >= maxPupils)
    throw new GameError('room-full', `This homework already has ${maxPupils} pupils.`);
  if (earlier.length >= MAX_CODES_OF_A_PUPIL)
    throw new GameError('room-full', `A pupil may hand in ${MAX_CODES_OF_A_PUPIL} times.`);
  const pupil = { key, arrivals: [...earlier, { code, at }] };
  return { ...homework, pupils: seat < 0 ? [...pupils, pupil] : pupils.with(seat, pupil) };
}
