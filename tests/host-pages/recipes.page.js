import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { compileScript, parse } from 'vue/compiler-sfc';
import { gameIn } from '../match/game-page.js';
import { projectRoot, usePages } from '../support/pages.js';
import { recipeFiles } from './docs.js';
import { complaintsIn, useProject } from './project.js';

const pages = usePages();
const project = useProject();
const urlOf = (name) => pathToFileURL(join(project.root, name)).href;

before(() => {
  for (const [name, code] of Object.entries(recipeFiles)) project.write(name, code);
});

async function playToTheEnd(page) {
  const game = gameIn(page);
  await game.button.click();
  await game.clickAllPairs();
  assert.deepEqual([await game.read('state'), await game.read('currentSeed')], ['cleared', 2018]);
  assert.deepEqual(await complaintsIn(page), []);
}

async function assertAppShowsMisses(main) {
  const script = pages.site.publish(await project.bundle(main), { extension: '.js' });
  const body = `<div id="root"></div><script src="${script}"></script>`;
  const page = await pages.open(body, { scripts: [] });
  await playToTheEnd(page);
  assert.equal(await page.locator('output').textContent(), 'Misses: 0');
}

test('the plain page plays to the end', async () => {
  await playToTheEnd(await pages.visit(urlOf('index.html')));
});

test('the React recipe plays to the end and shows the misses', async () => {
  await assertAppShowsMisses(`
    import { createRoot } from 'react-dom/client';
    import Game from './Game.tsx';
    createRoot(root).render(<Game />);`);
});

test('the Vue recipe plays to the end and shows the misses', async () => {
  const { template } = (await import(urlOf('vue-options.js'))).default;
  const { descriptor } = parse(recipeFiles['Game.vue'], {
    templateParseOptions: template.compilerOptions,
  });
  const options = { id: 'game', inlineTemplate: true, templateOptions: template };
  project.write('Game.vue.js', compileScript(descriptor, options).content);
  await assertAppShowsMisses(`
    import { createApp } from 'vue';
    import Game from './Game.vue.js';
    createApp(Game).mount(root);`);
});

async function openOwnLayout(variant) {
  const main = `import { mountGame } from './own-layout.js';
    window.actor = mountGame(document.querySelector('main'), { seed: 2018, rows: 2, columns: 4, variant: '${variant}' });`;
  const script = pages.site.publish(await project.bundle(main), { extension: '.js' });
  const page = await pages.open(`<script src="${script}"></script>`, { scripts: [] });
  await page.getByRole('button', { name: 'start' }).click();
  const pick = async (indices) => {
    for (const index of indices) await page.locator('match-tile').nth(index).click();
  };
  return { page, pick };
}

for (const variant of ['classic', 'memory', 'connect']) {
  test(`a layout of one's own plays ${variant} to the end`, async () => {
    const { page, pick } = await openOwnLayout(variant);
    for (let pair = 0; pair < 4; pair++) {
      const hinted = await page.evaluate(() => {
        actor.send({ type: 'hint' });
        return actor.getSnapshot().context.hinted;
      });
      await pick(hinted);
    }
    await page.getByText(/^Cleared in \d+\.\d s$/).waitFor();
  });
}

test("the guide's entry file mounts that layout", async () => {
  const bundle = await project.bundle(recipeFiles['main.js']);
  const script = pages.site.publish(bundle, { extension: '.js' });
  const page = await pages.open(`<script src="${script}"></script>`, { scripts: [] });
  await page.getByText('Pairs left: 4').waitFor();
});

test("in a layout of one's own, a missed pair in memory turns face down again", async () => {
  const { page, pick } = await openOwnLayout('memory');
  const faces = await page.evaluate(() =>
    actor.getSnapshot().context.board.cards.map(({ face }) => face),
  );
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await pick([0, faces.findIndex((face) => face !== faces[0])]);
  assert.equal(await page.locator('match-tile[face-down]').count(), 6);
  await page.clock.runFor(1000);
  assert.equal(await page.locator('match-tile[face-down]').count(), 8);
});

test('the component test recipe passes in web-test-runner', () => {
  // Our first browser, but the runner's own page, which loads no game script.
  const config = project.write(
    'runner.config.js',
    `import ours from '${pathToFileURL(join(projectRoot, '.config/web-test-runner.mjs'))}';
     export default { hostname: ours.hostname, browsers: ours.browsers.slice(0, 1) };`,
  );
  const file = join(project.root, 'quiz.test.js');
  const { status, stdout } = spawnSync(
    `npx web-test-runner "${file}" --node-resolve --config "${config}"`,
    { cwd: projectRoot, shell: true, encoding: 'utf8' },
  );
  assert.equal(status, 0, stdout);
  assert.match(stdout, /1 passed, 0 failed/);
});
