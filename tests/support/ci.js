// `npm test` has five minutes, so what is slow and seldom fails waits for `CI=true npm test`.

/** Picks between sizes, as in `isCi ? 1000 : 200`. The smaller one must still catch the fault. */
export const isCi = Boolean(process.env.CI);

/** Options for a test or a `describe` that is reported as skipped outside CI. */
export const onlyInCi = { skip: !isCi && 'runs with CI=true' };
