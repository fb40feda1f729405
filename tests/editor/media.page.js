// Pictures and sounds.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { wavOf } from '../../src/editor/media/wav.ts';
import { isCi } from '../support/ci.js';
import { assertAccessible, usePages } from '../support/pages.js';
import {
  deckIn,
  file,
  openersFor,
  photosNamed,
  SITE_PAGE,
  toneForMicrophone,
  withExif,
} from './editor-page.js';

const pages = usePages();
const { open, openPets } = openersFor(pages);
const clipboard = { permissions: ['clipboard-read', 'clipboard-write'] };

test('twelve photos come out upright, small and without metadata', async () => {
  const editor = await open();
  const { page } = editor;
  const [photo] = await photosNamed(page, ['a'], isCi ? 4000 : 1200);
  const jpeg = withExif(photo.buffer, 'Home address');
  const photos = [...'abcdefghijkl'].map((name) => file(`${name}.jpg`, jpeg, 'image/jpeg'));
  await editor.choose('Add pictures', [...photos, file('fake.png', 'text', 'image/png')]);
  await editor.sees(/12 files added.\s“fake.png” is not a picture/);
  await editor.row(1).getByText('Describe the picture').waitFor();
  await editor.field('Description of pair 1, first side').fill('Noise');
  assert.equal(await editor.row(1).getByText('Describe the picture').count(), 0);
  const [[{ image, alt }, word]] = (await deckIn(editor)).pairs;
  const shape = await editor
    .row(1)
    .locator('img')
    .evaluate(async (img) => {
      await img.decode();
      return img.naturalWidth / img.naturalHeight;
    });
  assert.deepEqual([alt, word, shape.toFixed(2)], ['Noise', 'a', '0.75']);
  assert.doesNotMatch(atob(image.split(',')[1]), /Exif|Home address/);
  assert.ok((await editor.download('Download the lesson')).buffer.length < 1_500_000);
});

test('a side takes a pasted or dropped picture', async () => {
  const editor = await open(SITE_PAGE, clipboard);
  const { page } = editor;
  await editor.addList('dog - Hund\ncat - Katze');
  const dataTransfer = await page.evaluateHandle(async () => {
    const canvas = document.createElement('canvas');
    canvas.getContext('2d').fillRect(0, 0, 50, 50);
    const png = await new Promise((resolve) => canvas.toBlob(resolve));
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': png })]);
    const transfer = new DataTransfer();
    transfer.items.add(new File([png], 'a.png', { type: png.type }));
    return transfer;
  });
  await editor.cell(1).press('Control+v');
  await editor.cell(2).dispatchEvent('drop', { dataTransfer });
  for (const number of [1, 2]) await editor.row(number).locator('img').waitFor();
  for (const [side] of (await deckIn(editor)).pairs) assert.match(side.image, /^data:image\/png/);
});

test('an opaque drawing stays a PNG, so that no tile crops it', async () => {
  const editor = await open();
  const drawing = await editor.button('Add pictures').screenshot();
  await editor.choose('Add pictures', [file('sign.png', drawing, 'image/png')]);
  await editor.row(1).locator('img').waitFor();
  assert.match((await deckIn(editor)).pairs[0][0].image, /^data:image\/png/);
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

test('a side takes a recording once there is a microphone, and then lets go of it', async () => {
  const editor = await openPets();
  const { page } = editor;
  await editor.press('More for pair 1, second side');
  await editor.press('Record');
  await page.locator('#side-problem').getByText('microphone').waitFor();
  await toneForMicrophone(page);
  await editor.button('Record').dblclick();
  await editor.press('Stop recording');
  await page.locator('#side audio[src]').waitFor();
  assert.equal(await page.evaluate(() => microphone.active), false);
  await assertAccessible(page);
  await editor.press('Done');
  assert.match((await deckIn(editor)).pairs[0][1].audio, /^data:audio\/wav/);
});

test('a side takes a sound file, and no other file under that name', async () => {
  const editor = await openPets();
  const tone = Float32Array.from({ length: 4000 }, (_, at) => Math.sin(at));
  await editor.press('More for pair 2, second side');
  await editor.choose('Choose a sound', file('fake.mp3', 'text', 'audio/mpeg'));
  await editor.sees('“fake.mp3” is not a sound');
  await editor.choose('Choose a sound', file('a.wav', wavOf(tone, 8000), 'audio/wav'));
  await editor.button('Remove the sound').waitFor();
  await editor.press('Done');
  assert.match((await deckIn(editor)).pairs[1][1].audio, /^data:audio\/wav/);
});
