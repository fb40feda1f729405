import { isInProgress } from '../../match/extras/boards.js';
import { localDay } from '../../match/extras/days.js';
import type { MatchGame } from '../../match/index.js';
import { type Choices, firstChoices, storeChoices, storedChoices } from './choices.js';
import { settingsFor } from './settings.js';

const ORIGINAL_SEED = 2018;

/** Decides which of the player's own games is in the element. A guest's board is hosted over it. */
export class Table {
  readonly #game: MatchGame;
  #choices: Choices;

  constructor(game: MatchGame) {
    const stored = storedChoices();
    this.#game = game;
    this.#choices = stored ?? firstChoices;
    Object.assign(game, settingsFor(this.#choices));
    if (stored) return;
    if (game.state === 'idle') game.newGame(ORIGINAL_SEED);
    storeChoices(this.#choices);
  }

  get choices(): Choices {
    return this.#choices;
  }

  /** Brings back the game that was left under these choices. */
  choose(change: Partial<Choices>): void {
    this.#show(change);
    storeChoices(this.#choices);
  }

  /** Moves on to today's board, unless an earlier day's is still being played. */
  keepUpToDate(): void {
    const { daily } = this.#choices;
    const today = localDay();
    if (!daily || daily === today || isInProgress(this.#game.state)) return;
    this.#show({ daily: today });
    // The player has chosen nothing, so what they have since chosen in another tab stands.
    const stored = storedChoices();
    if (stored?.daily === daily) storeChoices({ ...stored, daily: today });
  }

  #show(change: Partial<Choices>): void {
    this.#choices = { ...this.#choices, ...change };
    Object.assign(this.#game, settingsFor(this.#choices));
  }
}
