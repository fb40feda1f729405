import type { GameError } from '../../common/game-error.js';
import { fillIn } from '../../dom/messages.js';
import { create, setText } from '../../dom/nodes.js';
import { serverOf } from '../../dom/online/api.js';
import { invitedRoom, OnlineRoom } from '../../dom/online/online-room.js';
import { InvitePanel, NamePanel } from '../../dom/online/panels.js';
import { ScoreTable } from '../../dom/online/score-table.js';
import { ticker } from '../../dom/ticker.js';
import { COUNTDOWN_MS, RACE_PAIRS, type RaceSight } from '../core/race.js';
import type { Attachment, Feature } from './extra-element.js';
import type { ExtrasMessages } from './messages.js';
import { preciseTime } from './precise-time.js';
import { RaceRun } from './race-run.js';

/** The lobby, countdown and standings of one `<match-race>`. */
export class RacePanel implements Feature {
  readonly #title = create('p', { class: 'title' });
  readonly #status = create('p', { part: 'status', role: 'status' });
  readonly #name = new NamePanel((name) => void this.#online?.enter(name, this.#invited));
  readonly #invite = new InvitePanel();
  readonly #lanes = create('div', { class: 'stack', part: 'standings' });
  readonly #start = create('button', { part: 'button', type: 'button' });
  readonly #again = create('button', { part: 'button', type: 'button' });
  readonly #leave = create('button', { class: 'quiet', part: 'button', type: 'button' });
  readonly #buttons = create('div', { class: 'row' }, this.#start, this.#again, this.#leave);
  readonly #scores = new ScoreTable();
  readonly content = create(
    'div',
    { class: 'stack' },
    this.#title,
    this.#status,
    this.#name.element,
    this.#lanes,
    this.#invite.element,
    this.#buttons,
    this.#scores.element,
  );
  readonly #element: Element;
  readonly #attachment: Attachment;
  readonly #run: RaceRun;
  #messages: ExtrasMessages | undefined;
  readonly #showCountdown = ticker(this.#status, (ms) => {
    const seconds = Math.max(1, Math.ceil((COUNTDOWN_MS - ms) / 1000));
    setText(
      this.#status,
      this.#sight?.phase === 'countdown'
        ? fillIn(this.#messages?.raceCountdown ?? '', { seconds })
        : this.#statusText(),
    );
  });
  #online: OnlineRoom<RaceSight> | undefined;
  #invited: string | undefined;
  #sight: RaceSight | undefined;
  #seenAt = 0;

  constructor(element: Element, attachment: Attachment) {
    const { game, signal, render } = attachment;
    this.#element = element;
    this.#attachment = attachment;
    this.#run = new RaceRun(game, () => this.#online, signal);
    this.#start.addEventListener('click', () => this.#online?.order({ type: 'start' }));
    const leave = (): void => {
      this.#online?.leave();
      this.#forget();
      render();
    };
    this.#leave.addEventListener('click', leave);
    this.#again.addEventListener('click', () => {
      const name = this.#sight?.racers[this.#sight.seat]?.name ?? '';
      leave();
      void this.#online?.enter(name, undefined);
    });
    addEventListener(
      'hashchange',
      () => {
        if (!invitedRoom(element, 'race')) return;
        this.#online?.suspend();
        this.#online = undefined;
        render();
      },
      { signal },
    );
    signal.addEventListener('abort', () => this.#online?.suspend());
  }

  render(messages: ExtrasMessages): void {
    this.#followServer();
    const [sight, online] = [this.#sight, this.#online];
    this.#messages = messages;
    setText(this.#title, messages.raceTitle);
    setText(this.#start, messages.raceStart);
    setText(this.#again, messages.raceAgain);
    setText(this.#leave, messages.leave);
    this.#name.render(
      this.#invited !== undefined,
      (!sight && online?.seats.lastName) || '',
      messages,
    );
    this.#name.element.hidden = Boolean(online?.room);
    this.#invite.render((sight?.phase === 'lobby' && online?.inviteUrl) || null, messages);
    this.#buttons.hidden = !online?.room;
    this.#start.hidden = sight?.phase !== 'lobby' || sight.racers.length < 2;
    this.#again.hidden = !sight || (sight.phase !== 'over' && sight.matches.length < RACE_PAIRS);
    this.#lanes.hidden = !sight;
    this.#element.toggleAttribute('data-seated', sight !== undefined);
    this.#lanes.replaceChildren(
      ...(sight?.racers ?? []).map((racer, seat) => lane(racer, seat === sight?.seat)),
    );
    this.#scores.render(online?.server ?? '', sight?.winner, messages);
    const sinceCountdown = (): number =>
      COUNTDOWN_MS + (sight?.elapsedMs ?? 0) + performance.now() - this.#seenAt;
    this.#showCountdown(0, sight?.phase === 'countdown' ? sinceCountdown : undefined);
  }

  #statusText(): string {
    const [messages, sight, online] = [this.#messages as ExtrasMessages, this.#sight, this.#online];
    if (online?.room && !online.isConnected) return messages.reconnecting;
    if (!sight) return messages.raceHelp;
    const winner = sight.racers[sight.winner ?? -1];
    if (winner) return fillIn(messages.raceWinner, { name: `\u2068${winner.name}\u2069` });
    if (sight.phase === 'lobby')
      return sight.racers.length < 2 ? messages.raceAlone : messages.raceReady;
    return sight.phase === 'over' ? messages.raceTimeUp : messages.raceRunning;
  }

  #forget(): void {
    this.#sight = this.#invited = undefined;
    this.#run.stop();
  }

  /** Starts afresh whenever the `server` attribute has changed. */
  #followServer(): void {
    const { game, render, report } = this.#attachment;
    let server: string | undefined;
    try {
      server = serverOf(this.#element);
    } catch (error) {
      report(error as GameError);
    }
    if (server === this.#online?.server) return;
    this.#online?.suspend();
    this.#online = undefined;
    this.#forget();
    if (server === undefined) return;
    report(null);
    this.#invited = invitedRoom(this.#element, 'race');
    this.#online = new OnlineRoom<RaceSight>(this.#element, 'race', server, {
      onSight: (sight, isSettled) => {
        // The board comes into view for the countdown, however far down the panel is.
        if (sight.phase === 'countdown' && this.#sight?.phase === 'lobby')
          game.scrollIntoView({ block: 'nearest' });
        this.#sight = sight;
        this.#seenAt = performance.now();
        this.#run.follow(sight, isSettled);
        report(null);
        render();
      },
      onChange: (problem) => {
        if (problem) report(problem, this.#messages?.refused);
        if (problem?.code.includes('room') || (this.#sight && !this.#online?.room)) this.#forget();
        render();
      },
    });
    this.#online.resume(this.#invited);
  }
}

function lane(
  { name, pairs, finishedMs }: RaceSight['racers'][number],
  isOwn: boolean,
): HTMLElement {
  const score = finishedMs === null ? `${pairs}/${RACE_PAIRS}` : preciseTime(finishedMs, 0);
  return create(
    'label',
    { class: isOwn ? 'lane own' : 'lane' },
    create('bdi', {}, name),
    create('progress', { max: RACE_PAIRS, value: pairs }),
    create('span', {}, score),
  );
}
