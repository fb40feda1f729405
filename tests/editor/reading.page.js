// Lists and files on their way into a deck.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { workbookOf, zipOf } from '../deck/read/archives.js';
import { assertAccessible, usePages } from '../support/pages.js';
import { file, ONE_FILE, openersFor, SITE_PAGE } from './editor-page.js';

const pages = usePages();
const { open, openPets } = openersFor(pages);
const clipboard = { permissions: ['clipboard-read', 'clipboard-write'] };

const openOnDarkPhone = () =>
  open(SITE_PAGE, { ...clipboard, viewport: { width: 360, height: 640 }, colorScheme: 'dark' });

test("a file's encoding, columns and header can be overruled", async () => {
  const editor = await openOnDarkPhone();
  const { page } = editor;
  const polish = Buffer.from(
    'en;id;pl\nturtle;1;\xbf\xf3\xb3w\nalone\nsnake;2;w\xb9\xbf',
    'latin1',
  );
  await editor.choose('Open a file', file('list.csv', polish));
  await page.locator('#encoding').selectOption('windows-1250');
  await page.locator('#column-1').selectOption('3');
  await page.locator('#column-0').selectOption('1');
  await page.locator('#header').check();
  await editor.sees('Line 3, alone');
  await editor.press('It is right as shown');
  await assertAccessible(page);
  await page.getByRole('button', { name: 'Add 2 pairs' }).dblclick();
  await editor.sees('2 pairs added');
  assert.deepEqual(await editor.pairs(), ['turtle=żółw', 'snake=wąż']);
});

test('an unclear list that is pasted into a row adds nothing until its question is answered', async () => {
  const editor = await openOnDarkPhone();
  const { page } = editor;
  await page.evaluate(() => navigator.clipboard.writeText('a;b,c\nd;e,f'));
  await editor.cell(1).press('Control+v');
  await editor.button('Split at semicolon').waitFor();
  assert.equal(await editor.button('Add pairs').isDisabled(), true);
  await assertAccessible(page);
  await editor.press('Split at comma');
  await editor.accept();
  assert.deepEqual(await editor.pairs(), ['a;b=c', 'd;e=f']);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test('a damaged file shows a problem, and cannot be added', async () => {
  const editor = await open();
  const { page } = editor;
  await editor.choose('Open a file', file('broken.xlsx', 'PK\x03\x04 and no more'));
  await page.locator('#reading-problem').waitFor();
  assert.equal(await editor.button('Add pairs').isDisabled(), true);
});

test('from disk, a workbook opens at the sheet that is picked', async () => {
  const editor = await open(ONE_FILE, { offline: true });
  await editor.choose(
    'Open a file',
    file('words.xlsx', workbookOf({ May: [['dog', 'Hund']], June: [['cat', 'Katze']] })),
  );
  await editor.page.locator('#sheet').selectOption('June');
  await editor.sees('Katze');
  await editor.accept();
  assert.deepEqual(await editor.pairs(), ['cat=Katze']);
});

test('from disk, an H5P game joins the pairs, with its pictures and credits', async () => {
  const editor = await open(ONE_FILE, { offline: true });
  await editor.addList('dog - Hund\ncat - Katze');
  const image = { path: 'a.png', copyright: { author: 'A. Painter', license: 'CC BY' } };
  const game = zipOf({
    'h5p.json': { title: 'Pets', mainLibrary: 'H5P.MemoryGame' },
    'content/content.json': { cards: [{ image }] },
    'content/a.png': await editor.button('Undo').screenshot(),
  });
  await editor.choose('Open a file', file('pets.h5p', game));
  await editor.accept();
  await editor.row(3).getByText('Describe the picture').waitFor();
  assert.deepEqual(await editor.pairs(), ['dog=Hund', 'cat=Katze']);
  assert.equal(await editor.row(3).locator('img').count(), 2);
  assert.match(await editor.page.locator('#credits').inputValue(), /A\. Painter, CC BY/);
});

test('a list that was typed in the box is there after Esc and a reload, until it is added', async () => {
  const editor = await open();
  const { page } = editor;
  await editor.press('Paste a list');
  await page.keyboard.type('dog - Hund\ncat - Katze');
  await page.keyboard.press('Escape');
  await page.reload();
  await editor.press('Paste a list');
  await editor.accept('Add 2 pairs');
  await editor.press('Paste a list');
  assert.equal(await page.locator('#pasted').inputValue(), '');
});

test('a typed list stays in the box when only a section of it is taken', async () => {
  const editor = await open();
  const { page } = editor;
  const list = '## Pets\ndog - Hund\ncat - Katze\n## Farm\ncow - Kuh\npig - Schwein';
  await editor.press('Paste a list');
  await page.locator('#pasted').fill(list);
  await page.getByText('Take a part').click();
  await page.getByLabel('Farm').check();
  await editor.accept('Add 2 pairs');
  await editor.press('Paste a list');
  assert.equal(await page.locator('#pasted').inputValue(), list);
});

test('an older download brings back a deleted pair, doubles none, and leaves a corrected one alone', async () => {
  const editor = await openPets();
  await editor.press('Share');
  const lesson = await editor.download('Download the lesson');
  await editor.press('Pairs');
  await editor.cell(1, 'second').fill('der Hund');
  await editor.cell(2).click();
  await editor.press('Delete');
  await editor.choose('Open a file', lesson);
  await editor.sees('has 1 of these pairs already');
  await editor.accept('Add 1 pair');
  await editor.sees('The file has another version of 1 pair');
  await editor.choose('Open a file', lesson);
  await editor.accept('Add 0 pairs');
  assert.deepEqual(await editor.pairs(), ['dog=der Hund', 'cow=Kuh', 'cat=Katze']);
});

test("from disk, a page of the old builder's opens as a new deck", async () => {
  const editor = await open(ONE_FILE, { offline: true });
  await editor.addList('dog - Hund\ncat - Katze');
  await editor.choose('Open a file', 'tests/deck/write/fixtures/builder-page.html');
  await editor.accept('Open as a new deck');
  await editor.press('My decks');
  await editor.sees('Your decks are kept');
  assert.equal(await editor.page.locator('#deck-list li').count(), 2);
  assert.equal((await editor.pairs())[0], 'big=groß, riesig');
});
