import type { Texts } from './messages.js';

/** Fired on the window when a language file loads. */
export const LANGUAGE_ADDED = 'match-game-language';

/** Texts by language, then by the element that uses them. Separate scripts meet here. */
function registry(): Record<string, Record<string, Texts> | undefined> {
  const shared = globalThis as { [key: symbol]: ReturnType<typeof registry> | undefined };
  const key = Symbol.for('match-game.languages');
  shared[key] ??= {};
  return shared[key];
}

export function addLanguage(language: string, textsByElement: Record<string, Texts>): void {
  registry()[language] = textsByElement;
  globalThis.dispatchEvent?.(new Event(LANGUAGE_ADDED));
}

/** The `lang` that an element inherits, through shadow roots too. Empty if there is none. */
export function languageOf(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return (
    element.closest('[lang]')?.getAttribute('lang') ?? (host?.nodeType ? languageOf(host) : '')
  );
}

/** The loaded texts for the language that an element inherits. */
export function textsFor(element: Element, name: string): Texts | undefined {
  return registry()[
    languageOf(element)
      .toLowerCase()
      .replace(/[-_].*/, '')
  ]?.[name];
}
