import assert from 'node:assert/strict';
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { publint } from 'publint';
import { gameIn } from '../match/game-page.js';
import { projectRoot, usePages } from '../support/pages.js';

const pages = usePages();
const site = mkdtempSync(join(tmpdir(), 'match-game-'));
const installed = join(site, 'node_modules/match-game');
const run = (command, cwd = site) => execSync(command, { cwd, encoding: 'utf8' });
const readJson = (path) => JSON.parse(readFileSync(join(installed, path), 'utf8'));

before(() => {
  // From a copy with no scripts. npm 10 runs `prepare` even when told not to, and a rebuild would
  // pull dist/ from under the tests that run beside this one.
  const copy = join(site, 'checkout');
  for (const path of ['dist', 'src', 'index.html', 'README.md']) {
    cpSync(join(projectRoot, path), join(copy, path), { recursive: true });
  }
  const { scripts, ...manifest } = JSON.parse(readFileSync(join(projectRoot, 'package.json')));
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  const tarball = run(`npm pack --silent --pack-destination "${site}"`, copy).trim();
  writeFileSync(join(site, 'package.json'), '{ "private": true, "type": "module" }');
  run(`npm install --loglevel=error --prefer-offline --no-audit --no-fund ./${tarball}`);
});
after(() => rmSync(site, { recursive: true }));

test("the README's embed plays to the end outside the checkout", async () => {
  const [, embed] = readFileSync(join(installed, 'README.md'), 'utf8').match(/```html\n(.*?)```/s);
  writeFileSync(join(site, 'index.html'), `<!doctype html>${embed}`);
  const game = gameIn(await pages.visit(pathToFileURL(join(site, 'index.html')).href));
  await game.button.click();
  await game.clickAllPairs();
  assert.deepEqual([await game.read('state'), await game.read('currentSeed')], ['cleared', 2018]);
});

test('it installs xstate and nothing else', () => {
  const names = readdirSync(join(site, 'node_modules')).filter((name) => !name.startsWith('.'));
  assert.deepEqual(names, ['match-game', 'xstate']);
});

test('every entry imports in bare Node', () => {
  const entries = Object.keys(readJson('package.json').exports).filter(
    (path) => !/\.(js(on)?|css)$/.test(path),
  );
  const imports = entries.map((path) => `await import('match-game${path.slice(1)}');`);
  writeFileSync(join(site, 'server.js'), `${imports.join('\n')} console.log('imported');`);
  assert.equal(run('node server.js').trim(), 'imported');
});

test('its types compile in a strict project', () => {
  copyFileSync(new URL('consumer.ts', import.meta.url), join(site, 'consumer.ts'));
  const tsc = join(projectRoot, 'node_modules/.bin/tsc');
  assert.equal(run(`"${tsc}" --noEmit --strict --module nodenext consumer.ts`), '');
});

test('it passes publint', async () => {
  const { messages } = await publint({ pkgDir: installed, pack: false, level: 'warning' });
  assert.deepEqual(messages, []);
});

test('its manifest can be imported by name', () => {
  writeFileSync(
    join(site, 'manifest.js'),
    `import manifest from 'match-game/dist/custom-elements.json' with { type: 'json' };
     console.log(manifest.modules.length);`,
  );
  const { modules } = readJson('dist/custom-elements.json');
  assert.equal(Number(run('node --no-warnings manifest.js')), modules.length);
});

test('its manifest describes the elements', () => {
  const { modules } = readJson(readJson('package.json').customElements);
  const { declarations } = modules.find(({ path }) => path === 'dist/esm/match/index.js');
  const tags = declarations.map(({ tagName }) => tagName).sort();
  assert.deepEqual(tags, ['match-board', 'match-game', 'match-tile', 'match-timer']);
  const game = declarations.find(({ tagName }) => tagName === 'match-game');
  assert.ok(game.attributes.some(({ name }) => name === 'seed'));
  assert.ok(game.members.some(({ name }) => name === 'pick'));
  assert.ok(game.events.some(({ name }) => name === 'match-clear'));
});

test('its command asks for the database driver, and with it serves the site', async (t) => {
  const command = join(site, 'node_modules/.bin/match-game');
  const args = ['serve', '--port=0'];
  assert.match(
    spawnSync(command, args, { cwd: site, encoding: 'utf8', timeout: 20_000 }).stderr,
    /npm install libsql/,
  );
  symlinkSync(
    join(projectRoot, 'node_modules/libsql'),
    join(site, 'node_modules/libsql'),
    'junction',
  );
  const server = spawn(command, args, { cwd: site });
  t.after(() => server.kill('SIGKILL'));
  const page = await pages.visit(JSON.parse((await once(server.stdout, 'data'))[0]).url);
  await page.getByRole('radio', { name: 'Memory' }).check();
  assert.equal(await gameIn(page).read('variant'), 'memory');
  await page.getByRole('link', { name: 'Sudoku' }).click();
  await page.locator('sudoku-game').getByRole('grid').waitFor();
});
