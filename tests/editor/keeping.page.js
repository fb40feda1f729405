// The editor loses nothing to a reload or to its store.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { usePages } from '../support/pages.js';
import {
  deckIn,
  holdStore,
  openersFor,
  photosNamed,
  secondTab,
  storeHas,
  toneForMicrophone,
} from './editor-page.js';

const pages = usePages();
const { open, openPets } = openersFor(pages);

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

test('Undo takes back a batch of photos that are on their way, and Redo brings all', async () => {
  const editor = await openPets();
  const { page } = editor;
  await holdPicturesAfter(page, 0);
  await editor.choose('Add pictures', await photosNamed(page, ['fox', 'owl', 'hen']));
  await editor.sees('Adding 1 of 3');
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

test('a change outlasts a reload in the middle of its save', async () => {
  const editor = await openPets();
  await holdStore(editor.page);
  await editor.cell(1).fill('hound');
  await editor.sees('Saving…');
  await editor.page.reload();
  assert.deepEqual(await editor.pairs(), ['hound=Hund', 'cat=Katze', 'cow=Kuh']);
});

test('a stored draft of version 1 opens, and a newer one is named', async () => {
  const editor = await open();
  const { page } = editor;
  const stored = JSON.parse(readFileSync('tests/editor/fixtures/draft-v1.json', 'utf8'));
  await editor.cell(1).waitFor();
  await page.evaluate(
    (stored) =>
      new Promise((resolve) => {
        sessionStorage.clear();
        indexedDB.open('match-game-editor').onsuccess = ({ target }) => {
          const store = target.result.transaction('drafts', 'readwrite').objectStore('drafts');
          store.put(stored, 'old');
          store.put({ version: 4 }, 'newer');
          store.transaction.oncomplete = () => resolve();
        };
      }),
    stored,
  );
  await page.reload();
  assert.deepEqual(await editor.pairs(), ['dog=Hund', '=chat', 'unfinished=']);
  await editor.press('My decks');
  await editor.sees('needs a newer editor');
});

/** "dog" has become "hound", which the store had no room for. */
async function openWithUnsavedChange() {
  const editor = await openPets();
  await editor.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await editor.cell(1).fill('hound');
  await editor.sees('storage is full');
  return editor;
}

test('full storage is said so, and a backup has the change that was not saved', async () => {
  const editor = await openWithUnsavedChange();
  assert.match(`${(await editor.download('Download a backup')).buffer}`, /"hound".*"Kuh"/);
});

test('blocked storage is said so, and the tab keeps its change through a reload', async () => {
  const editor = await openWithUnsavedChange();
  const { page } = editor;
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  page.once('dialog', (question) => question.accept());
  await page.reload();
  await editor.sees('storage is blocked');
  assert.equal((await editor.pairs())[0], 'hound=Hund');
});
