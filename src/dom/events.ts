import type { Problem } from '../common/game-error.js';

/**
 * For handing data to a page, which must not be able to reach a game's own. It is what JSON would
 * give, but it shares the strings, which may be megabytes of pictures.
 */
export function plainCopy<Data>(data: Data): Data {
  if (typeof data !== 'object' || !data) return data;
  if (Array.isArray(data)) return data.map(plainCopy) as Data;
  const entries = Object.entries(data).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries.map(([key, value]) => [key, plainCopy(value)])) as Data;
}

/** A request from a controlled child, which crosses shadow roots on its way up. */
export function request(element: Element, type: string, detail: unknown): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/**
 * Fires an element's events in the order that they happened, even when a listener calls the element
 * and so causes more.
 */
export class EventQueue {
  readonly #target: EventTarget;
  readonly #prefix: string;
  readonly #copy: (detail: unknown) => unknown;
  readonly #waiting: CustomEvent[] = [];
  #isFiring = false;

  constructor(target: EventTarget, prefix: string, copy: (detail: unknown) => unknown = plainCopy) {
    this.#target = target;
    this.#prefix = prefix;
    this.#copy = copy;
  }

  add(events: readonly (readonly [name: string, detail: unknown])[]): void {
    for (const [name, detail] of events) {
      const init = { detail: this.#copy(detail), bubbles: true };
      this.#waiting.push(new CustomEvent(`${this.#prefix}-${name}`, init));
    }
  }

  addError({ code, message }: Problem): void {
    this.add([['error', { code, message }]]);
  }

  fire(): void {
    if (this.#isFiring) return;
    this.#isFiring = true;
    for (let event = this.#waiting.shift(); event; event = this.#waiting.shift())
      this.#target.dispatchEvent(event);
    this.#isFiring = false;
  }
}

/** An element's events by their full names, from their details by their short ones. */
export type EventMap<Prefix extends string, Details> = {
  [Name in keyof Details & string as `${Prefix}-${Name}`]: CustomEvent<Details[Name]>;
} & Record<`${Prefix}-error`, CustomEvent<Problem>>;
