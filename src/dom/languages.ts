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

/** The loaded texts for the `lang` that an element inherits, through shadow roots too. */
export function textsFor(element: Element, name: string): Texts | undefined {
  const language = element.closest('[lang]')?.getAttribute('lang');
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  if (typeof language !== 'string') return host?.nodeType ? textsFor(host, name) : undefined;
  return registry()[language.toLowerCase().replace(/[-_].*/, '')]?.[name];
}
