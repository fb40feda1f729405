import { fromPromise } from 'xstate';
import { type Recipe, triesFor } from '../core/generator.js';

/** Short enough to leave most of a frame to the page. */
const SLICE_MS = 6;

/** Generates a puzzle in slices between the page's own tasks. A strict CSP would block a worker. */
export const slicedGenerator = fromPromise<string, Recipe>(
  ({ input, signal }) =>
    new Promise((resolve) => {
      const tryOne = triesFor(input);
      let timer = setTimeout(function work() {
        const deadline = performance.now() + SLICE_MS;
        let puzzle = tryOne();
        while (!puzzle && performance.now() < deadline) puzzle = tryOne();
        if (puzzle) resolve(puzzle);
        else timer = setTimeout(work);
      });
      signal.addEventListener('abort', () => clearTimeout(timer));
    }),
);
