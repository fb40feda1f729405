import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DOUBLE_TAP_MS } from '../../../src/dom/double-tap.ts';
import { generate } from '../../../src/sudoku/core/index.ts';
import { assertAccessible, usePages } from '../../support/pages.js';
import { puzzle, solution } from '../puzzles.js';

const pages = usePages();
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

async function open(attributes = '', { after = '', scripts = [], ...options } = {}) {
  const page = await pages.open(
    `<sudoku-game id="g" seed="2018" ${attributes}></sudoku-game>${after}`,
    {
      scripts: ['/dist/sudoku-game.js', ...scripts],
      ...options,
    },
  );
  const grid = () => page.evaluate(() => g.values.join('').replaceAll('0', '.'));
  await grid();
  return { page, grid, cell: (index) => page.getByRole('gridcell').nth(index) };
}

const distance = (a, b) =>
  Math.hypot(a.x - b.x + (a.width - b.width) / 2, a.y - b.y + (a.height - b.height) / 2);

const tapCentre = (page, { x, y, width, height }) =>
  page.touchscreen.tap(x + width / 2, y + height / 2);

test('a phone plays to the win by touch, with the ring always on screen', async () => {
  const { page } = await open('', phone);
  const boxes = (selector) =>
    page
      .locator(selector)
      .evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));
  const cells = await boxes('[role="gridcell"]');
  const [tool] = await boxes('[part="tool"]');
  let digit;
  for (const [index, given] of [...puzzle].entries()) {
    if (given !== '.') continue;
    // Or it would be the second half of a double tap on the last digit.
    if (digit && distance(digit, cells[index]) < 26) await page.waitForTimeout(DOUBLE_TAP_MS);
    await tapCentre(page, cells[index]);
    const buttons = await boxes('[part="ring"] button');
    assert.ok(
      buttons.every(({ bottom }) => bottom < tool.top + 4),
      `cell ${index} covers the tools`,
    );
    assert.ok(
      buttons.every(
        ({ left, right, top, width }) => width > 43.9 && left >= 0 && top >= 0 && right <= 360,
      ),
      `cell ${index}`,
    );
    const [ring] = await boxes('[part="ring"]');
    assert.ok(distance(ring, cells[index]) < 1, `the ring of cell ${index} is off its centre`);
    digit = buttons[solution[index]];
    await tapCentre(page, digit);
  }
  assert.match(await page.locator('[part="result"]').innerText(), /You win the game!/);
});

test('a second tap puts the ring away, at an edge too, and a tap next door moves it', async () => {
  const { page, cell, grid } = await open('', phone);
  const ring = page.getByRole('group', { name: 'Digits' });
  for (const index of [0, 36, 40, 80]) {
    for (const isOpen of [true, false]) {
      await tapCentre(page, await cell(index).boundingBox());
      assert.equal(await ring.isVisible(), isOpen, `cell ${index}`);
    }
  }
  for (const index of [40, 41]) await tapCentre(page, await cell(index).boundingBox());
  assert.deepEqual(
    [await cell(41).evaluate((node) => node.matches(':focus')), await grid()],
    [true, puzzle],
  );
});

test('a double tap on the ring writes its digit, and reaches nothing beneath', async () => {
  const page = await pages.visit('/dist/site/sudoku.html', phone);
  const [game, address] = [page.locator('sudoku-game'), page.url()];
  await game.evaluate((element) => element.setAttribute('seed', '4'));
  for (const [index, digit] of [
    [8, 9],
    [26, 8],
    [40, 5],
  ]) {
    const cell = page.getByRole('gridcell').nth(index);
    await tapCentre(page, await cell.boundingBox());
    const key = await page.getByRole('button', { name: `${digit}`, exact: true }).boundingBox();
    await tapCentre(page, key);
    await page.waitForTimeout(120);
    await tapCentre(page, key);
    assert.deepEqual(
      [page.url(), await game.evaluate(({ state }) => state), await cell.innerText()],
      [address, 'running', `${digit}`],
    );
    assert.equal(await page.getByRole('group', { name: 'Digits' }).isVisible(), false);
    await page.waitForTimeout(DOUBLE_TAP_MS);
  }
});

test('on a phone, a game that is not being saved says so on screen', async () => {
  const { page } = await open('storage-key="mine" style="margin-top: 200px"', phone);
  await page.evaluate(() => localStorage.setItem('mine', '{') ?? g.enter(0, 0, 8));
  const { y, height } = await page.getByRole('alert').boundingBox();
  assert.ok(y + height <= 640);
});

