import { button } from '../../dom/card-controls.js';
import { create, setText } from '../../dom/nodes.js';

export type Ask = (question: string, yes: string, onYes: () => void) => void;

/** Asks before something that can't be undone. It is modal, since a projector's buttons are far apart. */
export class QuestionDialog {
  readonly #text = create('p', { id: 'question', class: 'heading' });
  readonly #no = button(() => this.close(), 'quiet');
  readonly #yes = button(() => {
    this.close();
    this.#onYes?.();
  });
  readonly element = create(
    'dialog',
    { part: 'question', role: 'alertdialog', 'aria-labelledby': 'question' },
    this.#text,
    create('div', { class: 'buttons' }, this.#no, this.#yes),
  );
  #onYes: (() => void) | undefined;

  ask(question: string, no: string, yes: string, onYes: () => void): void {
    setText(this.#text, question);
    setText(this.#no, no);
    setText(this.#yes, yes);
    this.#onYes = onYes;
    this.element.showModal();
  }

  close(): void {
    this.element.close();
  }
}
