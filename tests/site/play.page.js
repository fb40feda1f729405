import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pairsOf } from '../match/pairs-of.js';
import { assertAccessible, usePages } from '../support/pages.js';
import { siteIn } from './play-page.js';

const pages = usePages();
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true };

async function openSite(options, time) {
  const page = await pages.visit('/', { reducedMotion: 'reduce', ...options });
  if (time) {
    await page.clock.install({ time: new Date(time) });
    await page.reload();
  }
  return siteIn(page);
}

async function assertOnScreen(page, locator) {
  const { y, height } = await locator.boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height, `from ${y} to ${y + height}`);
}

test('it opens on the original game, which fits a laptop and a phone either way up', async () => {
  const { page, game, standing } = await openSite();
  assert.deepEqual(await standing(), {
    variant: 'classic',
    seed: 2018,
    state: 'idle',
    attempts: 0,
  });
  await assertAccessible(page);
  for (const [width, height] of [
    [1366, 650],
    [360, 640],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    await assertOnScreen(page, game.part('card'));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  }
});

test('a win shows the time against the best, outlasts a double tap and a reload, and one click deals again', async () => {
  const { page, game, result, choose, press, find, link, standing } = await openSite(
    phone,
    '2018-03-09T12:00Z',
  );
  const winAfter = async (ms) => {
    await press();
    await page.clock.fastForward(ms);
    await find();
  };
  await choose('Animals', 'Small');
  await press();
  await page.clock.fastForward(60_000);
  await find(5);
  const [[first, last]] = pairsOf(await game.read('tiles'));
  await game.tile(first).tap();
  await game.tile(last).tap();
  assert.equal(await result.getByRole('button').isDisabled(), true);
  await result.getByText(/Your best so far: 01:0/).waitFor();
  const [won, shared] = [await standing(), await link()];
  await page.reload();
  assert.deepEqual([await standing(), await link()], [won, shared]);

  await result.getByRole('button', { name: 'New board' }).tap();
  const fresh = await standing();
  assert.deepEqual([fresh.state, fresh.seed === won.seed], ['idle', false]);
  await winAfter(20_000);
  await result.getByText(/New best by \d\d\.\d s: 00:2/).waitFor();
  await result.getByRole('button').tap();
  await winAfter(40_000);
  await result.getByText(/\d\d\.\d s behind your best, 00:2/).waitFor();
});

test('a game in progress outlasts a reload, another choice and a double click on New board', async () => {
  const { page, choose, press, find, standing } = await openSite(phone);
  await choose('Memory');
  await press();
  await find(5);
  const paused = { ...(await standing()), state: 'paused' };
  await page.reload();
  assert.deepEqual([await standing(), paused.attempts], [paused, 5]);
  await choose('Connect', 'Memory');
  await page.getByRole('button', { name: 'New board' }).dblclick();
  await page.getByRole('button', { name: 'Keep this game' }).click();
  assert.deepEqual(await standing(), paused);
  await page.getByRole('button', { name: 'New board' }).click();
  await page.getByRole('button', { name: 'Deal', exact: true }).click();
  await page.waitForFunction((seed) => game.currentSeed !== seed, paused.seed);
});

test('two players run out of time on a large board, and get a new one', async () => {
  const { page, game, result, choose, press } = await openSite({}, '2018-03-09T12:00Z');
  await choose('Large', 'Two players', 'Countdown');
  const { rows, players, timeLimit } = await game.call('save');
  assert.deepEqual([rows, players, timeLimit], [8, 2, 90]);
  await press();
  await page.clock.fastForward(90_000);
  await result.getByRole('button', { name: 'New board' }).click();
  assert.equal(await game.read('state'), 'idle');
});

test("the daily board is hidden until the clock runs, and no slip spends the day's try", async () => {
  const { page, game, choose, press, find, streak } = await openSite(
    { timezoneId: 'America/Los_Angeles' },
    '2018-03-12T09:00-07:00',
  );
  await choose('Daily board');
  assert.ok((await game.read('tiles')).every(({ face }) => face === null));
  await page
    .getByText(/your first try counts. The next board comes at midnight, in 15\sh/)
    .waitFor();
  await press();
  await find(5);
  await page.reload();
  await choose('Memory', 'Free play', 'Daily board', 'Classic');
  await press();
  await find();
  assert.equal(await streak(), '1');

  await page.clock.setSystemTime(new Date('2018-03-13T19:00-07:00'));
  await page.reload();
  await press();
  await find();
  assert.deepEqual([await game.read('currentSeed'), await streak()], [20180313, '2']);
  await game.call('restart');
  await game.host.getByText("Practice: this run won't count.").waitFor();
});

test("a ghost race fits a phone, outlasts a reload, and leaves the player's own game alone", async () => {
  const { page, game, choose, press, find, link, standing } = await openSite(phone);
  await press();
  await find();
  const shared = await link();
  await choose('Memory');
  await press();
  await find(2);
  const own = { ...(await standing()), state: 'paused' };
  await page.goto(shared);
  await page.getByText('Beat this run').waitFor();
  await press();
  await find(3);
  await page.reload();
  await page.getByText(/Pair 3: /).waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  await assertOnScreen(page, page.locator('match-share'));
  await assertOnScreen(page, game.part('card'));
  await page.getByRole('button', { name: 'My own game' }).click();
  assert.deepEqual([await standing(), new URL(page.url()).hash], [own, '']);
});
