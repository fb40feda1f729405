// The folder that `npm run site` builds, under a sub-path on a host with no game server.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { writeStaticSite } from '../../.config/static-site.mjs';
import { qrOf } from '../../src/deck/write/index.ts';
import { editorIn } from '../editor/editor-page.js';
import { gameIn } from '../match/game-page.js';
import { serve } from '../server/harness.js';
import { assertAccessible, serveFolder, usePages } from '../support/pages.js';
import { scratchFolder } from '../support/scratch.js';

const pages = usePages();
const phone = { viewport: { width: 360, height: 640 } };
const button = (page, name) => page.getByRole('button', { name, exact: true });

async function hostSite(t) {
  const folder = scratchFolder(t);
  await writeStaticSite(join(folder, 'match-game'));
  const host = await serveFolder(folder);
  t.after(() => host.close());
  const root = `${host.origin}/match-game/`;
  return { host, root };
}

/** A test of the site at `root`, which fails on any 404, socket or request outside it. */
function siteTest(title, story) {
  test(title, async (t) => {
    const { host, root } = await hostSite(t);
    const strays = [];
    const page = await pages.visit('about:blank', phone);
    page.on('websocket', (socket) => strays.push(socket.url()));
    page.context().on('request', (request) => {
      const url = request.url();
      if (/^http/.test(url) && !url.startsWith(root)) strays.push(url);
    });
    page.context().on('response', (response) => response.ok() || strays.push(response.url()));
    await story({ page, root, host });
    assert.deepEqual(strays, []);
  });
}

async function shareWords(page, root) {
  await page.goto(`${root}dist/site/make.html`);
  const editor = editorIn(page);
  await editor.addList('dog - Hund\ncat - Katze');
  await editor.press('Share');
  await page.getByRole('img', { name: 'QR code of the link' }).waitFor();
  return editor;
}

test('the folder holds only what browsers load, and nothing from an earlier build', async (t) => {
  const folder = scratchFolder(t, { 'dist/old.js': '' });
  await writeStaticSite(folder);
  const paths = readdirSync(folder, { recursive: true });
  assert.ok(paths.includes('index.html') && paths.includes(join('dist', 'NOTICES.txt')));
  assert.deepEqual(
    paths.filter((path) => /\b(old|server|esm|types|json)\b/.test(path)),
    [],
  );
});

siteTest('every page opens, and every link leads to a file of the site', async ({ page, root }) => {
  await page.goto(root);
  const addresses = await page.$$eval('nav a', (links) => links.map(({ href }) => href));
  assert.ok(addresses.length > 5);
  const linked = new Set();
  for (const address of addresses) {
    await page.goto(address);
    await page.waitForFunction(() => !document.querySelector(':not(:defined)'));
    assert.equal(await page.locator('nav [aria-current]').evaluate(({ href }) => href), address);
    for (const url of await page.$$eval('a[href], link', (links) => links.map(({ href }) => href)))
      linked.add(url);
  }
  await page.evaluate((urls) => Promise.all(urls.map((url) => fetch(url))), [...linked]);
});

siteTest("a cleared board's link opens its race", async ({ page, root }) => {
  await page.goto(root);
  await page.getByRole('radio', { name: 'Small' }).check();
  const game = gameIn(page);
  await game.call('start');
  await game.clickAllPairs();
  const link = await page.getByRole('textbox', { name: 'Link to your run' }).inputValue();
  assert.ok(link.startsWith(`${root}#`), link);
  await page.goto('about:blank');
  await page.goto(link);
  await page.getByText('Beat this run').waitFor();
});

