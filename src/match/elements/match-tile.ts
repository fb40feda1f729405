import type { Cell } from '../../common/grid.js';
import type { Side } from '../../deck/sides.js';
import { readFlag, readInteger } from '../../dom/attributes.js';
import { keepKeys } from '../../dom/keys.js';
import { languageOf } from '../../dom/languages.js';
import { create, setAttribute } from '../../dom/nodes.js';
import { SafeHTMLElement, upgradeProperties } from '../../dom/register.js';
import { adoptStyles } from '../../dom/styles.js';
import { drawFace } from './face-content.js';
import css from './match-tile.css';
import { englishMessages, faceName } from './messages.js';
import { listenForPresses } from './press.js';

/**
 * One tile. It is controlled: it shows what it is given and asks for a pick, and never
 * activates itself.
 *
 * @tag match-tile
 * @fires {CustomEvent<Cell>} match-pick - The player asks to pick it.
 * @fires {CustomEvent<Cell>} match-press - A pointer went down on it.
 * @fires {CustomEvent<Cell>} match-release - That pointer was released, here or elsewhere.
 * @csspart face - The shape, text or picture.
 */
export class MatchTile extends SafeHTMLElement implements Cell {
  static observedAttributes = ['face', 'active', 'matched', 'disabled'];

  /** The row that its events report. */
  declare row: number;
  /** The column that its events report. */
  declare column: number;

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #face = create('span', { class: 'face', part: 'face', 'aria-hidden': 'true' });
  #content: Side | undefined;
  #drawn: Side | number | null = null;
  /** Alone, the tile is a button. In a board it is a cell, and the board names it. */
  #isButton = false;
  #namesItself = false;
  #isListening = false;

  constructor() {
    super();
    // A field's initialiser would overwrite a value set before the upgrade.
    this.row ??= 0;
    this.column ??= 0;
    this.#root.append(this.#face);
  }

  /** A colour index from 0 to 7. With none, the tile is white. */
  get face(): number | null {
    const face = readInteger(this, 'face');
    return typeof face === 'number' ? face : null;
  }
  set face(value: number | null) {
    setAttribute(this, 'face', value);
  }

  /** A text, or `{ text, image, alt, audio, lang }`, to show in place of a colour. */
  get content(): Side | undefined {
    return this.#content;
  }
  set content(value: Side | undefined) {
    this.#content = value;
    if (this.isConnected) this.#render();
  }

  /** Shows the thick outline. */
  get active(): boolean {
    return readFlag(this, 'active');
  }
  set active(value: boolean) {
    setAttribute(this, 'active', value);
  }

  /** Turns it white and makes it ignore input. */
  get matched(): boolean {
    return readFlag(this, 'matched');
  }
  set matched(value: boolean) {
    setAttribute(this, 'matched', value);
  }

  /** Makes it ignore input. */
  get disabled(): boolean {
    return readFlag(this, 'disabled');
  }
  set disabled(value: boolean) {
    setAttribute(this, 'disabled', value);
  }

  connectedCallback(): void {
    adoptStyles(this.#root, css);
    upgradeProperties(this);
    // A board listens for all of its tiles at once.
    const isInBoard = (this.getRootNode() as ShadowRoot).host?.localName === 'match-board';
    if (!isInBoard && !this.#isListening) {
      this.#isListening = true;
      listenForPresses(this);
      keepKeys(this);
    }
    // A tile that is moved while held never hears the release.
    setAttribute(this, 'pressed', false);
    if (!this.hasAttribute('role')) {
      // In a board, the board does this once for all its tiles.
      if (!this.#isButton) keepKeys(this);
      this.#isButton = true;
      this.#namesItself = !this.hasAttribute('aria-label');
      setAttribute(this, 'role', 'button');
      setAttribute(this, 'tabindex', this.getAttribute('tabindex') ?? 0);
    }
    this.#render();
  }

  attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    // The style sheet sees only presence, so a template's flag="false" has to go.
    if (value === 'false') this.removeAttribute(name);
    if (this.isConnected) this.#render();
  }

  #render(): void {
    const shown = this.#content ?? this.face;
    if (shown !== this.#drawn)
      this.#face.replaceChildren(...drawFace(shown, () => languageOf(this)));
    this.#drawn = shown;
    setAttribute(this, 'custom', Boolean(this.#content));
    setAttribute(this, 'aria-disabled', (this.disabled || this.matched) && 'true');
    if (this.#isButton) setAttribute(this, 'aria-pressed', String(this.active));
    if (this.#namesItself)
      setAttribute(this, 'aria-label', faceName(this, { ...englishMessages, hidden: 'white' }));
  }
}
