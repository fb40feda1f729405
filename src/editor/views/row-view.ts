import { MAX_TEXT_LENGTH } from '../../deck/sides.js';
import { isolated } from '../../dom/messages.js';
import { create, setAttribute, setText, showText } from '../../dom/nodes.js';
import { type Both, both, COLUMNS, type Column, type DraftSide, type Row } from '../model/draft.js';
import { setValue } from './controls.js';

export const SIDE_NAMES: Both<string> = ['first side', 'second side'];
const FIRST_HINTS: Both<string> = ['A word', 'Its match'];

/** Stands for a line break in a box of one line. */
export const LINE_BREAK = '↵';

/** Capitals and corrections would change a word of another language unasked. */
const field = (name: 'text' | 'alt' | 'heading'): HTMLInputElement =>
  create('input', {
    'data-part': name,
    dir: 'auto',
    maxlength: MAX_TEXT_LENGTH,
    autocomplete: 'off',
    autocapitalize: 'none',
    autocorrect: 'off',
    enterkeyhint: 'next',
  });

class CellView {
  readonly text = field('text');
  // Tab goes from word to word. The keyboard has the More tool instead.
  readonly #media = create('button', {
    type: 'button',
    tabindex: -1,
    title: 'Picture, sound, note or other answers',
  });
  readonly element: HTMLElement;
  #alt: HTMLInputElement | undefined;
  #image: string | undefined;

  constructor(column: Column) {
    this.element = create('div', { class: 'cell', 'data-column': column }, this.text, this.#media);
  }

  render(
    { text = '', image, audio, alt = '' }: DraftSide,
    name: string,
    lang: string,
    hint?: string,
  ): void {
    setValue(this.text, text.replaceAll('\n', LINE_BREAK));
    setAttribute(this.text, 'aria-label', name);
    setAttribute(this.text, 'placeholder', image || audio ? 'No word' : hint);
    setAttribute(this.element, 'lang', lang || null);
    setAttribute(this.#media, 'aria-label', `More for ${name}`);
    setAttribute(this.#media, 'data-sound', Boolean(audio));
    if (image !== this.#image)
      this.#media.replaceChildren(
        image ? create('img', { src: image, alt: '', loading: 'lazy' }) : '',
      );
    this.#image = image;
    if (!image && !audio && !alt) {
      this.#alt?.remove();
      this.#alt = undefined;
      return;
    }
    this.#alt ??= this.element.appendChild(field('alt'));
    setValue(this.#alt, alt);
    setAttribute(this.#alt, 'aria-label', `Description of ${name}`);
    setAttribute(this.#alt, 'placeholder', 'Describe it…');
  }
}

/** One pair of the table. */
export class RowView {
  readonly cells = both((column) => new CellView(column));
  readonly element: HTMLLIElement;
  // The keyboard selects with Shift and an arrow.
  readonly #number = create('button', { type: 'button', class: 'number', tabindex: -1 });
  readonly #extras = create('p', { class: 'extras hint', hidden: true });
  readonly #warning: HTMLElement;
  #heading: HTMLInputElement | undefined;
  #shown: readonly unknown[] = [];

  constructor(id: number) {
    this.#warning = create('p', { class: 'warning', id: `warning-${id}`, hidden: true });
    const cells = this.cells.map(({ element }) => element);
    this.element = create(
      'li',
      { 'data-id': id },
      this.#number,
      ...cells,
      this.#extras,
      this.#warning,
    );
    for (const { text } of this.cells) text.setAttribute('aria-describedby', this.#warning.id);
  }

  focusHeading(): void {
    this.#heading?.focus();
  }

  render(
    row: Row,
    number: number,
    langs: Both<string>,
    warning: string,
    isSelected: boolean,
  ): void {
    const shown = [row, number, langs, warning, isSelected];
    if (shown.every((value, index) => value === this.#shown[index])) return;
    this.#shown = shown;
    setText(this.#number, String(number));
    setAttribute(this.#number, 'aria-label', `Select pair ${number}`);
    setAttribute(this.#number, 'aria-pressed', `${isSelected}`);
    this.element.classList.toggle('selected', isSelected);
    this.#renderHeading(row.heading, number);
    const also = row.cells.flatMap((cell) => cell.also ?? []).filter((text) => text.trim());
    const extras = [
      also.length && `Also right: ${also.map((text) => `“${isolated(text)}”`).join(' or ')}`,
      row.note?.trim() && `Note: ${isolated(row.note)}`,
    ];
    showText(this.#extras, extras.filter(Boolean).join(' · '));
    showText(this.#warning, warning);
    for (const column of COLUMNS) {
      const cell = row.cells[column];
      const name = `pair ${number}, ${SIDE_NAMES[column]}`;
      this.cells[column].render(
        cell,
        name,
        cell.lang ?? langs[column],
        number === 1 ? FIRST_HINTS[column] : undefined,
      );
    }
  }

  #renderHeading(heading: string | undefined, number: number): void {
    if (heading === undefined) {
      this.#heading?.parentElement?.remove();
      this.#heading = undefined;
      return;
    }
    if (!this.#heading) {
      this.#heading = Object.assign(field('heading'), {
        placeholder: 'Name the section',
        maxLength: 100,
      });
      const make = create('button', { type: 'button' }, 'Make a lesson');
      this.element.prepend(create('div', { class: 'heading' }, this.#heading, make));
    }
    setValue(this.#heading, heading);
    setAttribute(this.#heading, 'aria-label', `Heading above pair ${number}`);
    setAttribute(
      this.#heading.nextElementSibling as Element,
      'aria-label',
      `Make a lesson of ${heading}`,
    );
  }
}

/** The cell that holds this node. A row's other parts count as its first cell. */
export function placeOf(target: EventTarget | null): { id: number; column: Column } | undefined {
  const row = target instanceof Element && target.closest<HTMLElement>('#rows > li');
  if (!row) return undefined;
  return { id: Number(row.dataset.id), column: target.closest('[data-column="1"]') ? 1 : 0 };
}