siteTest("the editor's QR code is its link, under the sub-path", async ({ page, root }) => {
  const editor = await shareWords(page, root);
  const link = await editor.field('Link to the lesson').inputValue();
  assert.ok(link.startsWith(`${root}dist/site/lesson.html#deck=`), link);
  const wanted = qrOf(link);
  const drawn = await page.locator('#qr').evaluate((canvas, count) => {
    const { width } = canvas;
    const { data } = canvas.getContext('2d').getImageData(0, 0, width, width);
    const starts = Array.from({ length: count }, (_, index) => (index * width) / count);
    return starts.map((y) => starts.map((x) => data[4 * (y * width + x)] === 0));
  }, wanted.length);
  assert.deepEqual(drawn, wanted);
});

siteTest('a linked lesson is in My lessons, and opens offline', async ({ page, root, host }) => {
  const editor = await shareWords(page, root);
  await page.goto(await editor.field('Link to the lesson').inputValue());
  await page.evaluate(() => navigator.serviceWorker.ready);
  host.close();
  await page.getByRole('link', { name: 'My lessons' }).click();
  await page.getByRole('link', { name: /2 pairs/ }).click();
  const lesson = page.locator('match-lesson');
  assert.deepEqual(await lesson.evaluate(({ deck }) => deck.pairs.flat()), [
    'dog',
    'Hund',
    'cat',
    'Katze',
  ]);
});

siteTest('the editor asks for a server for a class and for homework', async ({ page, root }) => {
  const editor = await shareWords(page, root);
  await editor.sees('No game server answers here.');
  await editor.sees('Homework needs a game server too.');
  await editor.press('Set as homework');
  await editor.sees('Type the game server’s address first');
});

siteTest("the class's page says that it needs a server", async ({ page, root }) => {
  await page.goto(`${root}dist/site/class.html`);
  await page.getByText('A live class needs a game server').waitFor();
  await assertAccessible(page);
});

siteTest('an invitation to a race is explained above the board', async ({ page, root }) => {
  await page.goto(`${root}#race=abcdefgh`);
  const note = await page.getByText('Live races and their scores need').boundingBox();
  assert.ok(note.y < (await gameIn(page).host.boundingBox()).y);
  assert.equal(await page.locator('match-race').isVisible(), false);
  await assertAccessible(page);
});

siteTest('Battleship offers only the computer, and says why', async ({ page, root }) => {
  await page.goto(`${root}#battleship=abcdefgh`);
  await page.getByText('Playing a friend and the scores need a game server').waitFor();
  await button(page, 'easy').waitFor();
  const controls = page.locator('battleship-game').locator('button, input, summary');
  assert.deepEqual(await controls.locator('visible=true').allTextContents(), [
    'easy',
    'medium',
    'hard',
  ]);
  await assertAccessible(page);
  await button(page, 'easy').click();
  await button(page, 'ready').waitFor();
});

siteTest("a homework's code is explained", async ({ page, root }) => {
  await page.goto(`${root}dist/site/lessons.html`);
  await page.getByLabel('A link from your teacher').fill('QLHWLH');
  await button(page, 'Open').click();
  await page.getByText('Homework needs a game server, and this site has none.').waitFor();
});

siteTest('homework from saved progress plays, and keeps its result', async ({ page, root }) => {
  await page.goto(`${root}dist/site/lessons.html`);
  await page.locator('#progress-file').setInputFiles('tests/results/fixtures/progress-v1.json');
  await page.getByRole('link', { name: /Pets/ }).click();
  await page.waitForFunction(() => document.querySelector('match-lesson')?.state === 'done');
  await page.getByRole('link', { name: 'My lessons' }).click();
  await page.getByText('Your result has not arrived yet').waitFor();
});

test("the editor sets homework on a school's server, where a pupil opens it", async (t) => {
  const [{ root }, server] = await Promise.all([hostSite(t), serve(t)]);
  const editor = await shareWords(await pages.visit('about:blank'), root);
  await editor.field('Game server’s address').fill(server.url);
  await editor.press('Set as homework');
  await editor.sees('The server keeps it until');
  const pupil = await pages.visit(await editor.field('Link to the homework').inputValue());
  assert.equal(await pupil.locator('match-lesson').evaluate(({ deck }) => deck.pairs.length), 2);
});
