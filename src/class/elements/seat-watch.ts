import type { SeatName } from '../../online/seats.js';

/** Another tab of this browser answers well within this. */
const ANSWER_MS = 200;

const keyOf = ({ room, name }: SeatName): string => `${room} ${name}`;

/** Finds out which seats other tabs are sitting in. A mark in storage would outlast a tab that is killed. */
export class SeatWatch {
  readonly #name: string;
  #listening: BroadcastChannel | undefined;

  constructor(server: string) {
    this.#name = `match-game seats ${server}`;
  }

  /** With no seat it stops answering, and the page can go into the browser's cache. */
  sitIn(seat?: SeatName): void {
    this.#listening?.close();
    this.#listening = undefined;
    if (!seat) return;
    const channel = new BroadcastChannel(this.#name);
    channel.onmessage = ({ data }) => data === null && channel.postMessage(keyOf(seat));
    this.#listening = channel;
  }

  async free<Seat extends SeatName>(seats: readonly Seat[]): Promise<Seat[]> {
    if (!seats.length) return [];
    const [channel, taken] = [new BroadcastChannel(this.#name), new Set<unknown>()];
    channel.onmessage = ({ data }) => taken.add(data);
    channel.postMessage(null);
    await new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
    channel.close();
    return seats.filter((seat) => !taken.has(keyOf(seat)));
  }
}
