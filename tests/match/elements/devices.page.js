import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertAccessible, usePages } from '../../support/pages.js';
import { gameIn } from '../game-page.js';
import { pairsOf } from '../pairs-of.js';

const pages = usePages();
const classic = '<match-game seed="2018"></match-game>';
const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const greenPair = [
  { row: 3, column: 1 },
  { row: 3, column: 2 },
];

async function startedGame(options) {
  const page = await pages.open(classic, options);
  const game = gameIn(page);
  await game.button.click();
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  const centres = (cells) => Promise.all(cells.map(game.centreOf));
  return { page, game, touch, centres };
}

test('fast taps clear the board on a phone, with square tiles and no zoom', async () => {
  const { page, game, touch, centres } = await startedGame(phone);
  const { width, height } = await game.tile(greenPair[0]).boundingBox();
  assert.ok(width >= 44 && Math.abs(width - height) < 0.1, `${width}×${height}`);
  for (const point of await centres(pairsOf(await game.read('tiles')).flat())) {
    await touch('touchStart', point);
    await touch('touchEnd');
  }
  assert.match(await game.part('result').innerText(), /Attempts: 18 · Misses: 0/);
  const layout = await page.evaluate(() => [
    visualViewport.scale,
    document.documentElement.scrollWidth,
  ]);
  assert.deepEqual(layout, [1, 360]);
});

for (const lifted of [0, 1]) {
  test(`two overlapping touches both count when finger ${lifted + 1} lifts first`, async () => {
    const { game, touch, centres } = await startedGame(phone);
    const fingers = (await centres(greenPair)).map((point, id) => ({ ...point, id }));
    await touch('touchStart', fingers[0]);
    await touch('touchStart', ...fingers);
    await touch('touchEnd', fingers[lifted]);
    await touch('touchEnd');
    assert.equal(await game.part('status').innerText(), 'Match! Pairs left: 17');
  });
}

test('two overlapping touches count even when the fingers drift apart', async () => {
  const { page, game, touch, centres } = await startedGame(phone);
  const fingers = (await centres(greenPair)).map((point, id) => ({ ...point, id }));
  await touch('touchStart', ...fingers);
  for (const drift of [6, 12, 18]) {
    await touch(
      'touchMove',
      ...fingers.map((finger) => ({ ...finger, x: finger.x + (finger.id ? drift : -drift) })),
    );
  }
  await touch('touchEnd');
  assert.equal(await game.part('status').innerText(), 'Match! Pairs left: 17');
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
});

test('a cancelled touch and a right click pick nothing and leave no outline', async () => {
  const { game, touch, centres } = await startedGame(phone);
  await touch('touchStart', ...(await centres(greenPair.slice(1))));
  await touch('touchCancel');
  await game.tile(greenPair[0]).click({ button: 'right' });
  assert.equal(await game.host.locator('[pressed], [active]').count(), 0);
});

test('a burst of clicks, misses included, loses none', async () => {
  const { page, game, centres } = await startedGame();
  const [[a, b], ...rest] = pairsOf(await game.read('tiles'));
  const other = rest.at(-1)[0];
  const points = await centres([a, other, a, other, other, other, a, b, ...rest.flat()]);
  for (const { x, y } of points) await page.mouse.click(x, y);
  assert.match(await game.part('result').innerText(), /Attempts: 20 · Misses: 2/);
  assert.equal(await game.host.locator('[pressed], [active]').count(), 0);
});

test('the time comes from the monotonic clock alone', async () => {
  const page = await pages.open(classic);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  const game = gameIn(page);
  const shown = () => game.host.getByRole('timer').innerText();
  await game.call('start');
  // One late wake-up, as in a hidden tab.
  await page.clock.fastForward(3_725_000);
  assert.equal(await shown(), '62:05');
  await page.clock.setSystemTime(0);
  await game.call('pause');
  await page.clock.fastForward(9000);
  await game.call('resume');
  await page.clock.runFor(1500);
  assert.deepEqual([await shown(), await game.read('elapsedMs')], ['62:06', 3_726_500]);
});

test('matches and misses animate, and with reduced motion are only put in words', async () => {
  for (const [reducedMotion, expected] of [
    ['no-preference', 4],
    ['reduce', 0],
  ]) {
    const { game } = await startedGame({ reducedMotion });
    const count = await game.host.evaluate((host) => {
      for (const cell of [
        [3, 1],
        [3, 2],
        [0, 0],
        [0, 1],
      ])
        host.pick(...cell);
      const tiles = host.shadowRoot
        .querySelector('match-board')
        .shadowRoot.querySelectorAll('match-tile');
      return [...tiles].flatMap((tile) => [
        ...tile.getAnimations(),
        ...tile.shadowRoot.getAnimations(),
      ]).length;
    });
    assert.equal(count, expected);
    assert.equal(await game.part('status').innerText(), 'No match. Pairs left: 17');
  }
});

