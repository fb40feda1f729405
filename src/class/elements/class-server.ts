import type { Problem } from '../../common/game-error.js';
import { isSameName } from '../../common/name-key.js';
import type { Deck } from '../../deck/deck.js';
import { callServer } from '../../online/api.js';
import type { SeatServer } from '../../online/connection-machine.js';
import { fetchDeck, portable } from '../../online/decks.js';
import type { SeatRequest } from '../../online/room-server.js';
import { isSameSeat, type Kept, type Seat, type SeatName, Seats } from '../../online/seats.js';
import { openSocket, type Socket, type SocketEvent } from '../../online/socket.js';
import { tidyCode } from '../core/codes.js';
import { dropCodeLink } from './code-links.js';
import { KeptGames } from './kept-games.js';
import { SeatWatch } from './seat-watch.js';

/** A room that has been quiet for longer is gone. */
const OFFERED_MS = 24 * 60 * 60 * 1000;
const OFFERED_PUPILS = 3;
/** Longer than any good code or name, and short enough for the server to say what is wrong. */
const MAX_TYPED = 200;

/** The teacher's has no name. */
export type ClassSeat = SeatName & Pick<Seat, 'title' | 'openedAt'> & { readonly code: string };

type Granted = Pick<Seat, 'room' | 'token' | 'title' | 'openedAt'> & {
  code: string;
  name?: string;
};

const withoutToken = ({ room, name, code = '', title, openedAt }: Seat): ClassSeat => ({
  room,
  name,
  code,
  ...(openedAt && { title, openedAt }),
});

function randomToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** One element's dealings with a server's classes, and with the tokens that this browser holds for them. */
export class ClassServer implements SeatServer {
  readonly url: string;
  /** The next pupil at a shared device is someone else. */
  readonly lastName = '';
  readonly games: KeptGames;
  readonly #seats: Seats;
  readonly #watch: SeatWatch;
  readonly #element: Element;

  constructor(element: Element, url: string) {
    this.url = url;
    this.games = new KeptGames(url);
    this.#seats = new Seats(url);
    this.#watch = new SeatWatch(url);
    this.#element = element;
  }

  /** The seat that this element was left in, in this tab. Another tab may be another person. */
  get ownSeat(): ClassSeat | undefined {
    const seat = this.#seats.findInTab(({ place }) => place === this.#place);
    return seat && withoutToken(seat);
  }

  /** The teacher's, the latest first. */
  get rooms(): ClassSeat[] {
    const rooms = this.#recentSeats().filter(({ name }) => !name);
    return rooms.sort((a, b) => (b.openedAt ?? 0) - (a.openedAt ?? 0));
  }

  /** The teacher's room that this browser was in last. */
  get lastRoom(): ClassSeat | undefined {
    return this.#recentSeats().find(({ name }) => !name);
  }

  /** Pupils' seats that nobody has left and no tab is sitting in, for whoever has closed their tab. */
  async openSeats(): Promise<ClassSeat[]> {
    const seats = await this.#watch.free(this.#recentSeats().filter(({ name }) => name));
    return seats.slice(0, OFFERED_PUPILS);
  }

  /** `room` is a code as it was typed. With none, `options` is a new room's deck, or a room to take it from. */
  async findSeat({ name, room, options }: SeatRequest): Promise<SeatName> {
    const granted = await (room === null
      ? this.#open(options as Deck | ClassSeat | undefined)
      : this.#enrol(tidyCode(room.slice(0, MAX_TYPED)), name.slice(0, MAX_TYPED)));
    const seat = { ...granted, name: granted.name ?? '', place: null };
    this.#seats.keepSeat(seat);
    return { room: seat.room, name: seat.name };
  }

  keepSeat(seat: SeatName): void {
    dropCodeLink(this.#element.ownerDocument);
    this.#change(seat, { place: this.#place, takenAt: Date.now() });
  }

  /** Her tab goes out of the room, which stays hers. */
  stepOut(seat: SeatName): void {
    this.#change(seat, { place: null, takenAt: Date.now() });
  }

  /** The token goes, so that the next pupil at the device can't get the seat by typing its name. */
  releaseSeat(seat: SeatName): void {
    this.#seats.dropSeat(seat);
  }

  keptWith(seat: SeatName): Kept {
    return this.#seats.keptWith(seat);
  }

  keepWith(seat: SeatName, change: Kept): void {
    this.#seats.keepWith(seat, change);
  }

  tokenOf(seat: SeatName): string | undefined {
    return this.#held(seat)?.token;
  }

  openSocket(seat: SeatName, tell: (event: SocketEvent) => void): Socket {
    const join = { game: 'class', room: seat.room, token: this.tokenOf(seat) };
    const socket = openSocket(this.url, join, tell);
    this.#watch.sitIn(seat);
    return {
      ...socket,
      close: () => {
        this.#watch.sitIn();
        socket.close();
      },
    };
  }

  async deleteRoom(seat: SeatName): Promise<void> {
    const token = this.tokenOf(seat);
    await callServer(this.url, `api/classes/${seat.room}/delete`, { token });
    this.releaseSeat(seat);
    this.games.remove(seat);
  }

  /** Where other devices can reach a server that runs on this one. */
  async publicUrl(): Promise<string> {
    const { networkUrls } = await callServer<{ networkUrls: string[] }>(this.url, 'api/addresses');
    return networkUrls[0] ?? this.url;
  }

  #recentSeats(): ClassSeat[] {
    const seats = this.#seats.list().filter(({ takenAt = 0 }) => Date.now() - takenAt < OFFERED_MS);
    return seats.map(withoutToken);
  }

  get #place(): string {
    return `class ${this.#element.ownerDocument.location?.pathname} ${this.#element.id}`;
  }

  /** A room of colours has none. */
  async #deckOf(seat: ClassSeat): Promise<Deck | undefined> {
    try {
      return (await fetchDeck(this.url, seat.room, this.tokenOf(seat))) as Deck;
    } catch (error) {
      if ((error as Problem).code !== 'no-room') throw error;
      return undefined;
    }
  }

  async #open(source: Deck | ClassSeat | undefined): Promise<Granted> {
    const deck = source && 'room' in source ? await this.#deckOf(source) : source;
    const request = { deck: deck && (await portable(deck, this.#element.baseURI)) };
    const granted = await callServer<Granted>(this.url, 'api/classes', request);
    return { ...granted, title: deck?.title, openedAt: Date.now() };
  }

  /** The token is kept before asking, so that after a lost answer the name is still the pupil's own. */
  async #enrol(code: string, name: string): Promise<Granted> {
    // A seat with no time has been left, unless it is still being asked for.
    const named = this.#seats.find(
      (seat) =>
        seat.code === code &&
        seat.name !== '' &&
        isSameName(seat.name, name) &&
        Boolean(seat.takenAt ?? seat.room === code),
    );
    const [held] = await this.#watch.free(named ? [named] : []);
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
