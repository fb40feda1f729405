// Runs before the game's own script, so that a stored game is first drawn as the player chose.
import { setAttribute } from '../dom/nodes.js';
import { byId, find } from './page.js';

const STORAGE_KEY = 'match-game-site-sudoku-check';

const game = find(byId('sudoku'), 'sudoku-game');
const showsWrong = byId<HTMLInputElement>('show-wrong');

function applyChoice(): string {
  const check = showsWrong.checked ? 'solution' : 'rules';
  // After Back, Safari resets the box.
  showsWrong.defaultChecked = showsWrong.checked;
  setAttribute(game, 'check', check);
  return check;
}

/** With no storage the choice lasts for this visit, and the game says that nothing is saved. */
function ifStorageWorks(action: () => void): void {
  try {
    action();
  } catch {}
}

function readChoice(): void {
  ifStorageWorks(() => {
    showsWrong.checked = localStorage.getItem(STORAGE_KEY) !== 'rules';
  });
  applyChoice();
}

showsWrong.addEventListener('change', () => {
  const check = applyChoice();
  ifStorageWorks(() => localStorage.setItem(STORAGE_KEY, check));
});
for (const type of ['storage', 'pageshow']) addEventListener(type, readChoice);
readChoice();
