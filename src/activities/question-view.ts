// What the views of a round of one question share.
import type { Side } from '../deck/sides.js';
import { create, setText } from '../dom/nodes.js';
import type { Action, ViewOwner } from './activity-view.js';
import type { MessageKey } from './messages.js';
import { isOpen, type QuestionRound } from './question.js';
import { drawPrompt } from './side-view.js';

/** The task, and the side that is asked about. */
export class Prompt {
  readonly #task = create('p', { class: 'task' });
  readonly #side = create('div', { class: 'prompt', part: 'prompt' });
  readonly element: HTMLElement;
  readonly #owner: ViewOwner;
  #drawn: readonly unknown[] = [];

  /** The `id` lets the control that answers take its name from here. */
  constructor(owner: ViewOwner, id: string) {
    this.#owner = owner;
    this.element = create('div', { id, class: 'asked' }, this.#task, this.#side);
  }

  /** Returns whether the question, or the language of its texts, is another than before. */
  render(task: MessageKey, { prompt, setup }: QuestionRound<unknown>): boolean {
    const { messages } = this.#owner.settings;
    setText(this.#task, messages[task]);
    const drawn = [setup, messages.listen];
    if (drawn.every((each, at) => each === this.#drawn[at])) return false;
    this.#drawn = drawn;
    this.#side.replaceChildren(...drawPrompt(prompt, this.#owner));
    return true;
  }
}

export function actionsIn(round: QuestionRound<unknown>, owner: ViewOwner): Action[] {
  return isOpen(round)
    ? [
        {
          label: 'dontKnow',
          kind: 'quiet',
          press: () => owner.onStep({ type: 'answer', value: null }),
        },
      ]
    : [{ label: 'goOn', kind: 'main', press: () => owner.onStep({ type: 'next' }) }];
}

export const soundIn = (round: QuestionRound<unknown>): Side =>
  isOpen(round) ? round.prompt : round.answer;
