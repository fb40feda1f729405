// A teacher's week: long lists, sections, selections, pictures by name and spreadsheets.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../src/common/numbers.ts';
import { assertAccessible, usePages } from '../support/pages.js';
import { deckIn, file, openersFor, photosNamed } from './editor-page.js';

const pages = usePages();
const { open } = openersFor(pages);
const week =
  '# Week 3\n## Fruit\nan apple - der Apfel\npear - Birne\n## Trees\noak - Eiche\nash - Esche';
const book = range(6)
  .map(
    (unit) =>
      `## Unit ${unit + 1}\n${range(100)
        .map((at) => `word ${unit}.${at} - Wort ${unit}.${at}\n`)
        .join('')}`,
  )
  .join('\n');

async function openWeek() {
  const editor = await open();
  await editor.addList(week);
  return editor;
}

test('of a long list, she takes a section', async () => {
  const editor = await open();
  await editor.choose('Open a file', file('book.txt', book));
  await editor.sees('The list has 600 pairs');
  await editor.page.getByLabel('Unit 2').check();
  await editor.button('Add 100 pairs').waitFor();
  await editor.page.locator('#range').fill('101-102, 600');
  await editor.accept('Add 3 pairs');
  assert.deepEqual(await editor.pairs(), [
    'word 1.0=Wort 1.0',
    'word 1.1=Wort 1.1',
    'word 5.99=Wort 5.99',
  ]);
});

test('a long list is split into a deck for each section', async () => {
  const editor = await open();
  await editor.choose('Open a file', file('book.txt', `# Book\n${book}`));
  await editor.button('Split into decks').dblclick();
  await editor.sees('The list is now 6 decks');
  const titles = await editor.page.locator('#deck-list bdi').allTextContents();
  assert.deepEqual(
    titles,
    range(6).map((unit) => `Book: Unit ${unit + 1}`),
  );
  await editor.page.getByRole('button', { name: /^Book: Unit 3/ }).click();
  await editor.sees('100 pairs.');
  assert.equal((await editor.pairs())[0], 'word 2.0=Wort 2.0');
});

test('a section becomes a lesson of its own', async () => {
  const editor = await openWeek();
  const whole = await deckIn(editor);
  await editor.press('Pairs');
  await assertAccessible(editor.page);
  await editor.button('Make a lesson of Trees').dblclick();
  await editor.sees('is now a deck of its own');
  const { id, title, pairs } = await deckIn(editor);
  assert.deepEqual([title, pairs.flat().join()], ['Week 3: Trees', 'oak,Eiche,ash,Esche']);
  assert.notEqual(id, whole.id);
});

test('several rows are selected, and then swapped, moved and deleted together', async () => {
  const editor = await openWeek();
  await editor.press('Select pair 2');
  await editor.button('Select pair 4').click({ modifiers: ['Shift'] });
  await editor.press('Select pair 3');
  await assertAccessible(editor.page);
  await editor.press('Swap');
  await editor.press('Up');
  assert.deepEqual(await editor.pairs(), [
    'Birne=pear',
    'an apple=der Apfel',
    'Esche=ash',
    'oak=Eiche',
  ]);
  await editor.cell(1).click();
  await editor.page.keyboard.press('Shift+ArrowDown');
  await editor.press('Delete');
  assert.deepEqual(await editor.pairs(), ['Esche=ash', 'oak=Eiche']);
});

test('a message never covers the selection bar', async () => {
  const editor = await openWeek();
  const { page } = editor;
  await editor.choose('Add pictures', file('fake.png', 'text', 'image/png'));
  await editor.sees('is not a picture');
  await editor.press('Select pair 2');
  for (const width of [360, 600, 1366]) {
    await page.setViewportSize({ width, height: 700 });
    const [note, bar] = await Promise.all(
      ['#notice', '#selection'].map((id) => page.locator(id).boundingBox()),
    );
    assert.ok(note.y + note.height <= bar.y || note.x >= bar.x + bar.width, `at ${width} px`);
  }
});

test('a heading is added above a selected row, and goes when it is emptied', async () => {
  const editor = await openWeek();
  await editor.press('Select pair 2');
  await editor.press('Start a section');
  await editor.page.keyboard.type('Pears');
  await editor.field('Heading above pair 3').fill('');
  await editor.cell(1).click();
  await editor.field('Heading above pair 3').waitFor({ state: 'detached' });
  assert.deepEqual((await deckIn(editor)).sections, [
    { title: 'Fruit', from: 1 },
    { title: 'Pears', from: 2 },
  ]);
});

test('apple.jpg illustrates the row that says apple', async () => {
  const editor = await openWeek();
  await editor.choose('Add pictures', await photosNamed(editor.page, ['apple', 'elm']));
  await editor.sees('2 files added');
  const { pairs } = await deckIn(editor);
  assert.deepEqual(
    pairs.map(([first]) => Boolean(first.image)),
    [true, false, false, false, true],
  );
  assert.equal(pairs[0][0].text, 'an apple');
});

test('a better picture takes the place of the old one, and the editor says so', async () => {
  const editor = await openWeek();
  const picture = () => editor.row(2).locator('img').getAttribute('src');
  await editor.choose('Add pictures', await photosNamed(editor.page, ['pear']));
  await editor.sees('1 file added');
  const old = await picture();
  await editor.choose('Add pictures', await photosNamed(editor.page, ['pear (1)']));
  await editor.sees('1 replaced what was there');
  assert.notEqual(await picture(), old);
  assert.equal((await editor.pairs()).length, 4);
});

test('a deck goes to a spreadsheet with its unfinished pairs, and comes back', async () => {
  const editor = await openWeek();
  await editor.cell(5).fill('elm');
  await editor.press('Share');
  const spreadsheet = await editor.download('Download the spreadsheet');
  const other = await open();
  await other.choose('Open a file', spreadsheet);
  await other.sees('Line 6, “elm / Trees”, gives no pair');
  await other.press('It is right as shown');
  await other.accept();
  assert.deepEqual((await deckIn(other)).sections, (await deckIn(editor)).sections);
});
