import type { Quota, Quotas } from '../quotas.js';
import { Recent } from '../recent.js';

interface Charge {
  readonly address: string;
  readonly deckBytes: number;
}

/**
 * Charges an address for the rooms that it keeps, and not for those that have gone. When it has
 * spent all, its oldest room that nobody joined gives way.
 */
export class RoomQuota {
  readonly #rooms: Quota;
  readonly #deckBytes: Quota;
  readonly #deleteIfUnjoined: (id: string) => Promise<boolean>;
  readonly #charges = new Recent<Charge>();
  /** For each address, oldest first, the rooms that have yet to be asked to give way. */
  readonly #candidates = new Recent<Set<string>>();

  /** `deleteIfUnjoined` says whether the room is gone, for whatever reason. */
  constructor(quotas: Quotas, deleteIfUnjoined: (id: string) => Promise<boolean>) {
    this.#rooms = quotas.rooms;
    this.#deckBytes = quotas.deckBytes;
    this.#deleteIfUnjoined = deleteIfUnjoined;
  }

  /** Runs `add`, which says whether it made the room. */
  async charge(id: string, charge: Charge, add: () => Promise<boolean>): Promise<boolean> {
    const { address, deckBytes } = charge;
    await this.#makeSpace(charge);
    const addDeck = (): Promise<boolean> => this.#deckBytes.run(address, add, deckBytes);
    const isAdded = await this.#rooms.run(address, addDeck);
    this.#charges.set(id, charge);
    this.#candidates.set(address, (this.#candidates.get(address) ?? new Set<string>()).add(id));
    if (!isAdded) this.refund(id);
    return isAdded;
  }

  /** Runs `grow`, which makes a room's deck larger by `bytes`. */
  async chargeGrowth(
    id: string,
    address: string,
    bytes: number,
    grow: () => Promise<void>,
  ): Promise<void> {
    await this.#deckBytes.run(address, grow, bytes);
    const charge = this.#charges.get(id);
    if (charge?.address === address)
      this.#charges.set(id, { address, deckBytes: charge.deckBytes + bytes });
  }

  refund(id: string): void {
    const charge = this.#charges.get(id);
    if (!charge) return;
    this.#charges.delete(id);
    this.#candidates.get(charge.address)?.delete(id);
    this.#rooms.refund(charge.address, 1);
    this.#deckBytes.refund(charge.address, charge.deckBytes);
  }

  async #makeSpace({ address, deckBytes }: Charge): Promise<void> {
    const candidates = this.#candidates.get(address) ?? new Set();
    for (const id of candidates) {
      if (this.#rooms.has(address, 1) && this.#deckBytes.has(address, deckBytes)) return;
      candidates.delete(id);
      if (await this.#deleteIfUnjoined(id)) this.refund(id);
    }
  }
}
