import type { MessageKey } from '../../activities/messages.js';
import type { Deck } from '../../deck/deck.js';
import { say } from '../../dom/messages.js';
import { create, setText, showText } from '../../dom/nodes.js';
import type { View } from '../core/game.js';
import { gradedStageOf, hasSets, missedPairs, pairsComingBack } from '../core/progress.js';
import { REVIEW_SIZE } from '../core/review.js';
import { Credits } from './credits.js';
import { drawAfterword, drawBest, drawEnding, drawRing } from './ending.js';
import { type HandInActions, HandInPanel } from './hand-in-panel.js';
import type { LessonMessages } from './messages.js';

export interface PageActions extends HandInActions {
  review(): void;
  next(): void;
  practise(): void;
  startOver(): void;
}

export interface PageOptions {
  readonly deck: Deck | undefined;
  readonly messages: LessonMessages;
  readonly isPast: boolean;
  /** How many pairs are due for review. */
  readonly due: number;
  /** A review has just been finished. */
  readonly isReviewed: boolean;
  /** What the pupil does in each of the lesson's activities. */
  readonly tasks: readonly MessageKey[];
}

const button = (kind?: string, part = 'button'): HTMLButtonElement =>
  create('button', { class: kind, part, type: 'button' });

export const startOverButton = (kind: string): HTMLButtonElement =>
  button(kind, 'button start-over');

const line = (text: string, kind?: string): Node => create('p', { class: kind }, text);

/** What a lesson shows before its first round, at each place to stop, and at its end. */
export class RestingPage {
  readonly #heading = create('p', { class: 'heading', part: 'status', role: 'status' });
  readonly #body = create('div', { class: 'body' });
  readonly #buttons = { next: button(), practise: button(), startOver: startOverButton('quiet') };
  readonly #credits = new Credits();
  readonly #dueLine = create('p', { role: 'status' });
  readonly #startReview = button();
  readonly #review = create(
    'div',
    { class: 'review', part: 'review' },
    this.#dueLine,
    this.#startReview,
  );
  /** What follows the hand-in, so that a long list never pushes that out of sight. */
  readonly #rest = create('div', { class: 'body' });
  readonly #handIn: HandInPanel;
  readonly element = create(
    'div',
    { class: 'page', tabindex: -1 },
    this.#heading,
    this.#review,
    this.#body,
    this.#rest,
    create('div', { class: 'buttons' }, ...Object.values(this.#buttons)),
    this.#credits.element,
  );

  constructor(actions: PageActions) {
    this.#handIn = new HandInPanel(actions);
    this.#startReview.addEventListener('click', () => {
      this.#startReview.focus({ preventScroll: true });
      actions.review();
    });
    for (const name of ['next', 'practise', 'startOver'] as const)
      this.#buttons[name].addEventListener('click', () => {
        // Safari gives a pressed button no focus, and the first question would get none.
        this.#buttons[name].focus({ preventScroll: true });
        actions[name]();
      });
  }

  focus(): void {
    (this.#buttons.next.hidden ? this.element : this.#buttons.next).focus({ preventScroll: true });
  }

  /** With no view, it says that the lesson is loading. */
  render(view: View | undefined, options: PageOptions): void {
    const { deck, messages, isPast } = options;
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
    const [heading, ...body] = view && deck ? contentOf(view, deck, options) : [messages.loading];
    setText(this.#heading, heading);
    this.#body.replaceChildren(...body);
    const isResting = state === 'idle' || state === 'done';
    const resting = isResting && !isPast ? view : undefined;
    const rest = view && deck && state === 'done' ? drawAfterword(view, deck, messages) : [];
    this.#rest.replaceChildren(...rest);
    this.#rest.hidden = !rest.length;
    // New pairs reopen a finished lesson, whose result can still be handed in.
    const isReopened =
      state === 'between' && !view?.home && view?.best?.outcomes.includes('unasked');
    this.#handIn.render(
      deck?.handIn && !isPast && (isResting || isReopened) ? view : undefined,
      messages,
    );
    // Most lessons have no use for it.
    if (deck?.handIn && !this.#handIn.element.parentNode) this.#rest.before(this.#handIn.element);
    this.#renderReview(resting ? options : { ...options, due: 0, isReviewed: false });
    this.#credits.render(messages.credits, isResting ? deck?.credits : []);
  }

  #renderReview({ due, isReviewed, messages }: PageOptions): void {
    const lines = [
      isReviewed && messages.reviewDone,
      due && say(messages, 'dueCount', { count: due }),
    ];
    this.#review.hidden = !due && !isReviewed;
    setText(this.#dueLine, lines.filter(Boolean).join(' '));
    showText(
      this.#startReview,
      due ? say(messages, 'review', { count: Math.min(due, REVIEW_SIZE) }) : '',
    );
  }
}

/** A heading, and what stands under it. */
function contentOf(view: View, deck: Deck, options: PageOptions): [string, ...Node[]] {
  const { messages } = options;
  const { state, stops, round, queue, marks, plan } = view;
  const title = deck.title ?? messages.lesson;
  if (state === 'idle') return [title, ...drawOpening(view, options)];
  if (state === 'done') return [messages.done, ...drawEnding(view, messages)];
  const toGo = say(messages, 'toGo', { count: queue.length });
  if (state === 'playing') return [toGo];
  const count = pairsComingBack(view).length;
  const isClean = !hasSets(plan) && round?.missed.length === 0;
  const lines = [
    isClean && messages.clean,
    count && say(messages, isClean ? 'toCheck' : 'comingBack', { count }),
    toGo,
    stops && hasSets(plan) && messages.goodStop,
  ];
  return [
    // A change to the deck can stop a pupil before her first round is done.
    stops ? say(messages, 'roundDone', { number: stops }) : title,
    drawRing(1 - queue.length / (view.reviewed.length || marks.length)),
    ...lines.flatMap((text) => (text ? line(text) : [])),
  ];
}

function drawOpening(view: View, { messages, tasks }: PageOptions): Node[] {
  const { plan, queue } = view;
  const graded = plan.activities[gradedStageOf(plan)]?.name;
  const steps = tasks.map((task) => create('li', {}, messages[task]));
  const isPath = hasSets(plan) || !graded;
  return [
    line(say(messages, 'pairCount', { count: queue.length }), 'muted'),
    ...(isPath ? [create('ol', { class: 'path' }, ...steps)] : []),
    ...(graded ? [line(isPath ? messages.pathIntro : messages.intro)] : []),
    ...(graded === 'choose' ? [line(messages.guessCost, 'muted')] : []),
    ...drawBest(view, messages),
  ];
}
