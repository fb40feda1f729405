// Streaming to Stately's inspector, whose stand-in is a receiver on the test server.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameIn } from '../match/game-page.js';
import { htmlPage, usePages } from '../support/pages.js';
import { button, markup, publishBundle, scripts } from './inspector-page.js';

const pages = usePages();

function publishReceiver() {
  const receiver = publishBundle(
    pages,
    `import { createBrowserReceiver } from '@statelyai/inspect';
    window.received = [];
    addEventListener('message', ({ data }) => { window.lastType = data.type; });
    createBrowserReceiver().subscribe((event) => received.push(event));`,
  );
  return pages.site.publish(htmlPage('', { scripts: [receiver] }));
}

test("one line streams a game to Stately's own inspector", async () => {
  const url = publishReceiver();
  const script = publishBundle(
    pages,
    `import { createBrowserInspector } from '@statelyai/inspect';
    window.connect = () => { game.inspect = createBrowserInspector({ url: '${url}' }).inspect; };`,
  );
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

/** A running game, whose inspector has opened a receiver. `actors` waits for that many. */
async function streamGame() {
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
  await actors(2);
  return { page, game, popup, actors };
}

test('after a click it sends a receiver every actor with its chart, and those of the next deal', async () => {
  const { game, actors } = await streamGame();
  const [session, selection] = await actors(2);
  assert.deepEqual(
    [session.name, selection.name, selection.parentId],
    ['session', 'selection', session.sessionId],
  );
  assert.equal(JSON.parse(session.definition).states.playing.initial, 'running');
  await game.call('newGame', 7);
  assert.equal((await actors(3))[2].snapshot.context.deal.seed, 7);
});

test('a receiver gets every tile, at the start and after a move', async () => {
  const { game, popup, actors } = await streamGame();
  const [session] = await actors(2);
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
});

test('a receiver is told when the inspector is removed', async () => {
  const { page, popup } = await streamGame();
  await page.locator('game-inspector').evaluate((inspector) => inspector.remove());
  await popup.waitForFunction(() => lastType === '@statelyai.disconnected');
});

test('it explains a bad Stately address', async () => {
  const page = await pages.open(markup('stately-url="about:blank"'), { scripts });
  await button(page, 'Open in Stately Inspector').click();
  await page.getByText('stately-url="about:blank" is not allowed.').waitFor();
});

test('it explains a blocked window', async () => {
  const inner = pages.site.publish(htmlPage(markup('stately-url="/receiver.html"'), { scripts }));
  const outer = await pages.open(
    `<iframe sandbox="allow-scripts" src="${inner}" width="900" height="800"></iframe>`,
  );
  const frame = outer.frameLocator('iframe');
  await button(frame, 'Open in Stately Inspector').click();
  await frame.getByText('The browser blocked the window.').waitFor();
});
