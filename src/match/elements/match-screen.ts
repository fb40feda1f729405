import type { Side } from '../../deck/sides.js';
import { play } from '../../dom/animation.js';
import { ignoreTaps } from '../../dom/double-tap.js';
import { say } from '../../dom/messages.js';
import { create, createAlert, setAttribute, setText, showText } from '../../dom/nodes.js';
import { ResultPanel } from '../../dom/result-panel.js';
import { ticker } from '../../dom/ticker.js';
import type { Change } from '../core/changes.js';
import { variantOf } from '../core/variants.js';
import type { MatchState, View } from '../core/view.js';
import { announcement, attemptsText, resultTexts, statusText } from './announcements.js';
import { preloadPictures } from './face-content.js';
import { showButton } from './feedback.js';
import type { MatchMessages } from './messages.js';
import { Scoreboard } from './scoreboard.js';
import { needsOf, tileShapeOf } from './typesetting.js';

export const LAST_PAIR_MS = 1200;

/** What the one button does in each state. Each is also the name of its label. */
export const buttonActions = {
  idle: 'start',
  running: 'pause',
  paused: 'resume',
  cleared: 'exit',
  exit: 'again',
} as const satisfies Record<MatchState, keyof MatchMessages>;

export interface ScreenOptions {
  readonly messages: MatchMessages;
  readonly symbols: string;
  /** An inspector is showing an earlier moment, which takes no input and whose clock stands. */
  readonly isPast: boolean;
  readClock(): number;
}

/** The inside of `<match-game>`: built once, then patched from each view. */
export class MatchScreen {
  readonly #timer = create('match-timer', { class: 'clock', part: 'timer' });
  readonly #root: ShadowRoot;
  readonly #button = create('button', { part: 'button', type: 'button' });
  readonly #board = create('match-board', {
    part: 'board',
    exportparts: 'tile,face,line,active,matched,face-down,second-side',
  });
  readonly #result = new ResultPanel();
  readonly #slot = create('slot', { name: 'result' });
  readonly #scores = new Scoreboard();
  readonly #status = create('span', { part: 'status' });
  readonly #seed = create('span', { part: 'seed' });
  readonly #attempts = create('span', { part: 'attempts' });
  readonly #bar = create(
    'div',
    { class: 'bar', part: 'bar' },
    this.#timer,
    this.#attempts,
    this.#button,
  );
  readonly #stage = create('div', { class: 'stage' }, this.#board, this.#result.element);
  readonly #footer = create('p', { class: 'footer' }, this.#status, this.#seed);
  readonly #alert = createAlert();
  readonly #spoken = create('p', { class: 'spoken', role: 'status' });
  readonly #card = create(
    'div',
    { class: 'card', part: 'card' },
    this.#bar,
    this.#scores.element,
    this.#stage,
    this.#footer,
    this.#alert,
    this.#spoken,
  );
  #messages: MatchMessages | undefined;
  #secondSides = new Set<Side | undefined>();
  #pairs: View['pairs'];
  #timeLimit: number | undefined;
  readonly #showTime = ticker(this.#timer, (ms) => {
    // A countdown rounds up, so that it reaches 00:00 as the time ends.
    this.#timer.elapsedMs = this.#timeLimit ? this.#timeLimit * 1000 - ms + 999 : ms;
  });

  constructor(root: ShadowRoot, onButton: () => void) {
    this.#root = root;
    root.append(this.#card);
    this.#result.element.append(this.#slot);
    this.#button.addEventListener('click', onButton);
    // A held Enter would otherwise race from the last pair through exit into a new game.
    this.#button.addEventListener('keydown', (event) => {
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    });
    this.#board.addEventListener('pointerdown', () => {
      if (this.#board.disabled && !this.#button.disabled) showButton(this.#button);
    });
  }

  /** With no view, the alert stands in for the game. */
  render(view: View | undefined, { messages, symbols, isPast, readClock }: ScreenOptions): void {
    setAttribute(this.#card, 'data-symbols', symbols);
    setAttribute(this.#card, 'data-state', view?.state);
    for (const part of [this.#bar, this.#stage, this.#footer]) setAttribute(part, 'hidden', !view);
    setAttribute(this.#button, 'disabled', isPast);
    this.#board.disabled = isPast || view?.state !== 'running';
    this.#timeLimit = view?.timeLimit;
    this.#scores.render(view, messages);
    if (view) this.#renderGame(view, messages);
    this.#showTime(view?.elapsedMs ?? 0, this.#board.disabled ? undefined : readClock);
  }

  showAlert(text: string): void {
    showText(this.#alert, text);
  }

  /** Plays and announces what one action did. */
  react(changes: readonly Change[], view: View, messages: MatchMessages): void {
    for (const [name, detail] of changes) {
      if (name === 'attempt') this.#board.showAttempt(detail, view.line);
      if (name === 'clear' || name === 'fail') this.#showEnding(view);
    }
    const last = changes.at(-1);
    // A first deal is silent, or every game on a page would speak as it loads.
    const isNews = last && (last[0] !== 'deal' || this.#spoken.textContent);
    // Old news goes, because it may name a face that has since been hidden.
    this.#spoken.replaceChildren(...(isNews ? announcement(last, view, messages) : []));
  }

  #showEnding(view: View): void {
    // The last pair of a face-down game has only just been turned, so it is left in sight to be read.
    const waitMs = !view.failure && variantOf(view).revealMs ? LAST_PAIR_MS : 0;
    if (waitMs) {
      play(this.#board, { opacity: [1, 1] }, waitMs);
      play(this.#result.element, { opacity: [0, 0] }, waitMs);
    }
    this.#result.arrive(waitMs);
    // A button in the panel may land under a finger that is still tapping the board.
    ignoreTaps(view.failure ? this.#result.element : this.#slot, waitMs);
    if (!view.failure && this.#root.activeElement) this.#button.focus();
  }

  #renderGame(view: View, messages: MatchMessages): void {
    const { state, seed } = view;
    if (messages !== this.#messages) this.#board.messages = messages;
    this.#messages = messages;
    if (view.pairs !== this.#pairs) this.#prepareFor(view.pairs);
    this.#board.tiles = view.pairs
      ? view.tiles.map((tile) => ({ ...tile, isSecond: this.#secondSides.has(tile.content) }))
      : view.tiles;
    setText(this.#status, statusText(view, messages));
    showText(this.#attempts, attemptsText(view, messages));
    setText(this.#seed, say(messages, 'seed', { seed: `${seed}` }));
    setText(this.#button, messages[buttonActions[state]]);
    this.#placeButton(state === 'exit' ? this.#result.element : this.#bar);
    this.#result.render(resultTexts(view, messages));
  }

  /** The whole deal sets the tiles' shape, so that it gives no hidden face away. */
  #prepareFor(pairs: View['pairs']): void {
    const sides = pairs?.flat();
    const isWide = sides && tileShapeOf(sides).ratio < 1;
    this.#pairs = pairs;
    this.#secondSides = new Set(pairs?.map(([, second]) => second));
    setAttribute(this.#board, 'custom', sides && (isWide ? 'words' : true));
    this.#board.style.cssText = '';
    for (const [name, px] of Object.entries(sides ? needsOf(sides) : {}))
      this.#board.style.setProperty(`--_need-${name}`, `${px}px`);
    preloadPictures(sides ?? []);
  }

  /** After exit the button moves, so that a double click on it can't wipe the final time. */
  #placeButton(parent: Element): void {
    if (this.#button.parentNode === parent) return;
    const hadFocus = this.#root.activeElement === this.#button;
    parent.append(this.#button);
    if (hadFocus) this.#button.focus();
  }
}
