import { isLocalAddress } from '../dom/addresses.js';
import { copy } from '../dom/clipboard.js';
import { onEnter } from '../dom/fields.js';
import { showWithLiteral } from '../dom/literal.js';
import { create, setAttribute, setText } from '../dom/nodes.js';
import type { OnlineMessages } from './messages.js';

/** A name, and the button that hosts or joins with it. */
export class NamePanel {
  readonly #label = create('span');
  readonly #name = create('input', { part: 'name', dir: 'auto', autocomplete: 'nickname' });
  readonly #enter = create('button', { part: 'button', type: 'button' });
  readonly element = create(
    'div',
    { class: 'field', part: 'entry' },
    create('label', {}, this.#label, this.#name),
    this.#enter,
  );

  constructor(enter: (name: string) => void) {
    // Not a form, which a sandboxed frame would refuse to submit.
    this.#enter.addEventListener('click', () => enter(this.#name.value));
    onEnter(this.#name, () => enter(this.#name.value));
  }

  render(isInvited: boolean, lastName: string, messages: OnlineMessages): void {
    setText(this.#label, messages.name);
    setText(this.#enter, isInvited ? messages.join : messages.host);
    setAttribute(this.#name, 'value', lastName);
  }
}

/** Warns beside a link that no friend can open, and says nothing beside any other. */
export function warnOfLink(
  warning: HTMLElement,
  url: string | null,
  messages: OnlineMessages,
): void {
  const message = url && isLocalAddress(url) ? messages.localLink : '';
  showWithLiteral(warning, message, 'npm start -- --host 0.0.0.0');
}

/** An invite link, and the button that copies it. */
export class InvitePanel {
  readonly #label = create('span');
  readonly #link = create('input', { part: 'link', dir: 'ltr', readonly: true });
  readonly #copy = create('button', { part: 'button', type: 'button' });
  readonly #warning = create('p');
  readonly element = create(
    'div',
    { class: 'field' },
    create('label', {}, this.#label, this.#link),
    this.#copy,
    this.#warning,
  );
  #copiedText = '';

  constructor() {
    this.#copy.addEventListener('click', async () => {
      if (await copy(this.#link.value)) setText(this.#copy, this.#copiedText);
      else this.#link.select();
    });
  }

  render(url: string | null, messages: OnlineMessages): void {
    setAttribute(this.element, 'hidden', !url);
    setAttribute(this.#link, 'value', url);
    setText(this.#label, messages.invite);
    setText(this.#copy, messages.copy);
    warnOfLink(this.#warning, url, messages);
    this.#copiedText = messages.copied;
  }
}
