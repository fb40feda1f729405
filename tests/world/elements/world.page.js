import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createController } from '../../../src/world/core/index.ts';
import { assertAccessible, usePages } from '../../support/pages.js';
import { sensibleOrder } from '../players.js';

const pages = usePages();
const phone = { viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true };

async function open(attributes = '', { after = '', scripts = [], ...options } = {}) {
  const page = await pages.open(
    `<world-game id="g" seed="2018" ${attributes}></world-game>${after}`,
    {
      scripts: ['/dist/world-game.js', ...scripts],
      head: '<meta name="color-scheme" content="light dark">',
      ...options,
    },
  );
  return {
    page,
    button: (value) => page.locator(`world-game button[value="${value}"]`).first(),
    cell: ({ row, column }) =>
      page.locator(`[aria-rowindex="${row + 1}"] [aria-colindex="${column + 1}"]`),
    read: (name) => page.evaluate((key) => g[key], name),
  };
}

/** Whether its first and last lines are on screen, with nothing over them. */
const isInView = (target) =>
  target.evaluate(async (node) => {
    // What is ignoring taps is not found at any point.
    await Promise.all(
      node
        .getRootNode()
        .getAnimations()
        .map(({ finished }) => finished),
    );
    const { x, top, bottom } = node.getBoundingClientRect();
    const shownAt = (y) => node.getRootNode().elementFromPoint(x + 12, y);
    return [top + 4, bottom - 4].every((y) => node.contains(shownAt(y)));
  });

