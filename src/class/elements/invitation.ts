import { isLocalAddress } from '../../dom/addresses.js';
import { showWithLiteral } from '../../dom/literal.js';
import { create, setAttribute, setText } from '../../dom/nodes.js';
import { QrImage } from '../../dom/qr-image.js';
import type { TeacherSight } from '../core/sights.js';
import type { RoomView } from './view.js';

/** How to get in: an address to type, the code, and a QR code for both. */
export class Invitation {
  readonly #line = create('p', { class: 'address', part: 'address' });
  readonly #code = create('p', { class: 'code', part: 'code', translate: 'no' });
  readonly #warning = create('p', { class: 'warning' });
  readonly #qr = new QrImage();
  readonly element = create(
    'div',
    { class: 'invitation' },
    create('div', {}, this.#line, this.#code, this.#warning),
    this.#qr.element,
  );

  render({ sight, joinUrl, messages }: RoomView<TeacherSight>): void {
    const { isLocked } = sight.settings;
    const warning = isLocked ? messages.locked : isLocalAddress(joinUrl) && messages.localOnly;
    setText(this.#code, sight.code);
    showWithLiteral(this.#warning, warning || '', '--host 0.0.0.0');
    // Where "http://" is left off, a browser tries it by itself.
    showWithLiteral(this.#line, messages.joinAt, joinUrl.replace(/^https?:\/\/|#.*/g, ''));
    setAttribute(this.element, 'data-locked', isLocked);
    this.#qr.render(joinUrl, messages.qrCode);
  }
}
