import { createActor } from 'xstate';
import { idOf } from '../../deck/identity.js';
import { answersTo, type Choices, type Reading, type Source } from '../../deck/read/index.js';
import { partOf } from '../../deck/sections.js';
import { MAX_TEXT_LENGTH } from '../../deck/sides.js';
import { setText, showText } from '../../dom/nodes.js';
import { inStorage } from '../../dom/storage.js';
import type { Desk } from '../desk.js';
import { withSmallPictures } from '../media/pictures.js';
import { addDraft, changedRowsIn, copyOf, newRowsIn } from '../model/copies.js';
import { type Draft, draftOf, type Place } from '../model/draft.js';
import { fillColumn, usedRows } from '../model/edits.js';
import { readingMachine } from '../model/reading-machine.js';
import { button, counted, debounced, dialog, element, messageOf } from './controls.js';
import { hush, tell } from './notice.js';
import { drawAnswers, showQuestion } from './reading-answers.js';
import { ReadingChoices } from './reading-choices.js';
import { ReadingRange } from './reading-range.js';
import { drawReading } from './reading-table.js';
import { goTo } from './steps.js';

/** Holds what was typed in the box until it has been added. */
const TYPED_KEY = 'match-game-editor-typed-list';

/** A lesson that is opened again has an id, even if it was made with none. */
const draftIn = ({ deck, isSaved }: Reading): Draft | undefined =>
  deck ? draftOf(isSaved ? { ...deck, id: idOf(deck) } : deck) : undefined;

/** How many pairs would join the open deck, and why the others would not. */
function tally(read: Draft, own: Draft): { count: number; notes: string[] } {
  const count = newRowsIn(read, own).length;
  const changed = changedRowsIn(read, own).length;
  const known = usedRows(read) - count - changed;
  const notes = [
    known && `This deck has ${known} of these pairs already.`,
    changed &&
      `The file has another version of ${counted(changed, 'pair')}. This deck keeps its own.`,
  ];
  return { count, notes: notes.flatMap((note) => note || []) };
}

/** Shows how a list or a file was read, before any of it enters the deck. */
export class ReadingDialog {
  readonly #dialog = dialog('reading');
  readonly #pasted = element('textarea', 'pasted');
  readonly #problem = element('p', 'reading-problem');
  readonly #actor = createActor(readingMachine);
  readonly #choose = (choices: Choices): void => this.#actor.send({ type: 'choose', choices });
  readonly #pick = debounced(this.#choose);
  readonly #choices = new ReadingChoices(this.#choose);
  readonly #range = new ReadingRange(this.#choose);
  readonly #split = button('split-read', () => this.#splitUp());
  readonly #add = button('add-read', () => this.#accept('add'));
  readonly #asNew = button('open-as-new', () => this.#accept('new'));
  readonly #fill = button('fill-column', () => this.#fillColumn());
  readonly #desk: Desk;
  /** The cell that the text was pasted into. */
  #place: Place | undefined;
  #drawn: Reading | undefined;
  #typed = '';
  readonly #showDecks: (news: string) => void;

