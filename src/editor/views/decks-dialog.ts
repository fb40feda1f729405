import { download } from '../../dom/download.js';
import { create, setText, showText } from '../../dom/nodes.js';
import type { Desk } from '../desk.js';
import { copyOf } from '../model/copies.js';
import { isBlank, isFinished } from '../model/draft.js';
import { removeResults } from '../results/results-store.js';
import { backupOf, isBackup, restore } from '../store/backup.js';
import type { Shelf, Shelved } from '../store/shelf.js';
import { button, counted, debounced, dialog, element, messageOf } from './controls.js';
import { chooseFiles } from './files.js';
import { hush, tell, warn } from './notice.js';

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
/** Swedes write dates so that they sort. */
const days = new Intl.DateTimeFormat('sv');

const titleOf = ({ stored }: Shelved): string =>
  stored ? stored.draft.settings.title?.trim() || 'Untitled' : 'Unreadable deck';

const ORIGINS = { backup: 'From a backup', tab: 'From a second tab' };

const areTwins = (one: Shelved, other: Shelved): boolean =>
  one.id !== other.id && one.stored?.draft.settings.id === other.stored?.draft.settings.id;

/** Only a deck that has another version needs telling apart. */
function originOf(deck: Shelved, all: readonly Shelved[]): string | undefined {
  const origin = deck.stored?.origin;
  return origin && all.some((other) => areTwins(deck, other)) ? ORIGINS[origin] : undefined;
}

function problemOf(error: unknown): string {
  if (!(error instanceof DOMException)) return messageOf(error);
  return error.name === 'QuotaExceededError'
    ? 'This browser’s storage is full. Delete an old deck, and try again.'
    : 'This browser’s storage is blocked, so no decks can be kept here.';
}

/** Asks the browser to keep the decks, and says where they are. */
async function showHome(): Promise<void> {
  const where =
    location.protocol === 'file:'
      ? 'for this file on this computer'
      : `for the address ${location.origin}`;
  const say = (isKept = false): void =>
    setText(
      element('p', 'decks-home'),
      `Your decks are kept only in this browser, ${where}. Another address has decks of its own. ${
        isKept
          ? 'The browser has agreed to keep them until you clear its data.'
          : 'The browser may clear them, as Safari does after a week away.'
      }`,
    );
  say();
  say(await navigator.storage?.persist?.().catch(() => false));
}

/** The list of kept decks, and their backup. */
export class DecksDialog {
  readonly #dialog = dialog('decks');
  readonly #problem = element('p', 'decks-problem');
  readonly #desk: Desk;
  readonly #shelf: Shelf;
  readonly #onOpened: () => void;

  /** `onOpened` is called once another deck is on the desk. */
  constructor(desk: Desk, shelf: Shelf, onOpened: () => void) {
    this.#desk = desk;
    this.#shelf = shelf;
    this.#onOpened = onOpened;
    button('new-deck', () => this.#attempt(() => this.#open()));
    button('show-decks', () => this.show());
    button('open-backup', () => chooseFiles({}, ([file]) => this.restore(file)));
    for (const id of ['get-backup', 'rescue'])
      button(
        id,
        debounced(() => this.#download().catch((error) => this.#report(error))),
      );
    shelf.watch(() => this.#dialog.open && this.#attempt(() => this.#list()));
  }

  async show(news = ''): Promise<void> {
    await this.#desk.settled();
    await this.#attempt(() => this.#list());
    showText(element('p', 'decks-news'), news);
    void showHome();
    hush();
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  async restore(file: File): Promise<void> {
    const desk = this.#desk;
    try {
      if (!(await isBackup(file)))
        return showText(
          this.#problem,
          `“${file.name}” is not a backup. Open a lesson or a list with Open a file.`,
        );
      const { added, known } = await desk.queue(() => restore(this.#shelf, file));
      if (added[0] && desk.draft.rows.every(isBlank)) await desk.switchTo(added[0]);
      const had = known ? ` You had ${known} already.` : '';
      await this.show(`${counted(added.length, 'deck')} added from the backup.${had}`);
    } catch (error) {
      this.#report(error);
    }
  }

  async #download(): Promise<void> {
    const backup = await this.#desk.queue(async () => {
      await this.#desk.settled();
      return backupOf(this.#shelf, this.#desk.unsaved);
    });
    const name = `match-game-backup-${days.format()}.json`;
    const news = `Look for “${name}” in your downloads.`;
    download(name, backup, 'application/json');
    if (this.#dialog.open) showText(element('p', 'decks-news'), news);
    else tell(news);
  }

  async #attempt(work: () => Promise<unknown>): Promise<void> {
    showText(this.#problem, '');
    await work().catch((error) => showText(this.#problem, problemOf(error)));
  }

  #report(error: unknown): void {
    if (this.#dialog.open) showText(this.#problem, problemOf(error));
    else warn(problemOf(error));
  }

  async #open(id?: string): Promise<void> {
    if (id !== this.#desk.id && !(await this.#desk.switchTo(id))) return;
    this.#dialog.close();
    this.#onOpened();
  }

  async #duplicate(deck: Shelved): Promise<void> {
    // It names the same media, which are stored once.
    if (deck.stored) await this.#desk.shelve(copyOf(deck.stored.draft, `${titleOf(deck)} (copy)`));
    await this.#list();
  }

  async #remove(deck: Shelved, name: string): Promise<void> {
    const deckId = deck.stored?.draft.settings.id;
    if (!confirm(`Delete “${name}”, with its results? This can’t be undone.`)) return;
    await this.#desk.remove(deck.id);
    // Two versions of a deck share their results.
    const hasTwin = (await this.#shelf.list()).some((other) => areTwins(deck, other));
    if (deckId && !hasTwin) await removeResults(deckId);
    await this.#list();
  }

  async #list(): Promise<void> {
    const decks = await this.#shelf.list();
    element('ul', 'deck-list').replaceChildren(
      ...decks.map((deck) => this.#itemFor(deck, originOf(deck, decks))),
    );
  }

  /** One for all the buttons, since a copy puts another deck under the second tap. */
  readonly #once = debounced((work: () => Promise<void>) => void this.#attempt(work));

  #itemFor(deck: Shelved, origin?: string): HTMLElement {
    const { id, stored } = deck;
    const title = titleOf(deck);
    const name = origin ? `${title} (${origin.toLowerCase()})` : title;
    const details = stored
      ? `${counted(stored.draft.rows.filter(isFinished).length, 'pair')} · ${dates.format(stored.savedAt)}`
      : 'It is damaged, or needs a newer editor.';
    const opener = create(
      'button',
      { type: 'button', disabled: !stored, 'aria-current': id === this.#desk.id && 'true' },
      create('bdi', {}, title),
      ...(origin ? [create('small', { class: 'origin' }, origin)] : []),
      create('small', {}, details),
    );
    const [copier, remover] = ['Duplicate', 'Delete'].map((verb) =>
      create('button', { type: 'button', 'aria-label': `${verb} ${name}` }, verb),
    ) as [HTMLButtonElement, HTMLButtonElement];
    copier.disabled = !stored;
    opener.addEventListener('click', () => this.#attempt(() => this.#open(id)));
    copier.addEventListener('click', () => this.#once(() => this.#duplicate(deck)));
    remover.addEventListener('click', () => this.#attempt(() => this.#remove(deck, name)));
    return create('li', {}, opener, copier, remover);
  }
}
