import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { editorIn, SITE_PAGE } from '../editor/editor-page.js';
import { cli } from '../server/harness.js';
import { assertAccessible, usePages } from '../support/pages.js';
import { scratchFolder } from '../support/scratch.js';

const pages = usePages();
const projector = { viewport: { width: 1280, height: 720 } };
const words = { dog: 'Hund', cat: 'Katze', cow: 'Kuh', bear: 'Bär', fish: 'Fisch' };

function teamsIn(page) {
  const screen = page.getByRole('dialog');
  return {
    page,
    screen,
    button: (name) => screen.getByRole('button', { name }),
    points: () => screen.locator('.scores b').allTextContents(),
    prompt: () => screen.locator('.prompt:visible').innerText(),
    async click(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
  };
}

/** A one-file lesson on disk, with its game for two teams begun. */
async function begin(t, activity, pairs = Object.entries(words)) {
  const deck = { pairs, activities: [activity] };
  const folder = scratchFolder(t, { 'list.json': JSON.stringify(deck) });
  const [list, lesson] = [join(folder, 'list.json'), join(folder, 'lesson.html')];
  execFileSync(process.execPath, [cli, 'pack', list, '--out', lesson]);
  const teams = teamsIn(await pages.visit(pathToFileURL(lesson).href, projector));
  await teams.page.getByRole('link', { name: 'Play in teams' }).click();
  await teams.screen.getByLabel('Team 1').fill('Owls');
  await teams.screen.getByLabel('Turns').selectOption('2');
  await assertAccessible(teams.page);
  await teams.button('start').click();
  return teams;
}

test('with a clicker alone, a teacher reveals, marks, takes back a slip and reaches the podium', async (t) => {
  const teams = await begin(t, 'choose');
  await teams.click('PageDown', 'PageUp', 'PageUp', 'PageDown');
  assert.deepEqual(await teams.points(), ['1', '0']);
  const missed = await teams.prompt();
  await teams.click('PageDown');
  await assertAccessible(teams.page);
  await teams.click('PageUp', ...Array(6).fill('PageDown'));
  assert.deepEqual(await teams.screen.locator('.podium bdi').allTextContents(), ['Owls']);
  assert.equal(await teams.screen.locator('.words').textContent(), `${missed} = ${words[missed]}`);
  await assertAccessible(teams.page);
});

test('a typed answer is judged, and the game goes on after a reload and after Back', async (t) => {
  const teams = await begin(t, 'type');
  await teams.page.keyboard.type(words[await teams.prompt()]);
  await teams.click('Enter', 'PageDown');
  const asked = await teams.prompt();
  await teams.page.reload();
  assert.deepEqual([await teams.prompt(), await teams.points()], [asked, ['1', '0']]);
  await teams.page.goBack();
  await teams.screen.waitFor({ state: 'detached' });
  await teams.page.getByRole('link', { name: 'Play in teams' }).click();
  assert.equal(await teams.prompt(), asked);
});

test('on a board, a pair scores and a miss passes the turn', async (t) => {
  const teams = await begin(t, 'match');
  for (const name of ['dog', 'Katze', 'cow', 'Kuh'])
    await teams.screen.getByRole('gridcell', { name }).click();
  assert.deepEqual(await teams.points(), ['0', '1']);
  await teams.button('take back').click();
  assert.deepEqual(await teams.points(), ['0', '0']);
  assert.match(await teams.screen.locator('[aria-current]').innerText(), /Team 2/);
});

test('after a click on the board, the arrows still work as a clicker', async (t) => {
  const teams = await begin(t, 'match');
  for (const name of ['dog', 'Katze']) await teams.screen.getByRole('gridcell', { name }).click();
  await teams.click('ArrowRight', 'ArrowRight');
  assert.deepEqual(await teams.points(), ['0', '1']);
});

test('four long options all stay on the screen, also above the answer', async (t) => {
  const pairs = Object.entries(words).map(([word, other]) => [word, `${other} ist `.repeat(25)]);
  const teams = await begin(t, 'choose', pairs);
  await teams.click('PageDown');
  const last = await teams.screen.locator('.option').nth(3).boundingBox();
  assert.ok(last.y + last.height <= (await teams.screen.locator('.answer').boundingBox()).y);
});

test('the editor opens the game on its deck, and a reload keeps it open', async () => {
  const editor = editorIn(await pages.visit(SITE_PAGE, projector));
  await editor.addList('dog - Hund\ncat - Katze\ncow - Kuh');
  await editor.saved();
  await editor.press('Share');
  await editor.press('Play in teams');
  const teams = teamsIn(editor.page);
  await teams.screen.getByLabel('Look and remember').uncheck();
  await teams.click('PageDown', 'PageDown', 'PageDown');
  await teams.page.reload();
  await teams.button('take back').waitFor();
  assert.deepEqual(await teams.points(), ['1', '0']);
  await teams.button('close').click();
  await editor.button('My decks').click();
});
