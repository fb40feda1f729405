import { describe, test } from 'node:test';
import { usePages } from '../../support/pages.js';
import { useProject } from '../project.js';
import { testFrameworks } from './frameworks.js';
import { hostFor } from './host.js';
import { testKeys } from './keys.js';
import { testLifetime } from './lifetime.js';
import { testListeners } from './listeners.js';
import { testLoading } from './loading.js';
import { testNeighbours } from './neighbours.js';
import { testRestrictions } from './restrictions.js';
import { testStyles } from './styles.js';

/**
 * All that the suite knows of a game. Each function that takes `(scope, selector)` uses real input
 * on the game that `selector` finds in a Playwright page or frame.
 *
 * @typedef {object} Game
 * @property {string} tag
 * @property {string} script - The classic script's path on the test server.
 * @property {string} entry - The ES module's import name.
 * @property {string} prefix - Of its events.
 * @property {boolean} pauses - Whether removal pauses it, until `resume()`.
 * @property {boolean} saves - Whether it takes a `storage-key`.
 * @property {string} [server] - The origin that it must reach to be played.
 * @property {RegExp} [leavesOut] - Matches the names of cases that can't apply to it.
 * @property {object} attributes - They give the same game every time, with at least five moves in it.
 * @property {string} [content] - Child markup that it needs, spelt as a server would write it.
 * @property {object} [smallest] - More attributes, for a game that is quick to build a thousand times.
 * @property {object} properties - Settings other than the defaults, one of them an object.
 * @property {string} shownText - A text that only those properties put on screen.
 * @property {object} [children] - Properties by tag, for elements that also work alone.
 * @property {object} [childKeys] - By tag, a key that such an element handles.
 * @property {string} moveEvent - Fired once a move.
 * @property {string} cells - Selects the board's cells, row by row.
 * @property {string} [panned] - Selects what is meant to be wider than its scrolling frame.
 * @property {Function} [begin] - `(scope, selector)`: whatever comes before the first move.
 * @property {Function} moveByMouse - `(scope, selector)`
 * @property {Function} moveByKeys - `(scope, selector, keyboard)`
 * @property {object} inPage - Arrow functions of the element. They run in the page, so they can use
 *   nothing from the test file. `progress` counts the moves made, `move` makes one through the
 *   methods, beginning or resuming if it must, and `reset` goes back to no moves.
 */

/** @param {Game} game */
export function testInHostPages(game) {
  describe(`<${game.tag}>`, () => testTopics(game));
}

function testTopics(game) {
  const host = hostFor(game, usePages({ reusesTab: true }), useProject());
  const testUnlessLeftOut = (name, run) => game.leavesOut?.test(name) || test(name, run);
  const topics = {
    'in a restricted page': testRestrictions,
    'however it is loaded': testLoading,
    'in a framework': testFrameworks,
    'when moved or removed': testLifetime,
    'among other games': testNeighbours,
    "under a page's styles": testStyles,
    "with a page's listeners": testListeners,
    'in a slide show': testKeys,
  };
  for (const [topic, addTests] of Object.entries(topics)) {
    describe(topic, () => addTests(game, host, testUnlessLeftOut));
  }
}
