import assert from 'node:assert/strict';
import { test } from 'node:test';
import { finish, takeStep } from '../server/classroom.js';
import { serve } from '../server/harness.js';
import { assertAccessible } from '../support/pages.js';
import { deck, downloadBy, hostOn, newTab, pupilAt, seatPupils, until } from './school.js';

/** A game in which Ann, who is first to finish, has one miss. */
async function playedGame(server) {
  const teacher = await hostOn(server.url);
  const [ann, bond] = await seatPupils(server, teacher, ['<b>Ann</b>', '007']);
  await teacher.press('start');
  await ann.until(() => ann.sight.seeds);
  for (const isWrong of [false, true]) await takeStep(ann, deck, { isWrong });
  for (const pupil of [ann, bond]) await finish(pupil, deck);
  await teacher.part('podium').waitFor();
  return teacher;
}

const scoresOf = async (teacher) =>
  (await downloadBy(teacher, 'download CSV')).text
    .match(/^".*",\d,4,\d,\d+,\d+/gm)
    .map((row) => row.replace(/,.*,/, ' '));
const scores = [`"'007" 100`, '"<b>Ann</b>" 75'];

test('the report stays off the projector until it is asked for, and gives a CSV by score', async (t) => {
  const teacher = await playedGame(await serve(t));
  assert.equal(await teacher.part('report').count(), 0);
  await teacher.press('report');
  await teacher.shows('Confused with');
  await assertAccessible(teacher.page);
  assert.deepEqual(await scoresOf(teacher), scores);
});

test('the missed pairs open in the editor as a new deck', async (t) => {
  const teacher = await playedGame(await serve(t));
  const { pairs } = await teacher.read('report');
  await teacher.press('report');
  const [editor] = await Promise.all([
    teacher.page.waitForEvent('popup'),
    teacher.press('new deck of missed pairs'),
  ]);
  const typed = () =>
    editor
      .locator('.cell :is(input, textarea)')
      .evaluateAll((fields) => fields.map(({ value }) => value).filter(Boolean));
  await until(typed, deck.pairs.filter((_, index) => pairs[index].misses).flat());
});

test('a report outlasts playing again, and then its room', async (t) => {
  const server = await serve(t);
  const teacher = await playedGame(server);
  await teacher.press('play again');
  await teacher.answer('play again');
  await teacher.button('start').waitFor();
  await teacher.press('report');
  assert.deepEqual(await scoresOf(teacher), scores);

  await server.kill();
  await serve(t, { port: new URL(server.url).port });
  await teacher.shows('has been closed');
  await teacher.page.reload();
  await openKeptReport(teacher);
  await assertAccessible(teacher.page);
  assert.deepEqual(await scoresOf(teacher), scores);
});

async function openKeptReport(teacher) {
  const reports = teacher.host.locator('details', { hasText: 'Reports' });
  if ((await reports.getAttribute('open')) === null) await reports.locator('summary').click();
  await teacher.host.getByRole('button', { name: /Words.*Game 1/ }).press('Enter');
  await teacher.button('delete report').waitFor();
}

test('a report that she left in mid-game says that it may lack answers, until she has been back', async (t) => {
  const server = await serve(t);
  const teacher = await hostOn(server.url);
  const [ann] = await seatPupils(server, teacher, ['Ann']);
  await teacher.press('start');
  await ann.until(() => ann.sight.seeds);
  for (const isWrong of [false, true]) await takeStep(ann, deck, { isWrong });
  await until(async () => (await teacher.read('report')).pupils[0].misses, 1);
  await teacher.press('my rooms');
  await finish(ann, deck);
  await openKeptReport(teacher);
  await teacher.shows('may lack the last answers');
  await teacher.press('back');
  await teacher.host.getByRole('button', { name: /back to room/ }).press('Enter');
  await teacher.part('podium').waitFor();
  await until(() => teacher.part('title').innerText(), 'Words');
  await teacher.press('my rooms');
  await openKeptReport(teacher);
  await teacher.shows('75%');
  assert.equal(await teacher.host.getByText('may lack').count(), 0);
});

test('a report that is deleted in one tab closes in another', async (t) => {
  const server = await serve(t);
  const teacher = await playedGame(server);
  await teacher.press('my rooms');
  const tab = await newTab(teacher, `${server.url}join`);
  for (const each of [tab, teacher]) await openKeptReport(each);
  await teacher.press('delete report');
  await teacher.answer('delete report');
  await tab.button('join').waitFor();
  assert.equal(await tab.host.getByText('007').count(), 0);
});

test('her rooms are listed by title, however many, and she goes back to the first', async (t) => {
  const teacher = await hostOn((await serve(t)).url, { ...deck, title: 'Class 1' });
  const first = await teacher.read('code');
  for (const number of [2, 3, 4, 5]) {
    await teacher.press('my rooms');
    await teacher.set({ deck: { ...deck, title: `Class ${number}` } });
    await teacher.press('new room');
    await teacher.part('code').waitFor();
  }
  await teacher.press('my rooms');
  await teacher.page.reload();
  const rooms = teacher.host.getByRole('button', { name: /back to room/ });
  await until(
    async () => (await rooms.allTextContents()).map((text) => text.match(/\d/)[0]),
    [...'54321'],
  );
  await rooms.last().click();
  await until(() => teacher.read('code'), first);
});

test('after a reload, a new room has the deck of the last one', async (t) => {
  const teacher = await hostOn((await serve(t)).url);
  const first = await teacher.read('code');
  await teacher.press('my rooms');
  await teacher.page.reload();
  await teacher.press('new room');
  await teacher.part('code').waitFor();
  await until(() => teacher.part('title').innerText(), 'Words');
  assert.notEqual(await teacher.read('code'), first);
});

test('deleting a room tells its pupils, and leaves no name in the teacher’s browser', async (t) => {
  const server = await serve(t);
  const teacher = await playedGame(server);
  await teacher.press('play again');
  await teacher.answer('play again');
  const cem = await pupilAt(server.url, await teacher.read('code'), 'Cem');
  await teacher.press('delete room');
  await teacher.answer('delete room');
  await cem.shows('has been closed');
  await teacher.button('open a room').waitFor();
  assert.equal(await teacher.part('error').count(), 0);
  assert.doesNotMatch(await teacher.page.evaluate(() => JSON.stringify(localStorage)), /Ann/);
});
