import { fingerprintOf } from '../../common/fingerprint.js';
import type { Deck } from '../../deck/deck.js';
import { idOf } from '../../deck/identity.js';
import { setText, showText } from '../../dom/nodes.js';
import { QrImage } from '../../dom/qr-image.js';
import type { Desk } from '../desk.js';
import { deckOf } from '../model/draft.js';
import { warningAbout } from '../model/reach.js';
import { button, element, messageOf } from '../views/controls.js';
import type { LivePanel } from '../views/live-panel.js';
import { catchUp } from './catch-up.js';
import { correctHomework, deleteHomework, setHomework, teacherLinkOf } from './homework-calls.js';
import { readResults, type SetHomework } from './results-store.js';

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'long' });

/** As a date field has it, by the teacher's own calendar. */
const dayTextOf = (time: number): string =>
  new Date(time - 60_000 * new Date(time).getTimezoneOffset()).toISOString().slice(0, 10);

/** The part of Share that sets a deck as homework, and looks after it from then on. */
export class HomeworkPanel {
  readonly #due = element('input', 'due-date');
  readonly #problem = element('p', 'homework-problem');
  readonly #qr = new QrImage();
  readonly #desk: Desk;
  readonly #live: LivePanel;
  #deck: Deck | undefined;
  #homework: SetHomework | undefined;

  constructor(desk: Desk, live: LivePanel, copyText: (text: string) => void) {
    this.#desk = desk;
    this.#live = live;
    element('div', 'homework-qr').append(this.#qr.element);
    this.#due.addEventListener('input', () => this.#showChanges());
    button('set-homework', () =>
      this.#run(async (deck) => {
        const server = live.server();
        if (server && !this.#homework) await setHomework(server, deck, this.#dueAt);
      }),
    );
    button('update-homework', () => this.#run(() => this.#update()));
    button('delete-homework', () => {
      const question =
        'Delete this homework from the server? Its link stops working. The results so far stay in this browser.';
      if (confirm(question))
        void this.#run((deck, homework) => homework && deleteHomework(idOf(deck), homework));
    });
    button('copy-homework', () => copyText(element('input', 'homework-link').value));
    button('copy-key', () => this.#homework && copyText(teacherLinkOf(this.#homework, this.#site)));
  }

  async render(): Promise<void> {
    const deck = deckOf(this.#desk.draft);
    const { homework } = (deck && (await readResults(idOf(deck)).catch(() => undefined))) ?? {};
    if (homework?.dueAt !== this.#homework?.dueAt || deck?.id !== this.#deck?.id)
      this.#due.value = homework?.dueAt ? dayTextOf(homework.dueAt) : '';
    [this.#deck, this.#homework] = [deck, homework];
    element('div', 'homework-set').hidden = !homework;
    element('button', 'set-homework').hidden = Boolean(homework);
    this.#showChanges();
    if (!homework) return;
    const link = `${this.#site}h/${homework.code}`;
    showText(element('p', 'homework-reach'), warningAbout(link));
    element('input', 'homework-link').value = link;
    this.#qr.render(link, 'QR code of the homework’s link');
    setText(
      element('p', 'homework-life'),
      `The server keeps it until ${dates.format(homework.keptUntil)}.`,
    );
  }

  /** Shows what is kept, and then what the server says. With no connection, the first stands. */
  async refresh(): Promise<void> {
    await this.render();
    await catchUp(this.#desk).catch(() => {});
    await this.render();
  }

  async #update(): Promise<void> {
    const dueAt = this.#dueAt;
    const isBehind = (await catchUp(this.#desk)) === 'behind';
    const question =
      'This homework was corrected on another computer. Replace that version with this one?';
    const deck = deckOf(this.#desk.draft);
    const homework = deck && (await readResults(idOf(deck))).homework;
    if (deck && homework && (!isBehind || confirm(question)))
      await correctHomework(homework, deck, dueAt);
  }

  get #site(): string {
    const server = this.#homework?.server ?? '';
    return (server === document.baseURI && this.#live.networkUrl) || server;
  }

  /** The end of the chosen day. */
  get #dueAt(): number | null {
    return this.#due.value ? new Date(`${this.#due.value}T23:59:59`).getTime() : null;
  }

  #showChanges(): void {
    const [deck, homework] = [this.#deck, this.#homework];
    const dueDay = homework?.dueAt ? dayTextOf(homework.dueAt) : '';
    const isChanged =
      deck && homework && (fingerprintOf(deck) !== homework.uploaded || dueDay !== this.#due.value);
    element('div', 'homework-changed').hidden = !isChanged;
    element('p', 'homework-late').hidden = (this.#dueAt ?? Infinity) > Date.now();
  }

  /** One request at a time, so that a double tap sets one homework. */
  async #run(
    work: (deck: Deck, homework: SetHomework | undefined) => Promise<void> | undefined,
  ): Promise<void> {
    const panel = element('fieldset', 'homework');
    if (!this.#deck || panel.disabled) return;
    panel.disabled = true;
    showText(this.#problem, '');
    try {
      // Storage that can't keep the key would leave homework that nobody can read.
      const { homework } = await readResults(idOf(this.#deck));
      this.#homework = homework;
      await work(this.#deck, homework);
    } catch (error) {
      showText(this.#problem, messageOf(error));
    }
    await this.render();
    panel.disabled = false;
  }
}
