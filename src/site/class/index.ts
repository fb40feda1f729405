// Runs before the element's own script.
import { downloadDeck } from '../../class/elements/takeaways.js';
import type { MatchClass } from '../../class/index.js';
import type { Deck } from '../../deck/deck.js';
import { draftOf } from '../../editor/model/draft.js';
import { newDeckId, newId, Shelf } from '../../editor/store/shelf.js';
import { leaveNote } from '../../editor/store/tab-note.js';
import { closeOffer, isDeckOffered, takeDeck } from '../../online/hand-over.js';
import { showIn } from '../languages.js';
import { byId } from '../page.js';

const room = byId<MatchClass>('class');
// Until a deck says which language the class is taught in.
showIn(room, navigator.languages);

const cameByLink = Boolean(location.hash);
byId('teachers').hidden = cameByLink;

/** In a new tab, so that the projector keeps the room. Where that is blocked, Back leads to it. */
async function openInEditor(deck: Deck): Promise<void> {
  const shelf = new Shelf();
  const draft = { id: newId(), revision: 0, draft: draftOf({ ...deck, id: newDeckId() }) };
  const { id } = await shelf.write(draft.id, shelf.nextRevision(draft));
  leaveNote({ id });
  const editor = 'dist/site/make.html';
  if (!open(editor)) location.assign(editor);
}

room.addEventListener('class-state-change', ({ detail: { state } }) => {
  const isOutside = state === 'outside' || state === 'entering';
  byId('teachers').hidden = !isOutside || cameByLink;
  room.parentElement?.toggleAttribute('data-outside', isOutside);
});

room.addEventListener('class-deck', ({ detail }) => {
  showIn(room, detail.lang ? [detail.lang] : navigator.languages);
  if (detail.title) document.title = detail.title;
});

room.addEventListener('class-missed', (event) => {
  const { deck } = event.detail;
  event.preventDefault();
  // Where the browser stores no drafts, the teacher still gets the file.
  openInEditor(deck).catch(() => downloadDeck(deck));
});

/** If the room can't be opened, the element says why and its own button tries again. */
async function hostOfferedDeck(): Promise<void> {
  const [deck] = await Promise.all([takeDeck(), customElements.whenDefined('match-class')]);
  byId('no-deck').hidden = Boolean(deck);
  if (!deck) return;
  room.deck = deck;
  void room.host();
  room.addEventListener('class-state-change', () => room.code && isDeckOffered() && closeOffer());
}

if (isDeckOffered()) void hostOfferedDeck();
