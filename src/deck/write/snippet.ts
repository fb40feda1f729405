import type { Deck } from '../deck.js';
import { storageKeyOf } from '../identity.js';
import { lessonMarkup } from './embedded.js';
import { escapedHtml } from './escapes.js';
import { languageFileOf, type Runtime } from './page.js';

/** The scripts that a snippet loads, as paths from `dist/`. */
export function scriptsOf(deck: Deck, runtime: Runtime): string[] {
  const language = languageFileOf(deck, runtime);
  return ['match-lesson.js', ...(language ? [`lang/${language}.js`] : [])];
}

/** ASCII markup to paste into a page. `folder` is where that site keeps the scripts. */
export function snippetOf(deck: Deck, folder: string, runtime: Runtime): string {
  const base = folder.trim().replace(/([^/])$/, '$1/');
  const tags = scriptsOf(deck, runtime).map(
    (path) => `<script src="${escapedHtml(base + path)}" charset="utf-8" defer></script>\n`,
  );
  const { lang } = deck;
  const attributes = { lang, 'storage-key': storageKeyOf(deck) };
  return tags.join('') + lessonMarkup(deck, attributes);
}
