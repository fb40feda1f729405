import { range } from '../../common/numbers.js';
import { animate } from '../../dom/animation.js';
import { outOf, say } from '../../dom/messages.js';
import { create, setAttribute, setText, showText } from '../../dom/nodes.js';
import type { View } from '../core/game.js';
import { gradedStageOf, hasSets, headwayOf, missedPairs } from '../core/progress.js';
import type { LessonMessages } from './messages.js';

/** A run of right answers is noticed from this length. */
const NOTICED_STREAK = 3;

/** The top of a lesson: how far the pupil is through the deck, and through the set in hand. */
export class ProgressHead {
  readonly #title = create('p', { class: 'title', part: 'title' });
  readonly #streak = create('span', { class: 'streak', part: 'streak' });
  readonly #count = create('span', { class: 'count' });
  readonly #bar = create('progress', { part: 'progress' });
  readonly #dots = create('div', { class: 'dots', 'aria-hidden': 'true' });
  readonly element = create(
    'div',
    { class: 'top' },
    create('div', { class: 'head' }, this.#title, this.#streak, this.#count),
    this.#bar,
    this.#dots,
  );

  render(view: View | undefined, title: string, messages: LessonMessages): void {
    setAttribute(this.element, 'hidden', !view || view.state === 'idle');
    setText(this.#title, title);
    if (!view) return;
    const { plan, marks, queue, set, streak, state } = view;
    const isPractice = view.isGraded && queue.length > 0;
    const all = view.home ? view.reviewed : range(marks.length);
    const pairs = isPractice ? missedPairs(view) : all;
    const first = isPractice ? gradedStageOf(plan) : 0;
    const shareOf = (pair: number): number => headwayOf(view, pair, first);
    this.#bar.max = pairs.length;
    this.#bar.value = pairs.reduce((sum, pair) => sum + shareOf(pair), 0);
    setAttribute(this.#bar, 'aria-label', messages.progress);
    setText(this.#count, outOf(messages, pairs.length - queue.length, pairs.length, ' / '));

    const isNoticed = state === 'playing' && streak >= NOTICED_STREAK;
    const run = isNoticed ? say(messages, 'streak', { count: streak }) : '';
    if (run && run !== this.#streak.textContent)
      animate(this.#streak, { transform: ['scale(1.2)', 'none'] }, 240);
    showText(this.#streak, run);

    setAttribute(this.#dots, 'hidden', !hasSets(plan) || state !== 'playing');
    if (this.#dots.children.length !== set.length)
      this.#dots.replaceChildren(...set.map(() => create('i')));
    for (const [at, pair] of set.entries())
      (this.#dots.children[at] as HTMLElement).style.setProperty('--_share', `${shareOf(pair)}`);
  }
}
