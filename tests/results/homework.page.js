// A teacher and pupils in browsers, with the real server.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { linkOf } from '../../src/deck/write/link.ts';
import { checkResults } from '../../src/editor/results/results-store.ts';
import { lessonsInFile } from '../../src/site/lessons/progress-file.ts';
import { editorIn, ONE_FILE } from '../editor/editor-page.js';
import { serve } from '../server/harness.js';
import { assertAccessible, usePages } from '../support/pages.js';
import { codeFor, pets } from './samples.js';

const pages = usePages();
const phone = { viewport: { width: 360, height: 640 } };
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const fileOf = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const read = (page, name) =>
  page.locator('match-lesson').evaluate((lesson, key) => lesson[key], name);

/** Types every answer, and at first gives up on the pairs with these prompts. */
async function play(page, unknown = []) {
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

async function handIn(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  return page.locator('[part="code"]').textContent();
}

async function editorWithPets(url, options) {
  const editor = editorIn(await pages.visit(url, { isFresh: true, ...options }));
  editor.page.on('dialog', (dialog) => dialog.accept());
  await editor.choose('Open a file', fileOf('pets.json', JSON.stringify(pets)));
  await editor.accept();
  return editor;
}

const rowsIn = ({ page }) =>
  page
    .locator('#report-tables > table')
    .first()
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map(({ textContent }) => textContent).join(' | ')),
    );

test('with no server, codes in a chat and in files become a report, which no export holds', async () => {
  const editor = await editorWithPets(ONE_FILE);
  await editor.press('Share');
  await editor.field('Pupils get a code to hand in').check();
  const file = await editor.download('Download the lesson');
  const pupil = await pages.visit(pages.site.publish(file.buffer), phone);
  await play(pupil, ['dog']);
  await assertAccessible(pupil);
  const code = await handIn(pupil, '<b>Zoë</b>');
  await pupil.reload();
  assert.equal(await pupil.locator('[part="code"]').textContent(), code);
  await pupil.getByText('QR code').click();
  await assertAccessible(pupil);

  await editor.press('Results');
  const chat = `Zoë: ${code}.\nMum: "${code}"\n${codeFor('Eve').slice(0, -2)}!\n${codeFor('Max', { deckId: 'farm' })}`;
  await editor.page.locator('#codes').fill(chat);
  await editor.press('Add the codes');
  for (const line of [
    'Found 1 new code.',
    'Line 3: a code is damaged',
    /Line 4: the code of Max.*farm/,
  ])
    await editor.sees(line);
  await editor.choose(
    'Find codes in files',
    fileOf('mail.eml', codeFor('Ben', { missed: { 1: 2 } })),
  );
  await editor.sees('Pets: 2 pupils');
  await editor.field('Class list, one name on each line').fill('ben ode\nMia');
  await editor.sees(/Missing: .Mia.$/);
  await assertAccessible(editor.page);
  assert.match(String((await editor.download('Download as CSV')).buffer), /"Ben",75,1,,0,1,1,1/);
  await editor.page.reload();
  await editor.press('Results');
  await editor.sees(/Missing: .Mia.$/);
  assert.deepEqual(await rowsIn(editor), ['<b>Zoë</b> | 75% | 1', 'Ben | 75% | 1']);
  await editor.press('Share');
  assert.deepEqual((await editor.download('Download the lesson')).buffer, file.buffer);
  await editor.press('Results');
  await editor.press('New deck of missed pairs');
  await editor.sees('1 pair.');
  assert.deepEqual(await editor.pairs(), ['dog=Hund']);
});

