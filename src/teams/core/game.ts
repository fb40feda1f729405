// Teams take turns at one screen. Each activity is a leg, which the lesson's engine deals and judges.
import type { ActivityStep, Solution } from '../../activities/activity.js';
import { activities, asksAnything, pathOf } from '../../activities/catalog.js';
import { notAllowed } from '../../common/game-error.js';
import { type ActivityName, type Deck, ROUND_SIZES, sidesOf } from '../../deck/deck.js';
import { partsOf } from '../../deck/sides.js';
import { advance } from '../../lesson/core/engine.js';
import { beginLesson, isInRound, type Progress } from '../../lesson/core/progress.js';

export const MAX_TURNS = 10;
/** Longer texts need wider tiles. */
const SHORT_TEXT = 24;

/** A board has two rows, which can be read from the back of a room. */
const columnsFor = ({ pairs }: Deck): number =>
  pairs.flatMap(sidesOf).some((side) => (partsOf(side).text?.length ?? 0) > SHORT_TEXT) ? 3 : 6;

export interface Setup {
  readonly names: readonly string[];
  readonly activities: readonly ActivityName[];
  /** For each team, in each activity that asks anything. */
  readonly turns: number;
  readonly seed: number;
}

export type Move =
  | { readonly type: 'play'; readonly step: ActivityStep }
  | { readonly type: 'mark'; readonly isRight: boolean }
  | { readonly type: 'reveal' | 'end' };

export interface Turn {
  readonly pair: number;
  readonly isRight: boolean;
}

export interface Game {
  readonly deck: Deck;
  readonly setup: Setup;
  /** The place of the activity in play. Past the last, the game is over. */
  readonly leg: number;
  readonly progress: Progress;
  /** The teams have had them in order. */
  readonly turns: readonly Turn[];
  readonly isRevealed: boolean;
  /** The move that led here, and the game before it. */
  readonly last?: { readonly move: Move; readonly game: Game };
}

export const isOver = ({ leg, setup }: Game): boolean => leg >= setup.activities.length;

/** How many turns have been had by the end of a leg. */
export const turnsAfter = ({ names, turns, activities }: Setup, leg: number): number =>
  names.length * turns * activities.slice(0, leg + 1).filter(asksAnything).length;

export const solutionIn = ({ progress: { round } }: Game): Solution | null =>
  round?.activity.solve?.(round.state) ?? null;

/** Pairs that have been asked least come first. Face down or joined by lines, a board would test more than words. */
function lessonFor({ deck, setup, leg, turns }: Omit<Game, 'progress' | 'isRevealed'>): Progress {
  const { pairs, direction, roundSize = ROUND_SIZES.usual } = deck;
  const activity = activities[setup.activities[leg] ?? 'match'];
  const seed = (setup.seed + 0x10001 * (turns.length + leg)) | 0;
  const plan = {
    pairs,
    direction,
    variant: 'classic',
    roundSize: Math.min(roundSize, columnsFor(deck)),
    seed,
  };
  const progress = beginLesson({ ...plan, activities: [activity] });
  const timesAsked = (pair: number): number => turns.filter((turn) => turn.pair === pair).length;
  return { ...progress, queue: progress.queue.toSorted((a, b) => timesAsked(a) - timesAsked(b)) };
}

const played = (progress: Progress, steps: readonly ActivityStep[]): Progress =>
  steps.reduce((before, move) => advance(before, { type: 'play', move }), progress);

const inNextLeg = (game: Game): Game => {
  const next = { ...game, leg: game.leg + 1 };
  return isOver(next) ? next : dealtOn({ ...next, progress: lessonFor(next) });
};

/** Goes on to whatever is next to be answered or read. */
function dealtOn(game: Game): Game {
  const { setup, leg, progress, turns } = game;
  const solution = solutionIn(game);
  const isAsking = asksAnything(setup.activities[leg] as ActivityName);
  const isReading = isInRound(progress) && !solution;
  if (isReading) return game;
  if (isAsking ? turns.length >= turnsAfter(setup, leg) : !progress.queue.length)
    return inNextLeg(game);
  // The last pair of a board would be a point for nothing.
  if (solution?.isForced && progress.round?.lastAnswer)
    return dealtOn({ ...game, progress: played(progress, solution.right) });
  if (isInRound(progress)) return game;
  const lesson = progress.queue.length ? progress : lessonFor(game);
  return { ...game, progress: advance(lesson, { type: 'deal', columns: columnsFor(game.deck) }) };
}

