import { createActor } from 'xstate';
import { idOf } from '../../deck/identity.js';
import type { Reading, Source } from '../../deck/read/index.js';
import { MAX_TEXT_LENGTH } from '../../deck/sides.js';
import { setText, showText } from '../../dom/nodes.js';
import type { Desk } from '../desk.js';
import { withSmallPictures } from '../media/pictures.js';
import { draftOf, type Place } from '../model/draft.js';
import { addDraft, fillColumn, usedRows } from '../model/edits.js';
import { readingMachine } from '../model/reading-machine.js';
import { button, counted, debounced, dialog, element, messageOf } from './controls.js';
import { tell } from './notice.js';
import { ReadingChoices } from './reading-choices.js';
import { drawReading } from './reading-table.js';
import { goTo } from './steps.js';

/** Shows how a list or a file was read, before any of it enters the deck. */
export class ReadingDialog {
  readonly #dialog = dialog('reading');
  readonly #pasted = element('textarea', 'pasted');
  readonly #problem = element('p', 'reading-problem');
  readonly #actor = createActor(readingMachine);
  readonly #choices = new ReadingChoices((choices) =>
    this.#actor.send({ type: 'choose', choices }),
  );
  readonly #add = button('add-read', () => this.#accept('add'));
  readonly #asNew = button('open-as-new', () => this.#accept('new'));
  readonly #fill = button('fill-column', () => this.#fillColumn());
  readonly #desk: Desk;
  /** The cell that the text was pasted into. */
  #place: Place | undefined;
  #drawn: Reading | undefined;

  constructor(desk: Desk) {
    this.#desk = desk;
    this.#pasted.addEventListener('input', () =>
      this.#actor.send({ type: 'retype', source: { text: this.#pasted.value } }),
    );
    button(
      'agree',
      debounced(() => {
        const { reading } = this.#actor.getSnapshot().context;
        const choice = reading?.question?.choice;
        if (choice) this.#actor.send({ type: 'choose', choices: { [choice]: reading[choice] } });
      }),
    );
    this.#choices.render(undefined);
    this.#actor.subscribe(() => this.#render());
    this.#actor.start();
  }

  open(source: Source, place?: Place): void {
    const isText = 'text' in source;
    this.#place = place;
    this.#pasted.value = isText ? source.text : '';
    element('label', 'paste-box').hidden = !isText;
    setText(element('h2', 'reading-title'), isText ? 'Paste a list' : source.name);
    this.#actor.send({ type: 'start', source });
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  async #accept(how: 'add' | 'new'): Promise<void> {
    const desk = this.#desk;
    const snapshot = this.#actor.getSnapshot();
    const { deck, isSaved } = snapshot.context.reading ?? {};
    if (!deck || !snapshot.can({ type: 'accept' })) return;
    this.#actor.send({ type: 'accept' });
    try {
      const draft = await withSmallPictures(draftOf(isSaved ? { ...deck, id: idOf(deck) } : deck));
      if (how === 'new' && !(await desk.switchTo())) return this.#actor.send({ type: 'stay' });
      desk.edit(addDraft(draft));
      this.#finish(`${counted(deck.pairs.length, 'pair')} added.`);
    } catch (error) {
      this.#actor.send({ type: 'stay' });
      showText(this.#problem, `${messageOf(error)} Open these as a new deck instead.`);
    }
  }

  #fillColumn(): void {
    const lines = this.#pasted.value.trimEnd().split('\n');
    const tooLong = lines.findIndex(({ length }) => length > MAX_TEXT_LENGTH) + 1;
    if (!this.#place) return;
    if (tooLong) {
      showText(this.#problem, `Line ${tooLong} has over ${MAX_TEXT_LENGTH} characters.`);
      return;
    }
    try {
      this.#desk.edit(
        fillColumn(
          this.#place,
          lines.map((line) => ({ text: line.trim() })),
        ),
      );
      this.#finish(`${counted(lines.length, 'line')} filled in.`);
    } catch (error) {
      showText(this.#problem, messageOf(error));
    }
  }

  #finish(news: string): void {
    this.#dialog.close();
    goTo('pairs');
    tell(news);
  }

  #render(): void {
    const snapshot = this.#actor.getSnapshot();
    const { reading, failure, source } = snapshot.context;
    const isFailed = snapshot.matches('failed');
    const question = element('div', 'question');
    showText(this.#problem, isFailed ? messageOf(failure) : '');
    question.hidden = isFailed || !reading?.question;
    setText(question.firstElementChild as Element, reading?.question?.message ?? '');
    element('div', 'reading-result').hidden = isFailed;
    if (reading !== this.#drawn) {
      this.#choices.render(reading);
      element('div', 'reading-result').replaceChildren(...(reading ? drawReading(reading) : []));
    }
    this.#drawn = reading;
    const count = isFailed ? 0 : reading?.deck?.pairs.length;
    setText(this.#add, count ? `Add ${counted(count, 'pair')}` : 'Add pairs');
    this.#add.disabled = this.#asNew.disabled = !snapshot.can({ type: 'accept' });
    this.#asNew.hidden = !usedRows(this.#desk.draft);
    this.#fill.hidden = !this.#place || !('text' in source) || source.text.includes('\t');
  }
}
