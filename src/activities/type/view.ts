import { partsOf } from '../../deck/sides.js';
import { onEnter } from '../../dom/fields.js';
import { create, setAttribute } from '../../dom/nodes.js';
import type { Action, ActivityView, ShownRound, ViewOwner } from '../activity-view.js';
import type { MessageKey } from '../messages.js';
import { isOpen, MAX_TYPED_LENGTH } from '../question.js';
import { actionsIn, Prompt, soundIn } from '../question-view.js';
import { nearestDifferences, type Run } from './differences.js';
import { specialLettersIn } from './letters.js';
import type { Slip } from './near-misses.js';
import type { TypeRound } from './rules.js';

const hints: Record<Slip, MessageKey> = {
  accent: 'almostAccent',
  article: 'almostArticle',
  spelling: 'almostSpelling',
  part: 'almostPart',
};

export class TypeView implements ActivityView<TypeRound> {
  readonly task = 'typeTask';
  readonly soundOf = soundIn;
  // Each of these would have the device spell the word for the pupil.
  readonly #field = create('input', {
    part: 'field',
    dir: 'auto',
    maxlength: MAX_TYPED_LENGTH,
    autocomplete: 'off',
    autocorrect: 'off',
    autocapitalize: 'none',
    spellcheck: 'false',
    writingsuggestions: 'false',
    enterkeyhint: 'go',
    'aria-labelledby': 'type-prompt',
  });
  readonly #keys = create('div', { class: 'letters', role: 'group' });
  readonly #marked = create('div', { class: 'marked' });
  readonly element = create('div', { class: 'activity typing' });
  readonly #owner: ViewOwner;
  readonly #prompt: Prompt;
  #round: TypeRound | undefined;
  #keysFor: readonly unknown[] = [];

  constructor(owner: ViewOwner) {
    this.#owner = owner;
    this.#prompt = new Prompt(owner, 'type-prompt');
    this.element.append(this.#prompt.element, this.#field, this.#marked, this.#keys);
    onEnter(this.#field, () => (this.#isOpen ? this.#submit() : owner.onStep({ type: 'next' })));
    // A read-only field would close a phone's keyboard after every word.
    this.#field.addEventListener('beforeinput', (event) => this.#isOpen || event.preventDefault());
    this.#field.addEventListener('focus', () => this.refit());
    this.#keys.addEventListener('mousedown', (event) => event.preventDefault());
  }

  show(shown: ShownRound<TypeRound> | null): void {
    const [before, round] = [this.#round, shown?.state];
    this.#round = round;
    if (!round) return;
    this.#prompt.render(this.task, round);
    setAttribute(this.#keys, 'aria-label', this.#owner.settings.messages.specialLetters);
    if (round === before) return;
    const { lang } = partsOf(round.answer);
    const typed = round.given.at(-1);
    const text = typeof typed === 'string' ? typed : '';
    const isMiss = round.outcome?.verdict === 'wrong';
    if (this.#field.value !== text) this.#field.value = text;
    setAttribute(this.#field, 'lang', lang);
    setAttribute(this.#field, 'data-verdict', round.outcome?.verdict);
    setAttribute(this.#field, 'hidden', isMiss);
    this.#drawKeys(round);
    setAttribute(this.#keys, 'hidden', isMiss || !this.#keys.firstChild);

    const forms = round.setup.accepted[0]?.forms.map((form) => form.text) ?? [];
    const lines = isMiss && text.trim() ? nearestDifferences(text.trim(), forms, lang) : undefined;
    this.#marked.replaceChildren(
      ...(lines ?? []).map((runs, at) => drawRuns(runs, at ? 'ins' : 'del', lang)),
    );
  }

  actionsFor(round: TypeRound): Action[] {
    const check: Action = { label: 'checkTyped', kind: 'main', press: () => this.#submit() };
    return [...actionsIn(round, this.#owner), ...(isOpen(round) ? [check] : [])];
  }

  noteOn({ outcome }: TypeRound): MessageKey | undefined {
    return outcome?.slip && hints[outcome.slip];
  }

  /** After a miss the keyboard gives way, so that there is room to read. */
  focus(): boolean {
    if (!this.#field.hidden) this.#field.focus({ preventScroll: true });
    return !this.#field.hidden;
  }

  /** Keeps the question and its field above a phone's keyboard, which covers the page and doesn't shrink it. */
  refit(): void {
    const viewport = this.element.ownerDocument.defaultView?.visualViewport;
    if (!viewport || !this.#field.matches(':focus')) return;
    // A card that has shrunk scrolls inside, and its field and keys are at the end.
    this.element.scrollTop = this.element.scrollHeight;
    const { top, bottom } = this.element.getBoundingClientRect();
    if (top >= viewport.offsetTop && bottom <= viewport.offsetTop + viewport.height) return;
    // With too little room for both, the field matters more.
    const fits = bottom - top <= viewport.height;
    (fits ? this.element : this.#field).scrollIntoView({ block: fits ? 'start' : 'nearest' });
  }

  get #isOpen(): boolean {
    return this.#round !== undefined && isOpen(this.#round);
  }

  /** An Enter too many must not cost a miss, so an empty or an uncorrected text is not sent. */
  #submit(): void {
    const { value } = this.#field;
    if (value.trim() && value !== this.#round?.given.at(-1))
      this.#owner.onStep({ type: 'answer', value });
    else this.focus();
  }

  #drawKeys({ from, setup: { pairs } }: TypeRound): void {
    if (pairs === this.#keysFor[0] && from === this.#keysFor[1]) return;
    this.#keysFor = [pairs, from];
    const keys = specialLettersIn(pairs, 1 - from).map((letter) => {
      const key = create(
        'button',
        { class: 'quiet', type: 'button', 'data-repeats': true },
        letter.replace(/^\p{M}/u, '◌$&'),
      );
      key.addEventListener('click', () => this.#insert(letter));
      return key;
    });
    this.#keys.replaceChildren(...keys);
  }

  #insert(letter: string): void {
    const field = this.#field;
    const end = field.value.length;
    if (this.#isOpen)
      field.setRangeText(letter, field.selectionStart ?? end, field.selectionEnd ?? end, 'end');
    this.focus();
  }
}

function drawRuns(runs: readonly Run[], tag: 'ins' | 'del', lang: string | undefined): Node {
  const nodes = runs.map(({ text, differs }) => (differs ? create(tag, {}, text) : text));
  return create('p', { lang, 'data-line': tag }, create('bdi', {}, ...nodes));
}
