/** Follows an element on and off its page, and tells a move from a removal. */
export class PageLifetime {
  readonly #element: Element;
  readonly #onLeave: () => void;
  #stay: AbortController | undefined;

  /** `onLeave` is called when the element is removed or its page is left. */
  constructor(element: Element, onLeave: () => void) {
    this.#element = element;
    this.#onLeave = onLeave;
  }

  /** Returns a signal that aborts when the element is next disconnected. */
  connect(): AbortSignal {
    this.#stay = new AbortController();
    const { signal } = this.#stay;
    // Removing an iframe doesn't disconnect what is in it, so this is the only sign.
    this.#element.ownerDocument.defaultView?.addEventListener('pagehide', this.#onLeave, {
      signal,
    });
    return signal;
  }

  disconnect(): void {
    this.#stay?.abort();
    // A move disconnects too, so wait to see whether the element comes straight back.
    queueMicrotask(() => this.#element.isConnected || this.#onLeave());
  }
}
