import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertAccessible, htmlPage, usePages } from '../../support/pages.js';
import { gameIn } from '../game-page.js';
import { pairsOf } from '../pairs-of.js';

const pages = usePages();
const scripts = ['/dist/match-extras.js', '/dist/match-game.js'];
const small = '<match-game id="g" seed="1" rows="2" columns="2"></match-game>';
const share = '<match-share for="g"></match-share>';
const stats = '<match-stats for="g" storage-key="times"></match-stats>';
/** Seed 2018 on 2×2: a miss at 0.6 s, then pairs at 1.5 s and 2.4 s. */
const link = readFileSync(new URL('../fixtures/link-v1.txt', import.meta.url), 'utf8').trim();
const urlOf = (body, headers) => pages.site.publish(htmlPage(body, { scripts }), { headers });

async function openWithClock(url, options) {
  const page = await pages.visit(urlOf(''), options);
  await page.clock.install({ time: new Date('2018-03-09T12:00Z') });
  await page.clock.pauseAt(new Date('2018-03-09T12:01Z'));
  await page.goto(url);
  return { page, game: gameIn(page, '#g') };
}

async function matchOne(game) {
  for (const { row, column } of pairsOf(await game.read('tiles'))[0])
    await game.call('pick', row, column);
}

async function clearIn(page, ms, { withHint } = {}) {
  const game = gameIn(page, '#g');
  await game.call('restart');
  await game.call('start');
  if (withHint) await game.call('hint');
  await page.clock.runFor(ms);
  while ((await game.read('state')) === 'running') await matchOne(game);
}

const figures = (page) => page.locator('match-stats dd').allInnerTexts();

test('stats keep each kind of board apart, mark hints, and come back after a reload', async () => {
  const { page, game } = await openWithClock(urlOf(small + stats));
  for (const ms of [5000, 3200, 4000, 6000]) await clearIn(page, ms);
  await clearIn(page, 1800, { withHint: true });
  await page.reload();
  assert.deepEqual(await figures(page), ['00:03.2', '00:04.0*', '0']);
  assert.match(await page.getByRole('img').getAttribute('aria-label'), /00:06.0, 00:01.8\*$/);
  await game.host.evaluate((host) => host.setAttribute('variant', 'connect'));
  assert.deepEqual(await figures(page), ['–', '–', '0']);
});

test('only the first daily try counts, across a reload', async () => {
  const { page } = await openWithClock(urlOf(small.replace('"1"', '"daily"') + stats));
  await clearIn(page, 9000);
  await page.reload();
  await page.getByText('This run is practice').waitFor();
  await clearIn(page, 1000);
  assert.deepEqual(await figures(page), ['00:09.0', '–', '1']);
  assert.deepEqual(
    await page.locator('match-stats').evaluate(({ best, counts }) => [best, counts]),
    [{ ms: 9000, hints: 0 }, false],
  );
});

test('in Los Angeles, a morning and the next evening make a streak on the UTC board', async () => {
  const { page } = await openWithClock(urlOf(small.replace('"1"', '"daily"') + stats), {
    timezoneId: 'America/Los_Angeles',
  });
  for (const time of ['2018-03-12T09:00-07:00', '2018-03-13T19:00-07:00']) {
    await page.clock.setSystemTime(new Date(time));
    await page.reload();
    await clearIn(page, 1000);
  }
  assert.equal((await figures(page))[2], '2');
});

test('a game of two players gives no time, streak or link', async () => {
  const daily = small.replace('"1"', '"daily" players="2"');
  const { page } = await openWithClock(urlOf(daily + stats + share));
  await clearIn(page, 1000);
  await page.locator('match-share').getByText('for games of one player').waitFor();
  assert.deepEqual(await figures(page), ['–', '–', '0']);
});

