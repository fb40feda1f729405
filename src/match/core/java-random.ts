import type { Random } from '../../common/random.js';

const MULTIPLIER = 0x5deece66dn;

/** `java.util.Random#nextInt(bound)`, which dealt the original game's boards. */
export function javaRandom(seed: number): Random {
  let state = BigInt(seed) ^ MULTIPLIER;
  return (bound) => {
    for (;;) {
      state = BigInt.asUintN(48, state * MULTIPLIER + 11n);
      const bits = Number(state >> 17n);
      const isPowerOfTwo = (bound & (bound - 1)) === 0;
      if (isPowerOfTwo) return Math.floor((bits * bound) / 2 ** 31);
      const value = bits % bound;
      // Java draws again where this sum overflows an int.
      if (bits - value + bound - 1 < 2 ** 31) return value;
    }
  };
}
