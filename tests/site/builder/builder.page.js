import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gameIn } from '../../match/game-page.js';
import { assertAccessible, usePages } from '../../support/pages.js';

const pages = usePages();
const hostile = [
  ['</dl></script><script>throw 1</script>', '<img src=x onerror=alert(1)>'],
  ['&amp; {{x}} $& <!--', 'Mädchen'],
];
const sidesIn = async (game) => (await game.read('tiles')).map(({ content }) => content).sort();

async function openBuilder(options) {
  const page = await pages.visit('/dist/site/make.html', options);
  await page.locator('#build .notes p').first().waitFor();
  const form = page.locator('#build');
  return {
    page,
    form,
    preview: gameIn(page, '#build match-game'),
    field: (name) => form.getByLabel(name, { exact: true }),
  };
}

test('pasted text stays text in the preview, the snippet and the downloaded file', async (t) => {
  const { page, form, preview, field } = await openBuilder({
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await field('Pairs').fill(
    `Term\tDefinition\n${hostile.map((pair) => pair.join('\t')).join('\n')}`,
  );
  await form.getByLabel('Language').selectOption('German');
  await field('Title').fill('</title><b>Unit 3');
  await field('Folder of the scripts').fill('/dist');
  const sides = hostile.flat().sort();
  assert.deepEqual(await sidesIn(preview), sides);
  await assertAccessible(page);

  await form.getByRole('button', { name: 'Copy snippet' }).click();
  await form.getByText('Copied.').waitFor();
  const embedded = gameIn(
    await pages.open(await page.evaluate(() => navigator.clipboard.readText()), { scripts: [] }),
  );
  assert.deepEqual([await sidesIn(embedded), await embedded.button.innerText()], [sides, 'Start']);

  const folder = mkdtempSync(join(tmpdir(), 'match-game-'));
  t.after(() => rmSync(folder, { recursive: true }));
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    form.getByRole('button', { name: 'Download' }).click(),
  ]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  const saved = await pages.visit(pathToFileURL(path).href, { offline: true });
  const game = gameIn(saved);
  assert.deepEqual([await sidesIn(game), await saved.title()], [sides, '</title><b>Unit 3']);
  assert.match(await saved.content(), /Copyright .* David Khourshid/);
  await game.button.click();
  await game.clickAllPairs();
  assert.match(await game.part('result').innerText(), /Geschafft/);
});

test('an opened file fills the game, and its encoding can be corrected', async () => {
  const { form, preview } = await openBuilder();
  const open = (text) =>
    form.getByLabel('Or open a file').setInputFiles({
      name: 'words.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(text, 'latin1'),
    });
  await open('yes;\xe4\xe0\r\n');
  await form.getByText('1 pair.').waitFor();
  assert.deepEqual(await sidesIn(preview), ['yes', 'äà']);
  await form.getByLabel('Wrong letters').selectOption('windows-1251');
  await preview.host.getByText('да').waitFor();
  await open('PK\x03\x04');
  await form.getByText('words.csv: This file is a workbook').waitFor();
  assert.deepEqual(await sidesIn(preview), ['yes', 'да']);
});

test('a fault is named, and nothing can be copied until it is mended', async () => {
  const { form, field } = await openBuilder();
  const copy = form.getByRole('button', { name: 'Copy snippet' });
  for (const [name, value, message] of [
    ['Pairs', 'a,b\nlone', /Line 2/],
    ['Rows', '33', /rows="33"/],
    ['Seed', 'x', /seed="x"/],
  ]) {
    await field(name).fill(value);
    assert.match(await form.locator('.problem').innerText(), message);
    assert.equal(await copy.isDisabled(), true);
    await field(name).fill('');
  }
  assert.equal(await copy.isDisabled(), false);
});
