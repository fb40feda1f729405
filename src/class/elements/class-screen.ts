import type { Space } from '../../activities/activity-view.js';
import type { Deck } from '../../deck/deck.js';
import { pressOnce } from '../../dom/double-tap.js';
import { create, createAlert, setAttribute, setText, showText } from '../../dom/nodes.js';
import { revealer } from '../../dom/reveal.js';
import type { Progress } from '../../lesson/core/progress.js';
import { dress } from '../../lesson/elements/dress.js';
import { type Stage, spaceIn } from '../../lesson/elements/stage.js';
import { Entrance, type EntranceActions, type EntranceView } from './entrance.js';
import { type KeptActions, KeptScreen, type KeptView } from './kept-screen.js';
import { englishMessages } from './messages.js';
import { PupilScreen } from './pupil-screen.js';
import { type Ask, QuestionDialog } from './question-dialog.js';
import { type TeacherActions, TeacherScreen } from './teacher-screen.js';
import type { RoomView } from './view.js';

/** What the card's and the game's own rows and edges take, beside the board. */
const CHROME_PX = { width: 28, height: 132 };

export interface Actions extends EntranceActions, TeacherActions, KeptActions {
  leave(): void;
}

/** The inside of `<match-class>`: the entrance, a pupil's side or the teacher's. */
export class ClassScreen {
  readonly card = create('div', { class: 'card', part: 'card' });
  readonly #question = new QuestionDialog();
  readonly #connection = create('p', { class: 'connection', part: 'connection', role: 'status' });
  readonly #alert = createAlert();
  readonly #revealAlert = revealer(this.card, this.#alert);
  readonly #revealCard = revealer(this.card, this.card);
  readonly #entrance: Entrance;
  readonly #pupil: PupilScreen;
  readonly #teacher: TeacherScreen;
  readonly #kept: KeptScreen;
  readonly #root: ShadowRoot;
  #messages = englishMessages;
  #deck: Deck | undefined;
  #isInRoom = false;
  /** A question belongs to the moment in which it was asked. */
  #moment = '';

  constructor(root: ShadowRoot, stage: Stage, actions: Actions) {
    const ask: Ask = (question, yes, onYes) =>
      this.#question.ask(question, this.#messages.cancel, yes, onYes);
    this.#root = root;
    this.#entrance = new Entrance(actions);
    this.#pupil = new PupilScreen(stage, ask, () => actions.leave());
    this.#teacher = new TeacherScreen(ask, actions);
    this.#kept = new KeptScreen(ask, actions);
    const sides = [this.#entrance, this.#pupil, this.#teacher, this.#kept].map(
      ({ element }) => element,
    );
    this.card.append(...sides, this.#connection, this.#alert, this.#question.element);
    this.card.hidden = true;
    root.append(this.card);
    pressOnce(this.card);
  }

  /** The space that a board would have, or `undefined` while the element isn't drawn. */
  measure(): Space | undefined {
    // A latecomer's first round is dealt before the entrance has gone.
    setAttribute(this.card, 'data-side', 'pupil');
    return spaceIn(this.card, {
      ...CHROME_PX,
      height: CHROME_PX.height + this.#alert.offsetHeight,
    });
  }

  dress(deck: Deck | undefined): void {
    if (deck !== this.#deck) dress(this.card, deck);
    this.#deck = deck;
  }

  /** With no view, the alert stands in for it all. */
  render(view: RoomView | EntranceView | KeptView | undefined): void {
    const room = view && 'sight' in view ? view : undefined;
    const sight = room?.sight;
    const kept = view && 'game' in view ? view : undefined;
    const side = sight?.role ?? (kept ? 'teacher' : view && 'entrance');
    this.#messages = view?.messages ?? this.#messages;
    setAttribute(this.card, 'hidden', false);
    setAttribute(this.card, 'data-side', side);
    setAttribute(this.#entrance.element, 'hidden', side !== 'entrance');
    setAttribute(this.#pupil.element, 'hidden', side !== 'pupil');
    setAttribute(this.#teacher.element, 'hidden', sight?.role !== 'teacher');
    this.#kept.render(kept);
    if (view && 'openSeats' in view) this.#entrance.render(view);
    if (sight) this.#entrance.forgetName();
    if (room && sight?.role === 'pupil') this.#pupil.render({ ...room, sight });
    else this.#pupil.clock.stop();
    if (room && sight?.role === 'teacher') this.#teacher.render({ ...room, sight });
    else this.#teacher.clock.stop();

    // Under a page's own heading, the teacher's buttons or a pupil's board would be out of view.
    if (sight && !this.#isInRoom) this.#revealCard();
    this.#isInRoom = Boolean(sight);

    const moment = `${sight?.code} ${sight?.heat} ${sight?.phase === 'over'}`;
    if (moment !== this.#moment) this.#question.close();
    this.#moment = moment;
  }

  /** With nothing else focused, the pupil's keyboard belongs to the question. */
  follow(round: Progress['round'] | undefined): void {
    const { activeElement, body } = this.#root.ownerDocument;
    const isFree = this.#root.activeElement !== null || activeElement === body;
    this.#pupil.follow(round, isFree && !this.#question.element.open);
  }

  showNotes(connection: string, alert: string): void {
    const isNews = alert && alert !== this.#alert.textContent;
    setText(this.#connection, connection);
    showText(this.#alert, alert);
    if (isNews) this.#revealAlert();
  }

  /** Runs `draw`, and gives the keyboard a new place if that has hidden its old one. */
  keepingFocus(draw: () => void): void {
    const focused = this.#root.activeElement;
    draw();
    if (!focused || (this.#root.activeElement && !focused.closest('[hidden]'))) return;
    const side = [this.#entrance, this.#teacher, this.#kept].find(({ element }) => !element.hidden);
    if (side) side.element.focus({ preventScroll: true });
    else this.#pupil.focus();
  }
}
