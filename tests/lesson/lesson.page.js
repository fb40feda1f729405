import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gameIn } from '../match/game-page.js';
import { pairsOf } from '../match/pairs-of.js';
import { assertAccessible, usePages } from '../support/pages.js';

const pages = usePages();
const deck = JSON.parse(readFileSync(new URL('../deck/fixtures/deck-v1.json', import.meta.url)));
const scripts = ['/dist/match-lesson.js'];
const button = (page, name) => page.getByRole('button', { name, exact: true });
const markup = (data, attributes = '') =>
  `<match-lesson id="lesson" seed="1" ${attributes}><script type="application/json">${JSON.stringify(data)}</script></match-lesson>`;

test('a pupil on a phone misses a pair, reloads, is graded, and practises', async () => {
  const recorder = `<script>results = []; addEventListener('lesson-complete', ({ detail }) => results.push(detail))</script>`;
  const page = await pages.open(recorder + markup(deck, 'storage-key="unit"'), {
    scripts,
    viewport: { width: 360, height: 640 },
  });
  const game = gameIn(page);
  await assertAccessible(page);
  await button(page, 'start').click();
  const [first, second] = pairsOf(await game.read('tiles'));
  for (const cell of [first[0], second[0], ...first]) await game.tile(cell).click();
  await assertAccessible(page);
  const tiles = await game.read('tiles');
  await page.reload();
  await button(page, 'resume').click();
  assert.deepEqual(await game.read('tiles'), tiles);
  await game.clickAllPairs();
  await page.getByText('Pairs that will come back: 2').waitFor();
  while ((await page.evaluate(() => lesson.state)) === 'between') {
    await button(page, 'next round').click();
    await game.clickAllPairs();
  }
  await page.getByText('60%').waitFor();
  assert.equal(await page.getByRole('listitem').count(), 2);
  assert.equal(await page.getByRole('link').getAttribute('href'), deck.closing.link);
  await assertAccessible(page);
  await button(page, 'practise these').click();
  assert.equal((await game.read('tiles')).length, 4);
  await game.clickAllPairs();
  const [result, ...more] = await page.evaluate(() => results);
  await page.reload();
  assert.deepEqual([await page.evaluate(() => [lesson.result, results]), more], [[result, []], []]);
});

test('a round fits a phone either way up, and a laptop, with no scrolling', async () => {
  const pairs = Array.from({ length: 30 }, (_, index) => [
    `grandmother ${index}`,
    `die alte Großmutter ${index}`,
  ]);
  const page = await pages.open(markup({ pairs }, 'round-size="18"'), { scripts });
  const assertFits = () =>
    page.waitForFunction(() => {
      const scroller = lesson.game.shadowRoot
        .querySelector('match-board')
        .shadowRoot.querySelector('.scroller');
      return [scroller, document.documentElement].every(
        (box) => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth,
      );
    });
  for (const [width, height] of [
    [360, 640],
    [844, 390],
    [1366, 650],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => lesson.restart() && lesson.next());
    await assertFits();
  }
  await page.setViewportSize({ width: 360, height: 640 });
  await page.evaluate(
    () => Object.assign(lesson, { roundSize: 6 }).next() && lesson.game.pick(0, 1),
  );
  await page.setViewportSize({ width: 844, height: 390 });
  await assertFits();
  assert.deepEqual(await page.evaluate(() => [lesson.game.state, lesson.game.tiles[1].active]), [
    'running',
    true,
  ]);
});

test('`src` is fetched, with media beside it, and again when the network is back', async () => {
  const pairs = [[{ image: 'dog.png', alt: 'a dog' }, 'Hund']];
  const src = pages.site.publish(JSON.stringify({ pairs }), { extension: '.json' });
  const page = await pages.open('<match-lesson id="lesson"></match-lesson>', {
    scripts,
    isFresh: true,
  });
  await page.context().setOffline(true);
  await page.evaluate((url) => lesson.setAttribute('src', url), src);
  await page.getByText(`src="${src}" could not be loaded.`).waitFor();
  await page.context().setOffline(false);
  await button(page, 'start').waitFor();
  assert.equal(
    await page.evaluate(() => lesson.deck.pairs[0][0].image),
    `${pages.site.origin}/dog.png`,
  );
});

test('the inspector draws its chart and deals a round', async () => {
  const page = await pages.open(`${markup(deck)}<game-inspector for="lesson"></game-inspector>`, {
    scripts: [...scripts, '/dist/game-inspector.js'],
  });
  await button(page.locator('game-inspector'), 'next').click();
  await page.locator('game-inspector [data-state="playing"][data-lit]').waitFor();
  assert.equal(await gameIn(page).read('state'), 'running');
});
