import { fingerprintOf } from '../../common/fingerprint.js';
import type { ActivityName, Deck } from '../../deck/deck.js';
import { languageFileOf } from '../../deck/write/page.js';
import { blobOf } from '../../dom/data-url.js';
import { create, setAttribute } from '../../dom/nodes.js';
import type { MatchLesson } from '../../lesson/elements/match-lesson.js';
import type { Desk } from '../desk.js';
import { type Draft, deckOf, mediaIn, withMedia } from '../model/draft.js';
import { runtime } from '../runtime.js';
import { titleOfActivity } from './activity-choices.js';
import { element } from './controls.js';
import { drawWhenShown } from './when-shown.js';

const TYPING_PAUSE_MS = 400;

const addedLanguages = new Set<string>();

/** Runs the same script that an export would hold. */
export function addLanguageOf(deck: Deck): void {
  const file = languageFileOf(deck, runtime());
  if (!file || addedLanguages.has(file)) return;
  addedLanguages.add(file);
  document.head.append(create('script', {}, runtime().languages[file] ?? ''));
}

let blobUrls = new Map<string, string>();

/** A lesson reads all of its deck at each change, so it gets short addresses for the media. */
function withShortUrls(draft: Draft): Draft {
  const urls = new Map<string, string>();
  for (const url of mediaIn(draft)) {
    if (/^data:[^,]*;base64,/.test(url))
      urls.set(url, blobUrls.get(url) ?? URL.createObjectURL(blobOf(url)));
  }
  for (const [url, short] of blobUrls) if (!urls.has(url)) URL.revokeObjectURL(short);
  blobUrls = urls;
  return withMedia(draft, (url) => urls.get(url) ?? url);
}

/** A real lesson, already started. It can begin at any of its activities. */
export function showPreview(desk: Desk): void {
  const section = element('section', 'preview');
  const jumps = element('fieldset', 'jumps');
  const lesson = section.querySelector('match-lesson') as MatchLesson;
  let shown = '';
  let names: readonly ActivityName[] = [];
  let first: ActivityName | undefined;

  function begin(): void {
    const from = Math.max(0, first ? names.indexOf(first) : 0);
    for (const [at, jump] of [...jumps.children].entries())
      setAttribute(jump, 'aria-pressed', `${at === from}`);
    lesson.activities = from ? names.slice(from) : null;
    lesson.restart();
    lesson.next();
  }

  function drawJump(name: ActivityName): Node {
    const jump = create('button', { type: 'button' }, titleOfActivity(name));
    jump.addEventListener('click', () => {
      first = name;
      begin();
    });
    return jump;
  }

  drawWhenShown(
    section,
    desk,
    (draft) => {
      const deck = deckOf(withShortUrls(draft));
      const wanted = deck?.activities ?? [];
      element('p', 'no-preview').hidden = Boolean(deck);
      lesson.hidden = !deck;
      jumps.hidden = wanted.length < 2;
      if (!deck) return;
      if (wanted.join() !== names.join()) jumps.replaceChildren(...wanted.map(drawJump));
      names = wanted;
      addLanguageOf(deck);
      lesson.deck = deck;
      // A lesson keeps its place through an edit, which would leave new pairs out of sight.
      const edition = fingerprintOf([
        deck.id,
        deck.pairs,
        deck.variant,
        deck.roundSize,
        names,
        deck.direction,
      ]);
      if (edition !== shown) begin();
      shown = edition;
    },
    TYPING_PAUSE_MS,
  );
}
