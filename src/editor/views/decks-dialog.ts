import { create, showText } from '../../dom/nodes.js';
import type { Desk } from '../desk.js';
import { isFinished } from '../model/draft.js';
import { removeResults } from '../results/results-store.js';
import type { Shelf, Shelved } from '../shelf.js';
import { button, counted, dialog, element } from './controls.js';

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The list of kept decks. `onOpened` is called once another is on the desk. */
export function showDecks(desk: Desk, shelf: Shelf, onOpened: () => void): void {
  const box = dialog('decks');
  const problem = element('p', 'decks-problem');
  const fail = (): void =>
    showText(problem, 'This browser’s storage is blocked, so no decks can be kept here.');

  async function open(id?: string): Promise<void> {
    if (id !== desk.id && !(await desk.switchTo(id))) return;
    box.close();
    onOpened();
  }

  async function remove({ id, stored }: Shelved): Promise<void> {
    const deckId = stored?.draft.settings.id;
    await desk.remove(id);
    // A copy of the deck shares its results.
    const hasCopy = (await shelf.list()).some(
      (other) => other.stored?.draft.settings.id === deckId,
    );
    if (deckId && !hasCopy) await removeResults(deckId);
  }

  function itemFor({ id, stored }: Shelved): HTMLElement {
    const title = stored ? stored.draft.settings.title?.trim() || 'Untitled' : 'Unreadable deck';
    const details = stored
      ? `${counted(stored.draft.rows.filter(isFinished).length, 'pair')} · ${dates.format(stored.savedAt)}`
      : 'It is damaged, or needs a newer editor.';
    const opener = create(
      'button',
      { type: 'button', disabled: !stored, 'aria-current': id === desk.id && 'true' },
      create('bdi', {}, title),
      create('small', {}, details),
    );
    const remover = create('button', { type: 'button', 'aria-label': `Delete ${title}` }, 'Delete');
    opener.addEventListener('click', () => open(id).catch(fail));
    remover.addEventListener('click', () => {
      if (confirm(`Delete “${title}”, with its results? This can’t be undone.`))
        remove({ id, ...(stored && { stored }) })
          .then(list)
          .catch(fail);
    });
    return create('li', {}, opener, remover);
  }

  async function list(): Promise<void> {
    element('ul', 'deck-list').replaceChildren(...(await shelf.list()).map(itemFor));
    showText(problem, '');
  }

  button('new-deck', () => open().catch(fail));
  button('show-decks', async () => {
    await desk.settled();
    await list().catch(fail);
    if (!box.open) box.showModal();
  });
}
