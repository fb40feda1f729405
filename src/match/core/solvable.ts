import { range } from '../../common/numbers.js';
import { type Random, shuffled } from '../../common/random.js';
import { type Board, type DealtTile, isInPlay, withMatched } from './board.js';
import type { Reach } from './lines.js';

function placesInPlay(board: Board): number[] {
  return range(board.cards.length).filter((index) => isInPlay(board, index));
}

/** Two tiles that can be matched now, if there are any. */
export function findPair(board: Board, reach?: Reach): [number, number] | undefined {
  const places = placesInPlay(board);
  for (const first of places) {
    const second = [...(reach?.(board, first).keys() ?? places)].find(
      (other) => other !== first && board.cards[other]?.face === board.cards[first]?.face,
    );
    if (second !== undefined) return [first, second];
  }
}

/**
 * Lays the tiles in play out again so that they can be cleared. It clears the places two at a
 * time, whatever lies there, and gives each two a pair.
 */
export function madeSolvable(board: Board, reach: Reach, random: Random): Board {
  const cards = [...board.cards];
  const inPairs = cards.filter(({ matched }) => !matched).sort((a, b) => a.face - b.face);
  let left = board;
  for (const pair of shuffled(range(inPairs.length / 2), random)) {
    const places = joinablePlaces(left, reach, random);
    places.forEach((place, side) => {
      cards[place] = inPairs[2 * pair + side] as DealtTile;
    });
    left = withMatched(left, ...places);
  }
  return { ...board, cards };
}

/** Prefers places that aren't neighbours, because a board of those plays itself. */
function joinablePlaces(board: Board, reach: Reach, random: Random): [number, number] {
  let places: [number, number] = [0, 0];
  for (const first of shuffled(placesInPlay(board), random)) {
    for (const second of shuffled([...reach(board, first).keys()], random)) {
      places = [first, second];
      if (![1, board.columns].includes(Math.abs(first - second))) return places;
    }
  }
  return places;
}
