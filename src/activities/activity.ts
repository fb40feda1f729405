// The seam between the lesson's engine and the ways of asking. A pair is known by its place in the deck.
import type { Unchecked } from '../common/saves.js';
import type { ActivityName, DeckPair, Direction } from '../deck/deck.js';
import type { Side } from '../deck/sides.js';

/** What is to be learnt, and how the teacher wants it played. */
export interface Material {
  readonly pairs: readonly DeckPair[];
  readonly variant: string;
  readonly roundSize: number;
  readonly direction?: Direction | undefined;
}

/** How a pupil has done on one pair. */
export interface Mark {
  /** How many of the lesson's activities it has been through. */
  readonly stage: number;
  /** Its answers so far in the next one. */
  readonly tries: number;
  /** Only those in the activity that gives the score. */
  readonly misses: number;
  /** How many options the first of them was a guess among, or 0. */
  readonly guessedOf: number;
}

export type Confusion = readonly [pair: number, takenFor: number];

/** What an activity chooses a round from. */
export interface Offer extends Material {
  /** The pairs that wait for this activity, the most urgent first. */
  readonly queue: readonly number[];
  /** For each pair of the deck. */
  readonly marks: readonly Mark[];
  /** The latest few. */
  readonly confusions: readonly Confusion[];
  /** The round's own. */
  readonly seed: number;
}

/** The pairs of one round. A save keeps it, so it is plain data. */
export interface Hand {
  readonly pairs: readonly number[];
  /** They only lend a side as a wrong answer. */
  readonly spares: readonly number[];
  /** How the activity shows them, such as a variant of the matching game or a direction. */
  readonly style: string;
}

/** What a pupil has shown that they know, or don't. */
export interface Answer {
  /** Absent for a miss that is about no pair, as on a board of colours. */
  readonly pair?: number | undefined;
  /**
   * A `doubtful` one is right, but could have been luck or elimination. An `almost` waits to be
   * corrected. A pair that was shown and not asked is `met`, or `known` if the pupil says so.
   */
  readonly verdict: 'right' | 'doubtful' | 'almost' | 'wrong' | 'met' | 'known';
  readonly takenFor?: number | undefined;
  /** How many options it was picked from, where it might have been right by luck. */
  readonly guessedOf?: number;
  /** The side that was shown: 0 unless it was the second. */
  readonly from?: 0 | 1;
}

export interface Question {
  readonly pair: number;
  readonly prompt: Side;
  readonly options?: readonly Side[];
}

export interface ActivityStep {
  readonly type: string;
}

/** A step as a room and a save store it. */
export type PackedStep = number | string;

/** For a teacher who marks an answer that was given aloud. */
export interface Solution<Step extends ActivityStep = ActivityStep> {
  readonly pair: number;
  readonly from: 0 | 1;
  /** What a pupil who knows the pair would do, and one who doesn't. Either gets the pair out of the way. */
  readonly right: readonly Step[];
  readonly wrong: readonly Step[];
  /** Nothing else is left to pick. */
  readonly isForced?: boolean;
}

/** One way of asking. It is pure, so that a page and the server agree on every answer. */
export interface Activity<Round = unknown, Step extends ActivityStep = ActivityStep> {
  /** Also the key of its view. */
  readonly name: ActivityName;
  /** What a round asks: one pair, several at once, or nothing. */
  readonly asks: 'one' | 'several' | 'nothing';
  /** Another activity that takes the first pair of the queue, if this one can't. */
  standInFor?(offer: Offer): Activity | undefined;
  /** At least one pair of the queue, and at most `roundSize`. */
  choose(offer: Offer): Hand;
  /** With no `columns`, the activity lays the round out as it likes. */
  deal(hand: Hand, material: Material, seed: number, columns?: number): Round;
  /** Throws a `GameError` for a step that can't be taken. */
  take(round: Round, step: Step): { round: Round; answers: readonly Answer[] };
  /** The one that waits for an `answer` step, if any. */
  questionOf?(round: Round): Question | null;
  /** Of a pair that the round asks now, if any. */
  solve?(round: Round): Solution<Step> | null;
  /** Whether the round only waits for a `next` step. */
  isShowing?(round: Round): boolean;
  isOver(round: Round): boolean;
  /** A few steps that bring the round back, however long it has gone on. */
  stepsOf(round: Round): Step[];
  /** Throws a `GameError` for data that is no step of this activity. */
  parseStep(data: Unchecked): Step;
  packStep(step: Step): PackedStep;
  unpackStep(packed: PackedStep): Step;
}