/** Two taps on one spot, with time between them for the first to take effect. */
async function doubleTap(target) {
  await target.tap({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  for (const _ of [1, 2]) await target.page().touchscreen.tap(x + width / 2, y + height / 2);
}

test('a player wins with the mouse, in step with the same orders given to the core', async () => {
  const { page, cell, button, read } = await open();
  const twin = createController({ seed: 2018 });
  const click = async (target) => {
    const { x, y } = await target.boundingBox();
    await page.mouse.click(x + 12, y + 12);
  };
  while (twin.status().state !== 'won') {
    for (let order = sensibleOrder(twin); order; order = sensibleOrder(twin)) {
      twin.act(order.name, order.cell);
      await click(cell(order.cell));
      await click(button(order.name));
    }
    assert.equal(twin.step(), true);
    // By key, since a second click on the same spot would be a double click.
    await page.keyboard.press('n');
  }
  assert.deepEqual([await read('state'), await read('turn')], ['won', twin.status().turn]);
  assert.match(await page.locator('[part="result"]').innerText(), /thrives/);
  await assertAccessible(page);
});

test('it runs by the clock until it is paused, hidden or removed', async () => {
  const { page, button, read } = await open();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const stops = [
    () => button('pause').click(),
    () =>
      page.evaluate(() => {
        Object.defineProperty(document, 'hidden', { value: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }),
    () => page.evaluate(() => Object.assign(window, { g }).g.remove()),
  ];
  for (const [round, stop] of stops.entries()) {
    await button('run').click();
    await page.clock.runFor(6000);
    assert.match(
      await page.locator('[part="turn"]').innerText(),
      new RegExp(`^Turn ${2 * round + 2} `),
    );
    await stop();
    await page.clock.runFor(6000);
    assert.deepEqual([await read('state'), await read('turn')], ['paused', 2 * round + 2]);
  }
});

test('a mouse drags the largest map without choosing, then chooses a far square', async () => {
  const { page } = await open('size="128"');
  const map = page.locator('[part="board"]');
  const selected = () => page.locator('[aria-selected]').getAttribute('aria-label');
  const left = () => map.evaluate(({ scrollLeft }) => scrollLeft);
  await page.locator('canvas[width]').waitFor();
  const [before, start, { x, y }] = [await selected(), await left(), await map.boundingBox()];
  await page.mouse.move(x + 450, y + 100);
  await page.mouse.down();
  await page.mouse.move(x + 50, y + 100, { steps: 4 });
  await page.mouse.up();
  assert.deepEqual([await selected(), await left()], [before, start + 400]);
  await page.mouse.click(x + 450, y + 100);
  assert.match(await selected(), new RegExp(`column ${Math.floor((start + 850) / 32) + 1}$`));
  const home = page.getByRole('button', { name: 'back to the settlement' });
  await home.click();
  await home.waitFor({ state: 'hidden' });
  assert.deepEqual([await selected(), await left()], [before, start]);
});

test('the way home goes once there is nobody to go back to', async () => {
  const { page } = await open('size="128"');
  const home = page.getByRole('button', { name: 'back to the settlement' });
  await page.locator('canvas[width]').waitFor();
  await page.locator('[part="board"]').evaluate((map) => map.scrollTo(0, 0));
  await home.waitFor();
  await page.evaluate(() => {
    while (g.step());
  });
  assert.equal(await home.isVisible(), false);
});

test("Escape calls off a move, and after that closes the page's dialog", async () => {
  const after = '<dialog id="d"></dialog><script>d.append(g); d.showModal();</script>';
  const { page, button } = await open('', { after });
  await button('move').click();
  for (const isOpen of [true, false]) {
    await page.keyboard.press('Escape');
    assert.equal(await page.evaluate(() => d.open), isOpen);
  }
});

test('a double click gives one order, not also the one that takes its place', async () => {
  const { cell, button, read } = await open();
  await cell({ row: 9, column: 7 }).click();
  await button('move').dblclick();
  await cell({ row: 6, column: 3 }).click();
  await button('fell').dblclick();
  assert.deepEqual(await read('stock'), { food: 40, wood: 12, stone: 0 });
});

test('on a phone a double tap runs, orders or aims once', async () => {
  const { page, cell, button, read } = await open('', phone);
  await doubleTap(button('run'));
  assert.equal(await read('state'), 'running');
  await page.evaluate(() => scrollTo(0, 9999));
  await doubleTap(button('move'));
  assert.match(await page.locator('[part="status"]').innerText(), /^Choose a square for “move”/);
  assert.equal(await isInView(page.locator('[part="board"]')), true);
  await cell({ row: 6, column: 3 }).tap();
  const { food, wood } = await read('stock');
  await doubleTap(button('fell'));
  assert.deepEqual(await read('stock'), { food, wood: wood + 4, stone: 0 });
});

test('a running world runs on after "keep playing"', async () => {
  const { page, button, read } = await open('', phone);
  await page.evaluate(() => g.run());
  await page.locator('[part="chooser"] summary').tap();
  await page.locator('[part="chooser"] [value="again"]').press('Enter');
  await button('keep').press('Enter');
  assert.equal(await read('state'), 'running');
});

test('on a phone the ending comes into view', async () => {
  const { page, button, read } = await open('', phone);
  await page.evaluate(() => g.step() && scrollTo(0, 9999));
  while ((await read('state')) === 'paused') await button('step').press('Enter');
  assert.equal(await isInView(page.locator('[part="result"] .title')), true);
});

test('a double tap on "next turn" spends one turn', async () => {
  const { button, read } = await open('', phone);
  await doubleTap(button('step'));
  assert.equal(await read('turn'), 1);
});

test("a reload keeps the last turn's news and gains on screen", async () => {
  const { page } = await open('storage-key="w"');
  const shown = () => page.locator('[part="status"], [part="stock"]').allTextContents();
  await page.evaluate(() => {
    while (g.population === 4) g.step();
  });
  const before = await shown();
  await page.reload();
  assert.match(before.join(), /Starved: \d/);
  assert.deepEqual(await shown(), before);
});

test('another world asks before it ends a game, also after a reload and a double tap', async () => {
  const { page, button, read } = await open('storage-key="w"', phone);
  const fold = page.locator('[part="chooser"]');
  const question = fold.getByRole('group');
  const saved = await page.evaluate(() => g.step() && g.save());
  await page.reload();
  await fold.locator('summary').tap();
  await doubleTap(fold.locator('[value="again"]'));
  assert.equal(await isInView(question), true);
  await assertAccessible(page);
  await doubleTap(button('keep'));
  assert.deepEqual(
    [await question.isVisible(), await page.evaluate(() => g.save())],
    [false, saved],
  );

  await fold.locator('[value="retry"]').press('Enter');
  await page.locator('[value="keep"]:focus').press('Escape');
  await page.keyboard.press('Enter');
  await doubleTap(question.getByRole('button', { name: 'same map again' }));
  assert.deepEqual(
    [await read('state'), (await page.evaluate(() => g.save())).seed],
    ['idle', 2018],
  );
  await fold.locator('[value="again"]').tap();
  assert.notEqual((await page.evaluate(() => g.save())).seed, 2018);
});

for (const colorScheme of ['light', 'dark']) {
  test(`a ${colorScheme} phone plays by touch, with the stock, the news and the next turn always in reach`, async () => {
    const { page, cell, button, read } = await open('', { ...phone, colorScheme });
    await cell({ row: 7, column: 7 }).tap();
    await assertAccessible(page);
    await button('hut').tap();
    await page.evaluate(() => scrollTo(0, 9999));
    await button('step').tap();
    assert.ok(await page.evaluate(() => scrollY > 100));
    for (const part of ['turn', 'stock', 'status']) {
      assert.equal(await isInView(page.locator(`[part="${part}"]`)), true, part);
    }
    assert.deepEqual([(await read('stock')).wood, await read('turn')], [0, 1]);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  });
}

test('on a phone, a game that is not being saved says so wherever the page is scrolled', async () => {
  const { page } = await open('storage-key="w"', phone);
  await page.evaluate(() => localStorage.setItem('w', '{') ?? g.step());
  await page.evaluate(() => scrollTo(0, 9999));
  assert.match(await page.getByRole('alert').innerText(), /not being saved/);
  for (const part of ['error', 'status'])
    assert.equal(await isInView(page.locator(`[part="${part}"]`)), true, part);
});

test('a running game comes back paused from a reload, with the catalogs that the page sets', async () => {
  const after =
    '<script>g.catalog = { resources: { ...g.catalog.resources, gold: { start: 5 } } }</script>';
  const { page } = await open('storage-key="w"', { after });
  const saved = await page.evaluate(() => g.act('plant', 7, 7) && g.step() && g.run() && g.save());
  await page.reload();
  assert.equal(saved.stock.gold, 5);
  assert.deepEqual(await page.evaluate(() => g.save()), { ...saved, state: 'paused' });
});

test('the inspector draws its chart, drives it, and looks back', async () => {
  const { page, cell, read } = await open('', {
    after: '<game-inspector for="g"></game-inspector>',
    scripts: ['/dist/game-inspector.js'],
  });
  const inspector = page.locator('game-inspector');
  const picture = () => page.locator('world-game canvas').evaluate((canvas) => canvas.toDataURL());
  await inspector.locator('svg').getByText('won', { exact: true }).waitFor();
  const first = await picture();
  await inspector.getByRole('button', { name: 'step', exact: true }).click();
  const second = await picture();
  await inspector.getByRole('button', { name: 'Back' }).click();
  assert.deepEqual([first === second, (await picture()) === first], [false, true]);
  await cell({ row: 7, column: 7 }).click();
  for (const key of ['n', '2']) await page.keyboard.press(key);
  assert.deepEqual([await read('turn'), (await read('stock')).food], [1, 35]);
  await inspector.getByRole('button', { name: 'Forward' }).click();
  assert.equal((await picture()) === second, true);
});

test('the site loads it only on its own page', async () => {
  const page = await pages.visit('/');
  assert.equal(await page.locator('script[src*="world"]').count(), 0);
  await page.getByRole('link', { name: 'World' }).click();
  await page.locator('world-game').getByText('Turn 0 of 40').waitFor();
});
