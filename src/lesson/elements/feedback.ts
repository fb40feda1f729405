import type { Answer } from '../../activities/activity.js';
import { type From, facing } from '../../activities/direction.js';
import type { ActivityMessages, MessageKey } from '../../activities/messages.js';
import { drawSide, readyToScroll } from '../../activities/side-view.js';
import type { DeckPair } from '../../deck/deck.js';
import { animate } from '../../dom/animation.js';
import { create, setAttribute } from '../../dom/nodes.js';
import type { Progress } from '../core/progress.js';

export function drawPair(pair: DeckPair, from: From = 0): HTMLElement {
  const [prompt, answer] = facing(pair, from);
  return create('p', { class: 'pair' }, drawSide(prompt), ' = ', drawSide(answer));
}

const motions = {
  right: { transform: ['scale(0.94)', 'scale(1.02)', 'none'] },
  wrong: { transform: ['none', 'translateX(-5px)', 'translateX(4px)', 'none'] },
};

/** What the pupil reads after an answer, in any activity. Before one, it may hold a line of help. */
export class Feedback {
  readonly element = create('div', { class: 'feedback', part: 'feedback', role: 'status' });
  #drawn: readonly unknown[] = [];

  render(
    { round, plan }: Progress,
    help: MessageKey | undefined,
    messages: ActivityMessages,
  ): void {
    const last = round?.lastAnswer;
    // On a board, a pair that has been found is its own feedback.
    const isTold = last?.verdict === 'wrong' || round?.activity.asks === 'one';
    const answer = isTold ? last : undefined;
    const helpText = help && messages[help];
    const drawn = [answer, helpText, messages.answeredWrong];
    if (drawn.every((each, at) => each === this.#drawn[at])) return;
    const isNews = answer !== this.#drawn[0];
    this.#drawn = drawn;
    const verdict = answer?.verdict;
    setAttribute(this.element, 'data-verdict', verdict);
    if (answer && verdict !== 'almost')
      this.element.replaceChildren(...drawAnswer(answer, plan.pairs, messages));
    else this.element.replaceChildren(...(helpText ? [create('p', {}, helpText)] : []));
    readyToScroll(this.element);
    if (isNews && verdict)
      animate(this.element, verdict === 'right' ? motions.right : motions.wrong, 260);
  }
}

function drawAnswer(
  { pair: place = -1, takenFor = -1, verdict, from }: Answer,
  pairs: readonly DeckPair[],
  messages: ActivityMessages,
): Node[] {
  const [pair, other] = [pairs[place], pairs[takenFor]];
  if (!pair) return [];
  const note = pair[2]?.note;
  const labelled = (label: string, ...nodes: Node[]): Node =>
    create('div', {}, create('p', { class: 'label' }, label), ...nodes);
  return [
    verdict === 'wrong'
      ? labelled(messages.answeredWrong, drawPair(pair, from))
      : labelled(messages.answeredRight),
    ...(note ? [create('p', { class: 'note' }, note)] : []),
    ...(other ? [labelled(messages.yourAnswer, drawPair(other, from))] : []),
  ];
}
