// Sets up each section of index.html. The first game plays without them.
import { setUpBattleship } from './battleship-section.js';
import { setUpBoard } from './board-section.js';
import { setUpInspector } from './inspector-section.js';
import { find, loadWhenSeen } from './page.js';
import { setUpPlay } from './play-section.js';
import { setUpTile } from './tile-section.js';
import { setUpTimer } from './timer-section.js';

const sections: Record<string, (section: HTMLElement) => void> = {
  play: setUpPlay,
  build: (section) => loadWhenSeen(find(section, 'form'), 'dist/site/builder.js'),
  inspect: setUpInspector,
  tile: setUpTile,
  board: setUpBoard,
  timer: setUpTimer,
  battleship: setUpBattleship,
  sudoku: (section) => loadWhenSeen(find(section, 'sudoku-game'), 'dist/sudoku-game.js'),
  world: (section) => loadWhenSeen(find(section, 'world-game'), 'dist/world-game.js'),
};

for (const [id, setUp] of Object.entries(sections)) {
  const section = document.getElementById(id);
  if (section) setUp(section);
}
