import { partsOf } from '../../deck/sides.js';
import { numeral } from '../../dom/messages.js';
import { create, setAttribute } from '../../dom/nodes.js';
import type { Action, ActivityView, ShownRound, ViewOwner } from '../activity-view.js';
import { isOpen } from '../question.js';
import { actionsIn, Prompt, soundIn } from '../question-view.js';
import { drawSide, listenButtonFor } from '../side-view.js';
import type { ChooseRound, Option } from './rules.js';

export class ChooseView implements ActivityView<ChooseRound> {
  readonly task = 'chooseTask';
  readonly soundOf = soundIn;
  readonly #options = create('div', { class: 'options' });
  readonly element = create('div', {
    class: 'activity',
    role: 'group',
    'aria-labelledby': 'choose-prompt',
    tabindex: -1,
  });
  readonly #owner: ViewOwner;
  readonly #prompt: Prompt;
  #buttons: HTMLButtonElement[] = [];
  #round: ChooseRound | undefined;

  constructor(owner: ViewOwner) {
    this.#owner = owner;
    this.#prompt = new Prompt(owner, 'choose-prompt');
    this.element.append(this.#prompt.element, this.#options);
    this.element.addEventListener('keydown', (event) => {
      // By its place on the keyboard too, since some layouts have other signs there.
      const digit = /^\d$/.test(event.key) ? event.key : /^Digit(\d)$/.exec(event.code)?.[1];
      const button = this.#buttons[Number(digit) - 1];
      if (!button || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      event.preventDefault();
      button.click();
    });
  }

  show(shown: ShownRound<ChooseRound> | null): void {
    const round = shown?.state;
    this.#round = round;
    if (!round) return;
    if (this.#prompt.render(this.task, round)) this.#drawOptions(round.setup);
    for (const [index, button] of this.#buttons.entries()) {
      const isRight = round.setup[index]?.pair === round.pair;
      const mark = isRight ? 'right' : index === round.given[0] ? 'wrong' : 'other';
      setAttribute(button, 'data-mark', !isOpen(round) && mark);
      setAttribute(button, 'aria-disabled', !isOpen(round) && 'true');
    }
  }

  actionsFor(round: ChooseRound): Action[] {
    return actionsIn(round, this.#owner);
  }

  focus(): boolean {
    if (!this.#round || !isOpen(this.#round)) return false;
    this.element.focus({ preventScroll: true });
    return true;
  }

  #drawOptions(options: readonly Option[]): void {
    const { messages } = this.#owner.settings;
    this.#buttons = options.map(({ side }, value) => {
      const { text, image, alt } = partsOf(side);
      const button = create(
        'button',
        {
          class: 'option',
          part: 'option',
          type: 'button',
          'data-key': numeral(messages, value + 1),
          'aria-keyshortcuts': value + 1,
          'aria-description': !text && !image && alt,
        },
        drawSide(side, messages.thisOne),
      );
      button.addEventListener('click', () => {
        button.focus({ preventScroll: true });
        this.#owner.onStep({ type: 'answer', value });
      });
      return button;
    });
    const rows = options.map(({ side }, index) =>
      create('div', {}, ...listenButtonFor(side, this.#owner), this.#buttons[index] ?? ''),
    );
    setAttribute(
      this.#options,
      'data-pictures',
      options.every(({ side }) => partsOf(side).image),
    );
    this.#options.replaceChildren(...rows);
    this.element.scrollTop = 0;
  }
}
