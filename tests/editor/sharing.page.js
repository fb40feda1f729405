// Downloads and links.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deckInLink } from '../../src/deck/write/link.ts';
import { assertAccessible, usePages } from '../support/pages.js';
import { deckIn, file, ONE_FILE, openersFor, SITE_PAGE } from './editor-page.js';

const pages = usePages();
const { open } = openersFor(pages);
const clipboard = { permissions: ['clipboard-read', 'clipboard-write'] };

const awkward = {
  version: 2,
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
};

/** The one file, with no network, and what it asks for after it has loaded. */
async function openOffline() {
  const editor = await open(ONE_FILE, { offline: true });
  const requests = [];
  editor.page.on(
    'request',
    (request) => /^(http|file)/.test(request.url()) && requests.push(request.url()),
  );
  return { editor, requests };
}

test('the downloaded deck has every setting, and its texts as they were typed', async () => {
  const { editor, requests } = await openOffline();
  const { page } = editor;
  await editor.addList('</script><img src=x onerror=alert(1)>\t&amp; $& <!--\ngirl\tMädchen');
  await page.locator('#lang-1').selectOption('de');
  await editor.field('Lesson title').fill('</title> Unit 3');
  await editor.press('Settings');
  await page.locator('#lang').selectOption('de');
  await page.locator('#color-accent').fill('#006644');
  await editor.field('Read the words aloud').check();
  await page.locator('#closing-text').fill('Gut!');
  await page.locator('#closing-link').fill('example.org');
  await page.locator('#credits').fill('Words: class 3');
  await assertAccessible(page);
  const { id, ...deck } = await deckIn(editor);
  assert.deepEqual([deck, requests], [awkward, []]);
});

test('from disk and with no network, every export opens again whole', async () => {
  const { editor, requests } = await openOffline();
  const { page } = editor;
  await editor.choose('Open a file', file('unit.json', JSON.stringify({ ...awkward, id: 'unit' })));
  await editor.accept();
  const deck = await deckIn(editor);
  assert.deepEqual(deck, { ...awkward, id: 'unit' });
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
    await editor.field('Lesson title').fill(each.name);
    await page.locator('match-lesson').getByText(each.name).waitFor();
  }
  await editor.press('My decks');
  await editor.sees('Your decks are kept');
  assert.equal(await page.locator('#deck-list li').count(), files.length + 1);
  assert.deepEqual(requests, []);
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
