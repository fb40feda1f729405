// What a pupil and a teacher do in the page tests of results.
import { editorIn, file } from '../editor/editor-page.js';
import { pets } from './samples.js';

export const phone = { viewport: { width: 360, height: 640 } };
export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Types every answer, and at first gives up on the pairs with these prompts. */
export async function play(page, unknown = []) {
  await page.locator('match-lesson [part="status"]').first().waitFor({ state: 'attached' });
  await page.locator('match-lesson').evaluate((lesson, missed) => {
    if (lesson.state === 'idle') lesson.next();
    while (/playing|between/.test(lesson.state)) {
      const { pair, prompt } = lesson.question ?? {};
      const isMiss = missed.includes(prompt) && missed.splice(missed.indexOf(prompt), 1);
      lesson.next() || lesson.answer(isMiss ? null : lesson.deck.pairs[pair][1]);
    }
  }, unknown);
}

export async function handIn(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  return page.locator('[part="code"]').textContent();
}

export async function editorWithPets(page) {
  const editor = editorIn(page);
  page.on('dialog', (dialog) => dialog.accept());
  await editor.choose('Open a file', file('pets.json', JSON.stringify(pets)));
  await editor.accept();
  return editor;
}

export const rowsIn = ({ page }) =>
  page
    .locator('#report-tables > table')
    .first()
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map(({ textContent }) => textContent).join(' | ')),
    );
