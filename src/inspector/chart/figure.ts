import type { AnyStateMachine } from 'xstate';
import { create, setAttribute, setText } from '../../dom/nodes.js';
import { activeNodes, stateText } from '../actors.js';
import type { Step } from '../recorder.js';
import { type Drawing, draw } from './drawing.js';
import { type Direction, type Layout, layOut } from './layout.js';
import { type Measure, textStyles } from './metrics.js';
import { chartOf } from './model.js';

export type Layouts = Record<Direction, Layout>;

/** Every game of a kind shares its machine, so it is laid out once for each font. */
const layoutsByMachine = new WeakMap<AnyStateMachine, Map<string, Promise<Layouts>>>();

/** The picture of one machine. */
export class Figure {
  readonly #picture = create('div', { class: 'picture', tabindex: 0 });
  readonly #caption = create('figcaption');
  readonly element = create('figure', { 'aria-busy': 'true' }, this.#picture, this.#caption);
  readonly tab = create('button', { type: 'button', part: 'button', class: 'quiet' });
  readonly #machine: AnyStateMachine;
  readonly #origin: string;
  layouts: Layouts | undefined;
  #revealed: Element | undefined;
  #drawn: Layout | undefined;
  #drawing: Drawing | undefined;

  /** `origin` says where a child machine comes from. */
  constructor(machine: AnyStateMachine, origin: string) {
    this.#machine = machine;
    this.#origin = origin;
  }

  async prepare(font: string): Promise<void> {
    const byFont = layoutsByMachine.get(this.#machine) ?? new Map<string, Promise<Layouts>>();
    layoutsByMachine.set(this.#machine, byFont);
    if (!byFont.has(font)) byFont.set(font, layOutBothWays(this.#machine, font));
    try {
      this.layouts = await byFont.get(font);
    } catch (error) {
      setText(this.#picture, `${this.#machine.id} could not be drawn: ${(error as Error).message}`);
    }
    setAttribute(this.element, 'aria-busy', null);
  }

  turn(direction: Direction): void {
    const layout = this.layouts?.[direction];
    if (!layout || layout === this.#drawn) return;
    this.#drawn = layout;
    this.#drawing = draw(layout);
    this.#picture.replaceChildren(this.#drawing.svg);
  }

  /** Scrolls to the active state, in a chart that is too large to show whole. */
  reveal(): void {
    const state = this.element.querySelector('.leaf[data-lit]');
    if (!state || state === this.#revealed || this.element.hidden) return;
    this.#revealed = state;
    const box = state.getBoundingClientRect();
    // Not scrollIntoView, which would scroll the page away from the game.
    for (const scroller of [this.#picture, this.element.parentElement]) {
      const { left = 0, right = 0, top = 0, bottom = 0 } = scroller?.getBoundingClientRect() ?? {};
      scroller?.scrollBy(
        Math.min(0, box.left - left) || Math.max(0, box.right - right),
        Math.min(0, box.top - top - 40) || Math.max(0, box.bottom - bottom + 8),
      );
    }
  }

  light({ actors, taken }: Step): void {
    if (!this.#drawing) return;
    const { id, root } = this.#machine;
    const running = actors.filter(({ machine }) => machine === this.#machine);
    const active = running.flatMap(({ value }) => activeNodes(root, value));
    const lit = new Set<unknown>([...active, ...taken]);
    for (const [element, causes] of this.#drawing.lights) {
      setAttribute(
        element,
        'data-lit',
        causes.some((cause) => lit.has(cause)),
      );
    }
    const status = running.length ? `in ${running.map(stateText).join('; ')}` : 'not running';
    setAttribute(this.#drawing.svg, 'aria-label', `Statechart of ${id}, ${status}`);
    setText(this.tab, `${running[0]?.name ?? id} ${status}`);
    setText(this.#caption, this.#origin && `${this.#origin} · ${status}`);
  }
}

async function layOutBothWays(machine: AnyStateMachine, font: string): Promise<Layouts> {
  // A canvas can measure text even while the inspector is hidden.
  const canvas = create('canvas').getContext('2d') as CanvasRenderingContext2D;
  const measure: Measure = (text, style) => {
    canvas.font = `${textStyles[style].weight} ${textStyles[style].size}px ${font}`;
    return canvas.measureText(text).width;
  };
  const chart = chartOf(machine);
  return {
    RIGHT: await layOut(chart, 'RIGHT', measure),
    DOWN: await layOut(chart, 'DOWN', measure),
  };
}
