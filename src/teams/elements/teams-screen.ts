import { createActor } from 'xstate';
import { activityMessages } from '../../activities/messages.js';
import { viewStyles } from '../../activities/views.js';
import type { Problem } from '../../common/game-error.js';
import type { Deck } from '../../deck/deck.js';
import { idOf } from '../../deck/identity.js';
import { button } from '../../dom/card-controls.js';
import controlsCss from '../../dom/controls.css';
import { pressOnce } from '../../dom/double-tap.js';
import { applyLanguage } from '../../dom/languages.js';
import menuCss from '../../dom/menu.css';
import { causeOf, say } from '../../dom/messages.js';
import { create, createAlert, setText, showText } from '../../dom/nodes.js';
import { randomSeed } from '../../dom/seeds.js';
import { inStorage, parseStored, storageProblem } from '../../dom/storage.js';
import { adoptStyles, cardStyles } from '../../dom/styles.js';
import { dress } from '../../lesson/elements/dress.js';
import footCss from '../../lesson/elements/foot.css';
import roundsCss from '../../lesson/elements/rounds.css';
import standingsCss from '../../results/views/standings.css';
import { firstSetupFor, isOver, turnIn, turnsAfter } from '../core/game.js';
import { loadSave, saveOf } from '../core/save.js';
import { type TeamsContext, type TeamsEvent, teamsMachine } from '../core/teams-machine.js';
import { EndScreen } from './end-screen.js';
import { type TeamsMessages, teamsMessages } from './messages.js';
import { PlayScreen } from './play-screen.js';
import { SetupForm } from './setup-form.js';
import css from './teams.css';

/** It is laid out in at least this many pixels and then enlarged, so that it reads from the back of the room. */
const CANVAS = { width: 800, height: 500 };

const CLICKER: Readonly<Record<string, 'forward' | 'back'>> = {
  PageDown: 'forward',
  ArrowRight: 'forward',
  ArrowDown: 'forward',
  PageUp: 'back',
  ArrowLeft: 'back',
  ArrowUp: 'back',
};

