import type { MatchLesson } from '../../lesson/elements/match-lesson.js';
import type { Desk } from '../desk.js';
import { deckOf } from '../model/draft.js';
import { element } from './controls.js';
import { drawWhenShown } from './when-shown.js';

const TYPING_PAUSE_MS = 400;

/** A real lesson, already started so that the tiles show. */
export function showPreview(desk: Desk): void {
  const section = element('section', 'preview');
  const lesson = section.querySelector('match-lesson') as MatchLesson;
  drawWhenShown(
    section,
    desk,
    (draft) => {
      const deck = deckOf(draft);
      element('p', 'no-preview').hidden = Boolean(deck);
      lesson.hidden = !deck;
      if (!deck) return;
      lesson.deck = deck;
      if (lesson.state === 'idle') lesson.next();
    },
    TYPING_PAUSE_MS,
  );
}
