// The editor loses nothing.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { codeFor, pets } from '../results/samples.js';
import { assertAccessible, usePages } from '../support/pages.js';
import {
  deckIn,
  editorIn,
  file,
  photosNamed,
  SITE_PAGE,
  storedKeys,
  toneForMicrophone,
} from './editor-page.js';

const pages = usePages();
const open = async () => editorIn(await pages.visit(SITE_PAGE));

async function openPets() {
  const editor = await open();
  await editor.addList('dog - Hund\ncat - Katze\ncow - Kuh');
  await editor.saved();
  return editor;
}

async function secondTab({ page }) {
  const editor = editorIn(await page.context().newPage());
  await editor.page.goto(page.url());
  return editor;
}

async function storeHas(page, start, count) {
  while ((await storedKeys(page)).filter((key) => key.startsWith(start)).length !== count);
}

/** The pictures after the first `count` wait for `releasePictures()`. */
const holdPicturesAfter = (page, count) =>
  page.evaluate((count) => {
    const decode = createImageBitmap;
    const { promise, resolve } = Promise.withResolvers();
    window.releasePictures = resolve;
    window.createImageBitmap = (blob) =>
      count-- > 0 ? decode(blob) : promise.then(() => decode(blob));
  }, count);

test('photos that are on their way at a reload arrive after it, and until then nothing is shared', async () => {
  const editor = await openPets();
  const { page } = editor;
  await holdPicturesAfter(page, 1);
  await editor.choose('Add pictures', await photosNamed(page, ['fox', 'owl', 'hen']));
  await editor.sees('Adding 2 of 3');
  await editor.press('Share');
  assert.equal(await page.locator('#saved').textContent(), 'Saving…');
  assert.equal(await editor.button('Download the lesson').isDisabled(), true);
  page.once('dialog', (question) => question.accept());
  await page.reload();
  await editor.sees('2 files added');
  assert.deepEqual((await editor.pairs()).slice(3), ['=fox', '=owl', '=hen']);
  await storeHas(page, 'file', 0);
});

for (const arrived of [0, 1])
  test(`Undo takes back a batch after ${arrived} of its photos, and Redo brings all`, async () => {
    const editor = await openPets();
    const { page } = editor;
    await holdPicturesAfter(page, arrived);
    await editor.choose('Add pictures', await photosNamed(page, ['fox', 'owl', 'hen']));
    await editor.sees(`Adding ${arrived + 1} of 3`);
    await editor.press('Undo');
    // So that a reload would not bring them back.
    await storeHas(page, 'file', 0);
    await page.evaluate('releasePictures()');
    await editor.saved();
    assert.deepEqual(await editor.pairs(), ['dog=Hund', 'cat=Katze', 'cow=Kuh']);
    await editor.press('Redo');
    assert.deepEqual((await editor.pairs()).slice(3), ['=fox', '=owl', '=hen']);
  });

test('where the store takes no files, a reload names the photos that it lost', async () => {
  const editor = await openPets();
  const { page } = editor;
  // As in a private window of Safari.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (value.file) throw new DOMException('No blobs', 'UnknownError');
      return put.call(this, value, key);
    };
  });
  await holdPicturesAfter(page, 1);
  await editor.choose('Add pictures', await photosNamed(page, ['fox', 'owl', 'hen']));
  await editor.sees('Adding 2 of 3');
  page.once('dialog', (question) => question.accept());
  await page.reload();
  await editor.sees('The reload lost 2 files. Add them again: “owl.jpg”, “hen.jpg”.');
  assert.deepEqual((await editor.pairs()).slice(3), ['=fox']);
});

test('a photo whose reading a reload breaks off arrives after it', async () => {
  const editor = await openPets();
  const { page } = editor;
  // As Safari does once it starts to leave a page.
  await page.evaluate(() => {
    window.createImageBitmap = () => Promise.reject(new DOMException('', 'InvalidStateError'));
  });
  await editor.choose('Add pictures', await photosNamed(page, ['fox']));
  await editor.sees('0 files added');
  await storeHas(page, 'file', 1);
  await page.reload();
  await editor.sees('1 file added');
  assert.deepEqual((await editor.pairs()).slice(3), ['=fox']);
});

test('a recording that a reload cuts short is kept', async () => {
  const editor = await openPets();
  const { page } = editor;
  await toneForMicrophone(page);
  await editor.press('More for pair 2, second side');
  await editor.press('Record');
  await storeHas(page, 'file', 1);
  page.once('dialog', (question) => question.accept());
  await page.reload();
  await editor.sees('1 file added');
  assert.match((await deckIn(editor)).pairs[1][1].audio, /^data:audio\/wav/);
});

