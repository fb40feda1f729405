import { create, setAttribute, setText } from '../dom/nodes.js';
import { ChangesPanel } from './changes-panel.js';
import { Diagram } from './chart/diagram.js';
import { ContextPanel } from './context-panel.js';
import { EventsPanel } from './events-panel.js';
import type { Recorder } from './recorder.js';
import { SendPanel } from './send-panel.js';

/** All that the inspector shows about one game element. */
export class Workbench {
  readonly element = create('div', { class: 'workbench' });
  readonly #recorder: Recorder;
  readonly #back: HTMLElement;
  readonly #forward: HTMLElement;
  readonly #live: HTMLElement;
  readonly #position = create('p', { class: 'position', part: 'status' });
  readonly #spoken = create('p', { class: 'spoken', role: 'status' });
  readonly #empty = create('p', { class: 'note' }, 'The game has not been set up yet.');
  readonly #diagram = new Diagram();
  readonly #send: SendPanel;
  readonly #events: EventsPanel;
  readonly #changes = new ChangesPanel();
  readonly #context = new ContextPanel();
  readonly #body: HTMLElement;

  constructor(recorder: Recorder, openStately: () => void) {
    this.#recorder = recorder;
    this.#send = new SendPanel(recorder);
    this.#events = new EventsPanel(recorder);
    this.#back = button('Back', () => recorder.goTo(recorder.earlier));
    this.#forward = button('Forward', () => recorder.goTo(recorder.later));
    this.#live = button('Live', () => recorder.goTo(recorder.steps.at(-1)));
    const stately = button('Open in Stately Inspector', openStately);
    const controls = [this.#back, this.#forward, this.#live, this.#position, stately];
    this.#body = create(
      'div',
      { class: 'workbench' },
      create('div', { class: 'toolbar', part: 'toolbar' }, ...controls),
      this.#diagram.element,
      create(
        'div',
        { class: 'panels' },
        panel('send', 'Send an event', this.#send.element),
        panel('events', 'Events', this.#events.element),
        panel('changes', 'What changed', scrolling(this.#changes.element)),
        panel('context', 'Context', scrolling(this.#context.element)),
      ),
    );
    this.element.append(this.#empty, this.#body, this.#spoken);
  }

  render(): void {
    const { shown, steps, isLive, earlier } = this.#recorder;
    setAttribute(this.#empty, 'hidden', Boolean(shown));
    setAttribute(this.#body, 'hidden', !shown);
    if (!shown) return;
    // Not `disabled`, which would drop the focus at either end of the history.
    setAttribute(this.#back, 'aria-disabled', String(!earlier));
    setAttribute(this.#forward, 'aria-disabled', String(isLive));
    setAttribute(this.#live, 'aria-disabled', String(isLive));
    const past = `Step ${shown.number} of ${steps.at(-1)?.number}`;
    setText(this.#position, isLive ? `Live at step ${shown.number}` : past);
    setAttribute(this.#position, 'data-live', isLive);
    // A running game would otherwise be read out at every step.
    const back = this.#spoken.textContent && 'Live';
    setText(this.#spoken, isLive ? back : `Step ${shown.number}`);
    this.#diagram.render(shown);
    this.#send.render();
    this.#changes.render(shown);
    this.#context.render(shown);
    this.#events.render(shown);
  }

  stop(): void {
    this.#diagram.stop();
    this.element.remove();
  }
}

function button(label: string, onClick: () => void): HTMLElement {
  const element = create('button', { type: 'button', part: 'button', class: 'quiet' }, label);
  element.addEventListener('click', onClick);
  return element;
}

function scrolling(content: HTMLElement): HTMLElement {
  return create('div', { tabindex: 0 }, content);
}

function panel(name: string, title: string, content: HTMLElement): HTMLElement {
  content.classList.add('content');
  const attributes = { class: 'panel', part: `panel ${name}`, role: 'group', 'aria-label': title };
  return create('div', attributes, create('p', { class: 'title' }, title), content);
}
