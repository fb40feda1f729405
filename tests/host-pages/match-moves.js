import { gameIn } from '../match/game-page.js';
import { pairsOf } from '../match/pairs-of.js';

const nextPair = async (game) => pairsOf(await game.read('tiles'))[0];

export async function moveByMouse(scope, selector) {
  const game = gameIn(scope, selector);
  for (const cell of await nextPair(game)) await game.tile(cell).click();
}

export async function moveByKeys(scope, selector, keyboard) {
  const game = gameIn(scope, selector);
  await game.tile({ row: 0, column: 0 }).focus();
  for (const { row, column } of await nextPair(game)) {
    const arrows = [...Array(row).fill('ArrowDown'), ...Array(column).fill('ArrowRight')];
    for (const key of ['Control+Home', ...arrows, 'Enter']) await keyboard.press(key);
  }
}
