import type { EditorActor } from '../model/editor-machine.js';
import type { Shelf } from './shelf.js';
import { leaveNote, readNote } from './tab-note.js';

const lastWriter = (): string | undefined => readNote()?.unsaved?.writer;

/** Keeps the tab's note true to the open draft, so that leaving the page loses nothing. */
export function keepNote(actor: EditorActor, shelf: Shelf): void {
  const current = new AbortController();
  let writerLeft: string | undefined;

  const noteId = (): boolean => leaveNote({ id: actor.getSnapshot().context.filed.id });

  function keepChanges(): boolean {
    const snapshot = actor.getSnapshot();
    const { failure, filed, history } = snapshot.context;
    if (snapshot.matches('saved')) return true;
    // Where the store has failed or lost the draft, its media may be gone too.
    const isStored = !failure && !snapshot.matches('deleted');
    const draft = isStored ? shelf.slimmed(history.draft) : history.draft;
    return leaveNote({ id: filed.id, unsaved: shelf.nextRevision({ ...filed, draft }) });
  }

  function onLeaving(event: Event): void {
    const { failure, jobs } = actor.getSnapshot().context;
    if (!keepChanges() || failure || jobs) event.preventDefault();
  }

  function onHide(): void {
    keepChanges();
    writerLeft = lastWriter();
  }

  /** While this page was frozen, another in the tab may have left changes, or taken up ours. */
  function onShow(event: PageTransitionEvent): void {
    if (!event.persisted || lastWriter() === writerLeft) return;
    // Or the save that was cut short would be done again, and make a second deck.
    event.stopImmediatePropagation();
    noting.unsubscribe();
    current.abort();
    location.reload();
  }

  noteId();
  const noting = actor.subscribe((snapshot) => snapshot.matches('saved') && noteId());
  addEventListener('beforeunload', onLeaving, { signal: current.signal });
  addEventListener('pagehide', onHide, { signal: current.signal });
  addEventListener('pageshow', onShow);
}
