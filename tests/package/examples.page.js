// Runs the examples in the README and the docs. A comment after `console.log` is what it must print.
// Those with a file name above them are whole recipes, which host-pages/recipes.page.js runs.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { recipeFiles } from '../host-pages/docs.js';
import { useProject } from '../host-pages/project.js';
import { projectRoot, usePages } from '../support/pages.js';

const pages = usePages({ reusesTab: true });
const project = useProject();
const docs = readdirSync(join(projectRoot, 'docs')).filter((name) => name.endsWith('.md'));
const files = ['README.md', ...docs.map((name) => `docs/${name}`)];
const read = (path) => readFileSync(join(projectRoot, path), 'utf8');
const promisedBy = (code) =>
  [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, text]) => text);

// The site owner's guide keeps its files in one folder of a site.
const SITE_FOLDER = 'https://example.org/games/';
before(() => {
  project.write('match-game.js', read('dist/match-game.js'));
  project.write('game.html', recipeFiles['game.html']);
});

async function open(html) {
  const local = html.replaceAll(SITE_FOLDER, '');
  const path = project.write('example.html', `<!doctype html><meta charset="utf-8">${local}`);
  const page = await pages.visit(pathToFileURL(path).href);
  const shown = html.startsWith('<iframe') ? page.frameLocator('iframe') : page;
  await shown.locator('[part="card"]').first().waitFor();
  assert.equal(await shown.locator(':not(:defined)').count(), 0);
  assert.deepEqual(await shown.locator('[part="error"]:visible').allTextContents(), []);
  return page;
}

/** `html` is the last page that the doc showed, which a style sheet or a script is meant for. */
const runners = {
  async html(code) {
    const messages = await (await open(code)).consoleMessages();
    const printed = messages.filter((message) => message.type() === 'log');
    assert.deepEqual(
      printed.map((message) => message.text()),
      promisedBy(code),
    );
  },
  async css(code, html) {
    const page = await open(html);
    const selector = code.match(/[\w-]+/)[0];
    const height = () => page.locator(selector).evaluate(({ offsetHeight }) => offsetHeight);
    const before = await height();
    await page.addStyleTag({ content: code });
    assert.ok((await height()) < before);
  },
  async js(code, html) {
    if (code.startsWith('import ')) {
      const printed = execFileSync(process.execPath, [project.write('example.js', code)], {
        encoding: 'utf8',
      });
      assert.deepEqual(printed.trim().split('\n'), promisedBy(code));
      return;
    }
    const page = await open(html);
    const tiles = () => page.locator('match-tile').count();
    const before = await tiles();
    await page.addScriptTag({ content: code });
    assert.notEqual(await tiles(), before);
  },
};

for (const file of files) {
  let lastHtml;
  const blocks = read(file).matchAll(/(^`[\w.-]+`\n\n)?^```(html|css|js)\n(.*?)^```/gms);
  for (const [index, [, name, language, code]] of [...blocks].entries()) {
    if (name) continue;
    if (language === 'html') lastHtml = code;
    const html = lastHtml;
    test(`${file}: example ${index + 1}, in ${language}, runs`, () =>
      runners[language](code, html));
  }
}

test("the labels in the teacher's guide are on the editor's or the class's screen", () => {
  const screens = ['dist/match-editor.html', 'index.html', 'dist/match-class.js'].map(read).join();
  const guide = read('docs/guide-teacher.md').replace(/^## Moodle.*?(?=^## )/ms, '');
  const labels = [...guide.matchAll(/\*\*(.+?)\*\*/g)]
    .map(([, label]) => label)
    // A bold sentence is no label, and the editor counts the pairs as it runs.
    .filter((label) => !/\.$|^Add \d/.test(label));
  assert.ok(labels.length > 20);
  assert.deepEqual(
    labels.filter((label) => !screens.includes(label)),
    [],
  );
});

test('every link, picture and source path in the docs leads somewhere', () => {
  const anchorsOf = (path) =>
    read(path)
      .match(/(?<=^#+ ).*/gm)
      .map((heading) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  const broken = files.flatMap((file) => {
    const links = [...read(file).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)].map(
      ([, path, anchor]) => [path ? join(dirname(file), path) : file, anchor],
    );
    const paths = (read(file).match(/(?<=`)(src|tests|\.config)\/[\w./-]*(?=`)/g) ?? []).map(
      (path) => [path],
    );
    const pictures = [...read(file).matchAll(/<img src="([^"]*images\/[^"]*)"/g)].map(
      ([, path]) => [join(dirname(file), path)],
    );
    return [...links, ...pictures, ...paths].filter(
      ([path, anchor]) =>
        !existsSync(join(projectRoot, path)) || (anchor && !anchorsOf(path).includes(anchor)),
    );
  });
  assert.deepEqual(broken, []);
});
