import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { gameIn } from '../match/game-page.js';
import { bookRoom, serve } from '../server/harness.js';
import { projectRoot, serveFolder, usePages } from '../support/pages.js';

const pages = usePages();
const fixture = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

test('index.html and dist/ are the whole site, under any path, and each old hash finds its page', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'match-game-'));
  for (const path of ['index.html', 'dist'])
    cpSync(join(projectRoot, path), join(folder, 'games', path), { recursive: true });
  const host = await serveFolder(folder);
  t.after(() => {
    host.close();
    rmSync(folder, { recursive: true });
  });
  const root = `${host.origin}/games/`;
  const page = await pages.visit(root);
  const scripts = await page.evaluate(() => [...document.scripts].map(({ src }) => src));
  assert.deepEqual(
    scripts.map((src) => src.replace(root, '')),
    ['dist/match-game.js', 'dist/site/play.js', 'dist/match-extras.js'],
  );
  const missing = [];
  page.on('response', (response) => response.ok() || missing.push(response.url()));
  for (const [hash, name, tag] of [
    ['build', 'Make your own', '#rows'],
    ['parts', 'Developers', 'game-inspector'],
    ['sudoku', 'Sudoku', 'sudoku-game'],
    ['battleship', 'Battleship', 'battleship-game'],
    ['world', 'World', 'world-game'],
  ]) {
    await page.evaluate((id) => location.assign(`#${id}`), hash);
    await page.locator('nav [aria-current]', { hasText: name }).waitFor();
    await page.locator(`${tag}:defined`).waitFor();
    await page.getByRole('link', { name: 'Play' }).click();
    await page.waitForURL(`${root}index.html`);
  }
  assert.deepEqual(missing, []);
});

test('no page scrolls sideways on the narrowest phone', async () => {
  const page = await pages.visit('/', { viewport: { width: 320, height: 568 } });
  const addresses = await page.$$eval('nav a', (links) => links.map(({ href }) => href));
  assert.ok(addresses.length > 5);
  for (const address of addresses) {
    await page.goto(address);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, address);
  }
});

test('a version 1 share link to the root opens its race', async () => {
  const run = fixture('../match/fixtures/link-v1.txt').trim();
  const page = await pages.visit(`/#for=game&run=${run}`);
  await page.getByText('Beat this run: 00:02.4').waitFor();
  assert.equal((await gameIn(page).read('tiles')).length, 4);
});

test('the games and times that the one-page site stored open on their pages', async () => {
  const stored = JSON.parse(
    fixture('fixtures/storage-v1.json').replaceAll('{origin}', pages.site.origin),
  );
  const page = await pages.visit('/');
  await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
  await page.reload();
  assert.match(await page.locator('match-stats dd').first().innerText(), /^00:0\d\.\d$/);
  for (const name of ['sudoku', 'battleship', 'world']) {
    await page.goto(`${pages.site.origin}/dist/site/${name}.html`);
    const { settings, writer, state, ...entry } = JSON.parse(stored[`match-game-site-${name}`]);
    const save = await page.locator(`${name}-game`).evaluate((game) => game.save());
    assert.deepEqual({ ...save, state }, { ...save, ...entry, state }, name);
  }
});

test('a Battleship seat that was taken at the root is on the Battleship page', async (t) => {
  const server = await serve(t);
  const [{ room, token }] = await bookRoom(server, ['Ada']);
  const seats = [{ room, name: 'Ada', token, place: 'battleship / ' }];
  const page = await pages.visit(server.url);
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`match-game ${server.url}`, JSON.stringify({ version: 1, players: [], seats })],
  );
  await page.getByRole('link', { name: 'Battleship' }).click();
  await page.waitForFunction(
    (wanted) => document.querySelector('battleship-game')?.inviteUrl?.endsWith(wanted),
    room,
  );
});
