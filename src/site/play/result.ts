import { holdBack, pressOnce } from '../../dom/double-tap.js';
import { setText, showText } from '../../dom/nodes.js';
import { isInProgress, isOver, isSolo } from '../../match/extras/boards.js';
import type { MatchStats } from '../../match/extras/index.js';
import type { MatchGame } from '../../match/index.js';
import { find } from '../page.js';
import { type Best, verdictOn } from './wording.js';

/** The site's part of the game's result panel: the time against the best, and the way on. */
export class Result {
  readonly #verdict: HTMLElement;
  readonly #button: HTMLElement;
  readonly #game: MatchGame;
  readonly #stats: MatchStats;
  #bestBefore: Best = null;

  constructor(slotted: HTMLElement, game: MatchGame, stats: MatchStats, newBoard: () => void) {
    const button = find(slotted, 'button');
    this.#verdict = find(slotted, 'p');
    this.#button = button;
    this.#game = game;
    this.#stats = stats;
    // After a friend's link, the player's own result may come up in the same place.
    pressOnce(button);
    button.addEventListener('click', newBoard);
    // The key that took the last pair may still be held.
    button.addEventListener('keydown', (event) => {
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    });
    game.addEventListener('match-deal', () => {
      this.#bestBefore = null;
    });
    const arrive = async (): Promise<void> => {
      const hadFocus = game.matches(':focus-within');
      await holdBack(button);
      if (hadFocus) button.focus({ preventScroll: true });
    };
    game.addEventListener('match-clear', arrive);
    game.addEventListener('match-fail', arrive);
  }

  render(label: string): void {
    const game = this.#game;
    setText(this.#button, label);
    if (isInProgress(game.state)) this.#bestBefore = this.#stats.best;
    const isWin =
      isOver(game.state) && isSolo(game.save()) && game.tiles.every(({ matched }) => matched);
    showText(this.#verdict, isWin ? verdictOn(game.elapsedMs, this.#stats, this.#bestBefore) : '');
  }
}
