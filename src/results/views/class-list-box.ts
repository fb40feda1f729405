import { isolated, say } from '../../dom/messages.js';
import { create, setText, showText } from '../../dom/nodes.js';
import { attendanceOf } from '../class-list.js';

type Messages = Readonly<Record<'classList' | 'missing' | 'nobodyMissing' | 'unlisted', string>>;

/** A box to paste the class's names into, and who of them has no result. */
export class ClassListBox {
  readonly field = create('textarea', {
    rows: 3,
    dir: 'auto',
    spellcheck: 'false',
    maxlength: 100_000,
  });
  readonly #label = create('span');
  readonly #missing = create('p', { class: 'missing', role: 'status' });
  readonly #unlisted = create('p');
  readonly element = create(
    'div',
    { class: 'class-list' },
    create('label', {}, this.#label, this.field),
    this.#missing,
    this.#unlisted,
  );
  #shown: [readonly string[], Messages] | undefined;

  constructor() {
    this.field.addEventListener('input', () => this.#shown && this.render(...this.#shown));
  }

  /** `names` are those of the pupils who have a result. */
  render(names: readonly string[], messages: Messages): void {
    this.#shown = [names, messages];
    const list = this.field.value.trim();
    const { missing, unlisted } = attendanceOf(list, list ? names : []);
    const lineOf = (key: 'missing' | 'unlisted', all: readonly string[]): string =>
      all.length ? say(messages, key, { names: all.map(isolated).join(' · ') }) : '';
    setText(this.#label, messages.classList);
    setText(this.#missing, lineOf('missing', missing) || (list && messages.nobodyMissing));
    showText(this.#unlisted, lineOf('unlisted', unlisted));
  }
}
