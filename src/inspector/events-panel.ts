import { create, setAttribute } from '../dom/nodes.js';
import { stateText } from './actors.js';
import { payloadText } from './changes-panel.js';
import { eventName } from './chart/wording.js';
import { keyed, setChildren } from './children.js';
import type { Recorder, Step } from './recorder.js';

/** The history, as a list with one tab stop. Choosing a row shows that step. */
export class EventsPanel {
  readonly element = create('ol', { role: 'listbox', tabindex: 0, 'aria-label': 'Events' });
  #rows = new Map<Step, HTMLElement>();
  #selected: HTMLElement | undefined;
  readonly #recorder: Recorder;

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
    this.element.addEventListener('keydown', (event) => {
      const targets: Record<string, Step | undefined> = {
        ArrowUp: recorder.earlier,
        ArrowDown: recorder.later,
        Home: recorder.steps[0],
        End: recorder.steps.at(-1),
      };
      if (!(event.key in targets)) return;
      event.preventDefault();
      recorder.goTo(targets[event.key]);
    });
  }

  render(shown: Step): void {
    this.#rows = keyed(this.#rows, this.#recorder.steps, (step) => this.#rowFor(step));
    setChildren(this.element, [...this.#rows.values()]);
    for (const [{ number }, each] of this.#rows) {
      const isLater = number > shown.number;
      setAttribute(each, 'data-later', isLater);
      setAttribute(each, 'aria-description', isLater && 'after the step in view');
    }
    const row = this.#rows.get(shown);
    if (row === this.#selected) return;
    if (this.#selected) setAttribute(this.#selected, 'aria-selected', 'false');
    this.#selected = row;
    setAttribute(this.element, 'aria-activedescendant', row?.id);
    if (!row) return;
    setAttribute(row, 'aria-selected', 'true');
    // Not scrollIntoView, which would scroll the page away from the game.
    const { scrollTop, clientHeight } = this.element;
    const least = row.offsetTop + row.offsetHeight - clientHeight;
    this.element.scrollTop = Math.min(row.offsetTop, Math.max(scrollTop, least));
  }

  #rowFor(step: Step): HTMLElement {
    const [cause] = step.events;
    const [root] = step.actors;
    const row = create(
      'li',
      { role: 'option', id: `step-${step.number}`, 'aria-selected': 'false' },
      create('span', { class: 'number' }, String(step.number)),
      create('b', {}, cause ? eventName(cause.event.type) : 'began in'),
      create(
        'span',
        { class: 'preview' },
        cause ? payloadText(cause) : root ? stateText(root) : '',
      ),
    );
    row.addEventListener('click', () => this.#recorder.goTo(step));
    return row;
  }
}
