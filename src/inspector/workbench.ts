import { create, setAttribute, setText } from '../dom/nodes.js';
import { ChangesPanel } from './changes-panel.js';
import { Diagram } from './chart/diagram.js';
import { ContextPanel } from './context-panel.js';
import { EventsPanel } from './events-panel.js';
import type { Recorder } from './recorder.js';
import { SendPanel } from './send-panel.js';

/** All that the inspector shows about one actor. */
export class Workbench {
  readonly element = create('div', { class: 'workbench' });
  readonly #recorder: Recorder;
  readonly #back: HTMLElement;
  readonly #forward: HTMLElement;
  readonly #live: HTMLElement;
  readonly #position = create('p', { class: 'position', part: 'status' });
  readonly #spoken = create('p', { class: 'spoken', role: 'status' });
  readonly #diagram = new Diagram();
  readonly #send: SendPanel;
  readonly #events: EventsPanel;
  readonly #changes = new ChangesPanel();
  readonly #context = new ContextPanel();
  /** Beside the chart there is room for these. Under it, they are folded until they are wanted. */
  readonly #folds = [
    fold('changes', 'What changed', this.#changes.element),
    fold('context', 'Context', this.#context.element),
  ];
  readonly #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#fitFolds()));
  #isFolded = false;

  constructor(recorder: Recorder, openStately: () => void) {
    this.#recorder = recorder;
    this.#send = new SendPanel(recorder);
    this.#events = new EventsPanel(recorder);
    this.#back = button('Back', () => recorder.goTo(recorder.earlier));
    this.#forward = button('Forward', () => recorder.goTo(recorder.later));
    this.#live = button('Live', () => recorder.goTo(recorder.steps.at(-1)));
    const stately = button('Open in Stately Inspector', openStately);
    const controls = [this.#back, this.#forward, this.#live, this.#position, stately];
    this.element.append(
      create('div', { class: 'toolbar', part: 'toolbar' }, ...controls),
      create(
        'div',
        { class: 'bench' },
        this.#diagram.element,
        create(
          'div',
          { class: 'panels' },
          panel('send', 'Send an event', this.#send.element),
          panel('events', 'Events', this.#events.element),
          ...this.#folds,
        ),
      ),
      this.#spoken,
    );
    this.#resizes.observe(this.element);
  }

  render(): void {
    const { shown, isLive, earlier, caption } = this.#recorder;
    setAttribute(this.element, 'data-past', !isLive);
    // Not `disabled`, which would drop the focus at either end of the history.
    setAttribute(this.#back, 'aria-disabled', String(!earlier));
    setAttribute(this.#forward, 'aria-disabled', String(isLive));
    setAttribute(this.#live, 'aria-disabled', String(isLive));
    setText(this.#position, caption);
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
    this.#resizes.disconnect();
    this.element.remove();
  }

  #fitFolds(): void {
    const isFolded =
      getComputedStyle(this.#diagram.element).getPropertyValue('--_folds') === 'shut';
    if (isFolded !== this.#isFolded) for (const each of this.#folds) each.open = !isFolded;
    this.#isFolded = isFolded;
  }
}

function button(label: string, onClick: () => void): HTMLElement {
  const element = create('button', { type: 'button', part: 'button', class: 'quiet' }, label);
  element.addEventListener('click', onClick);
  return element;
}

function fold(name: string, title: string, content: HTMLElement): HTMLDetailsElement {
  return create(
    'details',
    { class: 'panel', part: `panel ${name}`, 'aria-label': title, open: true },
    create('summary', { class: 'title' }, title),
    create('div', { class: 'content', tabindex: 0 }, content),
  );
}

function panel(name: string, title: string, content: HTMLElement): HTMLElement {
  content.classList.add('content');
  const attributes = { class: 'panel', part: `panel ${name}`, role: 'group', 'aria-label': title };
  return create('div', attributes, create('p', { class: 'title' }, title), content);
}
