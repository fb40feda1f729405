import type { Space } from '../../activities/activity-view.js';
import type { Deck } from '../../deck/deck.js';
import { play } from '../../dom/animation.js';
import { ignoreTaps, pressOnce } from '../../dom/double-tap.js';
import { create, createAlert, setAttribute, setText, showText } from '../../dom/nodes.js';
import { Question } from '../../dom/question.js';
import type { View } from '../core/game.js';
import { hasSets } from '../core/progress.js';
import { resultOf } from '../core/result.js';
import { ActionBar } from './action-bar.js';
import { dress } from './dress.js';
import { celebrate } from './ending.js';
import { Feedback } from './feedback.js';
import type { LessonMessages } from './messages.js';
import { ProgressHead } from './progress-head.js';
import { type PageActions, RestingPage, startOverButton } from './resting-page.js';
import { type Stage, spaceIn } from './stage.js';

/** What the lesson's own rows and edges take, beside a board. */
const CHROME_PX = { width: 28, height: 186, dots: 16 };
/** From this width the feedback stands beside the buttons, which saves their row. The style sheet knows it too. */
const WIDE_PX = { from: 560, saves: 50 };

export interface ScreenOptions {
  readonly deck: Deck | undefined;
  readonly messages: LessonMessages;
  /** How many pairs are due for review. */
  readonly due: number;
  readonly isLoading: boolean;
  readonly isPast: boolean;
  /** The pupil has brought this about. A round that was only opened, as after a reload, waits in silence. */
  readonly isPlayed: boolean;
}

/** The inside of `<match-lesson>`: an activity during a round, and a page of its own at other times. */
export class LessonScreen {
  readonly #head = new ProgressHead();
  readonly #page: RestingPage;
  readonly #feedback = new Feedback();
  readonly #actions = new ActionBar();
  /** For the next pupil at the device, who finds a lesson half played. */
  readonly #startOver = startOverButton('plain');
  readonly #foot = create(
    'div',
    { class: 'foot' },
    this.#feedback.element,
    this.#actions.element,
    create('div', { class: 'asides' }, this.#actions.buttons.plain, this.#startOver),
  );
  readonly #question = new Question();
  readonly #alert = createAlert();
  readonly #card = create('div', { class: 'card', part: 'card' });
  #isReviewed = false;
  #dressedIn: Deck | undefined;
  readonly #root: ShadowRoot;
  readonly #stage: Stage;
  #shown: [View | undefined, ScreenOptions] | undefined;
  /** A cleared board that is kept in view for a moment. */
  #lingering: { readonly view: View; readonly wait: Animation } | undefined;

