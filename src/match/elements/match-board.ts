import type { Cell } from '../../common/grid.js';
import { partsOf } from '../../deck/sides.js';
import { readFlag } from '../../dom/attributes.js';
import { nextFocus } from '../../dom/grid-focus.js';
import { keepKeys } from '../../dom/keys.js';
import { layered } from '../../dom/messages.js';
import { create, setAttribute } from '../../dom/nodes.js';
import { SafeHTMLElement, upgradeProperties } from '../../dom/register.js';
import { adoptStyles } from '../../dom/styles.js';
import type { AttemptView, Tile } from '../core/view.js';
import { showAttempt, showClear, showFound, showLine } from './feedback.js';
import css from './match-board.css';
import type { MatchTile } from './match-tile.js';
import { englishMessages, type MatchMessages, tileName } from './messages.js';
import { listenForPresses } from './press.js';

const LARGE_BOARD_TILES = 100;

/**
 * A grid of tiles with one tab stop. It is controlled: its tiles' `match-pick` events bubble
 * out of it, and it shows the `tiles` that it is given.
 *
 * @tag match-board
 * @csspart tile - Each tile.
 * @csspart active - The tile that has been picked.
 * @csspart matched - Each tile that has been matched.
 * @csspart face-down - Each tile whose face is hidden.
 * @csspart face - What each tile shows.
 * @csspart line - The line that joins a pair.
 */
export class MatchBoard extends SafeHTMLElement {
  static observedAttributes = ['disabled'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #grid = create('div', { role: 'grid' });
  /** The space that the board takes, and inside it the box that it scrolls in. */
  readonly #frame = create(
    'div',
    { class: 'frame' },
    create('div', { class: 'scroller' }, this.#grid),
  );
  #nodes: MatchTile[] = [];
  #columns = 0;
  #tabStop: MatchTile | undefined;
  #tiles: readonly Tile[] = [];
  #drawn: readonly Tile[] = [];
  #messages = englishMessages;
  /** Whether the tiles lay face down at the last attempt that left any. */
  #isFaceDown = false;

  constructor() {
    super();
    this.#root.append(this.#frame);
    listenForPresses(this.#grid);
    keepKeys(this);
    this.#grid.addEventListener('focusin', ({ target }) => this.#moveTabStop(target as MatchTile));
    this.#grid.addEventListener('keydown', (event) => {
      const index = this.#nodes.indexOf(event.target as MatchTile);
      const next = nextFocus(event, index, this.#columns, this.#nodes.length);
      if (next === null) return;
      event.preventDefault();
      this.#nodes[next]?.focus();
    });
  }

  /** Row by row, as `<match-game>` reports them. */
  get tiles(): readonly Tile[] {
    return this.#tiles;
  }
  set tiles(value: readonly Tile[] | null | undefined) {
    this.#tiles = value ?? [];
    this.#render();
  }

  /** Makes the tiles ignore picks. They can still be focused and read. */
  get disabled(): boolean {
    return readFlag(this, 'disabled');
  }
  set disabled(value: boolean) {
    setAttribute(this, 'disabled', value);
  }

  /** Replaces any of the texts. */
  get messages(): MatchMessages {
    return this.#messages;
  }
  set messages(value: Partial<MatchMessages> | null | undefined) {
    this.#messages = layered(englishMessages, value);
    this.#drawn = [];
    this.#render();
  }

  /** Plays the feedback for a match or a miss, and draws the line through any corners given. */
  showAttempt(attempt: AttemptView, line?: readonly Cell[]): void {
    if (line)
      showLine(this.#grid, line, this.#columns, Math.ceil(this.#nodes.length / this.#columns));
    const nodeAt = ({ row, column }: Cell): MatchTile | undefined =>
      this.#nodes[row * this.#columns + column];
    const pair = [nodeAt(attempt.first), nodeAt(attempt.second)];
    const isClear = this.#tiles.every(({ matched }) => matched);
    if (!isClear) this.#isFaceDown = this.#tiles.some(({ face }) => face === null);
    // Words would burst out of their tiles.
    if (isClear && !this.#tiles[0]?.content) showClear(this.#nodes);
    if (attempt.matched && this.#isFaceDown) showFound(pair);
    else showAttempt(pair, attempt.matched);
  }

  connectedCallback(): void {
    adoptStyles(this.#root, css);
    upgradeProperties(this);
  }

  attributeChangedCallback(): void {
    const { disabled } = this;
    for (const node of this.#nodes) node.disabled = disabled;
  }

  #render(): void {
    const tiles = this.#tiles;
    const columns = tiles.reduce((most, { column }) => Math.max(most, column + 1), 0);
    const isNewShape = columns !== this.#columns || tiles.length !== this.#nodes.length;
    const rows = isNewShape && this.#buildRows(columns);
    setAttribute(this.#grid, 'aria-label', this.#messages.board);
    // Copies, so that a page that edits its array and sets it again is still seen to change.
    this.#drawn = tiles.map((tile, index) => {
      const drawn = this.#drawn[index];
      if (drawn && looksSame(drawn, tile)) return drawn;
      this.#patch(this.#nodes[index] as MatchTile, tile);
      return { ...tile };
    });
    if (rows) this.#grid.replaceChildren(...rows);
  }

  #buildRows(columns: number): HTMLElement[] {
    const rows: HTMLElement[] = [];
    const { disabled } = this;
    this.#columns = columns;
    this.#drawn = [];
    this.#nodes = this.#tiles.map((_, index) => {
      if (index % columns === 0) rows.push(create('div', { role: 'row' }));
      const node = create('match-tile', {
        role: 'gridcell',
        exportparts: 'face',
        tabindex: -1,
        disabled,
      });
      rows.at(-1)?.append(node);
      return node;
    });
    this.#frame.style.setProperty('--_columns', String(columns));
    this.#frame.style.setProperty('--_rows', String(rows.length));
    this.#frame.style.setProperty('--_thin-gap', `${Math.ceil(24 / Math.max(6, columns))}px`);
    this.#grid.classList.toggle('large', this.#nodes.length > LARGE_BOARD_TILES);
    this.#moveTabStop(this.#nodes[0]);
    return rows;
  }

  #patch(node: MatchTile, tile: Tile & { isSecond?: boolean }): void {
    const { row, column, face, active, matched, content, hinted } = tile;
    // A custom tile's number would give its partner away.
    Object.assign(node, { row, column, content, face: content ? null : face, active, matched });
    setAttribute(node, 'hinted', hinted);
    const states = {
      active,
      matched,
      'face-down': face === null && !matched,
      'second-side': tile.isSecond,
    };
    const parts = Object.entries(states).flatMap(([name, isOn]) => (isOn ? name : []));
    setAttribute(node, 'face-down', states['face-down']);
    setAttribute(node, 'part', ['tile', ...parts].join(' '));
    setAttribute(node, 'lang', content && !matched && partsOf(content).lang);
    setAttribute(node, 'aria-label', tileName(tile, this.#messages));
    setAttribute(node, 'aria-selected', String(node.active));
  }

  #moveTabStop(node: MatchTile | undefined): void {
    if (node === this.#tabStop) return;
    if (this.#tabStop) this.#tabStop.tabIndex = -1;
    if (node) node.tabIndex = 0;
    this.#tabStop = node;
  }
}

function looksSame(a: Tile, b: Tile): boolean {
  return (
    a.face === b.face &&
    a.active === b.active &&
    a.matched === b.matched &&
    a.content === b.content &&
    a.hinted === b.hinted
  );
}
