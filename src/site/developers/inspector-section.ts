import { writeLog } from '../page.js';

/** A game beside its inspector, with the lines that `log` prints to the console. */
export function setUpInspector(section: HTMLElement): void {
  section.addEventListener('match-tile-activate', ({ detail: { row, column } }) =>
    writeLog(section, `Tile ${row},${column} activated`),
  );
  section.addEventListener('match-tile-deactivate', ({ detail: { row, column } }) =>
    writeLog(section, `Tile ${row},${column} deactivated`),
  );
}
