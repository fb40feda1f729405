/** Picks between sizes, as in `isCi ? 1000 : 200`. The smaller one must still catch the fault. */
export const isCi = Boolean(process.env.CI);
