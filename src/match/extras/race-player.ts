import type { GameError } from '../../common/game-error.js';
import type { Session } from '../../common/session.js';
import { calendarClock } from '../../dom/page-clock.js';
import { randomSeed } from '../../dom/seeds.js';
import { serverOf } from '../../online/api.js';
import { portable } from '../../online/decks.js';
import { linkedRoom } from '../../online/invite-links.js';
import { type RoomRoute, RoomServer } from '../../online/room-server.js';
import type { MatchGame, MatchStep } from '../index.js';
import type { Attachment, Feature } from './extra-element.js';
import { endGuest, guestIn, hostGuest } from './guests.js';
import type { ExtrasMessages } from './messages.js';
import { isRacing, type RaceView } from './race-game.js';
import type { RaceEvent, raceMachine } from './race-machine.js';
import { RacePanel } from './race-panel.js';
import type { RaceProgress } from './race-progress.js';
import { blocker } from './race-stage.js';

export type RaceSession = Session<typeof raceMachine, RaceView, never>;

/** A room is made on the board that the game shows. The classic one needs no description. */
async function routeFor(game: MatchGame): ReturnType<RoomRoute> {
  const { variant = 'classic', rows = 6, columns = 6, pairs } = game.save() ?? {};
  if (variant === 'classic' && rows === 6 && columns === 6 && !pairs) return ['api/rooms'];
  const deck = pairs && (await portable({ pairs }, game.baseURI));
  return ['api/races', { variant, rows, columns, ...deck }];
}

/** Runs one `<match-race>` for as long as it has a game: its chart, its panel and the board that it hosts. */
export class RacePlayer implements Feature {
  readonly #element: Element;
  readonly #attachment: Attachment;
  readonly #session: RaceSession;
  readonly #panel: RacePanel;
  readonly #blockGame: (isBlocked: boolean) => void;
  /** Absent while the `server` attribute is bad. */
  #url: string | undefined;
  #inGame: RaceProgress | 'countdown' | null = null;

  constructor(element: Element, attachment: Attachment, session: RaceSession) {
    const { game, signal } = attachment;
    this.#element = element;
    this.#attachment = attachment;
    this.#session = session;
    this.#panel = new RacePanel(element, game, (event) => this.#send(event));
    this.#blockGame = blocker(game);
    const followLink = (): void => {
      const room = linkedRoom(element.ownerDocument, 'race');
      if (room && room !== this.#view?.status.seat?.room) this.#connect(this.#url);
    };
    addEventListener('hashchange', followLink, { signal });
    signal.addEventListener('abort', () => this.#connect(undefined));
  }

  get content(): Node {
    return this.#panel.element;
  }

  /** Starts afresh whenever the `server` attribute has changed. */
  configure(): void {
    try {
      const url = serverOf(this.#element);
      if (url !== this.#url) this.#connect(url);
    } catch (error) {
      this.#connect(undefined);
      this.#attachment.report(error as GameError);
    }
  }

  render(messages: ExtrasMessages): void {
    const { past } = this.#session;
    this.#panel.render(past ? past.view : this.#view, messages, past !== undefined);
  }

  /** Follows every change of the chart. */
  update(): void {
    const view = this.#view;
    this.#session.takeChanges();
    this.#showBoard(view);
    this.#attachment.render();
    this.#attachment.report(view?.status.refusal ?? null, 'refused');
  }

  get #view(): RaceView | undefined {
    return this.#url === undefined ? undefined : this.#session.view;
  }

  #send(event: RaceEvent): void {
    if (this.#view && this.#session.send(event)) this.update();
  }

  #connect(url: string | undefined): void {
    if (url === undefined && this.#url === undefined) return;
    this.#url = url;
    if (url === undefined) this.#session.actor?.stop();
    else {
      const route = (): ReturnType<RoomRoute> => routeFor(this.#attachment.game);
      const server = new RoomServer(this.#element, 'race', url, route);
      const invitation = linkedRoom(this.#element.ownerDocument, 'race') ?? null;
      const seat = server.heldSeat(invitation);
      this.#session.start({ server, invitation, seat, now: calendarClock.now() });
    }
    this.update();
  }

  /** The countdown shows what will be raced in another arrangement, so that its pictures load in time. */
  #showBoard(view: RaceView | undefined): void {
    const { game } = this.#attachment;
    const wanted = view?.setup ? (view.stage === 'countdown' ? 'countdown' : view.hosted) : null;
    this.#blockGame(view?.stage === 'countdown');
    if (wanted === this.#inGame) return;
    this.#inGame = wanted;
    if (!wanted) return void endGuest(game, 'race');
    // A race that is over gives way to a friend's link.
    if (!isRacing(view) && guestIn(game) === 'link') return;
    if (wanted === 'countdown')
      return void hostGuest(game, 'race', { deal: { ...view?.setup, seed: randomSeed() } });
    try {
      const { seed, attempts, hints, startedAt } = wanted;
      hostGuest(game, 'race', {
        deal: { ...view?.setup, seed },
        attempts,
        hints,
        elapsedMs: Math.max(calendarClock.now() - startedAt, attempts.at(-1)?.[2] ?? 0),
        onStep: (step) => this.#play(step),
        onNewGame: () => this.#send({ type: 'newGame' }),
      });
      if (!game.start()) game.resume();
    } catch {
      this.#send({ type: 'damaged' });
    }
  }

  #play(step: MatchStep): void {
    const { tiles, elapsedMs } = this.#attachment.game;
    const isMatch = step.type === 'attempt' && tiles[step.first]?.matched === true;
    this.#send({ type: 'play', step, isMatch, elapsedMs });
  }
}
