// One deck in two tabs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, usePages } from '../support/pages.js';
import { deckIn, holdStore, openersFor, photosNamed, secondTab, storeHas } from './editor-page.js';

const pages = usePages();
const { openPets } = openersFor(pages);

test('typing in a second tab shows in the first, as one more step of its Undo', async () => {
  const first = await openPets();
  await first.cell(1).fill('hound');
  await first.saved();
  await (await secondTab(first)).cell(2).fill('kitten');
  await first.page.locator('#jumps').getByText('Match').click();
  await first.page.locator('match-lesson').getByText('kitten').waitFor();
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

test('changes in two tabs at once are both kept, until the teacher deletes one', async () => {
  const first = await openPets();
  const second = await secondTab(first);
  await second.cell(3).waitFor();
  await holdStore(first.page);
  await first.field('Lesson title').fill('One');
  await second.field('Lesson title').fill('Two');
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
  assert.deepEqual(await second.pairs(), ['dog=Hund', 'cat=Katze', 'cow=Kuh']);
});
