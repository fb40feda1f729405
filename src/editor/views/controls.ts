import { GameError } from '../../common/game-error.js';
import { DOUBLE_TAP_MS, ignoreTaps } from '../../dom/double-tap.js';
import { create } from '../../dom/nodes.js';

export type Options = readonly (readonly [value: string, label: string])[];

/** The page's element with this id, which must be of this kind. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  id: string,
): HTMLElementTagNameMap[Tag] {
  const found = document.getElementById(id);
  if (found?.localName !== tag) throw new Error(`The page has no <${tag} id="${id}">.`);
  return found as HTMLElementTagNameMap[Tag];
}

export function button(id: string, onClick: () => void): HTMLButtonElement {
  const found = element('button', id);
  found.addEventListener('click', () => onClick());
  return found;
}

/** For what must not happen twice at a double tap. */
export function debounced<Args extends unknown[]>(
  action: (...args: Args) => void,
): (...args: Args) => void {
  let last = -Infinity;
  return (...args) => {
    if (performance.now() - last < DOUBLE_TAP_MS) return;
    action(...args);
    last = performance.now();
  };
}

export function dialog(id: string): HTMLDialogElement {
  const found = element('dialog', id);
  found.querySelector('[data-closes]')?.addEventListener('click', () => found.close());
  found.onclose = () => ignoreTaps(element('main', 'editor'));
  return found;
}

/** Leaves the caret, and a word that an input method is composing, alone. */
export function setValue(field: { value: string }, value: string): void {
  if (field.value !== value) field.value = value;
}

export function setOptions(select: HTMLSelectElement, options: Options): void {
  select.replaceChildren(...options.map(([value, label]) => create('option', { value }, label)));
}

/** A value that the menu lacks, as from an opened file, is added to it. */
export function setChoice(select: HTMLSelectElement, value: string, label = value): void {
  setValue(select, value);
  if (select.selectedIndex < 0) select.append(create('option', { value, selected: true }, label));
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export function messageOf(error: unknown): string {
  if (error instanceof GameError) return error.message;
  return `That didn’t work. ${error instanceof Error ? error.message : ''}`;
}

/** After Back, Safari resets each field that has `autocomplete="off"`. This makes that change nothing. */
export function keepFieldsThroughBack(): void {
  addEventListener('pagehide', () => {
    for (const field of document.querySelectorAll<HTMLInputElement>('input[autocomplete="off"]'))
      field.defaultValue = field.value;
  });
}
