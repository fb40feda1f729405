// A backup of all decks and results.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { codeFor, pets } from '../results/samples.js';
import { assertAccessible, usePages } from '../support/pages.js';
import { file, openersFor, photosNamed } from './editor-page.js';

const pages = usePages();
const { open, openPets } = openersFor(pages);

test("a backup's version of a deck is marked, even after a change to it", async () => {
  const editor = await openPets();
  const { page } = editor;
  await editor.press('My decks');
  const backup = await editor.download('Download a backup');
  await editor.press('Close');
  await editor.cell(1).fill('hound');
  await editor.saved();
  await editor.choose('Open a file', backup);
  await page.getByRole('button', { name: /^Untitled From a backup/ }).click();
  await page.locator('#decks').waitFor({ state: 'hidden' });
  await editor.field('Lesson title').fill('Old');
  await editor.press('My decks');
  await editor.button('Delete Old (from a backup)').waitFor();
  assert.equal(await page.getByText('From a backup').count(), 1);
});

test('a backup opens whole in another browser, and adds nothing the second time', async () => {
  const home = await open();
  await home.choose('Open a file', file('pets.json', JSON.stringify(pets)));
  await home.accept();
  await home.choose('Add pictures', await photosNamed(home.page, ['cat']));
  await home.sees('1 file added');
  await home.cell(5).fill('unfinished');
  await home.press('Results');
  await home.page.locator('#codes').fill(codeFor('Ann'));
  await home.press('Add the codes');
  await home.sees('Pets: 1 pupil');
  await home.press('My decks');
  await home.sees(`for the address ${pages.site.origin}`);
  await assertAccessible(home.page);
  const backup = await home.download('Download a backup');

  const school = await open();
  await school.choose('Open a file', backup);
  await school.sees('1 deck added from the backup');
  await school.choose('Open a backup', backup);
  await school.sees('You had 1 already');
  await school.press('Close');
  assert.deepEqual(await school.pairs(), await home.pairs());
  assert.match(await school.row(2).locator('img').getAttribute('src'), /^data:image\/jpeg/);
  await school.press('Results');
  await school.sees('Pets: 1 pupil');
});

test('a backup that is cut short or newer is refused by name', async () => {
  const editor = await open();
  const start = '{"kind": "match-game backup", "version": ';
  await editor.choose('Open a file', file('cut.json', `${start}1, "drafts": [`));
  await editor.sees('damaged or cut short');
  await editor.choose('Open a file', file('newer.json', `${start}2}`));
  await editor.sees('needs a newer editor');
});

test('a backup of version 1 opens', async () => {
  const editor = await open();
  await editor.choose('Open a file', 'tests/editor/fixtures/backup-v1.json');
  await editor.press('Close');
  assert.deepEqual(await editor.pairs(), ['dog=Hund', '=chat', 'unfinished=']);
  assert.match(await editor.row(1).locator('img').getAttribute('src'), /^data:image\/svg/);
});
