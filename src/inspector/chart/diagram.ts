import type { AnyStateMachine } from 'xstate';
import { create, setAttribute } from '../../dom/nodes.js';
import { keyed, setChildren } from '../children.js';
import type { Step } from '../recorder.js';
import { Figure } from './figure.js';
import { bestFit, type Fit } from './fitting.js';
import { invokedMachines } from './model.js';

const TABS_HEIGHT = 40;

/** A figure for the actor's machine and for each one below it. Where they don't all fit, each gets a tab. */
export class Diagram {
  readonly element = create('div', {
    class: 'diagram',
    part: 'diagram',
    tabindex: 0,
    role: 'group',
    'aria-label': 'Statecharts',
  });
  readonly #resizes = new ResizeObserver(([entry]) => {
    this.#box = entry?.contentRect ?? this.#box;
    // Turning a chart changes our height, which may not happen inside this callback.
    requestAnimationFrame(() => this.#paint());
  });
  #figures = new Map<AnyStateMachine, Figure>();
  readonly #tabs = create('div', { class: 'tabs' });
  #chosen: Figure | undefined;
  #step: Step | undefined;
  #box = { width: 0, height: 0 };
  #font = '';

  constructor() {
    this.#resizes.observe(this.element);
  }

  render(step: Step): void {
    this.#step = step;
    const origins = originsOf(step);
    const font = getComputedStyle(this.element).fontFamily || 'sans-serif';
    const known = font === this.#font ? this.#figures : new Map<AnyStateMachine, Figure>();
    this.#font = font;
    this.#figures = keyed(known, origins.keys(), (machine) => {
      const figure = new Figure(machine, origins.get(machine) ?? '');
      figure.prepare(font).then(() => this.#paint());
      figure.tab.addEventListener('click', () => {
        this.#chosen = figure;
        this.#paint();
      });
      return figure;
    });
    setAttribute(this.element, 'hidden', !origins.size);
    this.#paint();
  }

  stop(): void {
    this.#resizes.disconnect();
    this.#step = undefined;
  }

  #paint(): void {
    if (!this.#step) return;
    const figures = [...this.#figures.values()];
    // Only where the style sheet fixes our height must the charts fit it.
    const isFixed = getComputedStyle(this.element).overflowY === 'auto';
    const fitOf = (some: Figure[], reserved: number): Fit =>
      bestFit(
        some.flatMap(({ layouts }) => layouts ?? []),
        { width: this.#box.width, height: isFixed ? this.#box.height - reserved : Infinity },
      );
    const isOneAtATime = isFixed && figures.length > 1 && !fitOf(figures, 0).fits;
    const chosen = figures.find((figure) => figure === this.#chosen) ?? figures[0];
    const shown = isOneAtATime && chosen ? [chosen] : figures;
    const { direction, scale } = fitOf(shown, isOneAtATime ? TABS_HEIGHT : 0);
    this.element.style.setProperty('--_scale', String(Math.floor(scale * 100) / 100));
    for (const figure of figures) {
      figure.turn(direction);
      figure.light(this.#step);
      setAttribute(figure.element, 'hidden', !shown.includes(figure));
      setAttribute(figure.tab, 'aria-pressed', String(figure === chosen));
    }
    setChildren(
      this.#tabs,
      figures.map(({ tab }) => tab),
    );
    setAttribute(this.#tabs, 'hidden', !isOneAtATime);
    setChildren(this.element, [this.#tabs, ...figures.map(({ element }) => element)]);
    for (const figure of shown) figure.reveal();
  }
}

/** The machines that run or can be invoked, each with a caption. */
function originsOf({ actors }: Step): Map<AnyStateMachine, string> {
  const origins = new Map<AnyStateMachine, string>();
  for (const { machine } of actors) {
    if (!machine || origins.has(machine)) continue;
    origins.set(machine, origins.size ? 'Spawned' : '');
    for (const [child, state] of invokedMachines(machine)) {
      if (!origins.has(child)) origins.set(child, `Invoked by ${state.key}`);
    }
  }
  return origins;
}
