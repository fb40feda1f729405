// Plays the deck in the address's hash.
import type { Deck } from '../../deck/deck.js';
import { storageKeyOf } from '../../deck/identity.js';
import { deckInLink } from '../../deck/write/link.js';
import { titleOf } from '../../deck/write/names.js';
import { create } from '../../dom/nodes.js';
import { showIn } from '../languages.js';
import { byId } from '../page.js';

function play(deck: Deck): void {
  showIn(document.documentElement, [deck.lang ?? 'en']);
  document.title = titleOf(deck);
  byId('title').textContent = titleOf(deck);
  const lesson = create('match-lesson', { 'storage-key': storageKeyOf(deck) });
  lesson.deck = deck;
  byId('notice').replaceWith(lesson);
}

function explain(problem: string): void {
  byId('problem').textContent = problem;
  byId('notice').hidden = false;
}

try {
  const deck = deckInLink(location.href);
  if (deck) play(deck);
  else explain('This address has no lesson in it. Ask for the whole link.');
} catch (error) {
  explain((error as Error).message);
}

// Another link, opened in this tab, changes only the hash.
addEventListener('hashchange', () => location.reload());
