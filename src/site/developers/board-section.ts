import { find, writeLog } from '../page.js';

const COLUMNS = 4;

/** A board with no game behind it: the page outlines whichever tile was picked last. */
export function setUpBoard(section: HTMLElement): void {
  const board = find(section, 'match-board');
  const show = (picked?: number): void => {
    board.tiles = Array.from({ length: 2 * COLUMNS }, (_, index) => ({
      row: Math.floor(index / COLUMNS),
      column: index % COLUMNS,
      face: index,
      active: index === picked,
      matched: false,
    }));
  };
  board.addEventListener('match-pick', ({ detail: { row, column } }) => {
    show(row * COLUMNS + column);
    writeLog(section, `Tile ${row},${column} picked`);
  });
  show();
}
