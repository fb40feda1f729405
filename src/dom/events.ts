/** For handing data to a page, which must not be able to reach a game's own. */
export function plainCopy<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data));
}

/** A request from a controlled child, which crosses shadow roots on its way up. */
export function request(element: Element, type: string, detail: unknown): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/**
 * Fires a game's events in the order that they happened, even when a listener calls the game
 * and so causes more.
 */
export function eventQueue(
  host: Element,
  prefix: string,
  copy: (detail: unknown) => unknown = plainCopy,
): (events: readonly (readonly [name: string, detail: unknown])[]) => void {
  const waiting: CustomEvent[] = [];
  let isFiring = false;
  return (events) => {
    for (const [name, detail] of events) {
      const init = { detail: copy(detail), bubbles: true };
      waiting.push(new CustomEvent(`${prefix}-${name}`, init));
    }
    if (isFiring) return;
    isFiring = true;
    for (let event = waiting.shift(); event; event = waiting.shift()) host.dispatchEvent(event);
    isFiring = false;
  };
}

/** The detail of every `<prefix>-error` event. */
export interface Problem {
  readonly code: string;
  readonly message: string;
}

/** An element's events by their full names, from their details by their short ones. */
export type EventMap<Prefix extends string, Details> = {
  [Name in keyof Details & string as `${Prefix}-${Name}`]: CustomEvent<Details[Name]>;
} & Record<`${Prefix}-error`, CustomEvent<Problem>>;