test('a photo that is unreadable leaves its row empty, and shifts no other', async () => {
  const editor = await openPets();
  const [first, third] = await photosNamed(editor.page, ['IMG_1', 'IMG_3']);
  const dataTransfer = await editor.page.evaluateHandle(
    (files) => {
      const transfer = new DataTransfer();
      for (const bytes of files)
        transfer.items.add(new File([new Uint8Array(bytes)], 'IMG.jpg', { type: 'image/jpeg' }));
      return transfer;
    },
    [[...first.buffer], [1, 2], [...third.buffer]],
  );
  await editor.cell(1).dispatchEvent('drop', { dataTransfer });
  await editor.sees('2 files added');
  assert.deepEqual(
    (await deckIn(editor)).pairs.map(([side]) => Boolean(side.image)),
    [true, false, true],
  );
});

test('a picture is stored once, comes back with Undo, and goes with its last deck', async () => {
  const editor = await openPets();
  const { page } = editor;
  await editor.choose('Add pictures', await photosNamed(page, ['cat']));
  await editor.sees('1 file added');
  await editor.press('Undo');
  await editor.saved();
  await (await secondTab(editor)).cell(1).waitFor();
  await storeHas(page, 'media', 0);
  await editor.press('Redo');
  await editor.press('My decks');
  await editor.press('Duplicate Untitled');
  await editor.button('Delete Untitled (copy)').waitFor();
  await storeHas(page, 'media', 1);
  page.on('dialog', (question) => question.accept());
  await editor.press('Delete Untitled');
  await page.getByRole('button', { name: /^Untitled \(copy\)/ }).click();
  assert.match(await editor.row(2).locator('img').getAttribute('src'), /^data:image\/jpeg/);
  await editor.press('My decks');
  await editor.press('Delete Untitled (copy)');
  await storeHas(page, '', 0);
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

test("typing in a second tab is one more step of the first tab's Undo", async () => {
  const first = await openPets();
  await first.cell(1).fill('hound');
  await first.saved();
  await (await secondTab(first)).cell(2).fill('kitten');
  await first.page.waitForFunction(
    () => document.querySelectorAll('#rows input')[2].value === 'kitten',
  );
  await first.press('Undo');
  await first.press('Undo');
  assert.deepEqual(await first.pairs(), ['dog=Hund', 'cat=Katze', 'cow=Kuh']);
});

test('a deck that a second tab deletes says so in the first, and outlasts its reload', async () => {
  const first = await openPets();
  await first.choose('Add pictures', await photosNamed(first.page, ['cat']));
  await first.sees('1 file added');
  const second = await secondTab(first);
  second.page.once('dialog', (question) => question.accept());
  await second.press('My decks');
  await second.press('Delete Untitled');
  await first.sees('deleted in another tab');
  assert.equal(await first.page.locator('#saved').textContent(), 'Not saved');
  await storeHas(first.page, '', 0);
  await first.page.reload();
  assert.match((await deckIn(first)).pairs[1][0].image, /^data:image\/jpeg/);
});

test('a download that is opened over its own deck doubles nothing', async () => {
  const editor = await openPets();
  await editor.press('Share');
  const lesson = await editor.download('Download the lesson');
  await editor.press('Pairs');
  await editor.cell(2).click();
  await editor.press('Delete');
  await editor.choose('Open a file', lesson);
  await editor.sees('has 2 of these pairs already');
  await editor.accept('Add 1 pair');
  assert.deepEqual(await editor.pairs(), ['dog=Hund', 'cow=Kuh', 'cat=Katze']);
});

test('an older download leaves a corrected pair alone, and says so', async () => {
  const editor = await openPets();
  await editor.press('Share');
  const lesson = await editor.download('Download the lesson');
  await editor.press('Pairs');
  await editor.cell(1, 'second').fill('der Hund');
  await editor.choose('Open a file', lesson);
  await editor.accept('Add 0 pairs');
  await editor.sees('The file has another version of 1 pair');
  assert.deepEqual(await editor.pairs(), ['dog=der Hund', 'cat=Katze', 'cow=Kuh']);
});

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
  await editor.field('Title').fill('Old');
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

test('a backup of version 1 opens, and one that is cut short or newer is refused by name', async () => {
  const editor = await open();
  const start = '{"kind": "match-game backup", "version": ';
  await editor.choose('Open a file', file('cut.json', `${start}1, "drafts": [`));
  await editor.sees('damaged or cut short');
  await editor.choose('Open a file', file('newer.json', `${start}2}`));
  await editor.sees('needs a newer editor');
  await editor.choose('Open a file', 'tests/editor/fixtures/backup-v1.json');
  await editor.press('Close');
  assert.deepEqual(await editor.pairs(), ['dog=Hund', '=chat', 'unfinished=']);
  assert.match(await editor.row(1).locator('img').getAttribute('src'), /^data:image\/svg/);
});
