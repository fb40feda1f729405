import { create } from '../../dom/nodes.js';
import { DIGITS } from '../core/grid.js';
import type { SudokuMessages } from './messages.js';

/**
 * A mouse's ring ends short of the next cells' centres on a full-size board. A finger's needs
 * larger buttons. On a phone it leaves the next cells' centres free inside it, and its own cell's
 * even when an edge of the screen pushes it aside.
 */
const sizes = { mouse: { radius: 42, button: 26 }, finger: { radius: 55, button: 34 } };

/** 1 to 9 around a cell as on a clock, with erase at the top. Only its buttons catch the pointer. */
export class DigitRing {
  readonly #buttons = [0, ...DIGITS].map((digit) => {
    const button = create(
      'button',
      { type: 'button', tabindex: -1, value: digit },
      digit ? String(digit) : '×',
    );
    button.style.setProperty('--_turn', `${digit / 10}turn`);
    return button;
  });
  // A popover, so that no ancestor can clip it or draw over it.
  readonly element = create(
    'div',
    { part: 'ring', role: 'group', popover: 'manual' },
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

  open(cell: number, anchor: Element, pointer: keyof typeof sizes): void {
    this.close();
    const view = anchor.ownerDocument.defaultView;
    if (!view || !anchor.isConnected) return;
    const { radius, button } = sizes[pointer];
    const { style } = this.element;
    style.setProperty('--_radius', `${radius}px`);
    style.setProperty('--_button', `${button}px`);
    this.cell = cell;
    this.element.showPopover();
    this.#centreOn(anchor, view);
    this.#whileOpen = new AbortController();
    const options = { signal: this.#whileOpen.signal, capture: true };
    view.addEventListener('scroll', () => this.#centreOn(anchor, view), options);
    view.addEventListener('resize', () => this.close(), options);
  }

  close(): void {
    if (this.cell === undefined) return;
    this.cell = undefined;
    this.#whileOpen?.abort();
    if (this.element.matches(':popover-open')) this.element.hidePopover();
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

  #centreOn(anchor: Element, view: Window): void {
    const cell = anchor.getBoundingClientRect();
    const { width } = this.element.getBoundingClientRect();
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
    const start = (centre: number, from: number, room: number): string =>
      `${Math.max(from, Math.min(centre - width / 2, from + room - width)) / zoom}px`;
    this.element.style.left = start(cell.x + cell.width / 2, offsetLeft, right);
    this.element.style.top = start(cell.y + cell.height / 2, offsetTop, bottom);
  }
}