test("a lost game takes the last win's link away, and is no fault", async () => {
  const timed = small.replace('"1"', '"1" time-limit="5"');
  const { page, game } = await openWithClock(urlOf(timed + stats + share));
  await clearIn(page, 1000);
  await page.getByRole('textbox').waitFor();
  await clearIn(page, 5000);
  await page.getByRole('textbox').waitFor({ state: 'hidden' });
  assert.deepEqual([await game.read('state'), await page.getByRole('alert').count()], ['exit', 0]);
});

test('unreadable stats are reported and kept, and the visit still counts', async () => {
  const { page } = await openWithClock(
    urlOf(`<script>localStorage.times = '{"ver'</script>${small}${stats}`),
  );
  await clearIn(page, 2000);
  assert.match(
    await page.locator('match-stats').getByRole('alert').innerText(),
    /not being saved.*damaged/,
  );
  assert.deepEqual(
    [(await figures(page))[0], await page.evaluate(() => localStorage.times)],
    ['00:02.0', '{"ver'],
  );
});

test('a copied link takes a friend to the same board, under a strict CSP', async () => {
  const headers = {
    'content-security-policy':
      "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'",
  };
  const body = `${small.replace('seed="1"', '')}${share}${stats}<match-sound for="g"></match-sound>`;
  const page = await pages.visit(urlOf(body, headers), {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const game = gameIn(page, '#g');
  await game.button.click();
  await game.clickAllPairs();
  await page.getByRole('button', { name: 'copy link' }).click();
  await page.getByText('Copied.').waitFor();
  await assertAccessible(page);
  const friend = await pages.visit(await page.evaluate(() => navigator.clipboard.readText()));
  await friend.getByText('Beat this run').waitFor();
  const { seed, state } = await gameIn(friend, '#g').call('save');
  assert.deepEqual([seed, state], [await game.read('currentSeed'), 'idle']);
  await assertAccessible(friend);
});

test('the ghost runs on the game clock, and each pair says who leads', async () => {
  const { page, game } = await openWithClock(`${urlOf(small + share)}#for=g&run=${link}`);
  await page.getByText('Beat this run: 00:02.4').waitFor();
  const standing = async () => [
    await page.locator('progress').evaluateAll((bars) => bars.map(({ value }) => value)),
    await page.locator('[part="gap"]').innerText(),
  ];
  await game.call('start');
  await page.clock.runFor(1000);
  await matchOne(game);
  await game.call('pause');
  await page.clock.runFor(5000);
  assert.deepEqual(await standing(), [[1, 0], 'Pair 1: 0.5 s ahead']);
  await game.call('resume');
  await page.clock.runFor(2000);
  assert.deepEqual((await standing())[0], [1, 2]);
  await matchOne(game);
  assert.deepEqual(await standing(), [[2, 2], 'The ghost won by 0.6 s.']);
});

test('a race stars a run with hints', async () => {
  const { page, game } = await openWithClock(`${urlOf(small + share + stats)}#for=g&run=${link}`);
  await page.getByText('Beat this run').waitFor();
  await game.call('start');
  await game.call('hint');
  await matchOne(game);
  assert.deepEqual(await page.locator('match-share label').allInnerTexts(), ['You*', 'Ghost']);
  assert.ok(await page.getByText('* with hints').isVisible());
});

test('the picks of a race never copy the game', async () => {
  const { page, game } = await openWithClock(`${urlOf(small + share + stats)}#for=g&run=${link}`);
  await page.getByText('Beat this run').waitFor();
  await game.call('start');
  await game.host.evaluate((host) => {
    window.copies = 0;
    host.save = () => void window.copies++;
  });
  await matchOne(game);
  await page.getByText(/Pair 1: /).waitFor();
  assert.equal(await page.evaluate(() => copies), 0);
});

test('the replay plays in time, and neither the game nor its stats hear of it', async () => {
  const { page, game } = await openWithClock(`${urlOf(small + share + stats)}#for=g&run=${link}`);
  await page.getByRole('button', { name: 'watch it' }).click();
  const replay = gameIn(page, '[part="replay"]');
  await page.clock.runFor(1600);
  assert.deepEqual([await replay.read('attempts'), await replay.read('misses')], [2, 1]);
  await page.clock.runFor(1000);
  assert.deepEqual([await replay.read('state'), await replay.read('elapsedMs')], ['cleared', 2400]);
  assert.deepEqual([await game.read('state'), (await figures(page))[0]], ['idle', '–']);
  await page.getByRole('button', { name: 'close replay' }).click();
  assert.equal(await replay.host.count(), 0);
});

test('a damaged link says so and leaves the game running, and a sound one sets it aside', async () => {
  const page = await pages.visit(urlOf(small + share));
  const game = gameIn(page, '#g');
  await game.call('start');
  await page.goto(`${page.url()}#for=g&run=${link.slice(0, -9)}`);
  await page.getByText('This link is damaged').waitFor();
  assert.equal(await game.read('state'), 'running');
  await page.goto(page.url().replace(/run=.*/, `run=${link}`));
  await page.getByText('Beat this run').waitFor();
  assert.deepEqual(
    [await game.read('currentSeed'), await page.getByRole('alert').count()],
    [2018, 0],
  );
  await page.getByRole('button', { name: 'my own game' }).click();
  assert.deepEqual([await game.read('state'), await game.read('currentSeed')], ['paused', 1]);
});

test("asking for another board leaves the link, keeps the page's route, and Back returns", async () => {
  const page = await pages.visit(`${urlOf(small + share)}#/unit?tab=2&for=g&run=${link}`);
  const game = gameIn(page, '#g');
  await page.getByText('Beat this run').waitFor();
  await game.call('start');
  await matchOne(game);
  assert.equal(await game.call('newGame'), true);
  assert.deepEqual([await game.read('currentSeed'), new URL(page.url()).hash], [1, '#/unit?tab=2']);
  await page.goBack();
  await page.getByText(/Pair 1: /).waitFor();
});

test('starting a link again asks first, until the try has ended', async () => {
  const page = await pages.visit(`${urlOf(small + share)}#for=g&run=${link}`);
  const game = gameIn(page, '#g');
  const raceIt = page.getByRole('button', { name: 'race it' });
  await page.getByText('Beat this run').waitFor();
  await game.call('start');
  await raceIt.dblclick();
  await page.getByRole('button', { name: 'keep playing' }).click();
  assert.equal(await game.read('state'), 'running');
  await raceIt.press('Enter');
  await page.getByRole('group', { name: 'Give up' }).waitFor();
  await game.call('resume');
  await game.clickAllPairs();
  assert.equal(await page.getByRole('group', { name: 'Give up' }).count(), 0);
  await raceIt.press('Enter');
  assert.deepEqual([await game.read('state'), await game.read('attempts')], ['idle', 0]);
});

async function openWithTries(text) {
  const page = await pages.visit(urlOf(small.replace('>', ' storage-key="own">') + share));
  await page.evaluate((tries) => localStorage.setItem('own-links', tries), text);
  await page.goto(`${page.url()}#for=g&run=${link}`);
  await page.getByText('Beat this run').waitFor();
  return { page, game: gameIn(page, '#g') };
}

for (const version of [1, 2]) {
  test(`a try at a link that was stored in version ${version} goes on`, async () => {
    const file = new URL(`../fixtures/link-tries-v${version}.json`, import.meta.url);
    const { page, game } = await openWithTries(readFileSync(file, 'utf8'));
    await page.getByText('Pair 1: 0.5 s ahead').waitFor();
    await game.call('resume');
    await matchOne(game);
    await page.reload();
    await page.getByText(/won by/).waitFor();
  });
}

test('unreadable tries are reported and kept, and the link still plays', async () => {
  const { page, game } = await openWithTries('{"version":3}');
  await game.call('start');
  await matchOne(game);
  await page.getByText(/Pair 1: /).waitFor();
  assert.match(await page.getByRole('alert').innerText(), /not being saved.*newer/);
  assert.equal(await page.evaluate(() => localStorage['own-links']), '{"version":3}');
});

for (const [media, markup] of [
  ['pictures', '<img src="/cat.png" alt="cat">'],
  ['sounds', 'cat <audio src="/cat.mp3"></audio>'],
]) {
  test(`a link can't make a page fetch ${media} that aren't its own`, async () => {
    const withMedia = `<match-game id="g"><dl><dt>${markup}<dd>Katze</dl></match-game>`;
    const { page } = await openWithClock(urlOf(withMedia + share));
    await clearIn(page, 1000);
    await page.getByRole('textbox').waitFor();
    const made = new URL(await page.getByRole('textbox').inputValue());
    await (await pages.visit(made.href)).getByText('Beat this run').waitFor();
    await (await pages.visit(urlOf(small + share) + made.hash))
      .getByText('pictures that are not on this page')
      .waitFor();
  });
}

test('there is no sound until the player turns it on, or after they turn it off', async () => {
  const countTones = `<script>
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); };
  </script>`;
  const page = await pages.visit(
    urlOf(`${countTones}<match-game id="g"></match-game><match-sound for="g"></match-sound>`),
  );
  const game = gameIn(page, '#g');
  await game.call('start');
  const tonesOfAMatch = [];
  for (const label of ['Sound: off', 'Sound: on', 'Sound: off']) {
    const before = await page.evaluate(() => tones);
    await matchOne(game);
    tonesOfAMatch.push((await page.evaluate(() => tones)) - before);
    await page.getByRole('button', { name: label }).click();
  }
  assert.deepEqual(tonesOfAMatch, [0, 4, 0]);
});

test('sound that the system has suspended comes back at the next pick', async () => {
  const noteContext = `<script>
    window.AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } };
  </script>`;
  const page = await pages.visit(
    urlOf(`${noteContext}${small}<match-sound for="g"></match-sound>`),
  );
  const game = gameIn(page, '#g');
  await page.getByRole('button', { name: 'Sound: off' }).click();
  await game.button.click();
  assert.equal(await page.evaluate(() => audio.suspend().then(() => audio.state)), 'suspended');
  await game.tile({ row: 0, column: 0 }).click();
  await page.waitForFunction(() => audio.state === 'running');
});

test('a cleared game hands the page an xAPI statement', async () => {
  const listen =
    '<script>addEventListener("match-xapi", ({ detail }) => { window.statement = detail.statement; })</script>';
  const { page } = await openWithClock(
    urlOf(`${listen}${small}<match-xapi for="g" activity-id="urn:example:animals"></match-xapi>`),
  );
  const actor = { mbox: 'mailto:learner@example.com' };
  await page
    .locator('match-xapi')
    .evaluate((element, value) => Object.assign(element, { actor: value }), actor);
  await clearIn(page, 61_239, { withHint: true });
  const { id, ...statement } = await page.evaluate(() => window.statement);
  assert.match(id, /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
  assert.deepEqual(statement, {
    actor,
    verb: { id: 'http://adlnet.gov/expapi/verbs/completed', display: { 'en-US': 'completed' } },
    object: {
      objectType: 'Activity',
      id: 'urn:example:animals',
      definition: { name: { und: 'Test page' } },
    },
    result: {
      completion: true,
      duration: 'PT61.23S',
      score: { raw: 67, min: 0, max: 100, scaled: 0.67 },
    },
    timestamp: '2018-03-09T12:02:01.239Z',
  });
});

test('a wrong setting says so and recovers, and the texts follow the language', async () => {
  const page = await pages.open(
    `<div lang="de">${small}<match-stats for="h"></match-stats><match-xapi for="g" activity-id="quiz 1"></match-xapi></div>`,
    { scripts: [...scripts, '/dist/lang/de.js'] },
  );
  await page.getByText('for="h" ist nicht erlaubt').waitFor();
  await page.getByText('activity-id="quiz 1" ist nicht erlaubt').waitFor();
  await page.evaluate(() => {
    document.querySelector('match-stats').for = 'g';
    document.querySelector('match-xapi').activityId = null;
  });
  await page.getByText('Deine Zeiten', { exact: true }).waitFor();
  assert.equal(await page.getByRole('alert').count(), 0);
});
