import { pairsOf } from './pairs-of.js';

/** Drives one `<match-game>` in a Playwright page or frame. */
export function gameIn(page, selector = 'match-game') {
  const host = page.locator(selector).first();
  const read = (name) => host.evaluate((game, key) => game[key], name);
  const tile = ({ row, column }) =>
    host.getByRole('row').nth(row).getByRole('gridcell').nth(column);
  return {
    host,
    read,
    tile,
    button: host.getByRole('button'),
    part: (name) => host.locator(`[part~="${name}"]`),
    call: (name, ...args) =>
      host.evaluate((game, [key, values]) => game[key](...values), [name, args]),
    async centreOf(cell) {
      const { x, y, width, height } = await tile(cell).boundingBox();
      return { x: x + width / 2, y: y + height / 2 };
    },
    async clickAllPairs() {
      for (const cell of pairsOf(await read('tiles')).flat()) await tile(cell).click();
    },
  };
}
