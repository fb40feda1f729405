import { MAX_PAIRS } from '../../deck/pairs.js';
import type { Choices, Reading } from '../../deck/read/index.js';
import {
  isWithin,
  nameOfSpan,
  type Part,
  type Span,
  sectionsOf,
  spansIn,
} from '../../deck/sections.js';
import { create, setAttribute } from '../../dom/nodes.js';
import { splitsOf } from '../model/splits.js';
import { counted, element, setOptions, setValue } from './controls.js';

/** A shorter list with no sections is simply added. */
const LONG_LIST = 30;
const MAX_SECTIONS_SHOWN = 300;

/** Takes some of a list's pairs, by section or by number, or splits it into decks. */
export class ReadingRange {
  readonly #box = element('details', 'part');
  readonly #sections = element('fieldset', 'sections');
  readonly #range = element('input', 'range');
  readonly #split = element('select', 'split');
  #splits = new Map<string, Part[]>();
  #shown: readonly Part[] = [];

  constructor(choose: (choices: Choices) => void) {
    this.#range.addEventListener('input', () => {
      const range = spansIn(this.#range.value);
      const isEmpty = !this.#range.value.trim();
      setAttribute(this.#range, 'aria-invalid', !range && !isEmpty && 'true');
      if (range || isEmpty) choose({ range });
    });
    this.#sections.addEventListener('change', () => {
      const boxes = [...this.#sections.querySelectorAll('input')];
      const range = this.#shown.filter((_, at) => boxes[at]?.checked).map(({ span }) => span);
      choose({ range: range.length ? range : undefined });
    });
  }

  /** The decks that the chosen pairs would be split into. */
  get parts(): readonly Part[] {
    return this.#splits.get(this.#split.value) ?? [];
  }

  render(reading: Reading | undefined, fileName?: string): void {
    const { deck, whole = deck, range = [] } = reading ?? {};
    const sections = whole ? sectionsOf(whole).slice(0, MAX_SECTIONS_SHOWN) : [];
    const count = whole?.pairs.length ?? 0;
    this.#box.hidden = sections.length < 2 && count < LONG_LIST;
    if (count > MAX_PAIRS || !reading) this.#box.open = count > MAX_PAIRS;
    this.#range.placeholder = `1-${count}`;
    if (document.activeElement !== this.#range)
      setValue(this.#range, range.map(nameOfSpan).join(', '));
    this.#renderSections(sections.length > 1 ? sections : [], range);
    const before = this.#split.value;
    this.#splits = deck ? splitsOf(deck, fileName) : new Map();
    setOptions(
      this.#split,
      [...this.#splits].map(([name, parts]) => [name, `${counted(parts.length, 'deck')}, ${name}`]),
    );
    if (this.#splits.has(before)) this.#split.value = before;
    element('div', 'splitting').hidden = !this.#splits.size;
  }

  #renderSections(sections: readonly Part[], range: readonly Span[]): void {
    // The boxes stay while one is ticked, and so does the keyboard's place.
    if (JSON.stringify(sections) !== JSON.stringify(this.#shown))
      this.#sections.replaceChildren(
        ...sections.map(({ title, span }) =>
          create(
            'label',
            { class: 'tick' },
            create('input', { type: 'checkbox' }),
            create(
              'span',
              {},
              create('bdi', {}, title || 'At the top'),
              ' ',
              create('small', {}, nameOfSpan(span)),
            ),
          ),
        ),
      );
    this.#shown = sections;
    this.#sections.hidden = !sections.length;
    for (const [at, box] of this.#sections.querySelectorAll('input').entries())
      box.checked = Boolean(sections[at]?.span.every((place) => isWithin(range, place)));
  }
}
