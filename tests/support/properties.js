import fc from 'fast-check';

/** Checks a property with a fixed seed, so that a failure repeats. */
export function forAll(arbitraries, predicate, numRuns = 200) {
  fc.assert(fc.property(...arbitraries, predicate), { seed: 2018, numRuns });
}

export const anySeed = fc.integer({ min: -(2 ** 31), max: 2 ** 31 - 1 });
