import type { Deck } from '../../deck/deck.js';
import { callServer } from '../../online/api.js';
import type { SeatServer } from '../../online/connection-machine.js';
import { portable } from '../../online/decks.js';
import type { SeatRequest } from '../../online/room-server.js';
import {
  isSameName,
  isSameSeat,
  type Kept,
  type Seat,
  type SeatName,
  Seats,
} from '../../online/seats.js';
import { openSocket, type Socket, type SocketEvent } from '../../online/socket.js';
import { tidyCode } from '../core/codes.js';
import { dropCodeLink } from './code-links.js';

/** A room that has been quiet for longer is gone. */
const OFFERED_MS = 24 * 60 * 60 * 1000;
const OFFERED_SEATS = 3;
/** Longer than any good code or name, and short enough for the server to say what is wrong. */
const MAX_TYPED = 200;

/** The teacher's has no name. */
export type ClassSeat = SeatName & { readonly code: string };

type Granted = Pick<Seat, 'room' | 'token'> & { code: string; name?: string };

const withoutToken = ({ room, name, code = '' }: Seat): ClassSeat => ({ room, name, code });

function randomToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** One element's dealings with a server's classes, and with the tokens that this browser holds for them. */
export class ClassServer implements SeatServer {
  readonly url: string;
  /** The next pupil at a shared device is someone else. */
  readonly lastName = '';
  readonly #seats: Seats;
  readonly #element: Element;

  constructor(element: Element, url: string) {
    this.url = url;
    this.#seats = new Seats(url);
    this.#element = element;
  }

  /** The seat that this element was left in, in this tab. Another tab may be another person. */
  get ownSeat(): ClassSeat | undefined {
    const seat = this.#seats.findInTab(({ place }) => place === this.#place);
    return seat && withoutToken(seat);
  }

  /** Seats that nobody has left, for whoever has closed their tab. */
  get openSeats(): ClassSeat[] {
    return this.#seats
      .list()
      .filter(({ takenAt = 0 }) => Date.now() - takenAt < OFFERED_MS)
      .slice(0, OFFERED_SEATS)
      .map(withoutToken);
  }

  /** `room` is a code as it was typed. With none, `options` is the deck of a new room. */
  async findSeat({ name, room, options }: SeatRequest): Promise<SeatName> {
    const granted = await (room === null
      ? this.#open(options as Deck | undefined)
      : this.#enrol(tidyCode(room.slice(0, MAX_TYPED)), name.slice(0, MAX_TYPED)));
    const seat = { ...granted, name: granted.name ?? '', place: null };
    this.#seats.keepSeat(seat);
    return { room: seat.room, name: seat.name };
  }

  keepSeat(seat: SeatName): void {
    dropCodeLink(this.#element.ownerDocument);
    this.#change(seat, { place: this.#place, takenAt: Date.now() });
  }

  releaseSeat(seat: SeatName): void {
    this.#change(seat, { place: null, takenAt: undefined });
  }

  /** For a seat that the server no longer has. */
  forgetSeat(seat: SeatName): void {
    this.#seats.dropSeat(seat);
  }

  keptWith(seat: SeatName): Kept {
    return this.#seats.keptWith(seat);
  }

  keepWith(seat: SeatName, change: Kept): void {
    this.#seats.keepWith(seat, change);
  }

  openSocket(seat: SeatName, tell: (event: SocketEvent) => void): Socket {
    const join = { game: 'class', room: seat.room, token: this.#held(seat)?.token };
    return openSocket(this.url, join, tell);
  }

  async deleteRoom(seat: SeatName): Promise<void> {
    const token = this.#held(seat)?.token;
    await callServer(this.url, `api/classes/${seat.room}/delete`, { token });
    this.forgetSeat(seat);
  }

  /** Where other devices can reach a server that runs on this one. */
  async publicUrl(): Promise<string> {
    const { networkUrls } = await callServer<{ networkUrls: string[] }>(this.url, 'api/addresses');
    return networkUrls[0] ?? this.url;
  }

  get #place(): string {
    return `class ${this.#element.ownerDocument.location?.pathname} ${this.#element.id}`;
  }

  async #open(deck: Deck | undefined): Promise<Granted> {
    const request = { deck: deck && (await portable(deck, this.#element.baseURI)) };
    return callServer(this.url, 'api/classes', request);
  }

  /** The token is kept before asking, so that after a lost answer the name is still the pupil's own. */
  async #enrol(code: string, name: string): Promise<Granted> {
    const held = this.#seats.find(
      (seat) => seat.code === code && seat.name !== '' && isSameName(seat.name, name),
    );
    const asked = { room: code, code, name, token: held?.token ?? randomToken(), place: null };
    this.#seats.keepSeat(asked);
    try {
      const request = { code, name, token: asked.token };
      const granted = await callServer<Granted>(this.url, 'api/pupils', request);
      this.#seats.dropSeat(asked);
      return granted;
    } catch (error) {
      // These leave it open whether the seat was given.
      if (!/^(no-server|unavailable)$/.test((error as { code: string }).code))
        this.#seats.dropSeat(asked);
      throw error;
    }
  }

  #held(seat: SeatName): Seat | undefined {
    return this.#seats.find((each) => isSameSeat(each, seat));
  }

  #change(seat: SeatName, change: Partial<Seat>): void {
    const held = this.#held(seat);
    if (held) this.#seats.keepSeat({ ...held, ...change });
  }
}
