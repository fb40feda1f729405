import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { gameIn } from '../match/game-page.js';
import { assertAccessible, htmlPage, projectRoot, usePages } from '../support/pages.js';

const pages = usePages();
const scripts = ['/dist/match-game.js', '/dist/game-inspector.js'];
const markup = (attributes = '') =>
  `<match-game id="game" seed="2018"></match-game><game-inspector for="game" ${attributes}></game-inspector>`;
const button = (page, name) =>
  page.locator('game-inspector').getByRole('button', { name, exact: true });
const litState = (page, path) => page.locator(`[data-state="${path}"][data-lit]`).waitFor();

function publishBundle(contents) {
  const stdin = { contents, resolveDir: projectRoot };
  const [{ text }] = buildSync({
    stdin,
    bundle: true,
    write: false,
    logLevel: 'error',
  }).outputFiles;
  return pages.site.publish(text, { extension: '.js' });
}

/** An inspector of an actor that no game owns, which the page knows as `actor`. */
function openWithActor(logic) {
  const script = publishBundle(`
    import { createActor, fromTransition } from 'xstate';
    import { battleship, world } from './tests/inspector/machines.js';
    window.actor = document.querySelector('game-inspector').actor = createActor(${logic}).start();`);
  return pages.open(`<game-inspector></game-inspector><script src="${script}"></script>`, {
    scripts: [scripts[1]],
    viewport: { width: 1200, height: 900 },
  });
}

function publishReceiver() {
  const receiver = publishBundle(`import { createBrowserReceiver } from '@statelyai/inspect';
    window.received = [];
    addEventListener('message', ({ data }) => { window.lastType = data.type; });
    createBrowserReceiver().subscribe((event) => received.push(event));`);
  return pages.site.publish(htmlPage('', { scripts: [receiver] }));
}

async function sendTyped(page, text) {
  await page.getByLabel('An event as JSON').fill(text);
  await page.keyboard.press('Enter');
}

test('it works under a strict CSP with Trusted Types, and fetches nothing', async () => {
  const policy =
    "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'";
  const watcher = publishBundle(`addEventListener('securitypolicyviolation', (event) => {
    if (!event.blockedURI.endsWith('favicon.ico')) throw new Error(event.violatedDirective);
  });`);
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
    scripts: [publishBundle("import 'match-game/inspector';")],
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

test('it follows an actor with no machine, and names the fault in a typed event', async () => {
  const page = await openWithActor('fromTransition((sum, { count }) => sum + count, 40)');
  await sendTyped(page, '{ count: 2 }');
  await page.getByText('That is not JSON').waitFor();
  await sendTyped(page, '{ "type": "add", "count": 2 }');
  await page.getByRole('group', { name: 'Context' }).getByText('42').waitFor();
  assert.equal(await page.locator('[part="error"]').isVisible(), false);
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

test('a past moment looks past on the game and the chart, moves nothing, and shows the live clock', async () => {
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
  await page.locator('match-game [data-past*="Step 1 of 2 · live clock runs on: 00:0"]').waitFor();
  await gameIn(page).call('pause');
  await page.locator('match-game [data-past="Step 1 of 3"]').waitFor();
  await button(page, 'Live').click();
  assert.equal(await page.locator('match-game [data-past]').count(), 0);
});

test("one line streams a game to Stately's own inspector", async () => {
  const url = publishReceiver();
  const script = publishBundle(`import { createBrowserInspector } from '@statelyai/inspect';
    window.connect = () => { game.inspect = createBrowserInspector({ url: '${url}' }).inspect; };`);
  const page = await pages.open('<match-game id="game" seed="2018"></match-game>', {
    scripts: [scripts[0], script],
  });
  await gameIn(page).button.click();
  const [popup] = await Promise.all([page.waitForEvent('popup'), page.evaluate(() => connect())]);
  await gameIn(page).tile({ row: 3, column: 1 }).click();
  await popup.waitForFunction(() =>
    window.received?.some(({ snapshot }) => snapshot?.value === 'holding'),
  );
  const names = await popup.evaluate(() => received.flatMap(({ name }) => name ?? []));
  assert.deepEqual(names, ['session', 'selection']);
});

test('after a click it streams every actor and tile to a Stately receiver, until removed', async () => {
  const url = publishReceiver();
  const page = await pages.open(markup(`stately-url="${url}"`), { scripts });
  const game = gameIn(page);
  await game.call('start');
  assert.equal(page.context().pages().length, 1);
  const [popup] = await Promise.all([
    page.waitForEvent('popup'),
    button(page, 'Open in Stately Inspector').click(),
  ]);
  const actors = async (count) => {
    await popup.waitForFunction(
      (least) => window.received?.filter(({ definition }) => definition).length >= least,
      count,
    );
    return popup.evaluate(() => received.filter(({ definition }) => definition));
  };
  const [session, selection] = await actors(2);
  assert.deepEqual(
    [session.name, selection.name, selection.parentId],
    ['session', 'selection', session.sessionId],
  );
  assert.equal(JSON.parse(session.definition).states.playing.initial, 'running');
  const facesOf = (tiles) => tiles.map(({ face }) => face);
  const faces = facesOf(await game.read('tiles'));
  assert.equal(faces.length, 36);
  assert.deepEqual(facesOf(session.snapshot.context.board.cards), faces);

  await game.call('pick', 3, 1);
  await game.call('pick', 3, 2);
  const judged = await popup.waitForFunction(() =>
    received.find(({ event, snapshot }) => snapshot && event?.type === 'attempt'),
  );
  const { cards } = (await judged.jsonValue()).snapshot.context.board;
  assert.deepEqual([facesOf(cards), cards[19].matched], [faces, true]);

  await game.call('newGame', 7);
  assert.equal((await actors(3))[2].snapshot.context.deal.seed, 7);
  await page.locator('game-inspector').evaluate((inspector) => inspector.remove());
  await popup.waitForFunction(() => lastType === '@statelyai.disconnected');
});

test('it explains a bad Stately address and a blocked window', async () => {
  const page = await pages.open(markup('stately-url="about:blank"'), { scripts });
  await button(page, 'Open in Stately Inspector').click();
  await page.getByText('stately-url="about:blank" is not allowed.').waitFor();
  const inner = pages.site.publish(htmlPage(markup('stately-url="/receiver.html"'), { scripts }));
  const outer = await pages.open(
    `<iframe sandbox="allow-scripts" src="${inner}" width="900" height="800"></iframe>`,
  );
  const frame = outer.frameLocator('iframe');
  await button(frame, 'Open in Stately Inspector').click();
  await frame.getByText('The browser blocked the window.').waitFor();
});
