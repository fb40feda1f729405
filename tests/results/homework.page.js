// A teacher and pupils in browsers, with the real server.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { editorIn } from '../editor/editor-page.js';
import { serve } from '../server/harness.js';
import { assertAccessible, usePages } from '../support/pages.js';
import { button, editorWithPets, handIn, phone, play, rowsIn } from './people.js';
import { pets } from './samples.js';

const pages = usePages();

async function setHomework(server, dueDate = '') {
  const editor = await editorWithPets(
    await pages.visit(`${server.url}dist/site/make.html`, {
      permissions: ['clipboard-read', 'clipboard-write'],
    }),
  );
  await editor.press('Share');
  await editor.field('Due date, if any').fill(dueDate);
  await editor.button('Set as homework').dblclick();
  await editor.sees('The server keeps it until');
  return { editor, link: await editor.field('Link to the homework').inputValue() };
}

async function correct(editor, number, text) {
  await editor.press('Pairs');
  await editor.cell(number, 'second').fill(text);
  await editor.press('Share');
  await editor.press('Update the homework');
  await editor.button('Update the homework').waitFor({ state: 'hidden' });
}

async function onSecondComputer(editor) {
  await editor.press('Copy my teacher’s link');
  return editorIn(
    await pages.visit(await editor.page.evaluate(() => navigator.clipboard.readText())),
  );
}

test('the teacher is told of a due date that has passed, and of a link that stays on her computer', async (t) => {
  const { editor } = await setHomework(await serve(t), '2020-01-31');
  const warnings = await editor.page.locator('#homework .warning:visible').allInnerTexts();
  assert.match(warnings.join(' '), /day has passed.*only on your own computer/);
});

async function doHomework(pupil, name, unknown) {
  await play(pupil, unknown);
  await handIn(pupil, name);
  await pupil.getByText(RegExp(`Your teacher has your result. .${name}`)).waitFor();
}

test('My lessons says that homework has not been handed in, until it has', async (t) => {
  const server = await serve(t);
  const { link } = await setHomework(server);
  const pupil = await pages.visit(link, phone);
  const readList = async () => {
    await pupil.goto(`${server.url}dist/site/lessons.html`);
    return pupil.locator('#lesson-list small').innerText();
  };
  await play(pupil);
  assert.match(await readList(), /Not handed in yet/);
  await pupil.goto(link);
  await handIn(pupil, 'Ann');
  await pupil.getByText('Your teacher has your result').waitFor();
  assert.equal(await readList(), '4 pairs · Homework');
});

test("two pupils hand in late on one phone, and the teacher's link shows both on a second computer", async (t) => {
  const { editor, link } = await setHomework(await serve(t), '2020-01-31');
  await assertAccessible(editor.page);
  const pupil = await pages.visit(link, phone);
  await pupil.getByText(/Hand in by .*2020/).waitFor();
  await doHomework(pupil, 'Ann', ['cow']);
  await button(pupil, 'start again').click();
  await doHomework(pupil, 'Ben', ['cow', 'dog']);
  const second = await onSecondComputer(editor);
  await second.sees('Pets: 2 pupils');
  assert.deepEqual(await rowsIn(second), ['Ann | 75%, late | 1', 'Ben | 50%, late | 1']);
  assert.doesNotMatch(second.page.url(), /#/);
});

test('a result from an outage arrives at the next visit, though the homework was corrected meanwhile', async (t) => {
  const server = await serve(t);
  const { editor, link } = await setHomework(server);
  const pupil = await pages.visit(link, phone);
  await play(pupil, ['cow']);
  await server.kill();
  await handIn(pupil, 'Ann');
  await pupil.getByText('Not sent yet').waitFor();
  await pupil.goto('about:blank');
  await server.restart();
  await correct(editor, 4, 'Huhn / Henne');
  await pupil.goto(link);
  await pupil.getByText('Your teacher has your result').waitFor();
  await pupil.waitForFunction(
    () => document.querySelector('match-lesson').deck.pairs[3][1] === 'Huhn / Henne',
  );
  await editor.press('Results');
  await editor.sees('Pets: 1 pupil');
  assert.deepEqual(await rowsIn(editor), ['Ann | 75% | 1']);
});

test("a correction reaches the teacher's second computer", async (t) => {
  const { editor } = await setHomework(await serve(t));
  const second = await onSecondComputer(editor);
  await second.page.locator('#codes').waitFor();
  await correct(editor, 1, 'der Hund');
  await second.press('Share');
  await second.sees('corrected on another computer');
  assert.equal((await second.pairs())[0], 'dog=der Hund');
});

test('deleted homework leaves its results with the teacher, and its link says that it has gone', async (t) => {
  const { editor, link } = await setHomework(await serve(t));
  await doHomework(await pages.visit(link, phone), 'Ann');
  await editor.press('Delete the homework');
  await editor.button('Set as homework').waitFor();
  await editor.press('Results');
  await editor.sees('Pets: 1 pupil');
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
