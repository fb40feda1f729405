const MAX_KEYS = 50_000;

/** A map whose memory is bounded: when it is full, the key that was set longest ago is forgotten. */
export class Recent<Value> {
  readonly #values = new Map<string, Value>();

  get(key: string): Value | undefined {
    return this.#values.get(key);
  }

  delete(key: string): void {
    this.#values.delete(key);
  }

  set(key: string, value: Value): void {
    // A map keeps the order of insertion.
    this.#values.delete(key);
    this.#values.set(key, value);
    if (this.#values.size > MAX_KEYS) this.#values.delete(this.#values.keys().next().value ?? '');
  }
}
