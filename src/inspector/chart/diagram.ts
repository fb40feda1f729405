import type { AnyStateMachine } from 'xstate';
import { create } from '../../dom/nodes.js';
import { keyed, setChildren } from '../children.js';
import type { Step } from '../recorder.js';
import { Figure, type Layouts } from './figure.js';
import { invokedMachines } from './model.js';

/** A chart that would have to shrink more than this runs down the page instead of across. */
const LEAST_SCALE_ACROSS = 0.8;

/** A figure for the game's machine and for each one below it. */
export class Diagram {
  readonly element = create('div', { class: 'diagram', part: 'diagram' });
  readonly #resizes = new ResizeObserver(([entry]) => {
    this.#width = entry?.contentRect.width ?? 0;
    // Turning a chart changes our height, which may not happen inside this callback.
    requestAnimationFrame(() => this.#paint());
  });
  #figures = new Map<AnyStateMachine, Figure>();
  #step: Step | undefined;
  #width = 0;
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
      return figure;
    });
    setChildren(
      this.element,
      [...this.#figures.values()].map(({ element }) => element),
    );
    this.#paint();
  }

  stop(): void {
    this.#resizes.disconnect();
    this.#step = undefined;
  }

  #paint(): void {
    if (!this.#step) return;
    const fitsAcross = ({ RIGHT, DOWN }: Layouts): boolean =>
      RIGHT.width * LEAST_SCALE_ACROSS <= this.#width || RIGHT.width <= DOWN.width;
    const figures = [...this.#figures.values()];
    // All run the same way, so that they stack or stand side by side without gaps.
    const isAcross = figures.every(({ layouts }) => !layouts || fitsAcross(layouts));
    for (const figure of figures) {
      figure.turn(isAcross ? 'RIGHT' : 'DOWN');
      figure.light(this.#step);
    }
  }
}

/** The machines that run or can be invoked, each with a caption. */
function originsOf({ actors }: Step): Map<AnyStateMachine, string> {
  const origins = new Map<AnyStateMachine, string>();
  for (const { machine } of actors) {
    if (origins.has(machine)) continue;
    origins.set(machine, origins.size ? 'Spawned' : '');
    for (const [child, state] of invokedMachines(machine)) {
      if (!origins.has(child)) origins.set(child, `Invoked by ${state.key}`);
    }
  }
  return origins;
}