/** A game for teams at one screen, which fills the window. */
export class TeamsScreen {
  readonly element = create('div');
  readonly #setup = new SetupForm((setup) => this.#send({ type: 'change', setup }));
  readonly #play = new PlayScreen((move) => this.#send({ type: 'move', move }));
  readonly #end = new EndScreen();
  readonly #status = create('p', { class: 'title' });
  readonly #alert = createAlert();
  readonly #buttons = {
    takeBack: button(() => this.#send({ type: 'takeBack' }), 'quiet'),
    skip: button(
      () => this.#send({ type: 'move', move: { type: 'play', step: { type: 'skip' } } }),
      'quiet',
    ),
    wrong: button(() => this.#send({ type: 'back' }), 'wrong'),
    main: button(() => this.#goOn(), 'main'),
    end: button(() => this.#send({ type: 'move', move: { type: 'end' } }), 'plain'),
    fullScreen: button(() => document.documentElement.requestFullscreen().catch(() => {}), 'plain'),
    close: button(() => this.#onClose(), 'plain'),
  };
  readonly #card = create('div', { class: 'card', tabindex: -1 });
  readonly #actor: ReturnType<typeof createActor<typeof teamsMachine>>;
  readonly #key: string;
  readonly #messages: TeamsMessages;
  readonly #onClose: () => void;
  /** A save that can't be read is left as it is. */
  #unreadable: Problem | undefined;
  /** Whoever reaches the board by Tab needs the arrows in it. */
  #isTabbing = false;

  constructor(deck: Deck, onClose: () => void) {
    const root = this.element.attachShadow({ mode: 'open' });
    const { takeBack, skip, wrong, main, end, fullScreen, close } = this.#buttons;
    this.#onClose = onClose;
    this.#key = `match-teams-${idOf(deck)}`;
    this.#card.append(
      create('div', { class: 'head' }, this.#status, end, fullScreen, close),
      this.#setup.element,
      this.#play.element,
      this.#end.element,
      this.#alert,
      create('div', { class: 'tools' }, takeBack, skip, wrong, main),
    );
    root.append(this.#card);
    adoptStyles(
      root,
      cardStyles('match'),
      controlsCss,
      menuCss,
      roundsCss,
      ...viewStyles,
      footCss,
      standingsCss,
      css,
    );
    dress(this.#card, deck);
    pressOnce(this.#card);
    this.#card.addEventListener('pointerdown', () => {
      this.#isTabbing = false;
    });
    const ofActivities = applyLanguage(this.element, 'match-lesson', activityMessages, null);
    this.#messages = applyLanguage(
      this.element,
      'match-teams',
      { ...ofActivities, ...teamsMessages },
      null,
    );
    this.#actor = createActor(teamsMachine, { input: this.#load(deck) }).start();
  }

  /** Once it is in the page. `signal` aborts when it is taken out. */
  open(signal: AbortSignal): void {
    addEventListener('resize', () => this.#fit(), { signal });
    addEventListener('keydown', (event) => this.#onKey(event), { signal, capture: true });
    signal.addEventListener('abort', () => this.#play.render(undefined, this.#messages));
    this.#render();
    this.#card.focus();
  }

  get #hasFocus(): boolean {
    return Boolean(this.element.shadowRoot?.activeElement?.getClientRects().length);
  }

  #load(deck: Deck): TeamsContext {
    try {
      const text = inStorage((storage) => storage.getItem(this.#key));
      if (text !== null) return { deck, ...loadSave(parseStored(text), deck) };
    } catch (error) {
      this.#unreadable = storageProblem(error);
    }
    return { deck, setup: firstSetupFor(deck), game: null };
  }

  #save(): Problem | undefined {
    const { deck, setup, game } = this.#actor.getSnapshot().context;
    try {
      if (!this.#unreadable)
        inStorage((storage) =>
          storage.setItem(this.#key, JSON.stringify(saveOf(deck, setup, game))),
        );
      return this.#unreadable;
    } catch (error) {
      return storageProblem(error);
    }
  }

  #send(event: TeamsEvent): void {
    if (!this.#actor.getSnapshot().can(event)) return;
    this.#actor.send(event);
    const problem = this.#save();
    this.#render();
    showText(
      this.#alert,
      problem ? say(this.#messages, 'unsaved', { message: causeOf(this.#messages, problem) }) : '',
    );
    // On a touch board, a field that took the focus would cover the question with a keyboard.
    const hasKeys = matchMedia('(pointer: fine)').matches;
    if (!(hasKeys && this.#play.focusQuestion()) && !this.#hasFocus) this.#card.focus();
  }

  #goOn(): void {
    const { value } = this.#actor.getSnapshot();
    if (value === 'settingUp') this.#send({ type: 'start', seed: randomSeed() });
    else this.#send({ type: value === 'over' ? 'again' : 'forward' });
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key === 'Tab') this.#isTabbing = true;
    const type = CLICKER[event.key];
    const path = event.composedPath();
    const [target] = path;
    const { value } = this.#actor.getSnapshot();
    // Arrows also move in a text, a menu and a board.
    const isTaken =
      event.key.startsWith('Arrow') &&
      (target instanceof HTMLSelectElement ||
        (target instanceof HTMLInputElement &&
          (value === 'settingUp' || (value === 'asking' && target.value !== ''))) ||
        (path.includes(this.#play.stage.views.match.element) && this.#isTabbing));
    if (!type || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    // A press too many at the podium must not start another game.
    if (value === 'settingUp' && type === 'forward') this.#goOn();
    else this.#send({ type });
  }

  #fit(): void {
    const scale = Math.max(1, Math.min(innerWidth / CANVAS.width, innerHeight / CANVAS.height));
    Object.assign(this.#card.style, {
      width: `${innerWidth / scale}px`,
      height: `${innerHeight / scale}px`,
      scale: `${scale}`,
    });
    this.#play.fit();
    this.#end.fit();
  }

  #render(): void {
    const messages = this.#messages;
    const {
      value,
      context: { deck, setup, game },
    } = this.#actor.getSnapshot();
    const inPlay = game && !isOver(game) ? game : undefined;
    const turn = inPlay && turnIn(inPlay);
    const count = turnsAfter(setup, setup.activities.length) / setup.names.length;
    const number = Math.floor((turn ?? 0) / setup.names.length) + 1;
    this.#card.dataset.state = value;
    setText(
      this.#status,
      turn === undefined
        ? (deck.title ?? messages.offer)
        : say(messages, 'turnCount', { number, count }),
    );
    this.#setup.element.hidden = game !== null;
    if (!game) this.#setup.render(setup, messages);
    this.#play.render(inPlay, messages);
    this.#end.render(game && !inPlay ? game : undefined, messages);
    const { start, reveal, right, goOn, again } = messages;
    const labels = {
      takeBack: game?.last && messages.takeBack,
      skip: inPlay && turn === undefined && messages.skipCards,
      wrong: value === 'revealed' && messages.wrong,
      main: {
        following: '',
        settingUp: start,
        asking: reveal,
        revealed: right,
        reading: goOn,
        over: again,
      }[value],
      end: inPlay && messages.end,
      fullScreen: document.fullscreenEnabled && messages.fullScreen,
      close: messages.close,
    };
    for (const [name, label] of Object.entries(labels))
      showText(this.#buttons[name as keyof typeof labels], label || '');
    this.#fit();
  }
}
