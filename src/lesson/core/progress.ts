// Where a pupil stands in a lesson. A pair is known by its place in the deck.
import type {
  Activity,
  Answer,
  Confusion,
  Hand,
  Mark,
  Material,
  Question,
} from '../../activities/activity.js';
import { range } from '../../common/numbers.js';
import { seededRandom, shuffled } from '../../common/random.js';
import { missAmong, type Outcome } from '../../results/score.js';

/** Everything that decides a lesson before its first round. */
export interface Plan extends Material {
  /** In the order that a pair goes through them. */
  readonly activities: readonly Activity[];
  /** Orders the pairs. */
  readonly seed: number;
  /** Lays out the rounds, where each pupil of a class has their own. Default: `seed`. */
  readonly layoutSeed?: number;
}

export interface Round {
  /** Its place among the plan's activities. */
  readonly stage: number;
  /** The one at that stage, or its stand-in. */
  readonly activity: Activity;
  readonly hand: Hand;
  readonly columns: number | undefined;
  /** The activity's own. */
  readonly state: unknown;
  /** The pairs that have been missed in it, which must come back. */
  readonly missed: readonly number[];
  /** What the pupil gets feedback on. */
  readonly lastAnswer: Answer | undefined;
  readonly elapsedMs: number;
}

/** A finished try. */
export interface Try {
  /** For each pair. */
  readonly outcomes: readonly Outcome[];
  readonly elapsedMs: number;
  readonly confusions: readonly Confusion[];
  /** It has been handed in under the pupil's name. */
  readonly isHandedIn?: boolean | undefined;
}

/** Who last handed in a result. */
export interface Pupil {
  readonly name: string;
  /** It stays when another name is given, so that pupils who take turns at a device each stay one pupil. */
  readonly mark: number;
  /** How many tries they had made by then. */
  readonly tries: number;
}

export interface Progress {
  readonly plan: Plan;
  /** The pairs that have yet to be through every activity. */
  readonly queue: readonly number[];
  /** The few that are being worked through. It is empty at a place to stop. */
  readonly set: readonly number[];
  /** Their misses, and the time, stop counting once the lesson has been graded. */
  readonly marks: readonly Mark[];
  readonly confusions: readonly Confusion[];
  /** How many answers in a row have been right. */
  readonly streak: number;
  readonly elapsedMs: number;
  readonly isGraded: boolean;
  /** How many rounds have been finished, and how many sets. */
  readonly rounds: number;
  readonly stops: number;
  /** The one that is being played, or the last. */
  readonly round: Round | null;
  /** Those that the last step gave. */
  readonly answers: readonly Answer[];
  /** These three outlast starting again. */
  readonly best: Try | null;
  readonly earlierTries: number;
  readonly pupil: Pupil | null;
  /** Only in a review: the lesson that it returns to. */
  readonly home: Progress | null;
  /** The pairs that a review asks. */
  readonly reviewed: readonly number[];
}

export const FRESH_MARK: Mark = { stage: 0, tries: 0, misses: 0, guessedOf: 0 };

export function beginLesson(plan: Plan, best: Try | null = null): Progress {
  const queue = shuffled(range(plan.pairs.length), seededRandom(plan.seed));
  return {
    plan,
    queue,
    set: [],
    marks: queue.map(() => FRESH_MARK),
    confusions: [],
    streak: 0,
    elapsedMs: 0,
    isGraded: false,
    rounds: 0,
    stops: 0,
    round: null,
    answers: [],
    best,
    earlierTries: 0,
    pupil: null,
    home: null,
    reviewed: [],
  };
}

/** Those in which anything was answered, finished or not. */
export function triesOf({ earlierTries, marks }: Progress): number {
  return earlierTries + Number(marks.some(({ stage, tries }) => stage + tries > 0));
}

export function startedAgain(progress: Progress, plan: Plan): Progress {
  const { best, pupil } = progress;
  return { ...beginLesson(plan, best), earlierTries: triesOf(progress), pupil };
}

export const outcomeOf = ({ misses, guessedOf }: Mark): Outcome =>
  misses ? missAmong(guessedOf) : 'known';

/** For a try that may have been cut short. A right match counts although its check never came. */
export function outcomesSoFar({ plan, marks }: Progress): Outcome[] {
  const graded = gradedStageOf(plan);
  const isAnswered = ({ stage, tries, misses }: Mark): boolean =>
    misses > 0 || stage > graded || (stage === graded && tries > 0);
  return marks.map((mark) => (isAnswered(mark) ? outcomeOf(mark) : 'unasked'));
}

/** The place of the last activity that asks anything, or -1. Only its answers are graded. */
export const gradedStageOf = ({ activities }: Pick<Plan, 'activities'>): number =>
  activities.findLastIndex(({ asks }) => asks !== 'nothing');

/** A board that is the only activity is long enough to stop after, and is drawn from all the pairs. */
export const hasSets = ({ activities }: Plan): boolean =>
  activities.length > 1 || activities[0]?.asks === 'one';

export const isInRound = ({ round }: Progress): boolean =>
  round !== null && !round.activity.isOver(round.state);

export const isDone = (progress: Progress): boolean =>
  !progress.queue.length && !isInRound(progress);

/** The round that is being played, if any. */
export const roundIn = (progress: Progress): Round | null =>
  isInRound(progress) ? progress.round : null;

export function questionIn(progress: Progress): Question | null {
  const round = roundIn(progress);
  return round?.activity.questionOf?.(round.state) ?? null;
}

/** Whether a card or the feedback on an answer waits for the pupil to go on. */
export function isShowing(progress: Progress): boolean {
  const round = roundIn(progress);
  return round?.activity.isShowing?.(round.state) ?? false;
}

/** The pairs of the last round or set that have been answered and must be asked again. */
export function pairsComingBack({ plan, queue, marks, round }: Progress): number[] {
  const board = hasSets(plan) ? undefined : round?.hand.pairs;
  return queue.filter((pair) => marks[pair]?.tries && (board?.includes(pair) ?? true));
}

export function missedPairs({ marks }: Progress): number[] {
  return range(marks.length).filter((pair) => marks[pair]?.misses);
}

/** Even a miss is a step towards knowing a pair. */
const SHARE_OF_A_TRY = 0.2;

/** How far a pair has come from the activity `first` to the end, from 0 to 1. */
export function headwayOf({ plan, marks }: Progress, pair: number, first = 0): number {
  const { stage, tries } = marks[pair] as Mark;
  return (stage - first + tries * SHARE_OF_A_TRY) / (plan.activities.length - first);
}
