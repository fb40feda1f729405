import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deckInLink } from '../../src/deck/write/link.ts';
import { workbookOf, zipOf } from '../deck/read/archives.js';
import { isCi } from '../support/ci.js';
import { assertAccessible, usePages } from '../support/pages.js';
import {
  deckIn,
  editorIn,
  file,
  ONE_FILE,
  photosNamed,
  SITE_PAGE,
  toneForMicrophone,
  withExif,
} from './editor-page.js';

const pages = usePages();
const open = async (url = SITE_PAGE, options) => editorIn(await pages.visit(url, options));
const clipboard = { permissions: ['clipboard-read', 'clipboard-write'] };

test('pairs are typed, moved, swapped, deleted and undone, beside a preview', async () => {
  const editor = await open();
  const { page } = editor;
  await editor.cell(1).click();
  for (const word of ['fast', 'schnell', 'almost']) {
    await page.keyboard.type(word);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.type('fast\ndog\nHund');
  await editor.row(1).getByText('“fast” is also in pair 2').waitFor();
  await page.locator('#jumps').getByText('Match').click();
  await page.locator('match-lesson').getByText('Hund').waitFor();
  await editor.cell(3, 'second').press('End');
  await page.keyboard.press('Alt+ArrowUp');
  await page.keyboard.type('e');
  await editor.button('Swap').dblclick();
  assert.deepEqual(await editor.pairs(), ['fast=schnell', 'Hunde=dog', 'almost=fast']);
  await editor.row(1).locator('.number').dragTo(editor.row(4));
  await editor.row(3).and(page.locator('[aria-current]')).waitFor();
  assert.deepEqual(await editor.pairs(), ['Hunde=dog', 'almost=fast', 'fast=schnell']);
  await assertAccessible(page);
  await editor.cell(1).click();
  await editor.button('Delete').dblclick();
  assert.deepEqual(await editor.pairs(), ['almost=fast', 'fast=schnell']);
  await editor.press('Undo');
  await page.keyboard.press('Control+z');
  assert.deepEqual(await editor.pairs(), ['fast=schnell', 'Hunde=dog', 'almost=fast']);
});

test('a reading is shown, asks when it is unclear, and can be overruled', async () => {
  const viewport = { width: 360, height: 640 };
  const editor = await open(SITE_PAGE, { ...clipboard, viewport, colorScheme: 'dark' });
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

  await page.evaluate(() => navigator.clipboard.writeText('a;b,c\nd;e,f'));
  await editor.cell(3).press('Control+v');
  await editor.button('Split at semicolon').waitFor();
  assert.equal(await editor.button('Add pairs').isDisabled(), true);
  await assertAccessible(page);
  await editor.press('Split at comma');
  await editor.accept();
  assert.deepEqual((await editor.pairs()).slice(2), ['a;b=c', 'd;e=f']);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  await editor.choose('Open a file', file('broken.xlsx', 'PK\x03\x04 and no more'));
  await page.locator('#reading-problem').waitFor();
  assert.equal(await editor.button('Add pairs').isDisabled(), true);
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

test('from disk and with no network, every export opens again whole', async () => {
  const editor = await open(ONE_FILE, { offline: true });
  const { page } = editor;
  const requests = [];
  page.on(
    'request',
    (request) => /^(http|file)/.test(request.url()) && requests.push(request.url()),
  );
  await editor.addList('</script><img src=x onerror=alert(1)>\t&amp; $& <!--\ngirl\tMädchen');
  await page.locator('#lang-1').selectOption('de');
  await editor.field('Title').fill('</title> Unit 3');
  await editor.press('Settings');
  await page.locator('#lang').selectOption('de');
  await page.locator('#color-accent').fill('#006644');
  await editor.field('Read the words aloud').check();
  await page.locator('#closing-text').fill('Gut!');
  await page.locator('#closing-link').fill('example.org');
  await page.locator('#credits').fill('Words: class 3');
  await assertAccessible(page);
  const deck = await deckIn(editor);
  assert.deepEqual(deck, {
    version: 2,
    id: deck.id,
    activities: ['meet', 'match', 'choose', 'type'],
    title: '</title> Unit 3',
    lang: 'de',
    speak: true,
    colors: { accent: '#006644' },
    closing: { text: 'Gut!', link: 'https://example.org' },
    credits: ['Words: class 3'],
    pairs: [
      ['</script><img src=x onerror=alert(1)>', { text: '&amp; $& <!--', lang: 'de' }],
      ['girl', { text: 'Mädchen', lang: 'de' }],
    ],
  });
  await editor.sees('Links come from the editor on a website');
  const files = [];
  for (const name of [
    'Download the lesson',
    'Download for Moodle',
    'A4 cards',
    'Download the snippet',
  ])
    files.push(await editor.download(name));
  await editor.press('Pairs');
  for (const each of files) {
    await editor.choose('Open a file', each);
    await editor.accept('Open as a new deck');
    await page.waitForFunction(
      (json) => JSON.stringify(document.querySelector('match-lesson').deck) === json,
      JSON.stringify(deck),
    );
    await editor.field('Title').fill(each.name);
    await page.locator('match-lesson').getByText(each.name).waitFor();
  }
  await editor.choose('Open a file', 'tests/deck/write/fixtures/builder-page.html');
  await editor.accept('Open as a new deck');
  await editor.press('My decks');
  await editor.sees('Your decks are kept');
  assert.equal(await page.locator('#deck-list li').count(), files.length + 2);
  assert.deepEqual(requests, []);
});

test('from disk, a workbook and an H5P game open, with pictures and credits', async () => {
  const editor = await open(ONE_FILE, { offline: true });
  const workbook = workbookOf({
    Words: [
      ['dog', 'Hund'],
      ['cat', 'Katze'],
    ],
  });
  await editor.choose('Open a file', file('words.xlsx', workbook));
  await editor.accept();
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

test('on a site there is a link with a QR code, and the editor to download', async () => {
  const editor = await open(SITE_PAGE, clipboard);
  await editor.addList('dog - Hund\ncat - Katze');
  await editor.press('Share');
  await editor.page.getByRole('img', { name: 'QR code' }).waitFor();
  await editor.press('Copy the link');
  await editor.sees('Copied.');
  const link = await editor.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${pages.site.origin}/dist/site/lesson.html#`));
  assert.deepEqual(deckInLink(link).pairs.flat(), ['dog', 'Hund', 'cat', 'Katze']);
  assert.equal(
    await editor.page.locator('#offline a[download]').getAttribute('href'),
    'dist/match-editor.html',
  );
  await assertAccessible(editor.page);
});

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

test('a side takes a pasted or dropped picture, a recording and a sound file', async () => {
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

  const wav = (await page.locator('#side audio').getAttribute('src')).split(',')[1];
  await editor.press('More for pair 2, second side');
  await editor.choose('Choose a sound', file('fake.mp3', 'text', 'audio/mpeg'));
  await editor.sees('“fake.mp3” is not a sound');
  await editor.choose('Choose a sound', file('a.wav', Buffer.from(wav, 'base64'), 'audio/wav'));
  await editor.button('Remove the sound').waitFor();
  await editor.press('Done');
  const kinds = (await deckIn(editor)).pairs
    .flat()
    .map(({ image, audio }) => (image ?? audio).split(';')[0]);
  assert.deepEqual(kinds, ['data:image/png', 'data:audio/wav', 'data:image/png', 'data:audio/wav']);
});

test('nothing is lost at a reload in the middle of a save, or in two tabs', async () => {
  const first = await open();
  await first.addList('dog - Hund\ncat - Katze');
  await first.saved();
  // Another writer holds the store, so this save is still waiting at the reload.
  const holdStore = () =>
    new Promise((resolve) => {
      indexedDB.open('match-game-editor').onsuccess = ({ target }) => {
        const store = target.result.transaction('drafts', 'readwrite').objectStore('drafts');
        window.isHeld = true;
        const hold = () => {
          if (window.isHeld) store.count().onsuccess = hold;
        };
        resolve(hold());
      };
    });
  await first.page.evaluate(holdStore);
  await first.cell(1).fill('hound');
  await first.sees('Saving…');
  await first.page.reload();
  assert.deepEqual(await first.pairs(), ['hound=Hund', 'cat=Katze']);

  const second = editorIn(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await second.cell(2).fill('kitten');
  await first.page.locator('#jumps').getByText('Match').click();
  await first.page.locator('match-lesson').getByText('kitten').waitFor();
  await first.page.evaluate(holdStore);
  await first.field('Title').fill('One');
  await second.field('Title').fill('Two');
  await first.page.evaluate('isHeld = false');
  await second.sees('Both versions are kept');
  await second.press('My decks');
  await second.sees('Your decks are kept');
  assert.deepEqual((await second.page.locator('#deck-list bdi').allTextContents()).sort(), [
    'One',
    'Two',
  ]);
  await assertAccessible(second.page);
  second.page.once('dialog', (question) => question.accept());
  await second.press('Delete Two (from a second tab)');
  await second.button('Delete Two (from a second tab)').waitFor({ state: 'detached' });
  await second.page.getByRole('button', { name: /^One/ }).click();
  await second.page.locator('#decks').waitFor({ state: 'hidden' });
  assert.deepEqual(await second.pairs(), ['hound=Hund', 'kitten=Katze']);
});

test('a stored draft opens, and full or blocked storage is said so', async () => {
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
  await editor.press('Close');

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await editor.cell(1).fill('hound');
  await editor.sees('storage is full');
  assert.match(`${(await editor.download('Download a backup')).buffer}`, /"hound".*"unfinished"/);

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

test('on a phone, the whole preview and the warning of a bad link are in view', async () => {
  const editor = await open(SITE_PAGE, { viewport: { width: 360, height: 640 } });
  const { page } = editor;
  const bottomOf = (selector) =>
    page.locator(selector).evaluate((node) => Math.floor(node.getBoundingClientRect().bottom));
  await editor.cell(1).click();
  for (const letter of 'abcdef') await page.keyboard.type(`word ${letter}\nWort ${letter}\n`);
  await editor.press('Try it');
  await page.locator('#jumps').getByText('Match').click();
  await page.locator('match-tile').first().waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  assert.ok((await bottomOf('match-lesson')) <= 640);
  await editor.press('Settings');
  await page.locator('#closing-link').evaluate((node) => node.scrollIntoView({ block: 'end' }));
  await page.locator('#closing-link').pressSequentially('not a link');
  await page.locator('#link-warning').waitFor();
  assert.ok((await bottomOf('#link-warning')) <= 640);
});

test('an opaque drawing stays a PNG, so that no tile crops it', async () => {
  const editor = await open();
  const drawing = await editor.button('Add pictures').screenshot();
  await editor.choose('Add pictures', [file('sign.png', drawing, 'image/png')]);
  await editor.row(1).locator('img').waitFor();
  assert.match((await deckIn(editor)).pairs[0][0].image, /^data:image\/png/);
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
  await editor.field('Title').click({ timeout: 5000 });
  await page.keyboard.type('Animals');
  assert.equal(await editor.field('Title').inputValue(), 'Animals');
});
