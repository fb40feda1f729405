import type { Action } from '../../activities/activity-view.js';
import type { ActivityMessages } from '../../activities/messages.js';
import { create, setAttribute, showText } from '../../dom/nodes.js';

type Kind = Action['kind'];

/** The buttons under a round. There is one of each kind, which keeps the focus as its job changes. */
export class ActionBar {
  readonly buttons: Record<Kind, HTMLButtonElement> = {
    quiet: this.#button('quiet'),
    main: this.#button('main'),
    plain: this.#button('plain'),
  };
  readonly element = create('div', { class: 'actions' }, this.buttons.quiet, this.buttons.main);
  #actions: readonly Action[] = [];

  render(actions: readonly Action[], messages: ActivityMessages): void {
    this.#actions = actions;
    for (const [kind, button] of Object.entries(this.buttons)) {
      const label = actions.find((action) => action.kind === kind)?.label;
      showText(button, label ? messages[label] : '');
    }
    setAttribute(this.element, 'hidden', !actions.length);
  }

  #button(kind: Kind): HTMLButtonElement {
    const button = create('button', { class: kind, part: 'button', type: 'button' });
    button.addEventListener('click', () => {
      // Safari gives a pressed button no focus, and the next question would get none.
      button.focus({ preventScroll: true });
      this.#actions.find((action) => action.kind === kind)?.press();
    });
    return button;
  }
}
