import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameIn } from '../match/game-page.js';
import { assertAccessible, usePages } from '../support/pages.js';

const pages = usePages();
const logOf = (page, id) => page.locator(`#${id} [role="log"] > *`).allTextContents();

test('from a file, the inspector and the log stand beside their game', async () => {
  const page = await pages.visit(new URL('../../index.html#inspect', import.meta.url).href);
  const game = gameIn(page, '#inspected');
  await game.button.click();
  for (const column of [1, 2]) await game.tile({ row: 3, column }).click();
  await page.getByRole('img', { name: 'in playing.running' }).waitFor();
  assert.deepEqual(await logOf(page, 'inspect'), [
    'Tile 3,1 activated',
    'Tile 3,2 activated',
    'Tile 3,1 deactivated',
    'Tile 3,2 deactivated',
  ]);
  const { x, width } = await game.host.boundingBox();
  assert.ok((await page.locator('game-inspector').boundingBox()).x >= x + width);
  await assertAccessible(page);
});

test('the lone white tile toggles and logs between its compass points', async () => {
  const page = await pages.visit('/dist/site/developers.html');
  const printed = [];
  page.on('console', (message) => printed.push(message.text()));
  const tile = page.locator('#tile match-tile');
  await tile.click();
  assert.equal(await tile.getAttribute('aria-pressed'), 'true');
  await page.keyboard.press('Space');
  assert.equal(
    await tile.evaluate((node) => getComputedStyle(node).backgroundColor),
    'rgb(255, 255, 255)',
  );
  assert.deepEqual(await logOf(page, 'tile'), ['Tile activated', 'Tile deactivated']);
  assert.deepEqual(printed, ['Tile activated', 'Tile deactivated']);
  const { x, y, width, height } = await tile.boundingBox();
  const at = (name) => page.getByText(name, { exact: true }).boundingBox();
  const [north, south, east, west] = await Promise.all(['NORTH', 'SOUTH', 'EAST', 'WEST'].map(at));
  assert.deepEqual(
    [north.y < y, south.y > y + height, east.x > x + width, west.x < x],
    [true, true, true, true],
  );
});

test('the lone board and timer follow the page, on a phone', async () => {
  const page = await pages.visit('/dist/site/developers.html', {
    viewport: { width: 360, height: 740 },
    colorScheme: 'dark',
  });
  await page.locator('#board').scrollIntoViewIfNeeded();
  await page.locator('#board').getByRole('gridcell').nth(5).click();
  assert.deepEqual(await logOf(page, 'board'), ['Tile 1,1 picked']);
  await page.getByRole('slider').press('End');
  assert.equal(await page.locator('#timer').getByRole('timer').textContent(), '10:00');
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await assertAccessible(page);
});