  constructor(desk: Desk, showDecks: (news: string) => void) {
    this.#desk = desk;
    this.#showDecks = showDecks;
    this.#pasted.addEventListener('input', () => {
      this.#keepTyped(this.#pasted.value);
      this.#actor.send({ type: 'retype', source: { text: this.#pasted.value } });
    });
    this.#range.render(undefined);
    this.#choices.render(undefined);
    this.#actor.subscribe(() => this.#render());
    this.#actor.start();
  }

  /** With what was last typed in it and not added, ready to be pasted over. */
  openBox(): void {
    try {
      this.#typed = inStorage((storage) => storage.getItem(TYPED_KEY)) ?? this.#typed;
    } catch {}
    this.open({ text: this.#typed });
    this.#pasted.select();
  }

  #keepTyped(text: string): void {
    this.#typed = text;
    // With no storage, it still lasts as long as the page.
    try {
      inStorage((storage) =>
        text ? storage.setItem(TYPED_KEY, text) : storage.removeItem(TYPED_KEY),
      );
    } catch {}
  }

  open(source: Source, place?: Place): void {
    const isText = 'text' in source;
    this.#place = place;
    this.#pasted.value = isText ? source.text : '';
    element('label', 'paste-box').hidden = !isText;
    setText(element('h2', 'reading-title'), isText ? 'Paste a list' : source.name);
    this.#actor.send({ type: 'start', source });
    hush();
    if (!this.#dialog.open) this.#dialog.showModal();
  }

  async #accept(how: 'add' | 'new'): Promise<void> {
    const desk = this.#desk;
    const snapshot = this.#actor.getSnapshot();
    const { reading } = snapshot.context;
    const read = reading && draftIn(reading);
    if (!read || !snapshot.can({ type: 'accept' })) return;
    this.#actor.send({ type: 'accept' });
    try {
      const draft = await desk.queue(() => withSmallPictures(read));
      if (how === 'new' && !(await desk.switchTo())) return this.#actor.send({ type: 'stay' });
      const { count, notes } = tally(draft, desk.draft);
      if (count) desk.edit(addDraft(draft));
      this.#finish([`${counted(count, 'pair')} added.`, ...notes].join(' '), reading);
    } catch (error) {
      this.#actor.send({ type: 'stay' });
      showText(this.#problem, `${messageOf(error)} Open these as a new deck instead.`);
    }
  }

  async #splitUp(): Promise<void> {
    const snapshot = this.#actor.getSnapshot();
    const { deck } = snapshot.context.reading ?? {};
    const { parts } = this.#range;
    if (!deck || !snapshot.can({ type: 'split' })) return;
    this.#actor.send({ type: 'split' });
    try {
      // From the last, since My decks lists the latest first.
      for (const { title, span } of parts.toReversed()) {
        const draft = await withSmallPictures(draftOf(partOf(deck, [span])));
        await this.#desk.shelve(copyOf(draft, title));
      }
      this.#finish('', snapshot.context.reading);
      this.#showDecks(`The list is now ${counted(parts.length, 'deck')}.`);
    } catch (error) {
      this.#actor.send({ type: 'stay' });
      showText(this.#problem, messageOf(error));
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

  /** The text stays in the box if `reading` took only some of it. */
  #finish(news: string, reading?: Reading): void {
    const text = this.#pasted.value;
    const hasRest = Boolean(text && (reading?.whole || reading?.leftOut.length));
    // What was pasted into the table never pushes a typed list out.
    const isOwn = text === this.#typed || !this.#typed;
    if (isOwn) this.#keepTyped(hasRest ? text : '');
    this.#dialog.close();
    goTo('pairs');
    if (news) tell(hasRest && isOwn ? `${news} The whole list is still under Paste a list.` : news);
  }

  #render(): void {
    const snapshot = this.#actor.getSnapshot();
    const { reading, failure, source, choices } = snapshot.context;
    const isFailed = snapshot.matches('failed');
    const question = element('div', 'question');
    showText(this.#problem, isFailed ? messageOf(failure) : '');
    question.hidden = isFailed || !reading?.question;
    showQuestion(question.firstElementChild as Element, reading?.question?.message ?? '');
    element('div', 'reading-result').hidden = isFailed;
    if (reading !== this.#drawn) {
      const asked = reading?.question?.answers[0]?.range ? undefined : reading?.question;
      const answers = asked ? answersTo(asked, source, choices) : [];
      element('div', 'answers').replaceChildren(...drawAnswers(answers, this.#pick));
      this.#choices.render(reading);
      this.#range.render(reading, 'name' in source ? source.name : undefined);
      element('div', 'reading-result').replaceChildren(...(reading ? drawReading(reading) : []));
    }
    this.#drawn = reading;
    const read = reading && snapshot.can({ type: 'accept' }) ? draftIn(reading) : undefined;
    const { count = 0, notes = [] } = read ? tally(read, this.#desk.draft) : {};
    showText(element('p', 'reading-known'), notes.join(' '));
    // It stays as it is while they are being added.
    if (!snapshot.matches('accepted'))
      setText(this.#add, read ? `Add ${counted(count, 'pair')}` : 'Add pairs');
    this.#split.disabled = !snapshot.can({ type: 'split' });
    this.#add.disabled = this.#asNew.disabled = !snapshot.can({ type: 'accept' });
    this.#asNew.hidden = !usedRows(this.#desk.draft);
    this.#fill.hidden = !this.#place || !('text' in source) || source.text.includes('\t');
  }
}
