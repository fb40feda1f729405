import assert from 'node:assert/strict';

const COUNT = 12;

export function testNeighbours(game, host, test) {
  const progressOfAll = (page) =>
    page.locator(game.tag).evaluateAll((games) => games.map((element) => kit.progress(element)));

  test('each game has its own moves, and only the focused one gets keys', async () => {
    const games = Array.from({ length: COUNT }, (_, index) => host.markup({ id: `game-${index}` }));
    const page = await host.open(games.join(''));
    await page.locator(game.tag).evaluateAll(async (elements, moveEvent) => {
      for (const element of elements) await kit.move(element);
      window.movers = [];
      document.addEventListener(moveEvent, ({ target }) => movers.push(target.id));
    }, game.moveEvent);

    await host.find(page, '#game-1').moveByKeys();
    await host.find(page, '#game-10').moveByMouse();
    await host.find(page, '#game-4').moveByKeys();
    await host.find(page, '#game-1').moveByKeys();
    assert.deepEqual(await page.evaluate(() => movers), ['game-1', 'game-10', 'game-4', 'game-1']);
    assert.deepEqual(await progressOfAll(page), [1, 3, 1, 1, 2, 1, 1, 1, 1, 1, 2, 1]);
  });

  test("one game's settings, reset and removal leave another alone", async () => {
    const page = await host.open(host.markup({ id: 'other' }) + host.markup({ id: 'ours' }));
    await page.evaluate(async (properties) => {
      Object.assign(other, properties);
      await kit.move(other);
    }, game.properties);
    const ours = host.find(page, '#ours');
    await ours.assertLooksPlain();
    await ours.begin();
    await ours.moveByMouse();
    await page.evaluate(() => {
      kit.reset(other);
      other.remove();
    });
    assert.equal(await ours.progress(), 1);
    await ours.assertPlaysOn();
  });

  test("in a form, it takes no keys from the page's fields and submits nothing", async () => {
    const page = await host.open(`<form>${host.markup()}<textarea id="notes"></textarea></form>`);
    await page.evaluate(() => {
      window.submits = 0;
      document.addEventListener('submit', (event) => event.preventDefault(window.submits++));
    });
    const found = host.find(page);
    await found.assertPlays();
    await page.locator('#notes').click();
    for (const key of ['1', 'Space', 'Enter', 'b', 'ArrowLeft', 'a'])
      await page.keyboard.press(key);
    assert.deepEqual(await page.evaluate(() => [notes.value, submits]), ['1 \nab', 0]);
    assert.equal(await found.progress(), 2);
  });
}
