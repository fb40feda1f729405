import { find, writeLog } from '../page.js';

/** A tile only asks for a pick, so the page decides that a pick toggles it. */
export function setUpTile(section: HTMLElement): void {
  const tile = find(section, 'match-tile');
  tile.addEventListener('match-pick', () => {
    tile.active = !tile.active;
    const line = tile.active ? 'Tile activated' : 'Tile deactivated';
    console.log(line);
    writeLog(section, line);
  });
}
