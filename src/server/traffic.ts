import { type EventEmitter, once } from 'node:events';
import { GameError } from '../common/game-error.js';
import type { Limits } from './limits.js';
import { type Allowance, byPayer, perSecond } from './rates.js';
import { Recent } from './recent.js';
import { classIdOf } from './tokens.js';

/** Half of the time that a page waits for an answer. */
const LONGEST_WAIT_MS = 5000;

export interface Caller {
  readonly address: string;
  /** Absent for a stranger, who has shown no token that holds a seat. */
  readonly seat?: string | undefined;
}

const tooFast = (): GameError =>
  new GameError('too-fast', 'Too many requests from this address. Wait a moment.');

function staysOpen(link: EventEmitter, ms: number): Promise<boolean> {
  const signal = AbortSignal.timeout(Math.ceil(ms));
  return once(link, 'close', { signal }).then(
    () => false,
    () => signal.aborted,
  );
}

/**
 * Who pays for a request or a message. A school is one address, so a seat pays for itself, and what
 * strangers spend never comes out of the seats' share.
 */
export class Traffic {
  readonly #limits: Limits;
  readonly #seats = new Recent<true>();
  readonly #ofSeat: (seat: string) => Allowance;
  readonly #ofAddress: (share: string) => Allowance;

  constructor(limits: Limits) {
    this.#limits = limits;
    this.#ofSeat = byPayer(perSecond(limits.messagesPerSecond));
    this.#ofAddress = byPayer(perSecond(limits.requestsPerSecond));
  }

  /** Call it once a room has taken the token. Returns the seat. */
  noteSeated(token: string): string {
    const seat = classIdOf(token);
    this.#seats.set(seat, true);
    return seat;
  }

  callerAt(address: string, token: string | undefined): Caller {
    const seat = token && classIdOf(token);
    return seat && this.#seats.get(seat) ? { address, seat } : { address };
  }

  /** Throws unless the seat may send one more message or request. */
  chargeSeat(seat: string): void {
    this.chargeMessage(this.#ofSeat(seat));
  }

  chargeMessage(allowance: Allowance): void {
    if (allowance.spend()) return;
    const most = this.#limits.messagesPerSecond;
    throw new GameError('too-fast', `Send at most ${most} messages a second.`);
  }

  /**
   * Resolves when it is the caller's turn. Strangers at one address can't be told apart, so they
   * wait in line: a refusal would hit anyone, while a wait slows the loop that caused it.
   */
  async admit({ address, seat }: Caller, route: string, link: EventEmitter): Promise<void> {
    if (seat) this.chargeSeat(seat);
    // Seats are free to make, so those of one address have a ceiling too.
    const allowance = this.#ofAddress(`${address} ${seat ? 'seats' : route}`);
    const waitMs = allowance.msUntil(1);
    if (waitMs > LONGEST_WAIT_MS) throw tooFast();
    allowance.owe(1);
    if (!waitMs || (await staysOpen(link, waitMs))) return;
    // Or a loop that hangs up at once would fill the line.
    allowance.owe(-1);
    throw tooFast();
  }
}
