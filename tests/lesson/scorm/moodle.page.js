import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { idOf } from '../../../src/deck/identity.ts';
import { playRounds, readLesson } from '../../deck/write/pupil.js';
import { deckOf } from '../../deck/write/samples.js';
import { pollUntil } from '../../server/harness.js';
import { usePages } from '../../support/pages.js';
import { serveMoodle } from './moodle.js';

const pages = usePages();
const six = deckOf(6, { id: 'six' });
const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url)));

/** Opens the activity on a device, which is a browser's profile. With none, on a new one. */
async function launch(moodle, pupil, device) {
  const page = await (device ? device.newPage() : pages.visit('about:blank'));
  await page.goto(moodle.urlFor(pupil));
  const frame = page.frameLocator('iframe');
  await readLesson(frame, 'state');
  return {
    page,
    frame,
    device: page.context(),
    warning: frame.getByText('Your work is not being saved'),
    restart: () => frame.locator('match-lesson').evaluate((lesson) => lesson.restart()),
    // Leaving the page ends the session in order, and closing it would cut its last beacon short.
    close: () => page.goto('about:blank'),
  };
}

const arrives = (moodle, pupil, grade) => pollUntil(() => moodle.gradeOf(pupil) === grade);
const placeOf = (moodle, pupil) => JSON.parse(moodle.tracksOf(pupil)['cmi.suspend_data']);
const resultsOf = (moodle, pupil) =>
  Object.entries(moodle.tracksOf(pupil)).flatMap(([name, value]) =>
    name.endsWith('.result') ? value : [],
  );

test('on a sound connection a grade is sent once, and nothing stays on the device', async (t) => {
  const moodle = await serveMoodle(t, { ...six, passMark: 80 });
  const { page, frame, warning, close } = await launch(moodle, 'ada');
  await playRounds(frame, { errs: true });
  await page.waitForFunction(() => localStorage.length === 0);
  assert.equal(await warning.count(), 0);
  await close();
  assert.deepEqual([moodle.gradeOf('ada'), moodle.scoresReceived], ['83 passed', ['83']]);
});

const outages = {
  'with no network': (_, device, isDown) => device.setOffline(isDown),
  'while connections are cut': (moodle, _, isDown) => (moodle.fault = isDown && 'cut'),
  'while commits are refused': (moodle, _, isDown) => (moodle.fault = isDown && 'refused'),
};

for (const [name, setOutage] of Object.entries(outages)) {
  test(`a lesson finished ${name} warns the pupil, and arrives afterwards`, async (t) => {
    const moodle = await serveMoodle(t, six);
    const { frame, device, warning } = await launch(moodle, 'ada');
    await playRounds(frame, { rounds: 1, errs: true });
    await setOutage(moodle, device, true);
    await playRounds(frame);
    await warning.waitFor();
    assert.equal(moodle.gradeOf('ada'), 'none incomplete');
    await setOutage(moodle, device, false);
    await warning.waitFor({ state: 'hidden' });
    assert.deepEqual(
      [moodle.gradeOf('ada'), placeOf(moodle, 'ada').state, resultsOf(moodle, 'ada').sort()],
      ['83 completed', 'done', [...Array(5).fill('correct'), 'wrong']],
    );
  });

  test(`a tab closed ${name} delivers when its pupil is back, and to nobody else`, async (t) => {
    const moodle = await serveMoodle(t, six);
    const { frame, device, warning, close } = await launch(moodle, 'ada');
    await setOutage(moodle, device, true);
    await playRounds(frame);
    await warning.waitFor();
    moodle.loseOpenSessions();
    await close();
    await setOutage(moodle, device, false);
    const next = await launch(moodle, 'bea', device);
    assert.deepEqual(
      [await readLesson(next.frame, 'state'), moodle.gradeOf('bea')],
      ['idle', 'none incomplete'],
    );
    await next.close();
    assert.equal(moodle.gradeOf('ada'), 'none incomplete');
    const back = await launch(moodle, 'ada', device);
    await arrives(moodle, 'ada', '100 completed');
    assert.deepEqual(
      [await readLesson(back.frame, 'state'), placeOf(moodle, 'ada').state],
      ['done', 'done'],
    );
  });
}

