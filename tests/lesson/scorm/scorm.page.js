import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { scormOf } from '../../../src/deck/write/index.ts';
import { playRounds, readLesson } from '../../deck/write/pupil.js';
import { awkwardDeck, builtRuntime, deckOf } from '../../deck/write/samples.js';
import { usePages } from '../../support/pages.js';

const pages = usePages({ reusesTab: true });
const runtime = builtRuntime();
const six = deckOf(6, { roundSize: 3 });
const publish = (deck) =>
  pages.site.publish(strFromU8(unzipSync(scormOf(deck, runtime))['index.html']));
const openPlatform = () =>
  pages.open('', { scripts: ['/node_modules/scorm-again/dist/scorm12.min.js'] });

/** One session in scorm-again. `leave` gives the data as it was at the last commit. */
async function launch(page, deck, cmi = {}) {
  await page.evaluate(
    ([src, data]) => {
      window.API = new Scorm12API({ logLevel: 5, mastery_override: false });
      window.log = { refused: [], commits: [], values: 0 };
      API.loadFromJSON({ cmi: data });
      const { LMSSetValue, LMSCommit } = API;
      API.LMSSetValue = (name, value) => {
        const answer = LMSSetValue.call(API, name, value);
        log.values++;
        if (answer !== 'true') log.refused.push(name);
        return answer;
      };
      API.LMSCommit = (empty) => {
        if (window.isOffline) return 'false';
        log.commits.push(log.values);
        log.values = 0;
        log.cmi = JSON.parse(JSON.stringify(API.cmi));
        return LMSCommit.call(API, empty);
      };
      const frame = Object.assign(document.createElement('iframe'), {
        src,
        width: 900,
        height: 800,
      });
      document.body.append(frame);
      return new Promise((resolve) => frame.addEventListener('load', () => resolve()));
    },
    [publish(deck), cmi],
  );
  const frame = page.frameLocator('iframe');
  return {
    frame,
    stored: () => page.evaluate(() => log.cmi),
    async retry(options) {
      await frame.locator('match-lesson').evaluate((lesson) => lesson.restart());
      return playRounds(frame, options);
    },
    async leave() {
      await page.locator('iframe').evaluate((element) => element.remove());
      await page.waitForFunction(() => API.isTerminated());
      const { refused, cmi } = await page.evaluate(() => log);
      assert.deepEqual(refused, []);
      return cmi;
    },
  };
}

/** What a platform hands back at the next launch. */
const kept = ({ suspend_data, core: { score, lesson_status } }) => ({
  suspend_data,
  core: { score, lesson_status },
});
const resultsOf = ({ interactions }) => Object.values(interactions).map(({ result }) => result);

