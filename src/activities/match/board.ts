// A board of tiles as a round: its steps and its end. What a step shows of the pupil is up to the rules.
import { badMessage, notAllowed } from '../../common/game-error.js';
import { isInRange, range } from '../../common/numbers.js';
import type { Pair } from '../../deck/pairs.js';
import { canPair, type DealtTile, isInPlay, pairsLeft } from '../../match/core/board.js';
import { checkDeal } from '../../match/core/deal.js';
import type { MatchStep } from '../../match/core/hosting.js';
import { attempt, begin, type Progress } from '../../match/core/rules.js';
import type { Activity, Answer, Hand } from '../activity.js';

/** No round has more. Stored steps depend on it. */
const MAX_TILES = 36;
const HINTS_FROM = MAX_TILES ** 2;
/** Past these, a save keeps only the attempts that matched. */
const KEPT_ATTEMPTS = 30;

export interface BoardRound {
  readonly hand: Hand;
  /** As they were dealt. */
  readonly tiles: readonly DealtTile[];
  /**
   * A tile's face is its pair's place in the hand, counting on through the spares. Its content is
   * only a number, so that a deck and its outline deal alike.
   */
  readonly game: Progress;
}

export const tileFor = (face: number, side: 0 | 1): DealtTile => ({
  face,
  content: String(2 * face + side),
});

export const sideOf = ({ content }: DealtTile): 0 | 1 => (Number(content) % 2 ? 1 : 0);

export const pairsOn = ({ pairs, spares }: Hand): number[] => [...pairs, ...spares];

/** The pair that a tile belongs to. */
export function pairAt({ hand, game }: BoardRound, tile: number): number {
  return pairsOn(hand)[(game.board.cards[tile] as DealtTile).face] as number;
}

/** With no `tiles`, the game deals the hand's pairs as it deals any. */
export function dealHand(
  hand: Hand,
  deal: { variant: string; seed: number; columns: number },
  tiles?: readonly DealtTile[],
): BoardRound {
  const pairs = range(pairsOn(hand).length).map((face): Pair => [`${2 * face}`, `${2 * face + 1}`]);
  const game = begin(checkDeal({ ...deal, pairs }));
  const cards = tiles ?? game.board.cards;
  return { hand, tiles: cards, game: { ...game, board: { ...game.board, cards } } };
}

type BoardRules = Pick<Activity<BoardRound, MatchStep>, 'choose' | 'deal'> & {
  /** What a step that led from `before` to `after` shows. */
  answersTo(step: MatchStep, before: BoardRound, after: BoardRound): Answer[];
};

function roundAfter(round: BoardRound, step: MatchStep): BoardRound {
  const { board } = round.game;
  if (step.type === 'hint' && isInPlay(board, step.tile)) return round;
  if (step.type === 'attempt' && canPair(board, step.first, step.second))
    return { ...round, game: attempt(round.game, step.first, step.second, 0) };
  throw notAllowed('Those tiles cannot be picked now.');
}

export function boardActivity(rules: BoardRules): Activity<BoardRound, MatchStep> {
  return {
    name: 'match',
    asks: 'several',
    choose: rules.choose,
    deal: rules.deal,
    take(before, step) {
      const round = roundAfter(before, step);
      return { round, answers: rules.answersTo(step, before, round) };
    },
    isOver: ({ game }) => pairsLeft(game.board) === 0,
    stepsOf: ({ game }) =>
      game.attempts.flatMap(({ first, second, matched }, index) =>
        matched || index < KEPT_ATTEMPTS ? { type: 'attempt', first, second } : [],
      ),
    parseStep(data) {
      const tileIn = (key: string): number => {
        if (isInRange(data[key], 0, Number.MAX_SAFE_INTEGER)) return data[key];
        throw badMessage(key);
      };
      if (data.type === 'hint') return { type: 'hint', tile: tileIn('tile') };
      if (data.type !== 'attempt') throw badMessage('type');
      return { type: 'attempt', first: tileIn('first'), second: tileIn('second') };
    },
    packStep: (step) =>
      step.type === 'hint' ? HINTS_FROM + step.tile : step.first * MAX_TILES + step.second,
    unpackStep(packed) {
      const number = Number(packed);
      return number >= HINTS_FROM
        ? { type: 'hint', tile: number - HINTS_FROM }
        : { type: 'attempt', first: Math.floor(number / MAX_TILES), second: number % MAX_TILES };
    },
  };
}
