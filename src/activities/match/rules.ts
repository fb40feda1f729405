// Matching that measures knowledge. A wrong attempt is a miss for the one pair in question, and a
// right one counts only if it was picked from enough tiles that luck and elimination can't explain it.
import { range } from '../../common/numbers.js';
import { seededRandom, shuffled } from '../../common/random.js';
import { type DeckPair, sidesOf } from '../../deck/deck.js';
import { type DealtTile, isInPlay, pairsLeft } from '../../match/core/board.js';
import { columnsFor } from '../../match/core/custom-tiles.js';
import type { MatchStep } from '../../match/core/hosting.js';
import { variantOf } from '../../match/core/variants.js';
import type { Answer, Hand, Material, Offer, Solution } from '../activity.js';
import { unlikePicker } from '../unlike.js';
import {
  type BoardRound,
  boardActivity,
  dealHand,
  pairAt,
  pairsOn,
  sideOf,
  tileFor,
} from './board.js';

/** With fewer, a pupil who knows half of a deck would score over 59. */
const ENOUGH_CHOICES = 5;

/** The style of a round that asks pairs again: face up, with spare tiles among the second sides. */
export const CHECK = 'check';
/** So even the last pair of a check has enough choices. */
const CHECK_SIZE = { firstSides: 4, secondSides: 8 };

function choose({ pairs, variant, roundSize, queue, marks, seed }: Offer): Hand {
  const halfOfDeck = Math.max(1, Math.floor(pairs.length / 2));
  const size = Math.min(roundSize, CHECK_SIZE.firstSides, halfOfDeck);
  const repeats = queue.filter((pair) => marks[pair]?.tries);
  // Not sooner, or a pupil would only have to recall the board before.
  const isCheckDue = repeats.length >= 2 * size;
  const fresh = isCheckDue ? [] : queue.filter((pair) => !marks[pair]?.tries);
  const board = unlikePicker(pairs)(fresh, roundSize);
  if (board.length > 1) return { pairs: board, spares: [], style: variant };

  const pick = unlikePicker(pairs);
  const asked = pick(isCheckDue ? repeats : queue, size);
  // A pupil can rule out a spare whose pair they know, so those that they have missed come first.
  const waiting = new Set(queue);
  const rankOf = (pair: number): number => (marks[pair]?.misses ? 0 : waiting.has(pair) ? 1 : 2);
  const others = shuffled(range(pairs.length), seededRandom(~seed));
  const spares = pick(
    others.sort((a, b) => rankOf(a) - rankOf(b)),
    CHECK_SIZE.secondSides - asked.length,
  );
  return { pairs: asked, spares, style: CHECK };
}

function deal(hand: Hand, material: Material, seed: number, givenColumns?: number): BoardRound {
  const pairs = pairsOn(hand).map((at) => sidesOf(material.pairs[at] as DeckPair));
  const columns = givenColumns ?? columnsFor(pairs);
  if (hand.style !== CHECK) return dealHand(hand, { variant: hand.style, seed, columns });
  const random = seededRandom(seed);
  const firstSides = hand.pairs.map((_, face) => tileFor(face, 0));
  const secondSides = pairsOn(hand).map((_, face) => ({
    ...tileFor(face, 1),
    spare: face >= hand.pairs.length,
  }));
  // The questions come first, so that reading order leads from one to its answer.
  const tiles = [...shuffled(firstSides, random), ...shuffled(secondSides, random)];
  return dealHand(hand, { variant: 'classic', seed, columns }, tiles);
}

function answersTo(step: MatchStep, before: BoardRound, after: BoardRound): Answer[] {
  if (step.type === 'hint') return [{ pair: pairAt(before, step.tile), verdict: 'wrong' }];
  const { deal, board, attempts } = before.game;
  const [first, second] = [step.first, step.second].map((tile) => board.cards[tile] as DealtTile);
  const [pair, other] = [step.first, step.second].map((tile) => pairAt(before, tile));
  // Face down, an attempt shows where a pupil thinks a tile lies, and not what it means.
  const isFaceUp = !variantOf(deal).revealMs;
  const made = after.game.attempts.at(-1);
  if (made?.matched) {
    // A small deck can't fill a check, which is then the best that there is.
    const hadChoice = before.hand.style === CHECK || pairsLeft(board) >= ENOUGH_CHOICES;
    // A miss shows that the pupil is guessing, and has ruled a tile out.
    const isSure = isFaceUp && hadChoice && attempts.every(({ verdict }) => verdict !== 'miss');
    return [{ pair, verdict: isSure ? 'right' : 'doubtful' }];
  }
  if (
    !isFaceUp ||
    made?.verdict !== 'miss' ||
    !first ||
    !second ||
    sideOf(first) === sideOf(second)
  )
    return [];
  return first.spare
    ? [{ pair: other, verdict: 'wrong', takenFor: pair, from: sideOf(second) }]
    : [{ pair, verdict: 'wrong', takenFor: other, from: sideOf(first) }];
}

/** The first question in reading order. It takes no notice of lines that may be blocked. */
function solve(round: BoardRound): Solution<MatchStep> | null {
  const { board } = round.game;
  const tiles = range(board.cards.length).filter((tile) => isInPlay(board, tile));
  const first = tiles.find((tile) => !sideOf(board.cards[tile] as DealtTile));
  if (first === undefined) return null;
  const pair = pairAt(round, first);
  const second = tiles.find((tile) => tile !== first && pairAt(round, tile) === pair) as number;
  const right: MatchStep[] = [{ type: 'attempt', first, second }];
  return {
    pair,
    from: 0,
    right,
    wrong: [{ type: 'hint', tile: first }, ...right],
    isForced: tiles.length === 2,
  };
}

export const matching = { ...boardActivity({ choose, deal, answersTo }), solve };
