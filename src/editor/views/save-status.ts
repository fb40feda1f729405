import { setText } from '../../dom/nodes.js';
import type { Desk } from '../desk.js';
import { button, element } from './controls.js';
import { warn } from './notice.js';

const QUIET_MS = 400;

function adviceFor(failure: unknown): string {
  return failure instanceof DOMException && failure.name === 'QuotaExceededError'
    ? 'Not saved: this browser’s storage is full. Delete an old deck under My decks, or download a backup to keep this one.'
    : 'Not saved: this browser’s storage is blocked. Download a backup before you close the page.';
}

export function showSaveStatus({ actor }: Desk): void {
  const banner = element('div', 'unsaved');
  const keep = button('keep-deck', () => actor.send({ type: 'retry' }));
  let timer: ReturnType<typeof setTimeout> | undefined;
  function render(): void {
    const snapshot = actor.getSnapshot();
    const { failure, filed, jobs } = snapshot.context;
    const isDeleted = snapshot.matches('deleted');
    const problem = isDeleted
      ? 'This deck was deleted in another tab.'
      : failure
        ? adviceFor(failure)
        : '';
    const calm = snapshot.matches('saving') || jobs ? 'Saving…' : filed.revision ? 'Saved' : '';
    const status = problem ? 'Not saved' : calm;
    const show = (): void => setText(element('span', 'saved'), status);
    clearTimeout(timer);
    // It would flicker at each key.
    if (status === 'Saved' && element('span', 'saved').textContent === 'Saving…')
      timer = setTimeout(show, QUIET_MS);
    else show();
    setText(banner.firstElementChild as Element, problem);
    banner.hidden = !problem;
    keep.hidden = !isDeleted;
    element('button', 'rescue').hidden = isDeleted;
  }
  render();
  actor.subscribe(render);
  actor.on('copied', () =>
    warn(
      'Another tab changed this deck too. Both versions are kept, under My decks. This one is marked “From a second tab”.',
    ),
  );
}
