import type { Deck } from '../deck.js';
import { lessonMarkup } from './embedded.js';
import { escapedHtml } from './escapes.js';
import { directionOf, languageFileOf } from './languages.js';
import { storageKeyOf } from './names.js';

/** The scripts that a snippet loads, as paths from `dist/`. */
export function scriptsOf(deck: Deck): string[] {
  const language = languageFileOf(deck);
  return ['match-lesson.js', ...(language ? [`lang/${language}.js`] : [])];
}

/** ASCII markup to paste into a page. `folder` is where that site keeps the scripts. */
export function snippetOf(deck: Deck, folder: string): string {
  const base = folder.trim().replace(/([^/])$/, '$1/');
  const tags = scriptsOf(deck).map(
    (path) => `<script src="${escapedHtml(base + path)}" charset="utf-8" defer></script>\n`,
  );
  const { lang } = deck;
  const attributes = { lang, dir: lang && directionOf(deck), 'storage-key': storageKeyOf(deck) };
  return tags.join('') + lessonMarkup(deck, attributes);
}
