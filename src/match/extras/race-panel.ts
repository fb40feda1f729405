import { type Actor, createActor } from 'xstate';
import type { GameError } from '../../common/game-error.js';
import { ignoreTaps, pressOnce } from '../../dom/double-tap.js';
import { isolated, say } from '../../dom/messages.js';
import { create, setAttribute, setText, showText } from '../../dom/nodes.js';
import { Question } from '../../dom/question.js';
import { ticker } from '../../dom/ticker.js';
import { serverOf } from '../../online/api.js';
import { type ConnectionEvent, connectionMachine } from '../../online/connection-machine.js';
import { inviteUrl, linkedRoom } from '../../online/invite-links.js';
import { type ConnectionSnapshot, isOffline } from '../../online/outcomes.js';
import { InvitePanel, NamePanel } from '../../online/panels.js';
import { RoomServer } from '../../online/room-server.js';
import { ScoreTable } from '../../online/score-table.js';
import { COUNTDOWN_MS } from '../../race/race.js';
import type { RaceSight } from '../core/board-race.js';
import type { Attachment, Feature } from './extra-element.js';
import type { ExtrasMessages } from './messages.js';
import { RaceRun } from './race-run.js';
import { RoomSetup, routeFor } from './race-setup.js';
import { blocker, reveal } from './race-stage.js';
import { lanesOf } from './race-standings.js';

