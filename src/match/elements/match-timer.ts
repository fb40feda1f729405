import { formatTime } from '../../common/stopwatch.js';
import { create, setText } from '../../dom/nodes.js';
import { SafeHTMLElement, upgradeProperties } from '../../dom/register.js';
import { adoptStyles } from '../../dom/styles.js';
import css from './match-timer.css';

/**
 * Shows a time as `mm:ss`. It is controlled: it has no clock of its own.
 *
 * @tag match-timer
 * @attr elapsed-ms
 */
export class MatchTimer extends SafeHTMLElement {
  static observedAttributes = ['elapsed-ms'];

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #text = create('span', { role: 'timer' }, formatTime(0));
  #elapsedMs = 0;

  constructor() {
    super();
    this.#root.append(this.#text);
  }

  /** The time to show, in milliseconds. */
  get elapsedMs(): number {
    return this.#elapsedMs;
  }
  set elapsedMs(value: number) {
    this.#elapsedMs = Number.isFinite(+value) ? Math.max(0, value) : 0;
    setText(this.#text, formatTime(this.#elapsedMs));
  }

  connectedCallback(): void {
    adoptStyles(this.#root, css);
    upgradeProperties(this);
  }

  attributeChangedCallback(_name: string, _old: string | null, value: string | null): void {
    this.elapsedMs = Number(value);
  }
}