  constructor(root: ShadowRoot, stage: Stage, actions: PageActions & { leaveReview(): void }) {
    this.#root = root;
    this.#stage = stage;
    this.#page = new RestingPage(actions);
    this.#card.append(this.#head.element, ...stage.elements, this.#page.element);
    this.#card.append(this.#question.element, this.#foot, this.#alert);
    root.append(this.#card);
    pressOnce(this.#card);
    this.#startOver.addEventListener('click', () =>
      this.#shown?.[0]?.home ? actions.leaveReview() : this.#askToStartOver(actions),
    );
  }

  /** The space that a board would have, or `undefined` while the lesson isn't drawn. */
  measure(): Space | undefined {
    const plan = this.#shown?.[0]?.plan;
    const dots = plan && hasSets(plan) ? CHROME_PX.dots : 0;
    const saved = this.#card.offsetWidth >= WIDE_PX.from ? WIDE_PX.saves : 0;
    const height = CHROME_PX.height + dots - saved + this.#alert.offsetHeight;
    return spaceIn(this.#card, { width: CHROME_PX.width, height });
  }

  /** Whether the keyboard is in the lesson. Ask before a view redraws what has it. */
  get hasFocus(): boolean {
    return this.#root.activeElement !== null;
  }

  /** With no view, the alert or the word that it is loading stands in for the lesson. */
  render(view: View | undefined, options: ScreenOptions, hadFocus = this.hasFocus): void {
    const [before] = this.#shown ?? [];
    this.#shown = [view, options];
    const isNewPage = view?.state !== before?.state || view?.round?.hand !== before?.round?.hand;
    if (!isNewPage || options.isPast) {
      this.#draw();
      if (view?.round !== before?.round && options.isPlayed) this.#followStep(hadFocus);
      return;
    }
    this.#isReviewed = Boolean(
      before?.home && view && !view.home && before.queue.length < before.reviewed.length,
    );
    this.#lingering?.wait.cancel();
    this.#question.withdraw();
    const keepsView = view?.state === 'playing' && view.round?.activity === before?.round?.activity;
    const hasLeft = before?.state === 'playing' && view && options.isPlayed && !keepsView;
    const lingerMs = hasLeft ? this.#stage.lingerMs(before) : 0;
    if (before && lingerMs) {
      this.#lingering = { view: before, wait: play(this.#page.element, null, lingerMs) };
      this.#lingering.wait.onfinish = () => this.#turnPage(before, true, hadFocus);
      this.#draw();
    } else {
      this.#turnPage(before, options.isPlayed, hadFocus);
    }
  }

  /** The space has changed. */
  refit(): void {
    this.#pinHeight(false);
    this.#stage.current?.refit?.();
    this.#pinHeight(true);
  }

  showAlert(text: string): void {
    showText(this.#alert, text);
  }

  dress(deck: Deck | undefined): void {
    if (deck === this.#dressedIn) return;
    this.#dressedIn = deck;
    dress(this.#card, deck);
  }

  #askToStartOver(actions: PageActions): void {
    const { askStartOver, carryOn, startOver } = (this.#shown as [View, ScreenOptions])[1].messages;
    const texts = { text: askStartOver, no: carryOn, yes: startOver };
    this.#question.ask(this.#startOver, texts, () => actions.startOver());
  }

  #turnPage(before: View | undefined, isPlayed: boolean, hadFocus: boolean): void {
    const view = this.#shown?.[0];
    this.#lingering = undefined;
    this.#pinHeight(false);
    this.#draw();
    this.#pinHeight(true);
    // Something may land under a finger that is still tapping. Between questions, `pressOnce` sees to that.
    const asksOne = (each?: View): boolean =>
      each?.state === 'playing' && each.round?.activity.asks !== 'several';
    if (before && !(asksOne(before) && asksOne(view))) ignoreTaps(this.#card);
    if (view?.state === 'playing') {
      if (isPlayed) this.#stage.setRunning(true);
      if (isPlayed) this.#sound(hadFocus);
      if (hadFocus) this.#focusRound();
    } else {
      if (view && hadFocus) this.#page.focus();
      const isEarned =
        view && (resultOf(view)?.score ?? 100) >= (this.#shown?.[1].deck?.passMark ?? 50);
      if (view?.state === 'done' && isPlayed && isEarned && !before?.home)
        celebrate(this.#page.element);
    }
  }

  /** A board that has to shrink to fit is laid out twice at every pick, unless its card has a height. */
  #pinHeight(isWanted: boolean): void {
    const card = this.#card;
    const isBoard = isWanted && card.dataset.asks === 'several';
    const isFull = isBoard && spaceIn(card, { width: 0, height: 0 })?.height === card.clientHeight;
    card.style.height = isFull ? `${card.offsetHeight}px` : '';
    card.classList.toggle('pinned', isFull);
  }

  /** After a step within a round. A board keeps its own focus. */
  #followStep(hadFocus: boolean): void {
    if (this.#shown?.[0]?.round?.activity.asks === 'several') return;
    this.#sound(hadFocus);
    if (!hadFocus) return;
    this.#focusRound();
    this.#actions.element.scrollIntoView({ block: 'nearest' });
  }

  /** Not while someone works elsewhere in the page, as a teacher does beside a preview. */
  #sound(hadFocus: boolean): void {
    const { activeElement, body } = this.#root.ownerDocument;
    if (hadFocus || activeElement === body) this.#stage.sound();
  }

  #focusRound(): void {
    if (!this.#stage.current?.focus()) this.#actions.buttons.main.focus({ preventScroll: true });
  }

  #draw(): void {
    if (!this.#shown) return;
    const [view, options] = this.#shown;
    const { deck, messages, isPast, isLoading } = options;
    const live = view?.state === 'playing' ? view : undefined;
    const inPlay = isPast ? undefined : (this.#lingering?.view ?? live);
    const isBoard = inPlay?.round?.activity.asks === 'several';
    setAttribute(this.#card, 'data-state', view?.state);
    setAttribute(this.#card, 'data-asks', inPlay?.round?.activity.asks);
    this.#head.render(view, deck?.title ?? messages.lesson, messages);
    this.#stage.reveal(inPlay, this.#lingering !== undefined);
    setAttribute(this.#foot, 'hidden', !inPlay && view?.state !== 'between');
    setAttribute(this.#foot, 'inert', this.#lingering !== undefined);
    setAttribute(this.#feedback.element, 'hidden', !inPlay);
    const task = isBoard ? this.#stage.views.match.task : undefined;
    if (inPlay) this.#feedback.render(inPlay, this.#stage.noteOn(inPlay) ?? task, messages);
    this.#actions.render(inPlay ? this.#stage.actionsFor(inPlay) : [], messages);
    setText(this.#startOver, view?.home ? messages.stopReview : messages.startOver);
    this.#startOver.disabled = isPast;
    setAttribute(this.#page.element, 'hidden', Boolean(inPlay) || !(view || isLoading));
    const tasks = view?.plan.activities.map(({ name }) => this.#stage.views[name].task) ?? [];
    if (!inPlay) this.#page.render(view, { ...options, tasks, isReviewed: this.#isReviewed });
  }
}