/** The lobby, countdown and standings of one `<match-race>`. */
export class RacePanel implements Feature {
  readonly #title = create('p', { class: 'title' });
  readonly #status = create('p', { part: 'status', role: 'status' });
  readonly #name = new NamePanel((name) =>
    this.#send({ type: this.#state?.matches('invited') ? 'join' : 'host', name }),
  );
  readonly #invite = new InvitePanel();
  readonly #lanes = create('div', { class: 'stack', part: 'standings', role: 'group' });
  readonly #lastResults = create('div', { class: 'stack last', part: 'results' });
  readonly #againNote = create('p', { class: 'note', role: 'status' });
  readonly #start = create('button', { part: 'button', type: 'button' });
  readonly #again = create('button', { part: 'button', type: 'button' });
  readonly #leave = create('button', { class: 'quiet', part: 'button', type: 'button' });
  readonly #buttons = create('div', { class: 'row' }, this.#start, this.#again, this.#leave);
  readonly #question = new Question();
  readonly #scores = new ScoreTable();
  readonly content = create(
    'div',
    { class: 'stack' },
    this.#title,
    this.#status,
    this.#name.element,
    this.#lastResults,
    this.#lanes,
    this.#againNote,
    this.#invite.element,
    this.#question.element,
    this.#buttons,
    this.#scores.element,
  );
  readonly #element: Element;
  readonly #attachment: Attachment;
  readonly #run: RaceRun;
  readonly #blockGame: (isBlocked: boolean) => void;
  #messages: ExtrasMessages | undefined;
  readonly #showCountdown = ticker(this.#status, (ms) => {
    const seconds = Math.max(1, Math.ceil((COUNTDOWN_MS - ms) / 1000));
    setText(
      this.#status,
      this.#sight?.phase === 'countdown' && !this.#isOffline
        ? say(this.#messages as ExtrasMessages, 'raceCountdown', { seconds })
        : this.#statusText(),
    );
  });
  #connection: Actor<typeof connectionMachine> | undefined;
  #sight: RaceSight | undefined;
  #room: RoomSetup | undefined;
  #seenAt = 0;

  constructor(element: Element, attachment: Attachment) {
    const { game, signal, render } = attachment;
    this.#element = element;
    this.#attachment = attachment;
    this.#blockGame = blocker(game);
    this.#run = new RaceRun(
      game,
      {
        send: (event) => this.#send(event),
        setupOf: (board) => this.#roomWith(board)?.setup,
        heldProgress: () => {
          const { server, seat } = this.#state?.context ?? {};
          return seat ? server?.keptWith(seat).progress : undefined;
        },
        keepProgress: (progress) => {
          const { server, seat } = this.#state?.context ?? {};
          if (seat) server?.keepWith(seat, { progress });
        },
      },
      signal,
    );
    pressOnce(this.content);
    this.#start.addEventListener('click', () => this.#order('start'));
    this.#again.addEventListener('click', () => this.#order('rematch'));
    this.#leave.addEventListener('click', () => this.#askToLeave());
    addEventListener(
      'hashchange',
      () => {
        const room = linkedRoom(element.ownerDocument, 'race');
        if (!room || room === this.#state?.context.seat?.room) return;
        this.#disconnect();
        render();
      },
      { signal },
    );
    signal.addEventListener('abort', () => this.#disconnect());
  }

  render(messages: ExtrasMessages): void {
    this.#followServer();
    const sight = this.#sight;
    const { server, seat, invitation } = this.#state?.context ?? {};
    const link = seat && inviteUrl(this.#element.ownerDocument, 'race', seat.room);
    this.#messages = messages;
    setText(this.#title, messages.raceTitle);
    setText(this.#start, messages.raceStart);
    setText(this.#again, messages.raceAgain);
    setText(this.#leave, messages.leave);
    this.#name.render(Boolean(invitation), (!sight && server?.lastName) || '', messages);
    this.#name.element.hidden = Boolean(seat);
    this.#invite.render((sight?.phase === 'lobby' && link) || null, messages);
    if (!this.#isRacing) this.#question.withdraw();
    this.#buttons.hidden = !seat;
    this.#start.hidden = sight?.phase !== 'lobby' || sight.racers.length < 2;
    this.#again.hidden = !sight || !isDone(sight) || sight.isRematchWanted;
    // Not for one who is still racing, whose board it could push from under their finger.
    const isWaiting = sight?.isRematchWanted && isDone(sight);
    showText(this.#againNote, isWaiting ? messages.raceAgainWanted : '');
    this.#element.toggleAttribute('data-seated', sight !== undefined || this.#run.isUnderWay);
    this.content.classList.toggle('racing', this.#isRacing);
    this.#blockGame(sight?.phase === 'countdown');
    this.#renderLanes(messages);
    this.#scores.render(server?.url ?? '', sight?.winner, messages);
    const sinceCountdown = (): number =>
      COUNTDOWN_MS + (sight?.elapsedMs ?? 0) + performance.now() - this.#seenAt;
    this.#showCountdown(0, sight?.phase === 'countdown' ? sinceCountdown : undefined);
  }

  #renderLanes(messages: ExtrasMessages): void {
    const { racers = [], lastResults, seat = 0, seed = null, pairCount = 0 } = this.#sight ?? {};
    const shared = { ownName: racers[seat]?.name, pairCount };
    this.#lanes.hidden = !racers.length;
    // They scroll in a race, and keys must be able to do that too.
    setAttribute(this.#lanes, 'tabindex', this.#isRacing && '0');
    setAttribute(this.#lanes, 'aria-label', messages.raceTitle);
    this.#lanes.replaceChildren(
      ...lanesOf({ ...shared, racers, hasPlaces: seed !== null }, messages),
    );
    this.#lastResults.hidden = !lastResults;
    this.#lastResults.replaceChildren(
      create('p', { class: 'note' }, messages.raceLast),
      ...lanesOf({ ...shared, racers: lastResults ?? [], hasPlaces: true }, messages),
    );
  }

  get #state(): ConnectionSnapshot | undefined {
    return this.#connection?.getSnapshot();
  }

  get #isOffline(): boolean {
    return this.#state !== undefined && isOffline(this.#state);
  }

  /** From the countdown until the server has the player's last move, or time is up. */
  get #isRacing(): boolean {
    const sight = this.#sight;
    if (sight) return sight.phase !== 'lobby' && !isDone(sight);
    const unanswered = this.#state?.context.unanswered ?? [];
    return this.#run.isUnderWay || unanswered.some(isAttempt);
  }

  #askToLeave(): void {
    const leave = (): void => this.#send({ type: 'leave' });
    if (!this.#isRacing) return void leave();
    const messages = this.#messages as ExtrasMessages;
    const texts = { text: messages.giveUp, no: messages.keepPlaying, yes: messages.leave };
    this.#question.ask(this.#leave, texts, leave, () =>
      reveal(this.#element, this.#attachment.game),
    );
  }

  #send(event: ConnectionEvent): void {
    this.#connection?.send(event);
  }

  #order(type: 'start' | 'rematch'): void {
    this.#send({ type: 'order', order: { type, heat: this.#sight?.heat } });
  }

  #roomWith(board: RaceSight['board']): RoomSetup | undefined {
    const { server, seat } = this.#state?.context ?? {};
    if (!server || !seat) return undefined;
    this.#room ??= new RoomSetup(board, server.url, seat.room, () => {
      this.#run.setBoard();
      this.#attachment.render();
    });
    return this.#room;
  }

  #leaveRoom(): void {
    this.#room?.stop();
    this.#room = undefined;
    this.#blockGame(false);
    this.#run.end();
  }

  #statusText(): string {
    const [messages, sight] = [this.#messages as ExtrasMessages, this.#sight];
    if (this.#isOffline)
      return this.#state?.context.unanswered.length ? messages.raceUnsent : messages.reconnecting;
    if (this.#room && !this.#room.setup) return messages.raceLoading;
    if (!sight) return this.#run.isUnderWay ? messages.raceRunning : messages.raceHelp;
    if (sight.racers[sight.seat]?.isTooFast) return messages.raceTooFast;
    const winner = sight.racers[sight.winner ?? -1];
    if (winner) return say(messages, 'raceWinner', { name: isolated(winner.name) });
    if (sight.phase === 'lobby')
      return sight.racers.length < 2 ? messages.raceAlone : messages.raceReady;
    if (sight.phase !== 'over') return messages.raceRunning;
    const haveAllFinished = sight.racers.every(({ pairs }) => pairs === sight.pairCount);
    return haveAllFinished ? messages.raceNoWinner : messages.raceTimeUp;
  }

  #disconnect(): void {
    this.#connection?.stop();
    this.#connection = this.#sight = undefined;
    this.#leaveRoom();
  }

  /** Starts afresh whenever the `server` attribute has changed. */
  #followServer(): void {
    let url: string | undefined;
    try {
      url = serverOf(this.#element);
    } catch (error) {
      this.#attachment.report(error as GameError);
    }
    if (url === this.#state?.context.server.url) return;
    this.#disconnect();
    if (url === undefined) return;
    this.#attachment.report(null);
    const server = new RoomServer(this.#element, 'race', url, () =>
      routeFor(this.#attachment.game),
    );
    const invitation = linkedRoom(this.#element.ownerDocument, 'race') ?? null;
    const input = { server, invitation, seat: server.heldSeat(invitation) };
    this.#connection = createActor(connectionMachine, { input }).start();
    this.#connection.subscribe((state) => this.#follow(state));
    if (input.seat) this.#run.takeUp();
    if (this.#run.isUnderWay) reveal(this.#element, this.#attachment.game);
  }

  #follow({ context: { seat, sight: latest, unanswered, refusal } }: ConnectionSnapshot): void {
    const { game, render, report } = this.#attachment;
    const before = this.#sight;
    const wasRacing = this.content.classList.contains('racing');
    const sight = (latest ?? undefined) as RaceSight | undefined;
    this.#sight = sight;
    if (!seat) this.#leaveRoom();
    if (sight && sight !== before) {
      this.#seenAt = performance.now();
      this.#run.follow(sight, unanswered.length === 0);
      const isNewHeat = sight.heat !== before?.heat;
      const hasEnded = wasRacing && !this.#isRacing;
      if (this.#isRacing && (isNewHeat || sight.phase !== before?.phase))
        reveal(this.#element, game);
      if (hasEnded || (isNewHeat && sight.phase === 'lobby')) reveal(this.#element);
      // A tap meant for a tile, or for "race again", must not press what has just come in its place.
      if (hasEnded || (isNewHeat && before)) ignoreTaps(this.#buttons);
    }
    render();
    report(refusal, 'refused');
  }
}

const isDone = ({ phase, matches, pairCount }: RaceSight): boolean =>
  phase === 'over' || matches.length === pairCount;

const isAttempt = (order: object): boolean => 'type' in order && order.type === 'attempt';
