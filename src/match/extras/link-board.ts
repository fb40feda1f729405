import type { MatchGame, MatchSave } from '../index.js';
import { endGuest, guestIn, hostGuest } from './guests.js';
import { noTry, type Try, type TryPlace } from './link-tries.js';

/** Hosts a link's board in the game, and keeps the player's try at it. */
export class LinkBoard {
  readonly #game: MatchGame;
  readonly #run: MatchSave;
  readonly #place: TryPlace;
  readonly #leave: () => void;

  /** The player's own game comes back when `signal` aborts. */
  constructor(
    game: MatchGame,
    run: MatchSave,
    place: TryPlace,
    leave: () => void,
    signal: AbortSignal,
  ) {
    this.#game = game;
    this.#run = run;
    this.#place = place;
    this.#leave = leave;
    this.#host(place.read());
    // Only now, since hosting pauses the player's own game.
    const keepTime = (): void => this.#keepTime();
    game.addEventListener('match-state-change', keepTime, { signal });
    game.ownerDocument.addEventListener('visibilitychange', keepTime, { signal });
    signal.addEventListener('abort', () => {
      keepTime();
      endGuest(game, 'link');
    });
  }

  startAgain(): void {
    this.#place.write(noTry);
    this.#host(noTry);
  }

  #host(played: Try): void {
    const { seed, rows, columns, variant, pairs } = this.#run;
    hostGuest(this.#game, 'link', {
      ...played,
      deal: { seed, rows, columns, variant, pairs },
      onStep: () => this.#place.write(this.#played()),
      onNewGame: this.#leave,
    });
  }

  /** A move is always kept, but a mere pause must not undo what another tab has played. */
  #keepTime(): void {
    if (guestIn(this.#game) !== 'link' || this.#game.state === 'idle') return;
    const played = this.#played();
    if (played.attempts.length >= this.#place.read().attempts.length) this.#place.write(played);
  }

  /** Read from the actor, because `save()` would copy the whole deck at each pick. */
  #played(): Try {
    const { actor, state, elapsedMs, tiles } = this.#game;
    const { attempts = [], hints = 0 } = actor?.getSnapshot().context ?? {};
    const active = tiles.findIndex((tile) => tile.active);
    return {
      state,
      elapsedMs,
      attempts: attempts.map((made) => [made.first, made.second, made.elapsedMs]),
      active: active < 0 ? null : active,
      hints,
    };
  }
}
