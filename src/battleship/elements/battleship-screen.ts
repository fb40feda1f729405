import { seededRandom } from '../../common/random.js';
import { formatTime } from '../../common/stopwatch.js';
import { pressOnce } from '../../dom/double-tap.js';
import { say } from '../../dom/messages.js';
import { create, createAlert, setAttribute, setText, showText } from '../../dom/nodes.js';
import { Question } from '../../dom/question.js';
import { ResultPanel } from '../../dom/result-panel.js';
import { revealer } from '../../dom/reveal.js';
import { randomSeed } from '../../dom/seeds.js';
import { ticker } from '../../dom/ticker.js';
import { InvitePanel, NamePanel } from '../../online/panels.js';
import type { RoomServer } from '../../online/room-server.js';
import { ScoreTable } from '../../online/score-table.js';
import { type Level, levels } from '../core/computer.js';
import type { Order, Sight } from '../core/duel.js';
import { randomFleet } from '../core/fleet.js';
import type { BattleshipState } from '../core/player-machine.js';
import { GameList } from './game-list.js';
import type { BattleshipMessages } from './messages.js';
import { listenForPlacing } from './placing.js';
import { Sea } from './sea.js';
import { LOBBY } from './seating.js';
import { isFreeToLeave, type View } from './view.js';
import {
  aimedCell,
  cellName,
  hiddenWaters,
  offlineText,
  ownWaters,
  rivalOf,
  shipName,
  statusText,
} from './wording.js';

export interface ScreenOptions {
  readonly messages: BattleshipMessages;
  readonly isPast: boolean;
  readonly inviteUrl: string | null;
  readonly server: RoomServer | undefined;
  /** Of a game against the computer that is under way, which a new one would end. */
  readonly solo: Sight | undefined;
}

export interface Actions {
  enter(name: string, isInvited: boolean): void;
  playComputer(level: Level): void;
  order(order: Order): void;
  leave(): void;
  open(game: string): void;
}

const commands = ['shuffle', 'ready', 'rematch', 'another', 'resign', 'leave'] as const;
type Command = (typeof commands)[number];

/** After this, an offer to resign that nobody has answered is withdrawn. */
const RESIGN_MS = 10_000;

