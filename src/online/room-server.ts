import { GameError } from '../common/game-error.js';
import { callServer } from './api.js';
import { dropInviteLink, type OnlineGame } from './invite-links.js';
import { isSameSeat, type Kept, type Seat, type SeatName, Seats } from './seats.js';
import { openSocket, type Socket, type SocketEvent } from './socket.js';

export interface SeatRequest {
  readonly name: string;
  /** With none, a new room is made with `options`. */
  readonly room: string | null;
  readonly options?: object;
}

/** The route that makes a room with these options, and what to send it beside the game and token. */
export type RoomRoute = (options?: object) => Promise<[path: string, body?: object]>;

const plainRoom: RoomRoute = async (options) => ['api/rooms', options];

/** One element's dealings with a game server, and with the tokens that this browser holds for it. */
export class RoomServer {
  readonly url: string;
  readonly #seats: Seats;
  readonly #element: Element;
  readonly #game: OnlineGame;
  readonly #roomRoute: RoomRoute;

  constructor(element: Element, game: OnlineGame, url: string, roomRoute = plainRoom) {
    this.url = url;
    this.#seats = new Seats(url);
    this.#element = element;
    this.#game = game;
    this.#roomRoute = roomRoute;
  }

  get lastName(): string {
    return this.#seats.lastName;
  }

  /** A seat that this browser holds in `room`, or with none the one that this element was left in. */
  heldSeat(room: string | null): SeatName | null {
    const seat = this.#seats.find((each) =>
      room === null ? each.place === this.place : each.room === room,
    );
    return seat ? { room: seat.room, name: seat.name } : null;
  }

  /** The seats where this element has a game under way, in any tab. */
  get seatsUnderWay(): SeatName[] {
    return this.#seats.list().filter(({ place, kept }) => place === this.place && kept?.progress);
  }

  /** What a socket would show in this seat, without sitting down in it. */
  peek<Sight>(seat: SeatName): Promise<Sight> {
    return callServer(this.url, 'api/sight', { room: seat.room, token: this.#tokenOf(seat) });
  }

  keptWith(seat: SeatName): Kept {
    const kept = this.#seats.keptWith(seat);
    if (this.#game !== 'race') return kept;
    // A stored order that names no heat is of a room's first.
    return { ...kept, orders: kept.orders?.map((order) => ({ heat: 1, ...order })) };
  }

  keepWith(seat: SeatName, change: Kept): void {
    this.#seats.keepWith(seat, change);
  }

  /** Throws a `GameError` with the server's own words. */
  async findSeat({ name, room, options }: SeatRequest): Promise<SeatName> {
    if (room && !/^[\w-]{1,64}$/.test(room))
      throw new GameError('no-room', `There is no room "${room}".`);
    const claim = { name: name.slice(0, 200), token: this.#seats.tokenFor(name) };
    const player = await callServer<Pick<Seat, 'name' | 'token'>>(this.url, 'api/players', claim);
    this.#seats.keepPlayer(player);
    if (room) return { room, name: player.name };
    const [path, body] = await this.#roomRoute(options);
    const request = { ...body, game: this.#game, token: player.token };
    const made = await callServer<{ room: string }>(this.url, path, request);
    return { room: made.room, name: player.name };
  }

  /** Notes that this element sits here, so that a reload comes back to it. */
  keepSeat(seat: SeatName): void {
    this.#seats.keepSeat({ ...seat, token: this.#tokenOf(seat), place: this.place });
  }

  releaseSeat(seat: SeatName): void {
    dropInviteLink(this.#element.ownerDocument, this.#game, seat.room);
    this.#seats.keepSeat({ ...seat, token: this.#tokenOf(seat), place: null });
  }

  openSocket(seat: SeatName, tell: (event: SocketEvent) => void): Socket {
    const join = { game: this.#game, room: seat.room, token: this.#tokenOf(seat) };
    return openSocket(this.url, join, tell);
  }

  /** Tells this element from the site's others. */
  get place(): string {
    return `${this.#game} ${this.#element.ownerDocument.location?.pathname} ${this.#element.id}`;
  }

  #tokenOf(seat: SeatName): string {
    const held = this.#seats.find((each) => isSameSeat(each, seat));
    return held?.token ?? this.#seats.tokenFor(seat.name) ?? '';
  }
}
