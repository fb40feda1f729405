import type { SnapshotFrom } from 'xstate';
import type { GameError } from '../../common/game-error.js';
import { isInRange } from '../../common/numbers.js';
import { checkSave, checkVersion, damagedSave, type Unchecked } from '../../common/saves.js';
import { canPair, isInPlay, pairsLeft } from './board.js';
import { checkDeal, type Deal } from './deal.js';
import { failureOf, MAX_ATTEMPTS, playedMs } from './limits.js';
import { type Attempt, begin, judge, type Progress } from './rules.js';
import type { sessionMachine } from './session-machine.js';
import { activeOf, type MatchState, stateOf } from './view.js';

const VERSION = 1;

/** A game as plain JSON. It holds the moves, not the board, so loading proves that they are legal. */
export interface MatchSave extends Deal {
  readonly version: number;
  readonly state: MatchState;
  readonly elapsedMs: number;
  /** Tiles are row-by-row indices. */
  readonly attempts: readonly (readonly [first: number, second: number, elapsedMs: number])[];
  readonly active: number | null;
  readonly hints: number;
}

/** Where a game stands, ready to be played on. */
export interface Position {
  readonly progress: Progress;
  readonly state: MatchState;
  readonly active: number | null;
}

export function newPosition(deal: Deal): Position {
  return { progress: begin(deal), state: 'idle', active: null };
}

export function saveOf(snapshot: SnapshotFrom<typeof sessionMachine>, now: number): MatchSave {
  const { deal, attempts, hints } = snapshot.context;
  return {
    version: VERSION,
    ...deal,
    state: stateOf(snapshot),
    elapsedMs: playedMs(snapshot.context, now),
    attempts: attempts.map(({ first, second, elapsedMs }) => [first, second, elapsedMs]),
    active: activeOf(snapshot),
    hints,
  };
}

/** A game that is set aside, to be played on later. */
export function positionOf(snapshot: SnapshotFrom<typeof sessionMachine>): Position {
  return { progress: snapshot.context, state: stateOf(snapshot), active: activeOf(snapshot) };
}

/** Plays stored attempts through the rules, and throws for one that they don't allow. */
export function replayed(start: Progress, moves: readonly unknown[]): Progress {
  const attempts: Attempt[] = [];
  let { deal, board, stopwatch } = start;
  for (const move of moves) {
    const [first, second, at] = Array.isArray(move) ? move : [];
    const earliest = attempts.at(-1)?.elapsedMs ?? 0;
    checkSave(
      canPair(board, first, second) && isInRange(at, earliest, stopwatch.bankedMs),
      'attempts',
    );
    const [made, after] = judge(deal, board, first, second, at);
    attempts.push(made);
    board = after;
  }
  return { ...start, board, attempts };
}

/** Throws an error that names what is wrong with the save. */
export function loadSave(data: unknown): Position {
  checkVersion(data, VERSION);
  const { state, elapsedMs, attempts, active, hints = 0 } = data;
  checkSave(isInRange(elapsedMs, 0, Number.MAX_SAFE_INTEGER), 'elapsedMs');
  checkSave(isInRange(hints, 0, Number.MAX_SAFE_INTEGER), 'hints');
  checkSave(Array.isArray(attempts), 'attempts');
  const start = begin(dealOf(data), elapsedMs, hints);
  const { timeLimit = Infinity, attemptLimit = MAX_ATTEMPTS } = start.deal;
  checkSave(elapsedMs <= timeLimit * 1000, 'elapsedMs');
  checkSave(attempts.length <= attemptLimit, 'attempts');

  const progress = replayed(start, attempts);
  const hasFailed = state === 'exit' && failureOf(progress, undefined);
  const isPlaying = state === 'running' || state === 'paused';
  const isOver = state === 'cleared' || state === 'exit';
  const isFresh = state === 'idle' && !attempts.length && !elapsedMs;
  checkSave(pairsLeft(progress.board) ? isPlaying || isFresh || hasFailed : isOver, 'state');
  checkSave(active === null || (isPlaying && isInPlay(progress.board, active)), 'active');
  return { progress, state: state as MatchState, active: active as number | null };
}

function dealOf(data: Unchecked): Deal {
  try {
    return checkDeal(data);
  } catch (error) {
    throw damagedSave((error as GameError).code.replace('invalid-', '').replace('-limit', 'Limit'));
  }
}
