import { button } from '../../dom/card-controls.js';
import { create, setText, showText } from '../../dom/nodes.js';
import type { KeptGame } from '../core/report.js';
import type { ClassMessages } from './messages.js';
import type { Ask } from './question-dialog.js';
import { type ReportActions, ReportSheet } from './report-sheet.js';
import { titleAndTime } from './wording.js';

export interface KeptActions extends ReportActions {
  closeReport(): void;
  deleteReport(game: KeptGame): void;
}

export interface KeptView {
  readonly game: KeptGame;
  readonly messages: ClassMessages;
}

/** The report of an earlier game, outside any room. */
export class KeptScreen {
  readonly #title = create('p', { class: 'title' });
  readonly #note = create('p', { class: 'alert' });
  readonly #back: HTMLButtonElement;
  readonly #delete: HTMLButtonElement;
  readonly #sheet: ReportSheet;
  readonly element = create('div', { class: 'teacher', tabindex: -1 });
  #view: KeptView | undefined;

  constructor(ask: Ask, actions: KeptActions) {
    this.#sheet = new ReportSheet(actions);
    this.#back = button(() => actions.closeReport());
    this.#delete = button(() => {
      const { game, messages } = this.#view as KeptView;
      ask(messages.askDeleteReport, messages.deleteReport, () => actions.deleteReport(game));
    }, 'plain');
  }

  /** With no view it is empty, so that no pupil's name stays in the page. */
  render(view: KeptView | undefined): void {
    this.#view = view;
    this.element.hidden = !view;
    if (!view) return void this.element.replaceChildren();
    const { game, messages } = view;
    if (!this.element.firstChild)
      this.element.append(
        create('div', { class: 'top' }, this.#title),
        create('div', { class: 'tools' }, this.#back, this.#delete),
        this.#note,
        this.#sheet.element,
      );
    setText(this.#title, titleAndTime(game.title, game.playedAt, messages));
    showText(this.#note, game.isUnsettled ? messages.unsettled : '');
    setText(this.#back, messages.back);
    setText(this.#delete, messages.deleteReport);
    this.#sheet.render({ games: [game], deck: undefined, settings: {}, messages });
  }
}