test('a review says that it does not count, and still delivers what was earned before it', async (t) => {
  const moodle = await serveMoodle(t, six);
  const first = await launch(moodle, 'ada');
  await playRounds(first.frame, { errs: true });
  await first.device.setOffline(true);
  await first.restart();
  await playRounds(first.frame);
  moodle.loseOpenSessions();
  await first.close();
  await first.device.setOffline(false);
  assert.equal(moodle.gradeOf('ada'), '83 completed');
  const review = await launch(moodle, 'ada', first.device);
  await review.frame.getByText('It won’t change your grade').waitFor();
  await arrives(moodle, 'ada', '100 completed');
});

test('a better score in a review changes nothing, and a new attempt starts afresh', async (t) => {
  const moodle = await serveMoodle(t, six);
  const first = await launch(moodle, 'ada');
  await playRounds(first.frame, { errs: true });
  await first.close();
  const review = await launch(moodle, 'ada', first.device);
  await review.restart();
  await playRounds(review.frame);
  await review.close();
  assert.equal(moodle.gradeOf('ada'), '83 completed');
  moodle.startNewAttempt('ada');
  const again = await launch(moodle, 'ada', first.device);
  assert.deepEqual(
    [await readLesson(again.frame, 'state'), moodle.gradeOf('ada')],
    ['idle', 'none incomplete'],
  );
});

test('where the first try counts, it cannot be started again, and a later one is practice', async (t) => {
  const moodle = await serveMoodle(t, { ...six, countedTry: 'first', passMark: 90 });
  const { frame, restart } = await launch(moodle, 'ada');
  await frame.getByText('Only your first try counts').waitFor();
  await playRounds(frame, { rounds: 1, errs: true });
  assert.equal(await frame.getByRole('button', { name: 'start again' }).count(), 0);
  await playRounds(frame);
  await restart();
  await frame.getByText('It won’t change your grade').waitFor();
  assert.equal((await playRounds(frame)).score, 100);
  assert.equal(moodle.gradeOf('ada'), '83 failed');
  await frame.getByText('Your grade: 83%. Pass mark: 90%.').waitFor();
});

test('the last typed answer sends the grade, though the pupil never leaves its feedback', async (t) => {
  const moodle = await serveMoodle(t, { pairs: [['dog', 'Hund']], activities: ['type'] });
  const { frame } = await launch(moodle, 'ada');
  await frame.getByRole('button', { name: 'start' }).click();
  await frame.getByRole('textbox').fill('hund');
  await frame.getByRole('textbox').press('Enter');
  await arrives(moodle, 'ada', '100 completed');
  assert.equal(await readLesson(frame, 'state'), 'playing');
});

test('a lesson that asks nothing is completed with no score', async (t) => {
  const moodle = await serveMoodle(t, { ...six, activities: ['meet'], passMark: 50 });
  const { frame } = await launch(moodle, 'ada');
  for (const name of ['start', 'skip'])
    await frame.getByRole('button', { name, exact: true }).click();
  await pollUntil(() => moodle.tracksOf('ada')['cmi.core.lesson_status'] === 'completed');
  assert.deepEqual(moodle.scoresReceived, []);
});

test('a place from a newer version is kept, and the grade still arrives', async (t) => {
  const moodle = await serveMoodle(t, six);
  const newer = JSON.stringify({ version: 99, deck: 'six' });
  moodle.tracksOf('ada')['cmi.suspend_data'] = newer;
  const { frame, close } = await launch(moodle, 'ada');
  await frame.getByText('needs a newer script').waitFor();
  await playRounds(frame);
  await close();
  assert.deepEqual(
    [moodle.tracksOf('ada')['cmi.suspend_data'], moodle.gradeOf('ada')],
    [newer, '100 completed'],
  );
});

test('a released place opens in a package whose typo has been corrected', async (t) => {
  const { deck } = fixture('saves-v1.json');
  const pairs = deck.pairs.with(2, ['salt', 'du sel']);
  const moodle = await serveMoodle(t, { ...deck, id: idOf(deck), pairs });
  moodle.tracksOf('ada')['cmi.suspend_data'] = fixture('suspend-data-v1.json').midRound;
  const { frame } = await launch(moodle, 'ada');
  assert.equal(await readLesson(frame, 'state'), 'playing');
  await playRounds(frame);
  assert.equal(moodle.gradeOf('ada'), '42 completed');
});

test('a stored outbox of version 1 is delivered', async (t) => {
  const moodle = await serveMoodle(t, six);
  const first = await launch(moodle, 'bea');
  await first.page.evaluate(
    (entries) => Object.assign(localStorage, entries),
    fixture('outbox-v1.json'),
  );
  await launch(moodle, 'ada', first.device);
  await arrives(moodle, 'ada', '100 completed');
});
