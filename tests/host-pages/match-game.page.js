import { gameIn } from '../match/game-page.js';
import { moveByKeys, moveByMouse } from './match-moves.js';
import { testInHostPages } from './suite/index.js';

testInHostPages({
  tag: 'match-game',
  script: '/dist/match-game.js',
  entry: 'match-game',
  prefix: 'match',
  pauses: true,
  saves: true,
  attributes: { seed: 2018 },
  smallest: { rows: 2, columns: 2 },
  properties: {
    seed: 7,
    rows: 4,
    attemptLimit: 500,
    pairs: [...'abcdefgh'].map((letter) => [letter, letter.toUpperCase()]),
    messages: { help: 'Find the twins.' },
  },
  shownText: 'Find the twins.',
  children: {
    'match-board': { disabled: true, tiles: [{ row: 0, column: 0, face: 1 }] },
    'match-tile': { face: 3, active: true, row: 2, column: 5 },
    'match-timer': { elapsedMs: 61_000 },
  },
  childKeys: { 'match-board': 'ArrowRight', 'match-tile': 'Space' },
  moveEvent: 'match-attempt',
  cells: '[role="gridcell"]',

  begin: (scope, selector) => gameIn(scope, selector).button.click(),
  moveByMouse,
  moveByKeys,

  inPage: {
    progress: (game) => game.tiles.filter(({ matched }) => matched).length / 2,
    reset: (game) => game.restart(),
    move: (game) => {
      game.start() || game.resume();
      const open = game.tiles.filter(({ matched }) => !matched).sort((a, b) => a.face - b.face);
      for (const { row, column } of open.slice(0, 2)) game.pick(row, column);
    },
  },
});