test('homework arrives by itself, through an outage, a correction and a second computer', async (t) => {
  let server = await serve(t);
  const editor = await editorWithPets(`${server.url}dist/site/make.html`, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await editor.press('Share');
  await editor.field('Due date, if any').fill('2020-01-31');
  await editor.button('Set as homework').dblclick();
  await editor.sees('The server keeps it until');
  await assertAccessible(editor.page);
  const link = await editor.field('Link to the homework').inputValue();
  const pupil = await pages.visit(link, phone);
  await pupil.getByText(/Hand in by .*2020/).waitFor();
  await play(pupil, ['cow']);
  await server.kill();
  await handIn(pupil, 'Ann');
  await pupil.getByText('Not sent yet').waitFor();
  await pupil.goto('about:blank');
  server = await server.restart();

  await editor.press('Pairs');
  await editor.cell(4, 'second').fill('Huhn / Henne');
  await editor.press('Share');
  await editor.press('Update the homework');
  await editor.button('Update the homework').waitFor({ state: 'hidden' });
  await pupil.goto(link);
  await pupil.getByText('Your teacher has your result').waitFor();
  await pupil.waitForFunction(
    () => document.querySelector('match-lesson').deck.pairs[3][1] === 'Huhn / Henne',
  );

  await button(pupil, 'start again').click();
  await play(pupil, ['cow', 'dog']);
  await handIn(pupil, 'Ben');
  await pupil.getByText(/Your teacher has your result. .Ben/).waitFor();
  await editor.press('Copy my teacher’s link');
  const second = editorIn(
    await pages.visit(await editor.page.evaluate(() => navigator.clipboard.readText()), {
      isFresh: true,
    }),
  );
  await second.sees('Pets: 2 pupils');
  assert.deepEqual(await rowsIn(second), ['Ann | 75%, late | 1', 'Ben | 50%, late | 1']);
  assert.doesNotMatch(second.page.url(), /#/);

  await editor.press('Pairs');
  await editor.cell(1, 'second').fill('der Hund');
  await editor.press('Share');
  await editor.press('Update the homework');
  await editor.button('Update the homework').waitFor({ state: 'hidden' });
  await second.press('Share');
  await second.sees('corrected on another computer');
  assert.equal((await second.pairs())[0], 'dog=der Hund');

  await editor.press('Delete the homework');
  await editor.button('Set as homework').waitFor();
  await editor.press('Results');
  await editor.sees('Pets: 2 pupils');
  await (await pages.visit(link, phone)).getByText('There is no such homework').waitFor();
});

test('a result reaches homework that was deleted and set again, before the pupil is told so', async (t) => {
  const server = await serve(t);
  const first = await server.call('api/homework', { deck: pets });
  const pupil = await pages.visit(`${server.url}h/${first.code}`, phone);
  await play(pupil);
  const code = await handIn(pupil, 'Ann');
  await pupil.getByText('Your teacher has your result').waitFor();
  const { room, token, code: word } = await server.call('api/homework', { deck: pets });
  await pupil.goto(`${server.url}h/${word}`);
  await pupil.getByText('Your teacher has your result').waitFor();
  const { arrivals } = await server.call(`api/homework/${room}/results`, { token });
  assert.deepEqual(
    arrivals.map((arrival) => arrival.code),
    [code],
  );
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
  assert.deepEqual([await read(page, 'state'), await read(page, 'bestScore')], ['idle', null]);
});

test('words come back on a later day, offline and on another device, and a review changes no grade', async (t) => {
  const server = await serve(t);
  const page = await pages.visit('about:blank', { ...phone, timezoneId: 'America/Los_Angeles' });
  page.on('dialog', (dialog) => dialog.accept());
  await page.clock.setFixedTime(new Date('2027-01-11T15:00-08:00'));
  await page.goto(linkOf(pets, `${server.url}dist/site/lesson.html`));
  await play(page, ['cow']);
  const result = await read(page, 'result');
  assert.equal(await read(page, 'due'), 0);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await server.kill();

  await page.clock.setFixedTime(new Date('2027-01-12T07:00-08:00'));
  await page.getByRole('link', { name: 'My lessons' }).click();
  await page.getByText('1 word is due for review today.').waitFor();
  await assertAccessible(page);
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save my progress').click(),
  ]);
  await page.getByRole('link', { name: /Pets/ }).click();
  await button(page, 'review 1').click();
  assert.deepEqual(
    [(await read(page, 'question')).prompt, await read(page, 'result')],
    ['cow', result],
  );
  await play(page, ['cow']);
  await page.getByText('Review done.').waitFor();
  assert.deepEqual(
    [await read(page, 'state'), await read(page, 'due'), await read(page, 'result')],
    ['done', 0, result],
  );
  await page.getByRole('link', { name: 'My lessons' }).click();
  await button(page, 'Remove Pets').click();
  await page.getByText('A lesson appears here').waitFor();
  assert.equal(await page.evaluate(() => localStorage.length), 0);

  const other = await pages.visit('/dist/site/lessons.html', phone);
  await other.clock.setFixedTime(new Date('2027-01-20T12:00Z'));
  await other.locator('#progress-file').setInputFiles(await saved.path());
  await other.getByText('4 to review').waitFor();
});

test('an update to the site reaches a device that has it kept', async (t) => {
  const server = await serve(t);
  const page = await pages.visit(`${server.url}dist/site/lessons.html`, { isFresh: true });
  await page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    const old = new Response('<p>An older version', { headers: { 'content-type': 'text/html' } });
    await (await caches.open('match-game-lessons')).put(location.href, old);
  });
  await page.reload();
  await server.kill();
  await page.reload();
  await page.getByRole('heading', { name: 'My lessons' }).waitFor();
});

test('stored results and a file of progress, both of version 1, open whole', async () => {
  const results = JSON.parse(fixture('results-v1.json'));
  const progress = fixture('progress-v1.json');
  assert.deepEqual(checkResults(results), results);
  assert.deepEqual(await lessonsInFile(new Blob([progress])), JSON.parse(progress).lessons);
  assert.throws(() => checkResults({ ...results, version: 2 }), { code: 'save-newer' });
  await assert.rejects(lessonsInFile(new Blob(['{"version":1}'])), /damaged/);
});
