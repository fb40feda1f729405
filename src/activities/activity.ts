// The seam between the lesson's engine and the ways of asking. A pair is known by its place in the deck.
import type { Unchecked } from '../common/saves.js';
import type { Pair } from '../deck/pairs.js';

/** What is to be learnt, and how the teacher wants it played. */
export interface Material {
  readonly pairs: readonly Pair[];
  readonly variant: string;
  readonly roundSize: number;
}

/** How a pupil has done on one pair. */
export interface Mark {
  readonly misses: number;
  /** It has been in a round already. */
  readonly isRepeat: boolean;
}

/** What an activity chooses a round from. */
export interface Offer extends Material {
  /** The pairs that are still to be asked, the most urgent first. */
  readonly queue: readonly number[];
  /** For each pair of the deck. */
  readonly marks: readonly Mark[];
  readonly seed: number;
}

/** The pairs of one round. A save keeps it, so it is plain data. */
export interface Hand {
  readonly pairs: readonly number[];
  /** They only lend a side as a wrong answer. */
  readonly spares: readonly number[];
  /** How the activity shows them, such as a variant of the matching game. */
  readonly style: string;
}

/** What a pupil has shown that they know, or don't. */
export interface Answer {
  /** Absent for a miss that is about no pair, as on a board of colours. */
  readonly pair?: number | undefined;
  /** A `doubtful` one is right, but could have been luck or elimination. */
  readonly verdict: 'right' | 'doubtful' | 'wrong';
  readonly takenFor?: number | undefined;
}

export interface ActivityStep {
  readonly type: string;
}

/** A step as a room and a save store it. */
export type PackedStep = number | string;

/** One way of asking. It is pure, so that a page and the server agree on every answer. */
export interface Activity<Round = unknown, Step extends ActivityStep = ActivityStep> {
  /** Also the key of its view. */
  readonly name: string;
  /** At least one pair of the queue, and at most `roundSize`. */
  choose(offer: Offer): Hand;
  /** With no `columns`, the activity lays the round out as it likes. */
  deal(hand: Hand, material: Material, seed: number, columns?: number): Round;
  /** Throws a `GameError` for a step that can't be taken. */
  take(round: Round, step: Step): { round: Round; answers: readonly Answer[] };
  isOver(round: Round): boolean;
  /** A few steps that bring the round back, however long it has gone on. */
  stepsOf(round: Round): Step[];
  /** Throws a `GameError` for data that is no step of this activity. */
  parseStep(data: Unchecked): Step;
  packStep(step: Step): PackedStep;
  unpackStep(packed: PackedStep): Step;
}
