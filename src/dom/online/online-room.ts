import { GameError } from '../../common/game-error.js';
import { callServer } from './api.js';
import { Line } from './line.js';
import { type Seat, Seats } from './seats.js';

export type OnlineGame = 'battleship' | 'race';

export interface RoomListener<Sight> {
  onSight(sight: Sight, isSettled: boolean): void;
  /** The connection or the seat has changed, with a problem to show or without. */
  onChange(problem?: GameError): void;
}

/** The room that an invite link to this page names. */
export function invitedRoom(element: Element, game: OnlineGame): string | undefined {
  return new RegExp(`[#&]${game}=([\\w-]+)`).exec(element.ownerDocument.URL)?.[1];
}

/** One element's seat on a server: getting it, coming back to it, and leaving it. */
export class OnlineRoom<Sight> {
  readonly server: string;
  readonly seats: Seats;
  isConnected = false;
  readonly #element: Element;
  readonly #game: OnlineGame;
  readonly #listener: RoomListener<Sight>;
  #seat: Seat | undefined;
  #line: Line<Sight> | undefined;
  /** Settles the `host` or `join` that is under way. */
  #entering: ((isSeated: boolean) => void) | undefined;

  constructor(element: Element, game: OnlineGame, server: string, listener: RoomListener<Sight>) {
    this.server = server;
    this.seats = new Seats(server);
    this.#element = element;
    this.#game = game;
    this.#listener = listener;
  }

  get room(): string | null {
    return this.#seat?.room ?? null;
  }

  /** It holds the room's id and nothing of the player's. */
  get inviteUrl(): string | null {
    return (
      this.room &&
      `${this.#element.ownerDocument.URL.replace(/#.*/, '')}#${this.#game}=${this.room}`
    );
  }

  /** Whether this element was left sitting in a room. */
  get hasSeat(): boolean {
    return this.seats.find(({ place }) => place === this.#place) !== undefined;
  }

  get #place(): string {
    return `${this.#game} ${this.#element.ownerDocument.location?.pathname} ${this.#element.id}`;
  }

  /** Takes a seat in `room`, or with none in a new room made with `options`. */
  enter(name: string, room: string | undefined, options?: object): Promise<boolean> {
    if (this.#entering || this.#seat) return Promise.resolve(false);
    return new Promise((resolve) => {
      this.#entering = resolve;
      this.#findSeat(String(name ?? ''), room, options).then(
        (seat) => this.#entering === resolve && this.#sit(seat),
        (problem: GameError) => {
          if (this.#entering !== resolve) return;
          this.#entered(false);
          this.#listener.onChange(problem);
        },
      );
    });
  }

  /** Goes back to a seat that this browser holds in `room`, or with none to this element's last. */
  resume(room: string | undefined): void {
    const seat = this.seats.find((each) =>
      room ? each.room === room : each.place === this.#place,
    );
    if (seat) this.#sit(seat);
  }

  order(order: object): Promise<boolean> {
    return this.#line?.order(order) ?? Promise.resolve(false);
  }

  /** Closes the line but keeps the seat, for an element that is off its page. */
  suspend(): void {
    this.#line?.close();
    this.#line = undefined;
    this.isConnected = false;
    this.#entered(false);
  }

  wake(): void {
    if (this.#seat && !this.#line) this.#sit(this.#seat);
  }

  leave(): void {
    void this.order({ type: 'leave' });
    this.#dropLink();
    if (this.#seat) this.seats.keepSeat({ ...this.#seat, place: null });
    this.#seat = undefined;
    this.suspend();
  }

  async #findSeat(wanted: string, invited: string | undefined, options?: object): Promise<Seat> {
    if (invited && !/^[\w-]{1,64}$/.test(invited))
      throw new GameError('no-room', `There is no room "${invited}".`);
    const claim = { name: wanted.slice(0, 200), token: this.seats.tokenFor(wanted) };
    const player = await callServer<Pick<Seat, 'name' | 'token'>>(
      this.server,
      'api/players',
      claim,
    );
    this.seats.keepPlayer(player);
    const request = { ...options, game: this.#game, token: player.token };
    const room =
      invited ?? (await callServer<{ room: string }>(this.server, 'api/rooms', request)).room;
    return { ...player, room, place: null };
  }

  #sit(seat: Seat): void {
    this.#seat = seat;
    this.seats.keepSeat({ ...seat, place: this.#place });
    this.#line = new Line<Sight>(
      this.server,
      { game: this.#game, room: seat.room, token: seat.token },
      {
        onSight: (sight, isSettled) => {
          this.isConnected = true;
          this.#entered(true);
          this.#listener.onSight(sight, isSettled);
        },
        onLost: () => {
          this.isConnected = false;
          this.#listener.onChange();
        },
        onRefusal: (problem, isFinal) => {
          if (isFinal) this.leave();
          this.#listener.onChange(problem);
        },
      },
    );
  }

  /** Otherwise a reload would follow the old invite link, away from the next game. */
  #dropLink(): void {
    const page = this.#element.ownerDocument;
    if (!this.room || invitedRoom(this.#element, this.#game) !== this.room) return;
    try {
      page.defaultView?.history.replaceState(
        page.defaultView.history.state,
        '',
        page.URL.replace(/#.*/, ''),
      );
    } catch {
      // A sandboxed frame may not change its address.
    }
  }

  #entered(isSeated: boolean): void {
    this.#entering?.(isSeated);
    this.#entering = undefined;
  }
}