test('a lesson resumes in the middle of a round, then reports its score, time and pairs', async () => {
  const page = await openPlatform();
  const first = await launch(page, six);
  await playRounds(first.frame, { rounds: 1, errs: true });
  const place = await first.frame.locator('match-lesson').evaluate((lesson) => {
    lesson.next();
    const { tiles } = lesson.game;
    for (const { row, column } of tiles.filter(({ face }) => face === tiles[0].face))
      lesson.game.pick(row, column);
    return lesson.save();
  });
  const left = await first.leave();
  assert.deepEqual(JSON.parse(left.suspend_data), place);
  assert.deepEqual(
    [left.core.lesson_status, left.core.exit, left.core.score.raw],
    ['incomplete', 'suspend', ''],
  );

  const second = await launch(page, six, kept(left));
  assert.deepEqual(
    await second.frame.locator('match-lesson').evaluate((lesson) => lesson.save()),
    place,
  );
  const { score, pairs } = await playRounds(second.frame);
  // The grade is safe before the page closes.
  const cmi = await second.stored();
  assert.ok(score < 100);
  assert.deepEqual(cmi.core.score, { raw: String(score), min: '0', max: '100' });
  assert.equal(cmi.core.lesson_status, 'completed');
  assert.match(cmi.core.session_time, /^00:00:(?!00\.00)/);
  assert.deepEqual(
    resultsOf(cmi),
    pairs.map(({ misses }) => (misses ? 'wrong' : 'correct')),
  );
  assert.equal(cmi.interactions[2].id, 'pair-3-word-3');
  await second.leave();
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test('a better retry raises the grade, and a worse one lowers nothing, then or later', async () => {
  const page = await openPlatform();
  const student_data = { mastery_score: '90' };
  const first = await launch(page, six, { student_data });
  await playRounds(first.frame, { errs: true });
  assert.equal((await first.stored()).core.lesson_status, 'failed');
  await first.retry();
  await first.retry({ errs: true });
  const left = await first.leave();
  assert.deepEqual(resultsOf(left), Array(6).fill('correct'));
  const second = await launch(page, six, { ...kept(left), student_data });
  await second.retry({ errs: true });
  for (const { core } of [left, await second.leave()])
    assert.deepEqual([core.score.raw, core.lesson_status], ['100', 'passed']);
});

test('the largest deck fits the limits, and a grade that was lost is sent at the next launch', async () => {
  const deck = deckOf(509);
  const largest = {
    ...deck,
    pairs: [...awkwardDeck.pairs, ['犬'.repeat(999), 'x'], ...deck.pairs],
  };
  const page = await openPlatform();
  const first = await launch(page, largest);
  await playRounds(first.frame, { rounds: 1, errs: true });
  const { suspend_data } = await first.leave();
  assert.ok(suspend_data.length <= 4096);
  const through = { queued: 0, stages: '4'.repeat(512) };
  const ending = { ...JSON.parse(suspend_data), ...through, state: 'done', isGraded: true };
  const second = await launch(page, largest, { suspend_data: JSON.stringify(ending) });
  const cmi = await second.leave();
  assert.deepEqual([cmi.core.score.raw, resultsOf(cmi).length], ['99', 512]);
  assert.doesNotMatch(JSON.stringify(cmi.interactions), /[<>']/);
  assert.ok(Math.max(...(await page.evaluate(() => log.commits))) < 1000);
});

test('a preview records nothing', async () => {
  const page = await openPlatform();
  const preview = await launch(page, six, { core: { credit: 'no-credit', lesson_mode: 'browse' } });
  await playRounds(preview.frame);
  const cmi = await preview.leave();
  assert.deepEqual(
    [cmi.core.lesson_status, cmi.core.score.raw, cmi.suspend_data],
    ['browsed', '', ''],
  );
});

test("another deck's place is dropped, and a browsed lesson becomes incomplete", async () => {
  const page = await openPlatform();
  const first = await launch(page, six);
  await playRounds(first.frame, { rounds: 1 });
  const { suspend_data } = await first.leave();
  const replaced = await launch(page, deckOf(5), {
    suspend_data,
    core: { lesson_status: 'browsed' },
  });
  assert.equal(await readLesson(replaced.frame, 'state'), 'idle');
  assert.equal((await replaced.leave()).core.lesson_status, 'incomplete');
});

test('the pupil is told for as long as the platform is not saving', async () => {
  const page = await openPlatform();
  const { frame, leave } = await launch(page, six);
  const warning = frame.getByText('Your work is not being saved');
  await page.evaluate('window.isOffline = true');
  await playRounds(frame, { rounds: 1 });
  await warning.waitFor();
  await page.evaluate('window.isOffline = false');
  await playRounds(frame);
  assert.equal(await warning.count(), 0);
  assert.equal((await leave()).core.score.raw, '100');
});

test("a lesson in a window of its own finds its opener's platform", async () => {
  const page = await openPlatform();
  const [popup] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate((url) => {
      window.API = new Scorm12API({ logLevel: 5 });
      open(url);
    }, publish(six)),
  ]);
  await popup.waitForLoadState();
  await playRounds(popup);
  assert.equal(await page.evaluate(() => API.cmi.core.score.raw), '100');
});

test('with no platform it plays and keeps its own place, even in the frame of another site', async () => {
  const src = publish(six).replace('127.0.0.1', 'localhost');
  const page = await pages.open(`<iframe src="${src}" width="900" height="800"></iframe>`, {
    scripts: [],
    isFresh: true,
  });
  assert.equal((await playRounds(page.frameLocator('iframe'))).score, 100);
  await page.goto(src);
  await playRounds(page);
  await page.reload();
  assert.equal(await readLesson(page, 'state'), 'done');
});