/** Two teams, the deck's own activities, and about enough turns to ask each pair once. */
export function firstSetupFor(deck: Deck): Setup {
  const activities = pathOf(deck);
  const turns = Math.round(deck.pairs.length / (2 * activities.filter(asksAnything).length));
  return { names: ['', ''], activities, turns: Math.max(2, Math.min(turns, 5)), seed: 0 };
}

export function newGame(deck: Deck, setup: Setup): Game {
  const start = { deck, setup, leg: 0, turns: [] };
  return dealtOn({ ...start, progress: lessonFor(start), isRevealed: false });
}

function withStep(game: Game, step: ActivityStep): Game {
  // It skips all the cards, since a class needs no place to stop among them.
  if (step.type === 'skip' && !solutionIn(game)) return inNextLeg(game);
  const progress = played(game.progress, [step]);
  const answer = progress.round?.lastAnswer;
  const { pair, verdict = 'met' } =
    answer === game.progress.round?.lastAnswer ? {} : (answer ?? {});
  const isTurn = pair !== undefined && ['right', 'doubtful', 'wrong'].includes(verdict);
  const turns = isTurn ? [...game.turns, { pair, isRight: verdict !== 'wrong' }] : game.turns;
  return dealtOn({ ...game, progress, turns });
}

function after(game: Game, move: Move): Game {
  const solution = solutionIn(game);
  if (move.type === 'end') return { ...game, leg: game.setup.activities.length };
  if (move.type === 'play' && !game.isRevealed) return withStep(game, move.step);
  if (move.type === 'reveal' && solution && !game.isRevealed) return { ...game, isRevealed: true };
  if (move.type !== 'mark' || !solution || !game.isRevealed)
    throw notAllowed('That can’t be done now.');
  const { isRight } = move;
  const progress = played(game.progress, isRight ? solution.right : solution.wrong);
  return dealtOn({
    ...game,
    progress,
    isRevealed: false,
    turns: [...game.turns, { pair: solution.pair, isRight }],
  });
}

/** Throws a `GameError` for a move that can't be made. */
export function withMove(game: Game, move: Move): Game {
  if (isOver(game)) throw notAllowed('The game is over.');
  return { ...after(game, move), last: { move, game } };
}

/** To just before the last answer was given or marked, or else the last move. */
export function takenBack(game: Game): Game {
  const before = game.last?.game;
  if (!before) return game;
  const hasOnlyGoneOn =
    game.turns.length === before.turns.length &&
    before.progress.round?.activity.asks === 'one' &&
    !solutionIn(before) &&
    game.last?.move.type === 'play';
  return hasOnlyGoneOn ? takenBack(before) : before;
}

export function movesOf(game: Game): Move[] {
  const moves: Move[] = [];
  for (let { last } = game; last; last = last.game.last) moves.push(last.move);
  return moves.reverse();
}

/** While an answer's feedback is read, it is still the turn of the team that gave it. */
export function turnIn(game: Game): number | undefined {
  if (isOver(game) || game.progress.round?.activity.asks === 'nothing') return undefined;
  return game.turns.length - (solutionIn(game) ? 0 : 1);
}

/** For each team. In a game that was ended early, only as many turns count as every team has had. */
export function pointsIn(game: Game): number[] {
  const { length } = game.setup.names;
  const counted = game.turns.slice(
    0,
    isOver(game) ? game.turns.length - (game.turns.length % length) : undefined,
  );
  return game.setup.names.map(
    (_, team) => counted.filter(({ isRight }, at) => isRight && at % length === team).length,
  );
}

/** The pairs that were missed, most often first. */
export function pairsToGoOver({ turns }: Game): number[] {
  const missed = turns.filter(({ isRight }) => !isRight).map(({ pair }) => pair);
  const countOf = (pair: number): number => missed.filter((other) => other === pair).length;
  return [...new Set(missed)].sort((a, b) => countOf(b) - countOf(a));
}
