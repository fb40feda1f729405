import { qrOf } from '../deck/write/qr.js';
import { createSvg, setAttribute } from './nodes.js';

/** A QR code that is drawn again only when its text changes. A style sheet gives it its light ground. */
export class QrImage {
  readonly #squares = createSvg('path');
  readonly element = createSvg('svg', { part: 'qr', role: 'img' }, this.#squares);
  #text = '';

  render(text: string, label: string): void {
    setAttribute(this.element, 'aria-label', label);
    if (text === this.#text) return;
    this.#text = text;
    const rows = qrOf(text) ?? [];
    const squares = rows.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    setAttribute(this.element, 'viewBox', `0 0 ${rows.length} ${rows.length}`);
    setAttribute(this.#squares, 'd', squares.join(''));
  }
}
