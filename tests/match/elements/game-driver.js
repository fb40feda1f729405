import { fixture } from '@open-wc/testing';
import { pairsOf } from '../pairs-of.js';

const eventNames = [
  'state-change',
  'tile-activate',
  'tile-deactivate',
  'attempt',
  'clear',
  'exit',
  'error',
];

export async function mountGame(attributes = 'seed="2018"', children = '') {
  return driverFor(await fixture(`<match-game ${attributes}>${children}</match-game>`));
}

/** Finds a game's parts as a player sees them, and records its events. */
export function driverFor(game) {
  const part = (name) => game.shadowRoot.querySelector(`[part~="${name}"]`);
  const events = [];
  for (const name of eventNames) {
    game.addEventListener(`match-${name}`, ({ detail }) => events.push([name, detail]));
  }
  const tileNodes = () => [...part('board').shadowRoot.querySelectorAll('match-tile')];
  const pickPair = (pair) => pair.map(({ row, column }) => game.pick(row, column));
  return {
    game,
    part,
    events,
    tileNodes,
    pickPair,
    tile: (row, column) => tileNodes().find((node) => node.row === row && node.column === column),
    time: () => part('timer').shadowRoot.textContent,
    spoken: () => game.shadowRoot.querySelector('[role="status"]').textContent,
    faces: () => game.tiles.map(({ face }) => face).join(''),
    clearBoard: () => pairsOf(game.tiles).forEach(pickPair),
  };
}
