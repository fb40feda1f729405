import { tidyCode } from '../class/core/codes.js';
import { GameError } from '../common/game-error.js';
import type { Limits } from './limits.js';
import { type Allowance, byPayer, perHour } from './rates.js';
import type { Rooms } from './rooms/rooms.js';
import type { RoomTable } from './store/room-table.js';

/**
 * Finds a class by its code. An address gets only so many wrong ones, but the code of a room that it
 * has made or used is no guess. So one pupil's guessing never locks out the rest of their class.
 */
export class ClassCodes {
  readonly #table: RoomTable;
  readonly #rooms: Rooms;
  readonly #guessesOf: (address: string) => Allowance;

  constructor(table: RoomTable, rooms: Rooms, limits: Limits) {
    this.#table = table;
    this.#rooms = rooms;
    this.#guessesOf = byPayer(perHour(limits.wrongCodesPerHour));
  }

  async roomFor(typed: string, address: string): Promise<string> {
    const id = await this.#table.idByCode(tidyCode(typed));
    const guesses = this.#guessesOf(address);
    if (id && (guesses.has(1) || (await this.#rooms.get(id).knowsNetwork(address)))) {
      this.#rooms.get(id).noteNetwork(address);
      return id;
    }
    if (id || !guesses.spend())
      throw new GameError(
        'too-fast',
        'Too many wrong codes have come from this network. Wait a minute.',
      );
    throw new GameError(
      'no-room',
      'No room has that code. Check it against the one on the screen.',
    );
  }
}
