import { fingerprintOf } from '../../common/fingerprint.js';
import type { Deck } from '../../deck/deck.js';
import { languageFileOf } from '../../deck/write/page.js';
import { create } from '../../dom/nodes.js';
import type { MatchLesson } from '../../lesson/elements/match-lesson.js';
import type { Desk } from '../desk.js';
import { deckOf } from '../model/draft.js';
import { runtime } from '../runtime.js';
import { element } from './controls.js';
import { drawWhenShown } from './when-shown.js';

const TYPING_PAUSE_MS = 400;

const addedLanguages = new Set<string>();

/** Runs the same script that an export would hold. */
function addLanguageOf(deck: Deck): void {
  const file = languageFileOf(deck, runtime());
  if (!file || addedLanguages.has(file)) return;
  addedLanguages.add(file);
  document.head.append(create('script', {}, runtime().languages[file] ?? ''));
}

/** A real lesson, already started so that the tiles show. */
export function showPreview(desk: Desk): void {
  const section = element('section', 'preview');
  const lesson = section.querySelector('match-lesson') as MatchLesson;
  let shown = '';
  drawWhenShown(
    section,
    desk,
    (draft) => {
      const deck = deckOf(draft);
      element('p', 'no-preview').hidden = Boolean(deck);
      lesson.hidden = !deck;
      if (!deck) return;
      addLanguageOf(deck);
      lesson.deck = deck;
      // A lesson keeps its place through an edit, which would leave new pairs out of sight.
      const edition = fingerprintOf([deck.pairs, deck.variant, deck.roundSize]);
      if (edition !== shown) lesson.restart();
      shown = edition;
      if (lesson.state === 'idle') lesson.next();
    },
    TYPING_PAUSE_MS,
  );
}
