// One pupil's way through the lesson. The pupil's page and the server both play it.
import {
  afterRound,
  beginLesson,
  dealRound,
  type LessonProgress,
  type Plan,
} from '../../lesson/core/progress.js';
import { beginRound, type Round, withAttempt, withHint } from '../../lesson/core/round.js';
import { type Choice, chooseRound } from '../../lesson/core/rounds.js';
import { canPair, isInPlay, pairsLeft } from '../../match/core/board.js';
import { checkDeal } from '../../match/core/deal.js';
import { notAllowed } from '../../race/race.js';
import type { Step } from './steps.js';

const COLOUR_PAIRS = 18;

/** What a class plays. With no pairs, it is one classic board of colours. */
export type Lesson = Omit<Plan, 'seed'>;

/** The first orders the pairs, and is the same for everyone. The second lays out a pupil's boards. */
export type Seeds = readonly [lesson: number, boards: number];

export interface Run {
  /** Its `round` is the one being played, or the last. */
  readonly progress: LessonProgress;
  readonly state: 'between' | 'playing' | 'done';
  /** The pairs that have been found cleanly, and so won't come back. */
  readonly pairs: number;
  readonly misses: number;
}

/** A pair that a step counts against, and the pair that it was taken for, if any. */
export type Mistake = readonly [pair: number, confusedWith: number | undefined];

const USUAL_ROUND_SIZE = 6;

export function lessonOf(deck: Partial<Lesson> = {}): Lesson {
  const { pairs = [], variant = 'classic', roundSize = USUAL_ROUND_SIZE } = deck;
  return { pairs, variant, roundSize };
}

export const pairCountOf = ({ pairs }: Lesson): number => pairs.length || COLOUR_PAIRS;

export function beginRun(lesson: Lesson, [lessonSeed, boardSeed]: Seeds): Run {
  const progress = beginLesson({ ...lesson, seed: lessonSeed });
  const plan = { ...lesson, seed: boardSeed };
  return { progress: { ...progress, plan }, state: 'between', pairs: 0, misses: 0 };
}

/** The pairs that the next `deal` will bring. */
export function nextChoice({ progress: { plan, queue } }: Run): Choice {
  return chooseRound(plan.pairs, queue, plan.roundSize);
}

function dealt(run: Run, columns: number): Round {
  const { pairs, seed } = run.progress.plan;
  return pairs.length
    ? dealRound(run.progress, nextChoice(run), columns)
    : beginRound({ pairs: [], fillers: [] }, checkDeal({ seed }));
}

/** Throws a `GameError` for a step that can't be taken. `roundMs` is the time on the round's timer. */
export function runAfter(run: Run, step: Step, roundMs = 0): Run {
  const { progress, state } = run;
  if (state !== (step.type === 'deal' ? 'between' : 'playing'))
    throw notAllowed(state === 'playing' ? 'This round is not over.' : 'No round is being played.');
  if (step.type === 'deal')
    return { ...run, state: 'playing', progress: { ...progress, round: dealt(run, step.columns) } };

  const before = progress.round as Round;
  const { board } = before.game;
  if (
    !(step.type === 'hint' ? isInPlay(board, step.tile) : canPair(board, step.first, step.second))
  )
    throw notAllowed('Those tiles cannot be picked now.');
  const round =
    step.type === 'hint'
      ? withHint(before, step.tile)
      : withAttempt(before, step.first, step.second, roundMs);
  const isMatch = round.game.board !== board;
  const isColours = !progress.plan.pairs.length;
  const pair =
    step.type === 'attempt' ? round.pairs[board.cards[step.first]?.face ?? -1] : undefined;
  const isLearnt = isMatch && (isColours || (pair !== undefined && !round.missed.includes(pair)));
  const isMiss = isColours ? !isMatch : round.missed.length > before.missed.length;
  const counts = { pairs: run.pairs + Number(isLearnt), misses: run.misses + Number(isMiss) };
  if (pairsLeft(round.game.board)) return { ...counts, state, progress: { ...progress, round } };
  const settled = afterRound({ ...progress, round }, round);
  return { ...counts, state: settled.queue.length ? 'between' : 'done', progress: settled };
}

/** What the lesson held against the pupil in going from one run to the next. */
export function mistakesIn(step: Step, before: Run, after: Run): Mistake[] {
  const [was, round] = [before.progress.round, after.progress.round];
  if (step.type === 'deal' || !was || !round) return [];
  const onBoard = [...was.pairs, ...was.fillers];
  const picked = (step.type === 'hint' ? [] : [step.first, step.second]).map(
    (tile) => onBoard[was.game.board.cards[tile]?.face ?? -1],
  );
  return round.missed
    .slice(was.missed.length)
    .map((pair) => [pair, picked.find((other) => other !== pair)]);
}