test('forced colours keep the tiles, their shapes and the outline', async () => {
  const { game } = await startedGame({ forcedColors: 'active', colorScheme: 'dark' });
  await game.tile(greenPair[0]).click();
  const look = await game.tile(greenPair[0]).evaluate((tile) => {
    const { backgroundColor, outlineColor, boxShadow } = getComputedStyle(tile);
    return [backgroundColor, outlineColor, boxShadow.includes('255, 255, 255')];
  });
  assert.deepEqual(look, ['rgb(0, 201, 87)', 'rgb(0, 0, 0)', true]);
  assert.ok(await game.tile(greenPair[0]).locator('path').isVisible());
});

for (const scheme of ['light', 'dark']) {
  test(`axe finds nothing in any state on a ${scheme} page`, async () => {
    const page = await pages.open(
      '<match-game seed="2018" rows="2" columns="4"></match-game><match-game seed="x"></match-game><match-tile></match-tile>',
      { head: `<meta name="color-scheme" content="${scheme}">` },
    );
    const game = gameIn(page);
    const pressButton = () => game.button.click();
    const pickOne = async () => game.tile(pairsOf(await game.read('tiles'))[0][0]).click();
    const finish = async () => {
      await pickOne();
      await game.clickAllPairs();
    };
    await assertAccessible(page);
    for (const action of [pressButton, pickOne, pressButton, pressButton, finish, pressButton]) {
      await action();
      await assertAccessible(page);
    }
    assert.equal(await game.read('state'), 'exit');
  });
}

test('the game never adds scrolling to its page', async () => {
  const page = await pages.open(
    `<div style="height: 300px; overflow: auto"><div style="height: 3000px"></div>${classic}</div>`,
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 900);
});

test('the button never spills from a narrow column', async () => {
  const page = await pages.open(`<div style="width: 160px">${classic}</div>`);
  const { x, width } = await gameIn(page).button.boundingBox();
  assert.ok(x + width <= 168, `the button ends at ${x + width}`);
});

test('the result and the button are in view after the last pair of a tall board', async () => {
  const page = await pages.open('<match-game seed="1" rows="32" columns="2"></match-game>');
  const game = gameIn(page);
  await game.call('start');
  await game.tile({ row: 31, column: 0 }).focus();
  await game.host.evaluate((host, cells) => {
    for (const { row, column } of cells) host.pick(row, column);
  }, pairsOf(await game.read('tiles')).flat());
  for (const part of [game.part('result'), game.button]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y >= 0 && y + height <= 900, `at ${y}`);
  }
});

test('on a phone on its side, the bare game fits the window', async () => {
  const { page, game } = await startedGame({ ...phone, viewport: { width: 844, height: 390 } });
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 390);
  assert.ok((await game.tile({ row: 5, column: 5 }).boundingBox()).height >= 40);
});

test('the theme passes axe in play and at the end', async () => {
  const head =
    '<meta name="color-scheme" content="dark"><link rel="stylesheet" href="/dist/match-theme.css">';
  const page = await pages.open('<match-game rows="2" columns="2" players="2"></match-game>', {
    head,
  });
  const game = gameIn(page);
  await game.button.click();
  await assertAccessible(page);
  assert.equal(await game.tile({ row: 0, column: 0 }).evaluate((tile) => tile.clientLeft), 0);
  await game.clickAllPairs();
  await game.button.click();
  await assertAccessible(page);
});

test('the theme uses only public hooks', () => {
  assert.doesNotMatch(readFileSync('dist/match-theme.css', 'utf8'), /--_|\[|!important/);
});

test("a tile's picture is painted above its background", async () => {
  const page = await pages.open('<match-game id="game" seed="1"></match-game>', {
    reducedMotion: 'reduce',
  });
  await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 9, height: 9 });
    canvas.getContext('2d').fillRect(0, 0, 9, 9);
    game.pairs = [[{ image: canvas.toDataURL('image/jpeg'), alt: 'night' }, 'Nacht']];
    game.start();
  });
  const picture = page.locator('match-tile img');
  await picture.evaluate((image) => image.decode());
  const shot = (await picture.screenshot()).toString('base64');
  const middle = await page.evaluate(async (data) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${data}` });
    await image.decode();
    const context = document.createElement('canvas').getContext('2d');
    context.drawImage(image, 0, 0, 9, 9);
    return [...context.getImageData(4, 4, 1, 1).data];
  }, shot);
  assert.deepEqual(middle, [0, 0, 0, 255]);
});
