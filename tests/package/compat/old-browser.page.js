import assert from 'node:assert/strict';
import { test } from 'node:test';
import { takeAwayNewFeatures } from '../../support/old-browser.js';
import { assertAccessible, usePages } from '../../support/pages.js';

const pages = usePages();

/** On a dark page, where light colours are most at risk. */
function openOld(body, ...names) {
  const aging = pages.site.publish(`(${takeAwayNewFeatures})()`, { extension: '.js' });
  return pages.open(body, {
    scripts: [aging, ...names.map((name) => `/dist/${name}.js`)],
    head: '<meta name="color-scheme" content="dark">',
  });
}

const styleOf = (locator, name, pseudo) =>
  locator
    .first()
    .evaluate((node, [name, pseudo]) => getComputedStyle(node, pseudo)[name], [name, pseudo]);

for (const tag of ['match-game', 'sudoku-game', 'battleship-game', 'world-game']) {
  test(`in an old browser, <${tag}> is a light card that can be read`, async () => {
    const page = await openOld(`<${tag} seed="2018"></${tag}>`, tag);
    const card = page.locator('.card');
    assert.match(await styleOf(card, 'backgroundColor'), /^color\(srgb 0\.9\d+ 0\.9\d+ 0\.9\d+\)$/);
    assert.equal(await styleOf(card, 'colorScheme'), 'light');
    assert.match(
      await styleOf(page.locator('button:not(.quiet):visible'), 'backgroundColor'),
      /srgb/,
    );
    await assertAccessible(page);
  });
}

for (const [place, style] of [
  ['a plain page', ''],
  ['a scaled slide', 'transform: translate(40px, 30px) scale(0.8)'],
]) {
  test(`in an old browser, Sudoku has its lines and its ring, in ${place}`, async () => {
    const game = `<div style="${style}"><sudoku-game seed="2018"></sudoku-game></div>`;
    const page = await openOld(game, 'sudoku-game');
    assert.equal(await styleOf(page.getByRole('row').nth(1), 'borderTopWidth'), '1px');
    const ring = page.locator('[part="ring"]');
    assert.equal(await ring.isVisible(), false);
    // The first cell is blank, and its ring reaches past the card.
    const cell = page.getByRole('gridcell').first();
    await cell.click();
    const [around, inner] = [await ring.boundingBox(), await cell.boundingBox()];
    assert.ok(Math.abs(around.x + around.width / 2 - inner.x - inner.width / 2) < 2);
    await ring.locator('button[value="8"]').click();
    assert.equal(await page.locator('sudoku-game').evaluate(({ values }) => values[0]), 8);
    assert.equal(await ring.isVisible(), false);
  });
}

test('in an old browser, Battleship offers online play and labels its edges', async () => {
  const page = await openOld('<battleship-game></battleship-game>', 'battleship-game');
  assert.equal(await page.getByLabel('Your name').isVisible(), true);
  await page.locator('button[value="easy"]').click();
  assert.match(
    await styleOf(page.locator('[data-edge]:not(.hull)'), 'content', '::after'),
    /^".+"$/,
  );
});

test('in an old browser, the world draws a resource that it has no picture for', async () => {
  const page = await openOld('<world-game seed="2018"></world-game>', 'world-game');
  await page.locator('world-game').evaluate((game) => {
    game.catalog = { resources: { food: { start: 50 }, wood: {}, stone: {}, amber: {} } };
  });
  await page.locator('svg text', { hasText: /^A$/ }).first().waitFor();
});
