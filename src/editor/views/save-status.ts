import { setText } from '../../dom/nodes.js';
import type { Desk } from '../desk.js';
import { element } from './controls.js';
import { warn } from './notice.js';

function adviceFor(failure: unknown): string {
  return failure instanceof DOMException && failure.name === 'QuotaExceededError'
    ? 'Not saved: this browser’s storage is full. Delete an old deck under My decks, or download the lesson to keep it.'
    : 'Not saved: this browser’s storage is blocked. Download the lesson before you close the page.';
}

export function showSaveStatus({ actor }: Desk): void {
  const banner = element('div', 'unsaved');
  function render(): void {
    const snapshot = actor.getSnapshot();
    const { failure, filed } = snapshot.context;
    const calm = snapshot.matches('saving') ? 'Saving…' : filed.revision ? 'Saved' : '';
    setText(element('span', 'saved'), failure ? 'Not saved' : calm);
    banner.hidden = !failure;
    setText(banner.firstElementChild as Element, failure ? adviceFor(failure) : '');
  }
  render();
  actor.subscribe(render);
  actor.on('copied', () =>
    warn('Another tab changed this deck too. Both versions are kept, under My decks.'),
  );
}
