// Each section of index.html has a file here. The first game needs none of them.
import { setUpBoard } from './board-section.js';
import { setUpInspector } from './inspector-section.js';
import { setUpTile } from './tile-section.js';
import { setUpTimer } from './timer-section.js';

const sections: Record<string, (section: HTMLElement) => void> = {
  inspect: setUpInspector,
  tile: setUpTile,
  board: setUpBoard,
  timer: setUpTimer,
};

for (const [id, setUp] of Object.entries(sections)) {
  const section = document.getElementById(id);
  if (section) setUp(section);
}
