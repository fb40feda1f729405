import type { ConnectionEvent } from '../../online/connection-machine.js';
import type { RaceSight } from '../core/race.js';
import type { MatchGame } from '../index.js';

const SIDE = 6;

/**
 * Keeps a game on the race's board and reports its attempts. The game judges picks itself, so they
 * never wait for the network, and the server judges them again for the result.
 */
export class RaceRun {
  readonly #game: MatchGame;
  /** The next attempt's number, or `undefined` while the game isn't on the race's board. */
  #number: number | undefined;
  #isDealing = false;

  constructor(game: MatchGame, send: (event: ConnectionEvent) => void, signal: AbortSignal) {
    this.#game = game;
    game.addEventListener(
      'match-attempt',
      ({ detail }) => {
        if (this.#number === undefined) return;
        const [first, second] = [detail.first, detail.second].map(
          ({ row, column }) => SIDE * row + column,
        );
        send({ type: 'order', order: { type: 'attempt', number: this.#number++, first, second } });
      },
      { signal },
    );
    game.addEventListener(
      'match-deal',
      () => {
        if (this.#isDealing || this.#number === undefined) return;
        // Joining afresh brings the server's word on where this player stands, and so the board.
        this.stop();
        send({ type: 'suspend' });
        send({ type: 'wake' });
      },
      { signal },
    );
  }

  stop(): void {
    this.#number = undefined;
  }

  /** Puts the game where the server has it: at the start, after a reload, or if the page dealt another. */
  follow(
    { phase, seed, matches, attempts, elapsedMs, racers, seat }: RaceSight,
    isSettled: boolean,
  ): void {
    if (phase !== 'racing') this.stop();
    const isBehind = this.#number === undefined || this.#number !== attempts;
    if (phase !== 'racing' || !isSettled || !isBehind || racers[seat]?.finishedMs !== null) return;
    const time = Math.max(elapsedMs, matches.at(-1)?.[2] ?? 0);
    this.#isDealing = true;
    this.#game.restore({
      version: 1,
      seed,
      state: 'paused',
      elapsedMs: time,
      attempts: matches,
      active: null,
    });
    this.#isDealing = false;
    this.#game.resume();
    this.#number = attempts;
  }
}
