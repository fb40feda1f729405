import { create } from './nodes.js';

export function button(onPress: () => void, kind?: string): HTMLButtonElement {
  const element = create('button', { class: kind, part: 'button', type: 'button' });
  element.addEventListener('click', () => element.hasAttribute('aria-disabled') || onPress());
  return element;
}

/** A labelled menu, whose options are drawn again only when they change. */
export class Menu {
  readonly #label = create('span');
  readonly #select = create('select');
  readonly element = create('label', { class: 'menu' }, this.#label, this.#select);
  #shown = '';

  constructor(onChoose: (value: string) => void) {
    this.#select.addEventListener('change', () => onChoose(this.#select.value));
  }

  render(
    label: string,
    options: readonly (readonly [value: string, text: string])[],
    value: string,
  ): void {
    const shown = JSON.stringify([label, options, value]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#label.textContent = label;
    this.#select.replaceChildren(
      ...options.map(([value, text]) => create('option', { value }, text)),
    );
    this.#select.value = value;
  }
}
