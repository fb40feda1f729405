import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertAccessible, htmlPage, usePages } from '../../support/pages.js';
import { gameIn } from '../game-page.js';
import { pairsOf } from '../pairs-of.js';

const pages = usePages();
const recordErrors = `<script>
  window.codes = [];
  addEventListener('match-error', ({ detail }) => codes.push(detail.code));
</script>`;
const markup = (settings) =>
  `${recordErrors}<match-game storage-key="mine" ${settings}></match-game>`;
const stored = (page) => page.evaluate(() => localStorage.getItem('mine'));
const codes = (page) => page.evaluate(() => window.codes);
const pickAll = async (game, cells) => {
  for (const { row, column } of cells) await game.call('pick', row, column);
};

async function open(settings = 'seed="2018"') {
  const page = await pages.open(markup(settings));
  return { page, game: gameIn(page) };
}

test('a game with a random seed comes back from a reload in every state', async () => {
  const { page, game } = await open('rows="2" columns="3"');
  const [first, second, third] = pairsOf(await game.read('tiles'));
  const steps = [
    ['idle', () => {}],
    ['paused', () => game.call('start').then(() => pickAll(game, [...first, second[0]]))],
    ['paused', () => game.call('resume').then(() => game.call('pause'))],
    ['cleared', () => game.call('resume').then(() => pickAll(game, [second[1], ...third]))],
    ['exit', () => game.call('exit')],
    ['idle', () => game.call('newGame', 7)],
  ];
  for (const [state, act] of steps) {
    await act();
    const before = await game.call('save');
    await page.reload();
    const after = await game.call('save');
    const wasRunning = before.state === 'running';
    assert.deepEqual(after, {
      ...before,
      state,
      ...(wasRunning && { elapsedMs: after.elapsedMs }),
    });
    assert.ok(after.elapsedMs >= before.elapsedMs, 'the time since the last move is kept');
  }
});

