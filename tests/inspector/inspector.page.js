import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameIn } from '../match/game-page.js';
import { assertAccessible, usePages } from '../support/pages.js';
import { button, litState, markup, publishBundle, scripts } from './inspector-page.js';

const pages = usePages();

/** An inspector of an actor that no game owns, which the page knows as `actor`. */
function openWithActor(logic) {
  const script = publishBundle(
    pages,
    `
    import { createActor, fromTransition } from 'xstate';
    import { battleship, world } from './tests/inspector/machines.js';
    window.actor = document.querySelector('game-inspector').actor = createActor(${logic}).start();`,
  );
  return pages.open(`<game-inspector></game-inspector><script src="${script}"></script>`, {
    scripts: [scripts[1]],
    viewport: { width: 1200, height: 900 },
  });
}

async function sendTyped(page, text) {
  await page.getByLabel('An event as JSON').fill(text);
  await page.keyboard.press('Enter');
}

test('it works under a strict CSP with Trusted Types, and fetches nothing', async () => {
  const policy =
    "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'";
  const watcher = publishBundle(
    pages,
    `addEventListener('securitypolicyviolation', (event) => {
    if (!event.blockedURI.endsWith('favicon.ico')) throw new Error(event.violatedDirective);
  });`,
  );
  const page = await pages.open(markup(), {
    scripts: [watcher, ...scripts],
    headers: { 'content-security-policy': policy },
  });
  await button(page, 'start').click();
  await litState(page, 'playing.running');
  const fill = await page
    .locator('[data-state="empty"] > rect')
    .evaluate((rect) => getComputedStyle(rect).fill);
  assert.equal(fill, 'rgb(67, 56, 202)');
});

test("it waits for the game's script, and works as an ES module", async () => {
  const page = await pages.open(markup(), {
    scripts: [publishBundle(pages, "import 'match-game/inspector';")],
  });
  await page.getByText('Waiting for the script that defines <match-game>.').waitFor();
  await page.addScriptTag({ url: scripts[0] });
  await litState(page, 'idle');
});

for (const [colorScheme, width] of [
  ['light', 1200],
  ['dark', 320],
]) {
  test(`it is accessible and fits at ${width} px, ${colorScheme}`, async () => {
    const head = '<meta name="color-scheme" content="light dark">';
    const page = await pages.open(markup(), {
      scripts,
      head,
      colorScheme,
      viewport: { width, height: 900 },
    });
    for (const name of ['start', 'pick 3,1', 'pick 3,2']) await button(page, name).click();
    await litState(page, 'empty');
    await assertAccessible(page);
    await button(page, 'Back').click();
    await litState(page, 'holding');
    await assertAccessible(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  });
}

test('it lights parallel regions, and a child once it runs', async () => {
  const page = await openWithActor('battleship');
  await page.getByText('Invoked by battle · not running').waitFor();
  for (const name of ['host', 'open', 'ready']) await button(page, name).click();
  for (const path of ['game.battle.waiting', 'connection.online', 'hunting'])
    await litState(page, path);
  const spills = await page
    .locator('.label, .leaf')
    .evaluateAll((groups) =>
      groups
        .filter((group) => group.getBBox().width > group.firstChild.getBBox().width + 0.5)
        .map((group) => group.textContent),
    );
  assert.deepEqual(spills, []);
});

test('it follows a ticking 128×128 world with a bounded number of nodes', async () => {
  const page = await openWithActor('world');
  await button(page, 'run').click();
  await page.getByRole('option', { name: 'after 20 ms' }).nth(2).waitFor();
  await page.getByText('There may be more in world.').waitFor();
  await button(page, 'pause').click();
  await sendTyped(page, '{ "type": "act", "index": 16383 }');
  await page.getByText('world.squares[16383].grass').waitFor();
  const context = page.getByRole('group', { name: 'Context' });
  for (const name of ['squares', '15000 … 16383', '16350 … 16383'])
    await context.getByText(name, { exact: true }).click();
  await context.getByText('{ grass: -1 }').waitFor();
  assert.ok((await page.locator('game-inspector *').count()) < 2000);
});

const counter = 'fromTransition((sum, { count }) => sum + count, 40)';

test('it follows an actor with no machine', async () => {
  const page = await openWithActor(counter);
  await sendTyped(page, '{ "type": "add", "count": 2 }');
  await page.getByRole('group', { name: 'Context' }).getByText('42').waitFor();
  assert.equal(await page.locator('[part="error"]').isVisible(), false);
});

test('it names the fault in a typed event, until a sound one is sent', async () => {
  const page = await openWithActor(counter);
  const error = page.getByText('That is not JSON');
  await sendTyped(page, '{ count: 2 }');
  await error.waitFor();
  await sendTyped(page, '{ "type": "add", "count": 2 }');
  await error.waitFor({ state: 'hidden' });
});

for (const tileSize of [52, 100]) {
  test(`at 1280×800 all of it is in view beside a game with ${tileSize} px tiles`, async () => {
    const row = `<div style="display: flex; align-items: start; gap: 12px; --match-tile-size: ${tileSize}px">`;
    const page = await pages.open(row + markup(), {
      scripts,
      viewport: { width: 1280, height: 800 },
    });
    await button(page, 'start').click();
    await litState(page, 'empty');
    await page.waitForFunction(() => {
      const { shadowRoot } = document.querySelector('game-inspector');
      const scrolls = (part) => {
        const { scrollHeight, clientHeight } = shadowRoot.querySelector(part);
        return scrollHeight > clientHeight;
      };
      const { scrollWidth, scrollHeight } = document.documentElement;
      return (
        scrollWidth === 1280 && scrollHeight === 800 && !scrolls('.diagram') && !scrolls('.send')
      );
    });
  });
}

test('a past moment looks past on the game and the chart, and moves nothing', async () => {
  const page = await pages.open(markup(), { scripts });
  const styleOf = (selector, name) =>
    page.locator(selector).evaluate((node, property) => getComputedStyle(node)[property], name);
  const appearance = async () => [
    await styleOf('match-game [part="card"]', 'backgroundColor'),
    await styleOf('match-game button', 'opacity'),
    await styleOf('[data-state="playing.running"] > rect', 'fill'),
  ];
  for (const name of ['start', 'pick 3,1']) await button(page, name).click();
  await litState(page, 'holding');
  const [live, box] = [await appearance(), await page.locator('match-game').boundingBox()];
  await button(page, 'Back').click();
  await litState(page, 'empty');
  for (const [index, value] of (await appearance()).entries()) assert.notEqual(value, live[index]);
  assert.deepEqual(await page.locator('match-game').boundingBox(), box);
});

test('a past moment says its step and whether the live clock runs, until it is live again', async () => {
  const page = await pages.open(markup(), { scripts });
  for (const name of ['start', 'pick 3,1', 'Back']) await button(page, name).click();
  await page.locator('match-game [data-past*="Step 1 of 2 · live clock runs on: 00:0"]').waitFor();
  await gameIn(page).call('pause');
  await page.locator('match-game [data-past="Step 1 of 3"]').waitFor();
  await button(page, 'Live').click();
  assert.equal(await page.locator('match-game [data-past]').count(), 0);
});
