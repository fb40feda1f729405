import { create, setAttribute, setText } from '../dom/nodes.js';
import { keyed, setChildren } from './children.js';
import { EventField } from './event-field.js';
import { isAllowed, type Offer, offerName, offersOf } from './offers.js';
import type { Recorder } from './recorder.js';

/** Beyond this many of one type, the filter finds the rest. */
const MAX_BUTTONS_A_TYPE = 40;

/** A button for each event that the live actor allows now. */
export class SendPanel {
  readonly #plain = create('div', { class: 'offers' });
  readonly #labelled = create('div', { class: 'groups' });
  readonly #filter = create('input', {
    type: 'search',
    placeholder: 'Find more',
    'aria-label': 'Find more events',
  });
  readonly #field = new EventField((event) => this.#recorder.actor.send(event));
  readonly #note = create('p', { class: 'note' });
  readonly element = create(
    'div',
    { class: 'send', tabindex: -1 },
    this.#plain,
    this.#labelled,
    this.#filter,
    this.#note,
    this.#field.element,
  );
  readonly #recorder: Recorder;
  #offers = new Map<string, Offer>();
  #buttons = new Map<string, HTMLElement>();
  #groups = new Map<string, HTMLElement>();

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
    this.#filter.addEventListener('input', () => this.render());
  }

  render(): void {
    const focused = this.element.querySelector('button:focus');
    const place = focused
      ? [...this.element.querySelectorAll('button')].indexOf(focused as HTMLButtonElement)
      : 0;
    const { offers, hasMore } = this.#allowed();
    this.#offers = new Map(offers.map((offer) => [offerName(offer), offer]));
    this.#buttons = keyed(this.#buttons, this.#offers.keys(), (name) => this.#buttonFor(name));
    const buttonsOf = (some: Offer[]): HTMLElement[] =>
      some.map((offer) => this.#buttons.get(offerName(offer)) as HTMLElement);
    const labelled = offers.filter(({ label }) => label);
    setChildren(this.#plain, buttonsOf(offers.filter(({ label }) => !label)));
    this.#groups = keyed(this.#groups, new Set(labelled.map(({ event }) => event.type)), (type) =>
      create('div', { class: 'offers' }, create('b', {}, type)),
    );
    for (const [type, group] of this.#groups) {
      const buttons = buttonsOf(labelled.filter(({ event }) => event.type === type));
      setChildren(group, [group.firstElementChild as Element, ...buttons]);
    }
    setChildren(this.#labelled, [...this.#groups.values()]);
    const { isLive, game, actor } = this.#recorder;
    setAttribute(this.#filter, 'hidden', !isLive || !(hasMore || this.#filter.value));
    const canType = isLive && !game && actor.getSnapshot().status === 'active';
    setAttribute(this.#field.element, 'hidden', !canType);
    const reason = isLive
      ? 'No event is allowed now.'
      : 'This is the past. Press live to send events.';
    setText(this.#note, offers.length || canType ? '' : reason);
    if (focused && !focused.isConnected) {
      const buttons = [...this.element.querySelectorAll('button')];
      (buttons[place] ?? buttons[0] ?? this.element).focus({ preventScroll: true });
    }
  }

  /** Stops asking about a type once it has enough, because a world can offer thousands. */
  #allowed(): { offers: Offer[]; hasMore: boolean } {
    const { actor, isLive } = this.#recorder;
    const snapshot = actor.getSnapshot();
    if (!isLive || snapshot.status !== 'active') return { offers: [], hasMore: false };
    const text = this.#filter.value.trim().toLowerCase();
    const counts = new Map<string, number>();
    const offers = offersOf(this.#recorder).filter((offer) => {
      const count = counts.get(offer.event.type) ?? 0;
      const isWanted = !text || !offer.label || offerName(offer).toLowerCase().includes(text);
      if (count > MAX_BUTTONS_A_TYPE || !isWanted || !isAllowed(this.#recorder, offer))
        return false;
      counts.set(offer.event.type, count + 1);
      return count < MAX_BUTTONS_A_TYPE;
    });
    return { offers, hasMore: Math.max(...counts.values()) > MAX_BUTTONS_A_TYPE };
  }

  #buttonFor(name: string): HTMLElement {
    const label = this.#offers.get(name)?.label;
    const button = create(
      'button',
      { type: 'button', part: 'button', class: label && 'small', 'aria-label': label && name },
      label || name,
    );
    button.addEventListener('click', () => {
      const offer = this.#offers.get(name);
      if (offer && this.#recorder.isLive) this.#recorder.actor.send(offer.event);
    });
    return button;
  }
}