test('a paste loads a puzzle, a bad one says why, and neither costs the game in progress', async () => {
  const { page, cell, grid } = await open('', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const other = generate({ seed: 1, difficulty: 'hard' });
  const paste = async (text) => {
    await page.evaluate((value) => navigator.clipboard.writeText(value), text);
    await page.keyboard.press('ControlOrMeta+v');
  };
  await cell(0).click();
  await page.keyboard.press('8');
  const played = await grid();
  await paste('1'.repeat(81));
  await page.getByRole('alert').getByText('givens clash').waitFor();
  assert.equal(await grid(), played);
  await paste(
    other
      .match(/.{9}/g)
      .map((row) => [...row].join('\t').replaceAll('.', ''))
      .join('\r\n'),
  );
  await page.getByText('Undo brings back').waitFor();
  assert.equal(await grid(), other);
  await page.getByRole('button', { name: 'undo' }).click();
  assert.equal(await grid(), played);
  await page.getByText('Another puzzle', { exact: true }).click();
  await page.getByLabel('Or paste one').fill(other);
  await page.getByRole('button', { name: 'load' }).click();
  assert.equal(await grid(), other);
});

test('a double click does one thing, and a reload keeps the puzzle that it replaced', async () => {
  const { page, cell, grid } = await open('storage-key="mine"');
  const button = (name) => page.getByRole('button', { name, exact: true });
  const other = generate({ seed: 1, difficulty: 'hard' });
  await button('start').dblclick();
  assert.equal(await page.evaluate(() => g.state), 'running');
  await cell(40).click();
  await button('3').dblclick();
  assert.equal(await cell(40).evaluate((node) => node.matches(':focus') && node.innerText), '3');
  const played = await grid();
  await page.getByText('Another puzzle').click();
  await page.getByLabel('Or paste one').fill(`${other}\n${puzzle}`);
  await button('load').dblclick();
  await page.getByText('This is the first. Here is another puzzle.').waitFor();
  assert.equal(await page.getByRole('alert').count(), 0);
  await button('start').click();
  await page.reload();
  assert.equal(await grid(), other);
  await button('undo').click();
  assert.equal(await grid(), played);
});

const clipboard = { permissions: ['clipboard-read', 'clipboard-write'] };
const others = [1, 2].map((seed) => generate({ seed, difficulty: 'easy' }));

async function pasteText(page, text) {
  await page.evaluate((value) => navigator.clipboard.writeText(value), text);
  await page.keyboard.press('ControlOrMeta+v');
}

const markFirstBlank = (page) =>
  page.evaluate(() => g.mark(Math.floor(g.values.indexOf(0) / 9), g.values.indexOf(0) % 9, 1));

test('half-played puzzles outlive marks in later ones and a reload, and undo leads back to each', async () => {
  const { page, grid } = await open('storage-key="mine"', clipboard);
  await page.evaluate(() => g.enter(0, 0, 8));
  const played = await grid();
  for (const other of others) {
    await pasteText(page, other);
    await markFirstBlank(page);
  }
  await page.reload();
  for (const earlier of [others[0], played]) {
    await page.getByRole('button', { name: 'resume' }).press('Enter');
    for (const _ of ['the mark', 'the puzzle']) await page.keyboard.press('ControlOrMeta+z');
    assert.equal(await grid(), earlier);
  }
});

test('a held Ctrl+Z stops at the start of the puzzle', async () => {
  const { page, cell, grid } = await open('', clipboard);
  await markFirstBlank(page);
  await pasteText(page, others[0]);
  await markFirstBlank(page);
  await cell(0).focus();
  for (const key of ['Control', 'z', 'z', 'z']) await page.keyboard.down(key);
  assert.deepEqual([await grid(), await page.evaluate(() => g.save().cursor)], [others[0], 0]);
});

test('the pencil stays as it was through a reload', async () => {
  const { page } = await open('storage-key="mine"');
  const pencil = page.getByRole('button', { name: 'pencil' });
  for (const isOn of ['true', 'false']) {
    await pencil.click();
    await page.reload();
    await page.getByText('easy · Seed').waitFor();
    assert.equal(await pencil.getAttribute('aria-pressed'), isOn);
  }
});

test('with no click first, one game takes a pasted puzzle and leaves the rest to the page', async () => {
  const after = '<sudoku-game id="second" seed="2018"></sudoku-game><input>';
  const { page, grid } = await open('', { after, ...clipboard });
  await pasteText(page, 'no puzzle');
  assert.deepEqual([await grid(), await page.getByRole('alert').count()], [puzzle, 0]);
  await pasteText(page, others[0]);
  assert.deepEqual(
    [await grid(), await page.evaluate(() => second.save().puzzle)],
    [others[0], puzzle],
  );
  await page.locator('input').focus();
  await pasteText(page, others[1]);
  assert.deepEqual([await grid(), await page.locator('input').inputValue()], others);
});

test('a double click on hint leaves the first step on show', async () => {
  const { page } = await open('difficulty="expert"');
  const before = await page.evaluate(() => {
    for (let step = g.hint(); !step.removals.length; step = g.hint())
      g.enter(step.cells[0].row, step.cells[0].column, step.digits[0]);
    g.restore({ ...g.save(), hints: 0, hinted: [] });
    return g.resume();
  });
  await page.getByRole('button', { name: 'hint' }).dblclick();
  assert.deepEqual([before, await page.evaluate(() => g.save().hints)], [true, 1]);
});

test('a stored game comes back with its marks and its history, on a puzzle that the player chose', async () => {
  const { page } = await open('storage-key="mine"');
  await page.getByText('Another puzzle').click();
  await page.getByRole('button', { name: 'hard' }).click();
  const before = await page.evaluate(() => {
    const index = g.values.indexOf(0);
    for (const write of ['mark', 'enter']) g[write](Math.floor(index / 9), index % 9, 3);
    g.undo();
    g.pause();
    return g.save();
  });
  await page.reload();
  assert.deepEqual(
    [await page.evaluate(() => g.save()), before.recipe.difficulty],
    [before, 'hard'],
  );
});

test('a print has the grid in black on white, and no controls', async () => {
  const { page, cell } = await open('', { head: '<meta name="color-scheme" content="dark">' });
  await page.evaluate(() => g.enter(0, 0, 4) && g.pause());
  await page.emulateMedia({ media: 'print' });
  assert.equal(await cell(1).innerText(), '4');
  const colours = await cell(0).evaluate((node) => [
    getComputedStyle(node).color,
    getComputedStyle(node).backgroundColor,
    getComputedStyle(node.closest('[role="grid"]')).backgroundColor,
  ]);
  assert.deepEqual(colours, ['rgb(0, 0, 0)', 'rgba(0, 0, 0, 0)', 'rgb(255, 255, 255)']);
  assert.equal(await page.getByRole('button').count(), 0);
});

for (const scheme of ['light', 'dark']) {
  test(`axe finds nothing in any state on a ${scheme} phone`, async () => {
    const { page, cell } = await open('', {
      ...phone,
      head: `<meta name="color-scheme" content="${scheme}">`,
    });
    await page.getByText('Another puzzle').click();
    await assertAccessible(page);
    await page.evaluate(() => [g.enter(0, 0, 4), g.enter(0, 2, 5), g.mark(1, 0, 9), g.hint()]);
    await cell(2).tap();
    await assertAccessible(page);
    await page.evaluate(() => g.pause());
    await assertAccessible(page);
    await page.evaluate(
      (digits) => [
        g.resume(),
        [...digits].map((digit, at) => g.enter(Math.floor(at / 9), at % 9, +digit)),
      ],
      solution,
    );
    await assertAccessible(page);
  });
}

test('the inspector draws its chart, drives it, and looks back', async () => {
  const { page, cell } = await open('', {
    after: '<game-inspector for="g"></game-inspector>',
    scripts: ['/dist/game-inspector.js'],
  });
  const inspector = page.locator('game-inspector');
  await inspector.locator('svg').getByText('won', { exact: true }).waitFor();
  await inspector.getByRole('button', { name: 'start', exact: true }).click();
  await page.evaluate(() => g.enter(0, 0, 8));
  await inspector.getByRole('button', { name: 'Back' }).click();
  assert.equal(await cell(0).innerText(), '');
  await cell(2).click();
  await page.keyboard.press('5');
  await inspector.getByRole('button', { name: 'Forward' }).click();
  assert.deepEqual([await cell(0).innerText(), await cell(2).innerText()], ['8', '']);
});

test('the site loads it only on its own page', async () => {
  const page = await pages.visit('/');
  assert.equal(await page.locator('script[src*="sudoku"]').count(), 0);
  await page.getByRole('link', { name: 'Sudoku' }).click();
  await page.locator('sudoku-game').getByText('easy · Seed').waitFor();
});

test("the site's switch stops showing wrong digits, and stays so through a reload", async () => {
  const page = await pages.visit('/dist/site/sudoku.html');
  const showsWrong = page.getByLabel('Show wrong digits at once');
  const reds = page.locator('[aria-invalid]');
  await page.locator('sudoku-game').evaluate((game) => game.newGame(2018) && game.enter(0, 0, 3));
  assert.deepEqual([await showsWrong.isChecked(), await reds.count()], [true, 1]);
  await showsWrong.uncheck();
  assert.equal(await reds.count(), 0);
  await page.reload();
  await page.getByRole('button', { name: 'resume' }).click();
  assert.deepEqual([await showsWrong.isChecked(), await reds.count()], [false, 0]);
});
