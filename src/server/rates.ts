import { Recent } from './recent.js';

const BURST_SECONDS = 10;
const HOUR_MS = 3_600_000;

/** `burst` may be spent at once, and comes back evenly over `refillMs`. */
export interface Rate {
  readonly burst: number;
  readonly refillMs: number;
}

export const perSecond = (count: number): Rate => ({
  burst: count * BURST_SECONDS,
  refillMs: 1000 * BURST_SECONDS,
});

export const perHour = (count: number): Rate => ({ burst: count, refillMs: HOUR_MS });

export const perDay = (count: number): Rate => ({ burst: count, refillMs: 24 * HOUR_MS });

/** What is left of a rate (a token bucket). */
export class Allowance {
  readonly #rate: Rate;
  #left: number;
  #countedAt = performance.now();

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  has(amount: number): boolean {
    const { burst, refillMs } = this.#rate;
    const now = performance.now();
    this.#left = Math.min(burst, this.#left + ((now - this.#countedAt) * burst) / refillMs);
    this.#countedAt = now;
    return this.#left >= amount;
  }

  /** How long until that much is left. */
  msUntil(amount: number): number {
    const { burst, refillMs } = this.#rate;
    return this.has(amount) ? 0 : ((amount - this.#left) * refillMs) / burst;
  }

  /** Takes the amount even if that much isn't left. A negative one gives it back. */
  owe(amount: number): void {
    this.#left -= amount;
  }

  /** `false`, spending nothing, if that much isn't left. */
  spend(amount = 1): boolean {
    const isLeft = this.has(amount);
    if (isLeft) this.owe(amount);
    return isLeft;
  }
}

/** Returns the function that gives each payer, such as an address or a seat, its own allowance. */
export function byPayer(rate: Rate): (payer: string) => Allowance {
  const allowances = new Recent<Allowance>();
  return (payer) => {
    const allowance = allowances.get(payer) ?? new Allowance(rate);
    allowances.set(payer, allowance);
    return allowance;
  };
}
