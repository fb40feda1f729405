// Typing and changing pairs and settings.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, usePages } from '../support/pages.js';
import { deckIn, ONE_FILE, openersFor, SITE_PAGE } from './editor-page.js';

const pages = usePages();
const { open, openPets } = openersFor(pages);

test('pairs are typed with Tab and Enter, beside a warning and a preview', async () => {
  const editor = await open();
  const { page } = editor;
  await editor.cell(1).click();
  for (const word of ['fast', 'schnell', 'almost']) {
    await page.keyboard.type(word);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.type('fast\ndog\nHund');
  assert.deepEqual(await editor.pairs(), ['fast=schnell', 'almost=fast', 'dog=Hund']);
  await editor.row(1).getByText('“fast” is also in pair 2').waitFor();
  await page.locator('#jumps').getByText('Match').click();
  await page.locator('match-lesson').getByText('Hund').waitFor();
  await assertAccessible(page);
});

test('pairs are moved, swapped and deleted, and Undo goes back a step at a time', async () => {
  const editor = await open();
  const { page } = editor;
  await editor.addList('fast - schnell\nalmost - fast\ndog - Hund');
  await editor.cell(3, 'second').press('End');
  await page.keyboard.press('Alt+ArrowUp');
  await page.keyboard.type('e');
  await editor.button('Swap').dblclick();
  assert.deepEqual(await editor.pairs(), ['fast=schnell', 'Hunde=dog', 'almost=fast']);
  await editor.row(1).locator('.number').dragTo(editor.row(4));
  await editor.row(3).and(page.locator('[aria-current]')).waitFor();
  assert.deepEqual(await editor.pairs(), ['Hunde=dog', 'almost=fast', 'fast=schnell']);
  await editor.cell(1).click();
  await editor.button('Delete').dblclick();
  assert.deepEqual(await editor.pairs(), ['almost=fast', 'fast=schnell']);
  await editor.press('Undo');
  await page.keyboard.press('Control+z');
  assert.deepEqual(await editor.pairs(), ['fast=schnell', 'Hunde=dog', 'almost=fast']);
});

test('a teacher sets the path, a note and another answer, and tries the typing', async () => {
  const editor = await open(ONE_FILE);
  const { page } = editor;
  await editor.addList('bike\tdas Fahrrad\nsing\tsingen');
  await editor.field('pair 2, second side').press('End');
  await page.keyboard.press('Shift+Enter');
  await page.keyboard.type('sang');
  await editor.press('More for pair 1, second side');
  await page.locator('#also').fill('das Rad\n');
  await page.locator('#note').fill('Ich fahre Rad.');
  await assertAccessible(page);
  await editor.press('Done');
  await editor.press('Settings');
  await page.locator('#activities [value="match"]').uncheck();
  await page.locator('#direction').selectOption('both');
  await page.waitForFunction(() => document.querySelector('match-lesson').direction === 'both');
  await page.locator('#jumps').getByText('Type').click();
  await page.locator('match-lesson').getByRole('textbox').waitFor();
  await editor.saved();
  await page.reload();
  const { activities, direction, pairs } = await deckIn(editor);
  assert.deepEqual([activities, direction], [['meet', 'choose', 'type'], 'both']);
  assert.deepEqual(pairs, [
    ['bike', { text: 'das Fahrrad', also: ['das Rad'] }, { note: 'Ich fahre Rad.' }],
    ['sing', 'singen\nsang'],
  ]);
});

const phone = { viewport: { width: 360, height: 640 } };
const bottomOf = (page, selector) =>
  page.locator(selector).evaluate((node) => Math.floor(node.getBoundingClientRect().bottom));

test('on a phone, the whole preview is in view', async () => {
  const editor = await open(SITE_PAGE, phone);
  const { page } = editor;
  await editor.cell(1).click();
  for (const letter of 'abcdef') await page.keyboard.type(`word ${letter}\nWort ${letter}\n`);
  await editor.press('Try it');
  await page.locator('#jumps').getByText('Match').click();
  await page.locator('match-tile').first().waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  assert.ok((await bottomOf(page, 'match-lesson')) <= 640);
});

test('on a phone, the warning of a bad link comes into view', async () => {
  const editor = await open(SITE_PAGE, phone);
  const { page } = editor;
  await editor.press('Settings');
  // At the very edge, since `scrollIntoView` would leave room for the warning.
  await page.locator('#closing-link').evaluate((field) => {
    field.focus();
    scrollBy(0, field.getBoundingClientRect().bottom - innerHeight);
  });
  await page.keyboard.type('not a link');
  await page.locator('#link-warning').waitFor();
  assert.ok((await bottomOf(page, '#link-warning')) <= 640);
});

test('the editor still takes input after a dialog has stood open through a garbage collection', async () => {
  const editor = await open();
  const { page } = editor;
  const settled = () => page.waitForFunction(() => !document.getAnimations().length);
  await editor.addList('dog - Hund\ncat - Katze');
  await editor.press('Paste a list');
  await page.locator('#pasted').fill('fox - Fuchs\nowl - Eule');
  await page.getByRole('button', { name: 'Add 2 pairs' }).click({ trial: true });
  await (await page.context().newCDPSession(page)).send('HeapProfiler.collectGarbage');
  await editor.accept();
  await settled();
  await editor.field('Lesson title').click({ timeout: 5000 });
  await page.keyboard.type('Animals');
  assert.equal(await editor.field('Lesson title').inputValue(), 'Animals');
});

test('under Settings, Ctrl+Z takes back settings and never the pairs', async () => {
  const editor = await openPets();
  const { page } = editor;
  await editor.press('Settings');
  await page.locator('#closing-text').fill('Well');
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await page.keyboard.type('Gut');
  assert.equal(await page.locator('#closing-text').inputValue(), 'Gut');
  assert.equal((await editor.pairs()).length, 3);
});
