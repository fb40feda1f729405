// Handing in by a code, with no server.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readLesson } from '../deck/write/pupil.js';
import { file, ONE_FILE } from '../editor/editor-page.js';
import { assertAccessible, usePages } from '../support/pages.js';
import { editorWithPets, handIn, phone, play, rowsIn } from './people.js';
import { codeFor, pets } from './samples.js';

const pages = usePages();

const openEditor = async () => editorWithPets(await pages.visit(ONE_FILE));

async function addCodes(editor, text) {
  await editor.press('Results');
  await editor.page.locator('#codes').fill(text);
  await editor.press('Add the codes');
}

async function openReport() {
  const editor = await openEditor();
  await addCodes(editor, codeFor('Ben', { missed: { 1: 2 } }));
  await editor.sees('Pets: 1 pupil');
  return editor;
}

test("a pupil's code outlasts her reload, and becomes a row of the teacher's report", async () => {
  const editor = await openEditor();
  await editor.press('Share');
  await editor.field('Pupils get a code to hand in').check();
  const lesson = await editor.download('Download the lesson');
  const pupil = await pages.visit(pages.site.publish(lesson.buffer), phone);
  await play(pupil, ['dog']);
  await assertAccessible(pupil);
  const code = await handIn(pupil, '<b>Zoë</b>');
  await pupil.reload();
  assert.equal(await pupil.locator('[part="code"]').textContent(), code);
  await pupil.getByText('QR code').click();
  await assertAccessible(pupil);
  await addCodes(editor, code);
  await editor.sees('Pets: 1 pupil');
  assert.deepEqual(await rowsIn(editor), ['<b>Zoë</b> | 75% | 1']);
});

test("in a chat a code counts once, and a damaged one and another deck's are named by their line", async () => {
  const editor = await openEditor();
  const code = codeFor('Zoë');
  await addCodes(
    editor,
    `Zoë: ${code}.\nMum: "${code}"\n${codeFor('Eve').slice(0, -2)}!\n${codeFor('Max', { deckId: 'farm' })}`,
  );
  await editor.sees('Found 1 new code.');
  await editor.sees('Line 3: a code is damaged');
  await editor.sees(/Line 4: the code of Max.*farm/);
  await assertAccessible(editor.page);
});

test('a code in a file joins the report', async () => {
  const editor = await openReport();
  await editor.choose('Find codes in files', file('mail.eml', codeFor('Ann')));
  await editor.sees('Pets: 2 pupils');
  assert.deepEqual(await rowsIn(editor), ['Ann | 100% | 1', 'Ben | 75% | 1']);
});

test('a class list shows who is missing from the report, also after a reload', async () => {
  const editor = await openReport();
  await editor.field('Class list, one name on each line').fill('ben ode\nMia');
  await editor.sees(/Missing: .Mia.$/);
  await assertAccessible(editor.page);
  await editor.page.reload();
  await editor.press('Results');
  await editor.sees(/Missing: .Mia.$/);
  assert.deepEqual(await rowsIn(editor), ['Ben | 75% | 1']);
});

test('the report downloads as CSV', async () => {
  const editor = await openReport();
  assert.match(String((await editor.download('Download as CSV')).buffer), /"Ben",75,1,,0,1,1,1/);
});

test('an exported lesson holds nothing of the results or the class list', async () => {
  const editor = await openEditor();
  const exported = async () => {
    await editor.press('Share');
    return (await editor.download('Download the lesson')).buffer;
  };
  const before = await exported();
  await addCodes(editor, codeFor('Ben'));
  await editor.field('Class list, one name on each line').fill('Ben\nMia');
  await editor.sees(/Missing: .Mia.$/);
  // Or a second download so soon would count as a double tap.
  await editor.page.reload();
  await editor.press('Results');
  await editor.sees(/Missing: .Mia.$/);
  assert.deepEqual(await exported(), before);
});

test('the missed pairs become a new deck', async () => {
  const editor = await openReport();
  await editor.press('New deck of missed pairs');
  await editor.sees('1 pair.');
  assert.deepEqual(await editor.pairs(), ['dog=Hund']);
});

test("a pair that is added to a handed-in lesson leaves its code in view, and the try its pupil's", async () => {
  const page = await pages.open('<match-lesson id="lesson"></match-lesson>', {
    scripts: ['/dist/match-lesson.js'],
  });
  const give = (pairs) =>
    page.evaluate((deck) => void Object.assign(lesson, { deck }), {
      ...pets,
      handIn: true,
      pairs,
    });
  await give(pets.pairs);
  await play(page);
  await handIn(page, 'Ann');
  await give([...pets.pairs, ['pig', 'Schwein']]);
  await page.getByText('Pairs to go: 1').waitFor();
  await page.getByText(/Ann.*100%/).waitFor();
  await play(page);
  const name = page.getByLabel('Your name');
  assert.deepEqual([await name.inputValue(), await name.isEditable()], ['Ann', false]);
  const notMe = page.getByRole('button', { name: /I am not/ });
  await notMe.press('Enter');
  await page.getByText('Remove all the progress').waitFor();
  await notMe.press('Enter');
  assert.deepEqual(
    [await readLesson(page, 'state'), await readLesson(page, 'bestScore')],
    ['idle', null],
  );
});
