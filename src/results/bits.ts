// Numbers and texts as a row of bits, written five to a sign.

// Pages and Node both have these, and a core is compiled with the types of neither.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

/** Crockford's base 32: no punctuation for a chat to change, and no I, L, O or U. */
export const SIGNS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

const bitsOf = (value: number, width: number): string => value.toString(2).padStart(width, '0');

/** In so many signs. */
export const signsOf = (value: number, count: number): string =>
  bitsOf(value, 5 * count).replace(/.{5}/g, (bits) => SIGNS.charAt(Number.parseInt(bits, 2)));

export class BitWriter {
  #bits = '';

  fixed(value: number, width: number): void {
    this.#bits += bitsOf(value, width);
  }

  /** Any whole number from 0, in fewer bits the smaller it is (Elias gamma). */
  count(value: number): void {
    const bits = (BigInt(value) + 1n).toString(2);
    this.#bits += '0'.repeat(bits.length - 1) + bits;
  }

  text(text: string): void {
    const bytes = new TextEncoder().encode(text);
    this.count(bytes.length);
    for (const byte of bytes) this.fixed(byte, 8);
  }

  get signs(): string {
    return this.#bits.replace(/.{1,5}/g, (bits) =>
      signsOf(Number.parseInt(bits.padEnd(5, '0'), 2), 1),
    );
  }
}

/** Each method throws where the bits run out. */
export class BitReader {
  readonly #bits: string;
  #at = 0;

  constructor(signs: string) {
    this.#bits = signs.replace(/./g, (sign) => bitsOf(SIGNS.indexOf(sign), 5));
  }

  fixed(width: number): number {
    if (this.#at + width > this.#bits.length) throw new RangeError('The bits have run out.');
    this.#at += width;
    return Number.parseInt(this.#bits.slice(this.#at - width, this.#at), 2);
  }

  count(): number {
    let zeros = 0;
    while (!this.fixed(1)) zeros++;
    return zeros ? 2 ** zeros - 1 + this.fixed(zeros) : 0;
  }

  text(): string {
    const bytes: number[] = [];
    for (let left = this.count(); left > 0; left--) bytes.push(this.fixed(8));
    return new TextDecoder().decode(new Uint8Array(bytes));
  }
}
