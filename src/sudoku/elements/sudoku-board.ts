import { cellAt } from '../../common/grid.js';
import { range } from '../../common/numbers.js';
import { readFlag } from '../../dom/attributes.js';
import { request } from '../../dom/events.js';
import { keepKeys } from '../../dom/keys.js';
import { layered } from '../../dom/messages.js';
import { create, setAttribute } from '../../dom/nodes.js';
import { SafeHTMLElement, upgradeProperties } from '../../dom/register.js';
import { adoptStyles } from '../../dom/styles.js';
import { CELLS, DIGITS } from '../core/grid.js';
import type { SudokuCell } from '../core/view.js';
import { BoardInput } from './board-input.js';
import { englishMessages, type SudokuMessages } from './messages.js';
import css from './sudoku-board.css';
import { contentText, placesText } from './wording.js';

const BLANK: SudokuCell = { digit: 0 };

/** Names a method that is for `<sudoku-game>` alone. */
export const turnTo = Symbol();

/**
 * The grid and its ring of digits. It is controlled: it shows the `cells` that it is given, and
 * asks for entries.
 *
 * @tag sudoku-board
 * @fires sudoku-write - `{ row, column, digit }`, with 0 to erase.
 * @csspart cell - Each cell.
 * @csspart ring - The circle of digits.
 */
export class SudokuBoard extends SafeHTMLElement {
  static observedAttributes = ['disabled', 'concealed'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #nodes = CELLS.map(() => create('div', { role: 'gridcell', part: 'cell' }));
  readonly #grid = create(
    'div',
    { role: 'grid' },
    ...range(9).map((row) =>
      create('div', { role: 'row' }, ...this.#nodes.slice(9 * row, 9 * row + 9)),
    ),
  );
  readonly #frame = create('div', {}, this.#grid);
  readonly #input = new BoardInput(this.#frame, {
    grid: this.#grid,
    nodes: this.#nodes,
    isOpen: (cell) => this.#isOpen(cell),
    isNoting: () => this.hasAttribute('data-noting'),
    enter: (cell, digit) => {
      if (this.#isOpen(cell)) request(this, 'sudoku-write', { ...cellAt(cell, 9), digit });
    },
  });
  readonly #drawn: string[] = [];
  /** All that each cell was last patched from, so that an entry touches only the cells it changes. */
  #shown: string[] = [];
  #cells: readonly SudokuCell[] = [];
  #messages = englishMessages;
  /** The tab stop. Once it has had the focus, its digit is highlighted everywhere. */
  #current: number | undefined;

  constructor() {
    super();
    keepKeys(this);
    this.#frame.append(this.#input.ring.element);
    this.#root.append(this.#frame);
    this.#grid.addEventListener('focusin', ({ target }) => {
      this.#current = this.#nodes.indexOf(target as HTMLDivElement);
      this.#render();
    });
  }

  /** 81 cells, row by row. */
  get cells(): readonly SudokuCell[] {
    return this.#cells;
  }
  set cells(value: readonly SudokuCell[] | null | undefined) {
    this.#cells = value ?? [];
    this.#render();
  }

  /** Makes it ignore entries. Its cells can still be focused and read. */
  get disabled(): boolean {
    return readFlag(this, 'disabled');
  }
  set disabled(value: boolean) {
    setAttribute(this, 'disabled', value);
  }

  /** Hides the digits on screen and from screen readers, but not in print. */
  get concealed(): boolean {
    return readFlag(this, 'concealed');
  }
  set concealed(value: boolean) {
    setAttribute(this, 'concealed', Boolean(value));
  }

  /** Replaces any of the texts. */
  get messages(): SudokuMessages {
    return this.#messages;
  }
  set messages(value: Partial<SudokuMessages> | null | undefined) {
    this.#messages = layered(englishMessages, value);
    this.#shown = [];
    this.#render();
  }

  /** @internal */
  [turnTo](cell?: number): void {
    this.#input.turnTo(cell);
  }

  connectedCallback(): void {
    adoptStyles(this.#root, css);
    upgradeProperties(this);
    this.#render();
  }

  disconnectedCallback(): void {
    this.#input.close();
  }

  attributeChangedCallback(): void {
    this.#render();
  }

  #isOpen(cell: number): boolean {
    return !this.disabled && !this.#cells[cell]?.given;
  }

  #render(): void {
    if (!this.isConnected) return;
    const messages = this.#messages;
    const { ring } = this.#input;
    const highlighted = this.#cells[this.#current ?? -1]?.digit;
    if (ring.cell !== undefined && !this.#isOpen(ring.cell)) this.#input.close();
    ring.setTexts(messages);
    setAttribute(this.#grid, 'aria-label', messages.board);
    const { disabled, concealed } = this;
    this.#nodes.forEach((node, index) => {
      const cell = this.#cells[index] ?? BLANK;
      const isCurrent = index === (this.#current ?? 0);
      const source = JSON.stringify([cell, isCurrent, highlighted, disabled, concealed]);
      if (source === this.#shown[index]) return;
      this.#shown[index] = source;
      const { digit, given, clash, wrong, lit, marks = [], struck = [] } = cell;
      const kind = given ? 'given' : digit && (clash || wrong ? 'invalid' : 'valid');
      // The focused cell keeps its own colour: the highlight is for finding its twins.
      const isSame = digit && digit === highlighted && index !== this.#current;
      setAttribute(
        node,
        'class',
        [kind, clash && 'clash', lit, isSame && 'same'].filter(Boolean).join(' '),
      );
      setAttribute(node, 'tabindex', isCurrent ? 0 : -1);
      setAttribute(
        node,
        'aria-label',
        `${contentText(concealed ? BLANK : cell, messages)}, ${placesText([index], messages)}`,
      );
      setAttribute(node, 'aria-readonly', String(!this.#isOpen(index)));
      setAttribute(node, 'aria-invalid', kind === 'invalid' && !concealed && 'true');
      const contents = JSON.stringify([
        digit,
        marks,
        struck,
        marks.find((mark) => mark === highlighted),
      ]);
      if (contents !== this.#drawn[index]) node.replaceChildren(...drawCell(cell, highlighted));
      this.#drawn[index] = contents;
    });
  }
}

function drawCell(
  { digit, marks = [], struck = [] }: SudokuCell,
  highlighted: number | undefined,
): Node[] {
  if (digit) return [create('span', { class: 'digit' }, String(digit))];
  if (!marks.length && !struck.length) return [];
  // All nine places are there, so that each mark keeps its own corner.
  return DIGITS.map((mark) => {
    if (struck.includes(mark)) return create('span', { class: 'mark struck' }, String(mark));
    if (!marks.includes(mark)) return create('span');
    return create('span', { class: mark === highlighted ? 'mark same' : 'mark' }, String(mark));
  });
}
