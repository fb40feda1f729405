import { cellAt } from '../../common/grid.js';
import { create } from '../../dom/nodes.js';
import type { MatchGame, MatchSave } from '../index.js';
import { unplayed } from './boards.js';

/** A run records when each attempt ended, so its first pick is shown at most this long before. */
const FIRST_PICK_LEAD_MS = 400;

/** Plays a run in a game of its own, which takes no input and whose events stay in our shadow root. */
export function startReplay(save: MatchSave, symbols: string, signal: AbortSignal): MatchGame {
  const game = create('match-game', { inert: true, part: 'replay', symbols });
  const picks = save.attempts.flatMap(([first, second, ms], index) => {
    const gap = ms - (save.attempts[index - 1]?.[2] ?? 0);
    return [
      { index: first, ms: ms - Math.min(FIRST_PICK_LEAD_MS, gap / 2) },
      { index: second, ms },
    ];
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const playFrom = (next: number): void => {
    const pick = picks[next];
    // Restoring puts the run's own final time in place of the replay's.
    if (!pick) return void game.restore(save);
    timer = setTimeout(() => {
      const { row, column } = cellAt(pick.index, save.columns);
      game.pick(row, column);
      playFrom(next + 1);
    }, pick.ms - game.elapsedMs);
  };
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    game.remove();
  });
  game.restore(unplayed(save));
  game.start();
  playFrom(0);
  return game;
}
