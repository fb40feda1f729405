import { button } from '../../dom/card-controls.js';
import { onEnter } from '../../dom/fields.js';
import { isolated, say } from '../../dom/messages.js';
import { create, setAttribute, setText } from '../../dom/nodes.js';
import type { KeptGame } from '../core/report.js';
import type { Returns } from './class-machine.js';
import type { ClassSeat } from './class-server.js';
import type { ClassMessages } from './messages.js';
import { titleAndTime } from './wording.js';

export interface EntranceActions {
  join(code: string, name: string): void;
  host(): void;
  goBack(seat: ClassSeat): void;
  openReport(game: KeptGame): void;
}

export interface EntranceView extends Returns {
  readonly messages: ClassMessages;
  readonly title: string | undefined;
  readonly isBusy: boolean;
  /** The code in the page's link. Whoever follows one is a pupil. */
  readonly invitation: string | undefined;
}

const untouched = { autocomplete: 'off', autocorrect: 'off', spellcheck: 'false' };

/** Outside any room: a code and a name for a pupil, and a button for the teacher. */
export class Entrance {
  readonly #title = create('p', { class: 'heading', part: 'title' });
  readonly #codeLabel = create('span');
  readonly #code = create('input', {
    ...untouched,
    part: 'code-field',
    dir: 'ltr',
    autocapitalize: 'characters',
    enterkeyhint: 'next',
  });
  readonly #nameLabel = create('span');
  readonly #name = create('input', {
    ...untouched,
    part: 'name',
    dir: 'auto',
    autocapitalize: 'words',
    enterkeyhint: 'go',
  });
  readonly #join = button(() => this.#submit());
  readonly #host = button(() => this.#actions.host(), 'plain');
  readonly #forTeachers = create('span');
  readonly #teachers = create('div', { class: 'for-teachers' }, this.#forTeachers, this.#host);
  readonly #seats = create('div', { class: 'stack' });
  readonly #rooms = create('div', { class: 'stack rooms' });
  readonly #reportsLabel = create('summary');
  readonly #games = create('div', { class: 'stack rooms' });
  readonly #reports = create('details', {}, this.#reportsLabel, this.#games);
  // Not a form, which a sandboxed frame would refuse to submit.
  readonly element = create(
    'div',
    { class: 'entrance stack', tabindex: -1 },
    this.#title,
    create('label', {}, this.#codeLabel, this.#code),
    create('label', {}, this.#nameLabel, this.#name),
    this.#join,
    this.#seats,
    this.#teachers,
    this.#rooms,
    this.#reports,
  );
  readonly #actions: EntranceActions;
  #invitation: string | undefined;

  constructor(actions: EntranceActions) {
    this.#actions = actions;
    for (const field of [this.#code, this.#name]) onEnter(field, () => this.#submit());
  }

  render({ messages, title, isBusy, invitation, openSeats, rooms, games }: EntranceView): void {
    if (invitation && invitation !== this.#invitation) this.#code.value = invitation;
    this.#invitation = invitation;
    setText(this.#title, title ?? messages.title);
    setText(this.#codeLabel, messages.code);
    setText(this.#nameLabel, messages.name);
    setText(this.#join, messages.join);
    setText(this.#host, rooms.length ? messages.newRoom : messages.host);
    setText(this.#forTeachers, messages.forTeachers);
    this.#teachers.hidden = Boolean(invitation);
    for (const each of [this.#join, this.#host])
      setAttribute(each, 'aria-disabled', isBusy && 'true');
    const { goBack, openReport } = this.#actions;
    const offered = openSeats.filter(({ code }) => !invitation || code === invitation);
    drawChoices(this.#seats, offered, goBack, ({ name }) => [
      say(messages, 'backAsPupil', { name: isolated(name) }),
    ]);
    drawChoices(this.#rooms, invitation ? [] : rooms, goBack, ({ title, openedAt, code }) => [
      titleAndTime(title, openedAt, messages),
      say(messages, 'backAsTeacher', { code }),
    ]);
    drawChoices(
      this.#games,
      invitation ? [] : games,
      openReport,
      ({ title, playedAt, code, heat }) => [
        titleAndTime(title, playedAt, messages),
        `${code} · ${say(messages, 'gameNumber', { number: heat })}`,
      ],
    );
    setText(this.#reportsLabel, messages.reports);
    this.#reports.hidden = this.#games.hidden;
  }

  /** The next pupil at this device keeps the code, and gives their own name. */
  forgetName(): void {
    this.#name.value = '';
  }

  #submit(): void {
    if (this.#join.hasAttribute('aria-disabled')) return;
    const empty = [this.#code, this.#name].find(({ value }) => !value.trim());
    if (empty) empty.focus();
    else this.#actions.join(this.#code.value, this.#name.value);
  }
}

const drawn = new WeakMap<Element, string>();

/** A button for each item, with a line and perhaps a smaller one. They stay for as long as their words do. */
function drawChoices<Item>(
  list: HTMLElement,
  items: readonly Item[],
  choose: (item: Item) => void,
  linesOf: (item: Item) => string[],
): void {
  const lines = items.map(linesOf);
  list.hidden = !items.length;
  if (drawn.get(list) === JSON.stringify(lines)) return;
  drawn.set(list, JSON.stringify(lines));
  list.replaceChildren(
    ...items.map((item, index) => {
      const [main = '', small] = lines[index] ?? [];
      const choice = button(() => choose(item), 'quiet');
      choice.append(main, small ? create('small', {}, small) : '');
      return choice;
    }),
  );
}
