import { isInProgress } from '../../match/extras/boards.js';
import { localDay } from '../../match/extras/days.js';
import type { MatchGame } from '../../match/index.js';
import { type Choices, firstChoices, storeChoices, storedChoices } from './choices.js';
import { type Guest, ghostSettings, settingsFor } from './settings.js';

const ORIGINAL_SEED = 2018;

/** Decides which game is on the page: one of the player's own, or a guest. */
export class Table {
  readonly #game: MatchGame;
  readonly #onChange: () => void;
  #choices: Choices;
  #guest: Guest | null;

  constructor(game: MatchGame, guest: Guest | null, onChange: () => void) {
    const stored = storedChoices();
    this.#game = game;
    this.#onChange = onChange;
    this.#choices = stored ?? firstChoices;
    this.#guest = guest;
    Object.assign(game, guest === 'ghost' ? ghostSettings() : settingsFor(this.#choices));
    if (!stored && !guest && game.state === 'idle') game.newGame(ORIGINAL_SEED);
    storeChoices(this.#choices);
    game.addEventListener('match-deal', () => this.#catchDailyBoard());
  }

  get choices(): Choices {
    return this.#choices;
  }

  get guest(): Guest | null {
    return this.#guest;
  }

  /** Brings back the game that was left under these choices. */
  choose(change: Partial<Choices>): void {
    this.#choices = { ...this.#choices, ...change };
    storeChoices(this.#choices);
    this.seat(null);
  }

  /** With no guest, the player's own game comes back. */
  seat(guest: Guest | null): void {
    this.#guest = guest;
    Object.assign(this.#game, guest === 'ghost' ? ghostSettings() : settingsFor(this.#choices));
    this.#onChange();
  }

  /** Moves on to today's board, unless an earlier day's is still being played. */
  keepUpToDate(): void {
    const { daily } = this.#choices;
    if (this.#guest || !daily || daily === localDay() || isInProgress(this.#game.state)) return;
    this.choose({ daily: localDay() });
  }

  /** A link to today's board races the player's own try at it, since a second start would spend that. */
  #catchDailyBoard(): void {
    const save = this.#guest === 'ghost' ? this.#game.save() : null;
    if (save?.seed !== localDay() || save.pairs || save.rows !== 6 || save.columns !== 6) return;
    // Or the next link would find today's board here.
    this.#game.newGame();
    this.choose({ daily: save.seed, variant: save.variant as Choices['variant'] });
  }
}
