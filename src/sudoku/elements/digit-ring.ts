import { create } from '../../dom/nodes.js';
import { DIGITS } from '../core/grid.js';
import type { SudokuMessages } from './messages.js';
import { ringLayout } from './ring-layout.js';

/** 1 to 9 around a cell as on a clock, with erase at the top. Only its buttons catch the pointer. */
export class DigitRing {
  readonly #buttons = [0, ...DIGITS].map((digit) =>
    create('button', { type: 'button', tabindex: -1, value: digit }, digit ? String(digit) : '×'),
  );
  // A popover, so that no ancestor can clip it or draw over it. Before Safari 17, a fixed box.
  readonly element = create(
    'div',
    { part: 'ring', role: 'group', popover: 'manual', hidden: true },
    ...this.#buttons,
  );
  /** The cell that it is open on. */
  cell: number | undefined;
  #whileOpen: AbortController | undefined;

  constructor(onChoose: (cell: number, digit: number) => void) {
    for (const [digit, button] of this.#buttons.entries()) {
      button.addEventListener('click', () => this.cell === undefined || onChoose(this.cell, digit));
    }
  }

  setTexts(messages: SudokuMessages): void {
    this.element.ariaLabel = messages.ring;
    this.#buttons[0]?.setAttribute('aria-label', messages.erase);
  }

  open(cell: number, anchor: HTMLElement, pointer: 'mouse' | 'finger'): void {
    this.close();
    const view = anchor.ownerDocument.defaultView;
    if (!view || !anchor.isConnected) return;
    const { button, places, reach, step } = ringLayout(anchor.offsetWidth, pointer === 'finger');
    this.element.style.setProperty('--_reach', `${reach}px`);
    this.element.style.setProperty('--_button', `${button}px`);
    places.forEach(([x, y], digit) => {
      this.#buttons[digit]?.style.setProperty('translate', `${x}px ${y}px`);
    });
    this.cell = cell;
    this.element.hidden = false;
    this.element.showPopover?.();
    const centre = (): void => this.#centreOn(anchor, view, step, pointer === 'finger');
    centre();
    this.#whileOpen = new AbortController();
    const options = { signal: this.#whileOpen.signal, capture: true };
    view.addEventListener('scroll', centre, options);
    view.addEventListener('resize', () => this.close(), options);
  }

  close(): void {
    if (this.cell === undefined) return;
    this.cell = undefined;
    this.#whileOpen?.abort();
    if (this.element.popover && this.element.matches(':popover-open')) this.element.hidePopover();
    this.element.hidden = true;
  }

  /** Whether a pointer may be on its way to a button. */
  surrounds({ clientX, clientY }: MouseEvent): boolean {
    const { x, y, width } = this.element.getBoundingClientRect();
    return Math.hypot(clientX - x - width / 2, clientY - y - width / 2) < width / 2;
  }

  /** Moves the focus round the ring, or with no step to the 1. */
  turnFocus(step?: number): void {
    const index = this.#buttons.findIndex((button) => button.matches(':focus'));
    this.#buttons.at(step ? (index + step) % 10 : 1)?.focus();
  }

  #centreOn(anchor: Element, view: Window, step: number, isFinger: boolean): void {
    const cell = anchor.getBoundingClientRect();
    // Unless it is a popover, an ancestor with a transform may be what it is fixed to.
    this.element.style.left = this.element.style.top = '0';
    const { x, y, width } = this.element.getBoundingClientRect();
    // What can be seen, less scroll bars, and less what a pinch has pushed off the screen.
    const {
      offsetLeft = 0,
      offsetTop = 0,
      width: right = view.innerWidth,
      height: bottom = view.innerHeight,
    } = view.visualViewport ?? {};
    if (cell.bottom < offsetTop || cell.top > offsetTop + bottom) {
      this.close();
      return;
    }
    const zoom = width / this.element.offsetWidth;
    const steps = (overhang: number): number =>
      Math.ceil(Math.max(0, overhang) / (step * zoom)) * step * zoom;
    const start = (centre: number, from: number, room: number, origin: number): string => {
      const near = centre - width / 2;
      return `${(near + steps(from - near) - steps(near + width - from - room) - origin) / zoom}px`;
    };
    this.element.style.left = start(cell.x + cell.width / 2, offsetLeft, right, x);
    // A finger's ring stays open until it is tapped away, so it keeps off the tools under the grid.
    const grid = isFinger && anchor.closest('[role="grid"]')?.getBoundingClientRect();
    const room = grid ? Math.min(bottom, grid.bottom + step / 2 - offsetTop) : bottom;
    this.element.style.top = start(cell.y + cell.height / 2, offsetTop, Math.max(room, width), y);
  }
}