/** The inside of `<battleship-game>`: built once, then patched from each view. */
export class BattleshipScreen {
  readonly #texts = {
    title: create('p', { class: 'title' }),
    rules: create('p'),
    invited: create('p', { class: 'title' }),
    solo: create('p'),
  };
  readonly #levels = levels.map((value) =>
    create('button', { class: 'quiet', part: 'button', type: 'button', value }),
  );
  readonly #commands = commands.map((value) =>
    create('button', {
      class: value === 'ready' || value === 'rematch' ? null : 'quiet',
      part: 'button',
      type: 'button',
      value,
      'data-repeats': value === 'shuffle',
    }),
  );
  readonly #games = new GameList((game) => this.#actions.open(game));
  readonly #status = create('p', { part: 'status', role: 'status' });
  readonly #timer = create('span', { part: 'timer', role: 'timer' });
  readonly #alert = createAlert();
  readonly #own = new Sea('own');
  readonly #target = new Sea('target');
  readonly #result = new ResultPanel();
  readonly #invite = new InvitePanel();
  readonly #scores = new ScoreTable();
  readonly #replacing = new Question();
  readonly #resigning = new Question();
  readonly #bar = create(
    'div',
    { class: 'bar' },
    this.#status,
    this.#timer,
    this.#resigning.element,
    create('div', { class: 'buttons' }, ...this.#commands),
  );
  readonly #name: NamePanel;
  readonly #welcome: HTMLElement;
  readonly #table: HTMLElement;
  readonly #stage: HTMLElement;
  readonly #card: HTMLElement;
  readonly #revealAlert: () => void;
  // The ticker counts up, so it is given the time since an hour before the deadline.
  readonly #showTime = ticker(this.#timer, (ms) =>
    setText(this.#timer, ms ? formatTime(Math.max(0, 3_600_999 - ms)) : ''),
  );
  readonly #root: ShadowRoot;
  readonly #actions: Actions;
  #shown: [View, ScreenOptions] | undefined;
  #resignTimer: ReturnType<typeof setTimeout> | undefined;
  #liftedText = '';

  constructor(root: ShadowRoot, actions: Actions) {
    const { title, rules, invited, solo } = this.#texts;
    this.#root = root;
    this.#actions = actions;
    this.#name = new NamePanel((name) => actions.enter(name, Boolean(this.#shown?.[0].invitation)));
    this.#welcome = create(
      'div',
      { class: 'stack welcome', part: 'welcome' },
      title,
      rules,
      invited,
      this.#name.element,
      solo,
      this.#replacing.element,
      create('div', { class: 'buttons' }, ...this.#levels),
    );
    this.#stage = create(
      'div',
      { class: 'stage' },
      create('div', { class: 'seas' }, this.#own.element, this.#target.element),
      this.#result.element,
    );
    this.#table = create('div', { class: 'stack' }, this.#invite.element, this.#bar, this.#stage);
    this.#card = create(
      'div',
      { class: 'card', part: 'card' },
      this.#alert,
      this.#games.element,
      this.#welcome,
      this.#table,
      this.#scores.element,
    );
    root.append(this.#card);
    this.#revealAlert = revealer(this.#card, this.#alert);
    pressOnce(this.#card);
    for (const button of this.#levels)
      button.addEventListener('click', () => this.#chooseLevel(button));
    for (const button of this.#commands)
      button.addEventListener('click', () => this.#command(button));
    const fire = (event: Event): void => {
      const cell = this.#target.cellOf(event);
      event.preventDefault();
      if (cell >= 0 && !this.#shown?.[1].isPast) actions.order({ type: 'fire', cell });
    };
    this.#target.grid.addEventListener('click', fire);
    this.#target.grid.addEventListener(
      'keydown',
      (event) => (event.key === 'Enter' || event.key === ' ') && fire(event),
    );
    listenForPlacing(this.#own, {
      sight: () => {
        const [view, options] = this.#shown ?? [];
        return (view?.state === 'placing' && !options?.isPast && view.sight) || undefined;
      },
      arrange: (fleet) => actions.order({ type: 'arrange', fleet }),
      onLift: (lifted) => {
        const [view, options] = this.#shown ?? [];
        if (!view?.sight || !options) return;
        const values = lifted && {
          ship: shipName(lifted.kind, options.messages),
          cell: cellName(lifted.cell, view.sight.size),
        };
        this.#liftedText = values ? say(options.messages, 'lifted', values) : '';
        this.render(view, options);
      },
    });
  }

  /** With no view, the alert stands in for the game. */
  render(view: View | undefined, options: ScreenOptions): void {
    // It outlasts the opponent's move, or a tap meant for it would land on the sea beneath.
    if (!view || isFreeToLeave(view) || view.room !== this.#shown?.[0].room)
      this.#resigning.withdraw();
    if (view?.sight || !options.solo) this.#replacing.withdraw();
    const focused = this.#root.activeElement;
    // A seat that can't be reached has a status and a way out, but no seas.
    const isAtTable = Boolean(view?.sight || view?.isOffline);
    setAttribute(this.#welcome, 'hidden', !view || isAtTable);
    setAttribute(this.#table, 'hidden', !isAtTable);
    // The bar stays on screen, and so must a problem.
    const alertHome = isAtTable ? this.#bar : this.#card;
    if (this.#alert.parentNode !== alertHome) alertHome.prepend(this.#alert);
    setAttribute(this.#stage, 'hidden', !view?.sight);
    setAttribute(this.#scores.element, 'hidden', !view || view.computer !== null);
    setAttribute(this.#games.element, 'inert', !view || options.isPast);
    const { messages, server, solo } = options;
    if (!view || !server) return void this.#showTime(0);
    const { state, sight, deadline } = view;
    const isInvited = view.invitation !== null;
    this.#shown = [view, options];
    setAttribute(this.#card, 'data-state', state);
    setAttribute(this.#card, 'data-offline', view.isOffline);
    setAttribute(this.#card, 'data-timed', view.isTimed);
    for (const [key, node] of Object.entries(this.#texts)) setText(node, messages[key as 'title']);
    setAttribute(this.#texts.invited, 'hidden', !isInvited);
    for (const button of this.#levels) setText(button, messages[button.value as Level]);
    setAttribute(this.#welcome, 'inert', options.isPast);
    this.#name.render(isInvited, sight ? '' : server.lastName, messages);
    this.#games.render(view, { messages, server, solo });
    this.#scores.render(server.url, sight?.ending, messages);
    this.#showTime(
      0,
      deadline === null || options.isPast
        ? undefined
        : () => performance.now() - deadline + 3_600_000,
    );
    if (isAtTable) this.#renderBar(view, options);
    if (sight) this.#renderSeas(view, sight, messages);
    // The control that was just used may have gone.
    if (focused && (!focused.isConnected || focused.closest('[hidden]'))) this.#focusNext(state);
  }

  showAlert(text: string): void {
    const isNews = text !== '' && text !== this.#alert.textContent;
    showText(this.#alert, text);
    if (isNews) this.#revealAlert();
  }

  #renderBar(view: View, { messages, inviteUrl }: ScreenOptions): void {
    const { state, sight, isOffline, unanswered } = view;
    const isPlacing = state === 'placing';
    const offered = {
      shuffle: isPlacing,
      ready: isPlacing,
      rematch: sight?.ending && sight.rematch !== 'asked' && !sight.opponentLeft,
      // A phone has no room for a fourth button while ships are placed.
      another: sight && !sight.ending && !isPlacing && !(isOffline && unanswered.length),
      resign: !isFreeToLeave(view),
      leave: isFreeToLeave(view),
    };
    for (const button of this.#commands) {
      const command = button.value as Command;
      setText(button, messages[command]);
      setAttribute(button, 'hidden', !offered[command]);
    }
    this.#invite.render(sight?.opponent === null ? inviteUrl : null, messages);
    const status =
      isOffline || !sight
        ? offlineText(unanswered, sight?.size, messages)
        : statusText(sight, rivalOf(view, messages), aimedCell(unanswered) !== undefined, messages);
    setText(this.#status, (isPlacing && this.#liftedText) || status);
  }

  #renderSeas(view: View, sight: Sight, messages: BattleshipMessages): void {
    const { name, ending, state } = sight;
    this.#own.render(
      ownWaters(sight),
      name ? say(messages, 'ownName', { name }) : messages.ownWaters,
      messages.water,
      messages,
    );
    this.#target.render(
      { ...hiddenWaters(sight), aimed: aimedCell(view.unanswered) },
      rivalOf(view, messages),
      messages.unknown,
      messages,
    );
    const sunk = `${sight.sunk.filter(Boolean).length} / ${sight.sunk.length}`;
    const tally = say(messages, 'tally', { shots: sight.shots.length });
    this.#result.renderEnding(
      ending ? [messages[state === 'won' ? 'won' : 'lost'], sunk, tally] : [],
    );
  }

  #focusNext(state: BattleshipState): void {
    if (state === 'aiming' || state === 'waiting') this.#target.focus();
    else
      [...this.#card.querySelectorAll<HTMLElement>('button, input')]
        .find((control) => !control.closest('[hidden]'))
        ?.focus();
  }

  #chooseLevel(button: HTMLButtonElement): void {
    const level = button.value as Level;
    const play = (): void => this.#actions.playComputer(level);
    const options = this.#shown?.[1];
    if (!options?.solo) return void play();
    const { abandon, keep, [level]: yes } = options.messages;
    this.#replacing.ask(button, { text: abandon, no: keep, yes }, play);
  }

  #offerToResign(button: HTMLButtonElement, { keep, confirm }: BattleshipMessages): void {
    const resign = (): void => this.#actions.order({ type: 'resign' });
    this.#resigning.ask(button, { no: keep, yes: confirm }, resign);
    clearTimeout(this.#resignTimer);
    this.#resignTimer = setTimeout(() => this.#resigning.withdraw(), RESIGN_MS);
  }

  #command(button: HTMLButtonElement): void {
    const command = button.value as Command;
    const [view, options] = this.#shown ?? [];
    if (!view || !options || options.isPast) return;
    if (command === 'leave') return void this.#actions.leave();
    if (command === 'another') return void this.#actions.open(LOBBY);
    if (!view.sight) return;
    if (command === 'shuffle') {
      const fleet = randomFleet(view.sight.size, seededRandom(randomSeed()));
      this.#actions.order({ type: 'arrange', fleet });
    } else if (command === 'resign') {
      this.#offerToResign(button, options.messages);
    } else {
      this.#actions.order(
        command === 'ready' ? { type: command, fleet: view.sight.fleet } : { type: command },
      );
    }
  }
}
