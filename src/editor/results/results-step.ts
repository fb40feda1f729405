import type { Deck } from '../../deck/deck.js';
import { idOf } from '../../deck/identity.js';
import { fileNameOf, titleOf } from '../../deck/write/names.js';
import { download } from '../../dom/download.js';
import { create, setText, showText } from '../../dom/nodes.js';
import { deckOfMissed } from '../../results/missed.js';
import { codesIn } from '../../results/read-codes.js';
import {
  csvOfReport,
  englishHeadings,
  type Received,
  type Report,
  reportOn,
} from '../../results/report.js';
import { ClassListBox } from '../../results/views/class-list-box.js';
import { drawGrid, drawMissed, table } from '../../results/views/tables.js';
import type { Desk } from '../desk.js';
import { addDraft } from '../model/copies.js';
import { deckOf, draftOf } from '../model/draft.js';
import { newDeckId } from '../store/shelf.js';
import { button, counted, debounced, element, messageOf, setValue } from '../views/controls.js';
import { warn } from '../views/notice.js';
import { goTo } from '../views/steps.js';
import { drawWhenShown } from '../views/when-shown.js';
import { catchUp } from './catch-up.js';
import { changeResults, NO_RESULTS, type Results, readResults } from './results-store.js';

const COLLECT_EVERY_MS = 30_000;

function receivedIn({ codes, arrivals }: Results): Received[] {
  // One that was late at the server is late even if it was pasted too.
  const all = new Map<string, boolean>([
    ...codes.map((code) => [code, false] as const),
    ...arrivals.map(({ code, isLate }) => [code, isLate] as const),
  ]);
  return [...all].flatMap(([code, isLate]) => {
    const handIn = codesIn(code)[0]?.handIn;
    return handIn ? { handIn, isLate } : [];
  });
}

function drawPupils({ pupils }: Report): HTMLElement {
  const { pupil, score, tries } = englishHeadings;
  const rows = pupils.map((each) => {
    const asked = each.outcomes.filter((outcome) => outcome !== 'unasked').length;
    const part = asked < each.outcomes.length ? ` on ${counted(asked, 'pair')}` : '';
    return [
      create('bdi', {}, each.label),
      `${each.score}%${part}${each.isLate ? ', late' : ''}`,
      `${each.tries}`,
    ];
  });
  return table([pupil, score, tries], rows);
}

/** The report on the open deck. */
export class ResultsStep {
  readonly #section = element('section', 'results');
  readonly #classList = new ClassListBox();
  readonly #desk: Desk;
  #shown: { deck: Deck; report: Report } | undefined;

  constructor(desk: Desk) {
    this.#desk = desk;
    const { field } = this.#classList;
    const joins = element('input', 'join-names');
    element('div', 'class-list').append(this.#classList.element);
    field.addEventListener('input', () => this.#change({ classList: field.value }));
    joins.addEventListener('change', () =>
      this.#change({ joinsNames: joins.checked }).then(() => this.render()),
    );
    button('print-report', () => print());
    button(
      'get-report',
      debounced(() => this.#download()),
    );
    button(
      'deck-of-missed',
      debounced(() => this.#openMissed()),
    );
    button('clear-results', async () => {
      if (
        !confirm(
          'Remove these results from this browser? Those that are still on a server will come back.',
        )
      )
        return;
      await this.#change({ codes: [], arrivals: [], classList: '' });
      await this.render();
    });
    drawWhenShown(this.#section, desk, () => this.#refresh(), 0);
    new IntersectionObserver(() => this.#refresh()).observe(this.#section);
    setInterval(() => document.hidden || this.#refresh(), COLLECT_EVERY_MS);
  }

  async render(): Promise<void> {
    const { draft } = this.#desk;
    const deck = deckOf(draft);
    const results = deck
      ? await readResults(idOf(deck)).catch((error) => void warn(messageOf(error)))
      : NO_RESULTS;
    if (draft !== this.#desk.draft || !results) return;
    const report = deck && reportOn(deck, receivedIn(results), results.joinsNames);
    const isSame =
      JSON.stringify(report) === JSON.stringify(this.#shown?.report) &&
      JSON.stringify(deck) === JSON.stringify(this.#shown?.deck);
    const pupils = report?.pupils ?? [];
    this.#shown = deck && report && { deck, report };
    element('div', 'report').hidden = !pupils.length;
    element('input', 'join-names').checked = results.joinsNames;
    element('label', 'namesakes').hidden =
      !results.joinsNames && pupils.every(({ name, label }) => name === label);
    if (!this.#classList.field.matches(':focus'))
      setValue(this.#classList.field, results.classList);
    this.#classList.render(
      pupils.map(({ name }) => name),
      englishHeadings,
    );
    // Or each look at the server would lose the teacher's place in a table.
    if (!deck || !report || isSame) return;
    const missed = drawMissed(report.tally, deck.pairs, englishHeadings);
    element('button', 'deck-of-missed').hidden = !missed.length;
    setText(element('h2', 'report-title'), `${titleOf(deck)}: ${counted(pupils.length, 'pupil')}`);
    element('div', 'report-tables').replaceChildren(
      drawPupils(report),
      ...missed,
      drawGrid(pupils, deck.pairs, englishHeadings),
    );
  }

  /** Shows what is kept, and then whatever the server has got since. */
  async #refresh(): Promise<void> {
    if (!this.#section.offsetWidth) return;
    const status = element('p', 'collected');
    await this.render();
    try {
      const standing = await catchUp(this.#desk);
      const time = new Date().toLocaleTimeString(undefined, { timeStyle: 'short' });
      const current = `Homework arrives here by itself. Last checked at ${time}.`;
      const texts = {
        unset: '',
        gone: 'The homework has gone from the server. The results that were collected stay here.',
        current,
        behind: `${current} Pupils have another computer’s version of this deck, so scores may differ there.`,
      };
      showText(status, texts[standing]);
      if (standing !== 'unset') await this.render();
    } catch (error) {
      showText(status, `Homework could not be checked, so there may be more. ${messageOf(error)}`);
    }
  }

  async #change(part: Partial<Results>): Promise<void> {
    const { id } = this.#desk.draft.settings;
    if (id)
      await changeResults(id, (results) => ({ ...results, ...part })).catch((error) =>
        warn(messageOf(error)),
      );
  }

  #download(): void {
    if (!this.#shown) return;
    const { deck, report } = this.#shown;
    download(
      `${fileNameOf(deck)}-results.csv`,
      csvOfReport(deck, report, navigator.language),
      'text/csv',
    );
  }

  async #openMissed(): Promise<void> {
    if (!this.#shown) return;
    const { deck, report } = this.#shown;
    const missed = deckOfMissed(deck, report.tally, `${titleOf(deck)}: missed pairs`);
    if (!(await this.#desk.switchTo())) return;
    this.#desk.edit(addDraft(draftOf({ ...missed, id: newDeckId() })));
    goTo('pairs');
  }
}
