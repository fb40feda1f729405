import type { Progress } from './rules.js';

export interface Turns {
  /** Whose turn it is, from 0. */
  readonly player: number;
  /** The pairs that each player has found. */
  readonly scores: readonly number[];
}

/** A match keeps the turn and a miss passes it, so the attempts alone say who made each. */
export function turnsOf({ deal: { players = 1 }, attempts }: Progress): Turns {
  const scores: number[] = Array(players).fill(0);
  let player = 0;
  for (const { matched } of attempts) {
    if (matched) scores[player] = (scores[player] as number) + 1;
    else player = (player + 1) % players;
  }
  return { player, scores };
}
