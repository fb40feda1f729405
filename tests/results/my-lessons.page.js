// The lessons that a pupil's device keeps, and their reviews.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { linkOf } from '../../src/deck/write/link.ts';
import { readLesson } from '../deck/write/pupil.js';
import { serve } from '../server/harness.js';
import { assertAccessible, usePages } from '../support/pages.js';
import { button, phone, play } from './people.js';
import { pets } from './samples.js';

const pages = usePages();

/** Plays the lesson on a Monday afternoon, and misses "cow". */
async function learnPets(site = `${pages.site.origin}/`) {
  const page = await pages.visit('about:blank', { ...phone, timezoneId: 'America/Los_Angeles' });
  await page.clock.setFixedTime(new Date('2027-01-11T15:00-08:00'));
  await page.goto(linkOf(pets, `${site}dist/site/lesson.html`));
  await play(page, ['cow']);
  return page;
}

const goToMyLessons = (page) => page.getByRole('link', { name: 'My lessons' }).click();

test('a missed word comes back the next morning, offline, and its review changes no grade', async (t) => {
  const server = await serve(t);
  const page = await learnPets(server.url);
  const read = (name) => readLesson(page, name);
  const result = await read('result');
  assert.equal(await read('due'), 0);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await server.kill();

  await page.clock.setFixedTime(new Date('2027-01-12T07:00-08:00'));
  await goToMyLessons(page);
  await page.getByText('1 word is due for review today.').waitFor();
  await assertAccessible(page);
  await page.getByRole('link', { name: /Pets/ }).click();
  await button(page, 'review 1').click();
  assert.deepEqual([(await read('question')).prompt, await read('result')], ['cow', result]);
  await play(page, ['cow']);
  await page.getByText('Review done.').waitFor();
  assert.deepEqual(
    [await read('state'), await read('due'), await read('result')],
    ['done', 0, result],
  );
});

test('a file of progress takes the reviews to another device', async () => {
  const page = await learnPets();
  await goToMyLessons(page);
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save my progress').click(),
  ]);
  const other = await pages.visit('/dist/site/lessons.html', phone);
  await other.clock.setFixedTime(new Date('2027-01-20T12:00Z'));
  await other.locator('#progress-file').setInputFiles(await saved.path());
  await other.getByText('4 to review').waitFor();
});

test('a lesson that is removed leaves nothing in storage', async () => {
  const page = await learnPets();
  page.on('dialog', (dialog) => dialog.accept());
  await goToMyLessons(page);
  await button(page, 'Remove Pets').click();
  await page.getByText('A lesson appears here').waitFor();
  assert.equal(await page.evaluate(() => localStorage.length), 0);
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
