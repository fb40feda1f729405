// Takes hand-in codes, and a teacher's link, from whatever is pasted or dropped on Results.
import type { Deck } from '../../deck/deck.js';
import { titleOf } from '../../deck/write/names.js';
import { create } from '../../dom/nodes.js';
import { codesIn, type Found, MAX_TEXT_LENGTH, textOfCodes } from '../../results/read-codes.js';
import type { Desk } from '../desk.js';
import { addDraft } from '../model/copies.js';
import { draftOf } from '../model/draft.js';
import type { Shelf } from '../store/shelf.js';
import { button, counted, debounced, element, messageOf } from '../views/controls.js';
import { chooseFiles } from '../views/files.js';
import { warn } from '../views/notice.js';
import { goTo } from '../views/steps.js';
import { keyInLink, takeOver } from './homework-calls.js';
import { changeResults } from './results-store.js';

/** More would bury the report. */
const FAULTS_SHOWN = 20;

export class CodeIntake {
  readonly #desk: Desk;
  readonly #shelf: Shelf;
  readonly #onAdded: () => Promise<void>;

  constructor(desk: Desk, shelf: Shelf, onAdded: () => Promise<void>) {
    [this.#desk, this.#shelf, this.#onAdded] = [desk, shelf, onAdded];
    const box = element('textarea', 'codes');
    const addTyped = async (): Promise<void> => {
      if (await this.takeText(box.value)) box.value = '';
    };
    button('add-codes', debounced(addTyped));
    button('open-codes', () => chooseFiles({ multiple: true }, (files) => this.takeFiles(files)));
    let { id } = desk;
    desk.watch(() => {
      if (id !== desk.id) this.#tell([]);
      id = desk.id;
    });
    const openOwnAddress = (): void => {
      const link = location.href;
      if (!keyInLink(link)) return;
      // The key must not stay in the history of a shared computer.
      history.replaceState(null, '', link.replace(/#.*/s, ''));
      void this.takeText(link);
    };
    addEventListener('hashchange', openOwnAddress);
    openOwnAddress();
  }

  /** Resolves with whether it was all taken. */
  takeText(text: string): Promise<boolean> {
    return this.#attempt(async () => {
      const key = keyInLink(text);
      if (!key) return this.#add([{ where: 'Line', text }]);
      await this.#open(await takeOver(key));
      return true;
    });
  }

  takeFiles(files: readonly File[]): Promise<boolean> {
    return this.#attempt(async () => {
      const sources = [];
      for (const file of files) {
        const bytes = new Uint8Array(await file.slice(0, MAX_TEXT_LENGTH + 1).arrayBuffer());
        sources.push({ where: `${file.name}, line`, text: textOfCodes(bytes), size: file.size });
      }
      return this.#add(sources);
    });
  }

  #attempt(work: () => Promise<boolean>): Promise<boolean> {
    return work().catch((error) => {
      warn(messageOf(error));
      return false;
    });
  }

  async #add(sources: readonly { where: string; text: string; size?: number }[]): Promise<boolean> {
    const { id } = this.#desk.draft.settings;
    if (sources.some(({ text, size = text.length }) => size > MAX_TEXT_LENGTH))
      return this.#tell([`That is more than ${MAX_TEXT_LENGTH / 1e6} MB of text. Split it.`]);
    const found = sources.flatMap(({ where, text }) =>
      codesIn(text).map((each) => ({ ...each, where })),
    );
    const own = new Set(
      found.flatMap(({ code, handIn }) => (code && handIn.deckId === id ? code : [])),
    );
    const others = found.filter(({ code }) => !code || !own.has(code));
    let added = 0;
    if (id)
      await changeResults(id, (results) => {
        const codes = [...new Set([...results.codes, ...own])];
        added = codes.length - results.codes.length;
        return { ...results, codes };
      });
    const titles = new Map(
      (await this.#shelf.list()).map(({ stored }) => [
        stored?.draft.settings.id,
        titleOf(stored?.draft.settings ?? {}),
      ]),
    );
    const again = own.size > added ? `, and ${own.size - added} that you had already` : '';
    this.#tell([
      found.length
        ? `Found ${counted(added, 'new code')}${again}.`
        : 'There is no code in that. A code begins with MGQU.',
      ...others
        .slice(0, FAULTS_SHOWN)
        .map((each) => `${each.where} ${each.line}: ${faultOf(each, titles)}`),
      ...(others.length > FAULTS_SHOWN
        ? [`${others.length - FAULTS_SHOWN} more were left out too.`]
        : []),
    ]);
    await this.#onAdded();
    return found.length > 0 && !others.length;
  }

  #tell(lines: readonly string[]): false {
    element('div', 'code-news').replaceChildren(
      ...lines.map((line, at) => create('p', { class: at > 0 && 'warning' }, line)),
    );
    return false;
  }

  /** The draft that this browser has of that deck, or else a new one. */
  async #open(deck: Deck): Promise<void> {
    const own = (await this.#shelf.list()).find(
      ({ stored }) => stored?.draft.settings.id === deck.id,
    );
    if (own?.id !== this.#desk.id && !(await this.#desk.switchTo(own?.id))) return;
    if (!own) this.#desk.edit(addDraft(draftOf(deck)));
    goTo('results');
  }
}

function faultOf(
  { handIn, fault }: Found,
  titles: ReadonlyMap<string | undefined, string>,
): string {
  if (!handIn)
    return fault === 'newer'
      ? 'a code needs a newer editor.'
      : 'a code is damaged or cut short. Ask for it again.';
  const title = titles.get(handIn.deckId);
  const deck = title
    ? `your deck “${title}”. Open that one to add it`
    : `another deck, with the id ${handIn.deckId}`;
  return `the code of ${handIn.name} is for ${deck}.`;
}
