import type { Problem } from '../../common/game-error.js';
import { formatTime } from '../../common/stopwatch.js';
import { isolated, say } from '../../dom/messages.js';
import { create, setAttribute, setText } from '../../dom/nodes.js';
import type { RoomServer } from '../../online/room-server.js';
import type { SeatName } from '../../online/seats.js';
import type { Sight } from '../core/duel.js';
import type { BattleshipMessages } from './messages.js';
import { COMPUTER } from './seating.js';
import type { View } from './view.js';

type TimedSight = Sight & { readonly msLeft?: number | null };

export interface GameListOptions {
  readonly messages: BattleshipMessages;
  readonly server: RoomServer;
  /** Of a game against the computer that is under way. */
  readonly solo: Sight | undefined;
}

const ASK_EVERY_MS = 3000;

/** Such as "Ada · Your turn. 02:41". The computer's side has an empty name. */
function summaryOf({ state, opponent, msLeft }: TimedSight, messages: BattleshipMessages): string {
  if (opponent === null) return messages.alone;
  const name = isolated(opponent || messages.computer);
  if (state === 'waiting') return say(messages, state, { opponent: name });
  const turn = messages[state === 'placing' ? 'aiming' : state];
  return `${name} · ${turn} ${msLeft ? formatTime(msLeft) : ''}`;
}

/**
 * A button for each of the player's other games. It asks the server whose turn it is, since a
 * socket would count as sitting down and could start her clock.
 */
export class GameList {
  readonly #title = create('p');
  readonly #buttons = create('div', { class: 'buttons' });
  readonly element = create(
    'div',
    { class: 'stack', part: 'games', hidden: true },
    this.#title,
    this.#buttons,
  );
  readonly #sights = new Map<string, TimedSight>();
  #shown: [View, GameListOptions] | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(open: (game: string) => void) {
    this.#buttons.addEventListener('click', ({ target }) => {
      const { value } = target as Partial<HTMLButtonElement>;
      if (value) open(value);
    });
  }

  render(view: View, options: GameListOptions): void {
    const { messages, server, solo } = options;
    const seats = server.seatsUnderWay.filter(({ room }) => room !== view.room);
    const games = seats.map(({ room }) => [room, this.#sights.get(room)] as const);
    const buttons = this.#buttons.children;
    if (solo && !view.computer) games.push([COMPUTER, solo]);
    if (seats.length && (view.room !== this.#shown?.[0].room || !this.#timer))
      this.#ask(server, seats);
    this.#shown = [view, options];
    setAttribute(this.element, 'hidden', !games.length);
    setText(this.#title, messages.goBack);
    // They are reused, so that the focus outlasts each answer from the server.
    while (buttons.length > games.length) buttons[games.length]?.remove();
    for (const [index, [game, sight]] of games.entries()) {
      const button =
        buttons[index] ??
        this.#buttons.appendChild(create('button', { part: 'button', type: 'button' }));
      setAttribute(button, 'value', game);
      setAttribute(button, 'class', sight?.state === 'aiming' ? null : 'quiet');
      setText(button, sight ? summaryOf(sight, messages) : messages.title);
    }
  }

  #ask(server: RoomServer, seats: readonly SeatName[]): void {
    const redraw = (): void => {
      if (this.#shown && this.element.isConnected) this.render(...this.#shown);
    };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      redraw();
    }, ASK_EVERY_MS);
    for (const seat of seats) {
      server
        .peek<TimedSight>(seat)
        .then(
          (sight) => this.#sights.set(seat.room, sight),
          ({ code }: Problem) => code === 'no-room' && server.releaseSeat(seat),
        )
        .then(redraw);
    }
  }
}