test('with no key, nothing is stored', async () => {
  const page = await pages.open('<match-game></match-game>');
  await gameIn(page).button.click();
  await page.reload();
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test('a page that asks for another board gets it, and the old save lasts until that is played', async () => {
  const { page, game } = await open();
  await game.call('start');
  await page.goto(pages.site.publish(htmlPage(markup('seed="7"'))));
  assert.deepEqual([await game.read('state'), await game.read('currentSeed')], ['idle', 7]);
  assert.equal(JSON.parse(await stored(page)).seed, 2018);
  await game.call('start');
  assert.equal(JSON.parse(await stored(page)).seed, 7);
});

test('stored text that is cut short is reported once and kept, until the page removes it', async () => {
  const text = '{"version":1,"see';
  const { page, game } = await open();
  await page.evaluate((value) => localStorage.setItem('mine', value), text);
  await game.call('start');
  await page.reload();
  await game.button.click();
  await game.call('newGame');
  assert.deepEqual([await stored(page), await codes(page)], [text, ['save-damaged']]);
  assert.match(await game.part('error').innerText(), /not being saved/);
  await page.evaluate(() => localStorage.removeItem('mine'));
  await game.button.click();
  assert.equal(JSON.parse(await stored(page)).state, 'running');
  assert.equal(await game.part('error').isVisible(), false);
});

test("one key's damaged text is no longer reported once another key's game is open", async () => {
  const { page, game } = await open();
  await page.evaluate(() => {
    localStorage.setItem('theirs', localStorage.getItem('mine'));
    localStorage.setItem('mine', 'null');
  });
  await page.reload();
  await game.part('error').waitFor();
  await game.host.evaluate((element) => element.setAttribute('storage-key', 'theirs'));
  assert.equal(await game.part('error').isVisible(), false);
});

test('a full quota is reported, play goes on, and saving resumes when there is room', async () => {
  const { page, game } = await open();
  const last = await stored(page);
  await page.evaluate(() => {
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });
  await game.call('start');
  await pickAll(game, pairsOf(await game.read('tiles'))[0]);
  assert.deepEqual([await codes(page), await stored(page)], [['storage-full'], last]);
  await assertAccessible(page);
  await page.evaluate(() => localStorage.removeItem('filler'));
  await game.call('pause');
  assert.equal(JSON.parse(await stored(page)).attempts.length, 1);
});

test('two tabs follow whichever was played last, and closing the other loses nothing', async () => {
  const { page, game } = await open();
  const [first, second] = pairsOf(await game.read('tiles'));
  await game.call('start');
  const otherPage = await page.context().newPage();
  await otherPage.goto(page.url());
  const other = gameIn(otherPage);
  const matchedCount = (tab, count) =>
    tab.waitForFunction(
      (wanted) =>
        document.querySelector('match-game').tiles.filter(({ matched }) => matched).length ===
        wanted,
      count,
    );
  await pickAll(game, first);
  await matchedCount(otherPage, 2);
  assert.equal(await game.read('state'), 'running');
  await other.call('resume');
  await pickAll(other, second);
  await matchedCount(page, 4);
  assert.equal(await game.read('state'), 'paused');
  await page.goto('about:blank');
  await otherPage.reload();
  assert.equal((await other.call('save')).attempts.length, 2);
});

test('a daily game plays on past midnight UTC, and the next visit deals the new day', async () => {
  const page = await pages.open(markup('seed=" Daily "'), { timezoneId: 'Pacific/Auckland' });
  const game = gameIn(page);
  await page.clock.setFixedTime('2018-03-09T23:59:00Z');
  await page.reload();
  await game.call('start');
  await page.clock.setFixedTime('2018-03-10T00:01:00Z');
  await game.host.evaluate((host) => host.setAttribute('symbols', 'off'));
  assert.deepEqual([await game.call('pause'), await game.read('currentSeed')], [true, 20180309]);
  await page.reload();
  assert.deepEqual([await game.read('state'), await game.read('currentSeed')], ['idle', 20180310]);
});

test('a daily game that is dealt after midnight, in a tab left open, survives a reload', async () => {
  const { page, game } = await open('seed="daily"');
  await page.clock.setFixedTime('2018-03-09T23:59:00Z');
  await page.reload();
  await game.call('start');
  await page.clock.setFixedTime('2018-03-10T00:01:00Z');
  await game.call('newGame', 20180310);
  await game.call('start');
  await page.reload();
  assert.deepEqual(
    [await game.read('state'), await game.read('currentSeed')],
    ['paused', 20180310],
  );
});

test('leaving a stale tab does not overwrite the game that was played last', async () => {
  const { page, game } = await open();
  await game.call('start');
  const otherPage = await page.context().newPage();
  await otherPage.goto(pages.site.publish(htmlPage(markup('seed="7"'))));
  await gameIn(otherPage).call('start');
  await page.waitForFunction(() => JSON.parse(localStorage.mine).seed === 7);
  await page.goto(pages.site.publish('<!doctype html>'));
  assert.equal(JSON.parse(await stored(page)).seed, 7);
});

test('the time since the last move survives a remount, or a trip to other settings', async () => {
  const { page, game } = await open();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  const trips = [
    (host) => host.replaceWith(host.cloneNode()),
    (host) => [1, 2018].map((seed) => Object.assign(host, { seed }).state),
    async (host) => {
      for (const storageKey of ['other', 'mine']) await Object.assign(host, { storageKey });
    },
  ];
  for (const [index, trip] of trips.entries()) {
    await game.call(index ? 'resume' : 'start');
    await page.clock.runFor(2000);
    await game.host.evaluate(trip);
    assert.equal(await game.read('elapsedMs'), 2000 * (index + 1));
  }
  assert.equal(await page.evaluate(() => JSON.parse(localStorage.other).state), 'idle');
});

test('two games on a page that share a key follow each other as tabs do', async () => {
  const page = await pages.open(markup('seed="2018"') + markup('seed="2018" id="twin"'));
  const [game, twin] = [gameIn(page), gameIn(page, '#twin')];
  await game.call('start');
  await pickAll(game, pairsOf(await game.read('tiles'))[0]);
  await twin.call('resume');
  assert.deepEqual([await game.read('state'), await twin.read('attempts')], ['paused', 1]);
});

test("the page's own pictures are never stored, and other pairs leave their game alone", async () => {
  const deck = (letter) =>
    `<dl><dt><img src="data:,${letter.repeat(100_000)}" alt="a"><dd>b<dt>c<dd>d</dl>`;
  const pageWith = (letter) =>
    pages.site.publish(htmlPage(markup('').replace('</match', `${deck(letter)}</match`)));
  const page = await pages.visit(pageWith('x'));
  const game = gameIn(page);
  await game.call('start');
  await pickAll(game, pairsOf(await game.read('tiles'))[0]);
  assert.ok((await stored(page)).length < 500);
  await page.goto(pageWith('y'));
  assert.deepEqual([await game.read('state'), await codes(page)], ['idle', []]);
  await page.goto(pageWith('x'));
  assert.deepEqual([await game.read('state'), await game.read('attempts')], ['paused', 1]);
});
