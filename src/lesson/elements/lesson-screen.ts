import type { Space } from '../../activities/activity-view.js';
import type { Deck } from '../../deck/deck.js';
import { play } from '../../dom/animation.js';
import { ignoreTaps, pressOnce } from '../../dom/double-tap.js';
import { outOf, say } from '../../dom/messages.js';
import { create, createAlert, setAttribute, setText, showText } from '../../dom/nodes.js';
import { Question } from '../../dom/question.js';
import type { View } from '../core/game.js';
import { missedPairs } from '../core/progress.js';
import { Credits } from './credits.js';
import { dress } from './dress.js';
import { drawBest, drawEnding } from './ending.js';
import type { LessonMessages } from './messages.js';
import { type Stage, spaceIn } from './stage.js';

/** What the lesson's and the game's own rows and edges take, beside the board. */
const CHROME_PX = { width: 28, height: 168 };

export interface Actions {
  next(): void;
  practise(): void;
  startOver(): void;
}

export interface ScreenOptions {
  readonly deck: Deck | undefined;
  readonly messages: LessonMessages;
  readonly isLoading: boolean;
  readonly isPast: boolean;
}

/** The inside of `<match-lesson>`: an activity during a round, and a page of its own at other times. */
export class LessonScreen {
  readonly #title = create('p', { class: 'title', part: 'title' });
  readonly #bar = create('progress', { part: 'progress' });
  readonly #count = create('span', { class: 'count' });
  readonly #head = create('div', { class: 'head' }, this.#title, this.#bar, this.#count);
  readonly #heading = create('p', { class: 'heading', part: 'status', role: 'status' });
  readonly #body = create('div', { class: 'body' });
  readonly #buttons = { next: button(), practise: button(), startOver: startOverButton('quiet') };
  readonly #credits = new Credits();
  readonly #page = create(
    'div',
    { class: 'page', tabindex: -1 },
    this.#heading,
    this.#body,
    create('div', { class: 'buttons' }, ...Object.values(this.#buttons)),
    this.#credits.element,
  );
  readonly #note = create('p');
  /** For the next pupil at the device, who finds a lesson half played. */
  readonly #startOver = startOverButton('plain');
  readonly #foot = create('div', { class: 'foot' }, this.#note, this.#startOver);
  readonly #question = new Question();
  readonly #alert = createAlert();
  readonly #card = create('div', { class: 'card', part: 'card' });
  #dressedIn: Deck | undefined;
  readonly #root: ShadowRoot;
  readonly #stage: Stage;
  #shown: [View | undefined, ScreenOptions] | undefined;
  /** Runs while a cleared board is kept in view. */
  #lastPair: Animation | undefined;

  constructor(root: ShadowRoot, stage: Stage, actions: Actions) {
    this.#root = root;
    this.#stage = stage;
    this.#card.append(this.#head, ...stage.elements, this.#page);
    this.#card.append(this.#question.element, this.#foot, this.#alert);
    root.append(this.#card);
    for (const name of ['next', 'practise', 'startOver'] as const)
      this.#buttons[name].addEventListener('click', () => actions[name]());
    pressOnce(this.#startOver);
    this.#startOver.addEventListener('click', () => this.#askToStartOver(actions));
  }

  /** The space that a board would have, or `undefined` while the lesson isn't drawn. */
  measure(): Space | undefined {
    return spaceIn(this.#card, {
      ...CHROME_PX,
      height: CHROME_PX.height + this.#alert.offsetHeight,
    });
  }

  /** With no view, the alert or the word that it is loading stands in for the lesson. */
  render(view: View | undefined, options: ScreenOptions): void {
    const [before] = this.#shown ?? [];
    const hadFocus = this.#root.activeElement !== null;
    this.#shown = [view, options];
    if (view?.state !== before?.state && !options.isPast) {
      this.#lastPair?.cancel();
      this.#question.withdraw();
      const lingerMs = before?.state === 'playing' && view ? this.#stage.lingerMs(view) : 0;
      if (lingerMs) {
        this.#lastPair = play(this.#page, null, lingerMs);
        this.#lastPair.onfinish = () => this.#turnPage(hadFocus, true);
      } else {
        this.#turnPage(hadFocus, before !== undefined);
        return;
      }
    }
    this.#draw();
  }

  showAlert(text: string): void {
    showText(this.#alert, text);
  }

  #askToStartOver(actions: Actions): void {
    const { askStartOver, carryOn, startOver } = (this.#shown as [View, ScreenOptions])[1].messages;
    const texts = { text: askStartOver, no: carryOn, yes: startOver };
    this.#question.ask(this.#startOver, texts, () => actions.startOver());
  }

  #turnPage(hadFocus: boolean, isGuarded: boolean): void {
    this.#lastPair = undefined;
    this.#draw();
    // A tile or a button may land under a finger that is still tapping.
    if (isGuarded) ignoreTaps(this.#card);
    if (hadFocus) this.#moveFocus(this.#shown?.[0]);
  }

  #draw(): void {
    if (!this.#shown) return;
    const [view, options] = this.#shown;
    const { deck, messages, isPast, isLoading } = options;
    const isGameShown = !isPast && (view?.state === 'playing' || this.#lastPair !== undefined);
    setAttribute(this.#card, 'data-state', view?.state);
    setAttribute(this.#head, 'hidden', !view || view.state === 'idle');
    this.#stage.reveal(isGameShown ? view : undefined, this.#lastPair !== undefined);
    const note = isGameShown && view && this.#stage.noteOn(view);
    setAttribute(this.#foot, 'hidden', !isGameShown && view?.state !== 'between');
    setText(this.#note, note ? messages[note] : '');
    setText(this.#startOver, messages.startOver);
    this.#startOver.disabled = isPast;
    setAttribute(this.#page, 'hidden', isGameShown || !(view || isLoading));
    setText(this.#title, deck?.title ?? messages.lesson);
    if (view) this.#renderProgress(view, messages);
    if (!isGameShown) this.#renderPage(view, options);
  }

  dress(deck: Deck | undefined): void {
    if (deck === this.#dressedIn) return;
    this.#dressedIn = deck;
    dress(this.#card, deck);
  }

  #renderProgress(view: View, messages: LessonMessages): void {
    const isPractice = view.isGraded && view.state !== 'done';
    const max = isPractice ? missedPairs(view).length : view.plan.pairs.length;
    const value = max - view.queue.length;
    Object.assign(this.#bar, { max, value });
    setAttribute(this.#bar, 'aria-label', messages.progress);
    setText(this.#count, outOf(messages, value, max, ' / '));
  }

  #renderPage(view: View | undefined, { deck, messages, isPast }: ScreenOptions): void {
    const state = view?.state;
    const labels = {
      next: (state === 'idle' && messages.begin) || (state === 'between' && messages.next),
      practise: state === 'done' && view && missedPairs(view).length > 0 && messages.practise,
      startOver: state === 'done' && messages.startOver,
    };
    for (const name of ['next', 'practise', 'startOver'] as const) {
      showText(this.#buttons[name], labels[name] || '');
      this.#buttons[name].disabled = isPast;
    }
    const [heading = '', ...lines] = textsFor(view, deck?.title ?? messages.lesson, messages);
    const ending = view && deck && state === 'done' ? drawEnding(view, deck, messages) : [];
    const best = view && state === 'idle' ? drawBest(view, messages) : [];
    setText(this.#heading, heading);
    this.#body.replaceChildren(...lines.map((line) => create('p', {}, line)), ...best, ...ending);
    const isResting = state === 'idle' || state === 'done';
    this.#credits.render(messages.credits, isResting ? deck?.credits : []);
  }

  #moveFocus(view: View | undefined): void {
    if (view?.state === 'playing') this.#stage.current?.focus();
    else if (view)
      (view.state === 'done' ? this.#page : this.#buttons.next).focus({ preventScroll: true });
  }
}

const startOverButton = (kind: string): HTMLButtonElement => button(kind, 'button start-over');

function button(kind?: string, part = 'button'): HTMLButtonElement {
  const element = create('button', { class: kind, part, type: 'button' });
  // A held Enter would otherwise run from a round's last pair into the next round.
  element.addEventListener(
    'keydown',
    (event) => event.repeat && event.key === 'Enter' && event.preventDefault(),
  );
  return element;
}

/** A heading, and the lines under it. */
function textsFor(view: View | undefined, title: string, messages: LessonMessages): string[] {
  if (!view) return [messages.loading];
  const { state, rounds, round, queue } = view;
  const toGo = say(messages, 'toGo', { count: queue.length });
  if (state === 'idle')
    return [title, say(messages, 'pairCount', { count: queue.length }), messages.intro];
  if (state === 'done') return [messages.done];
  if (state === 'playing') return [toGo];
  const count = round?.missed.length;
  const verdict = count ? say(messages, 'comingBack', { count }) : messages.clean;
  return [say(messages, 'roundDone', { number: rounds }), ...(round ? [verdict] : []), toGo];
}
