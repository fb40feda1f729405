import { GameError } from '../common/game-error.js';
import type { Limits } from './limits.js';
import { type Allowance, byPayer, perDay } from './rates.js';

/** How much of something each address may make in a day. */
export class Quota {
  readonly #allowanceOf: (address: string) => Allowance;
  readonly #refusal: string;

  constructor(count: number, what: string) {
    this.#allowanceOf = byPayer(perDay(count));
    this.#refusal = `This network has used its ${count} ${what} for the day. Try again later.`;
  }

  has(address: string, amount: number): boolean {
    return this.#allowanceOf(address).has(amount);
  }

  /** Runs `make` if the address may still make that much. What fails to be made costs nothing. */
  async run<Made>(address: string, make: () => Promise<Made>, amount = 1): Promise<Made> {
    if (!this.#allowanceOf(address).spend(amount)) throw new GameError('too-fast', this.#refusal);
    return make().catch((error: unknown) => {
      this.refund(address, amount);
      throw error;
    });
  }

  refund(address: string, amount: number): void {
    this.#allowanceOf(address).owe(-amount);
  }
}

/** They keep one address from using up what everyone shares. */
export type Quotas = Readonly<Record<'rooms' | 'names' | 'deckBytes', Quota>>;

export function quotasFor(limits: Limits): Quotas {
  return {
    rooms: new Quota(limits.roomsPerDay, 'new rooms'),
    deckBytes: new Quota(limits.deckBytesPerDay, 'bytes of decks'),
    names: new Quota(limits.namesPerDay, 'new names'),
  };
}
