import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { idOf } from '../../src/deck/identity.ts';
import { pageOf } from '../../src/deck/write/index.ts';
import { playRounds, readLesson } from '../deck/write/pupil.js';
import { builtRuntime } from '../deck/write/samples.js';
import { gameIn } from '../match/game-page.js';
import { pairsOf } from '../match/pairs-of.js';
import { assertAccessible, usePages } from '../support/pages.js';

const pages = usePages();
const deck = JSON.parse(readFileSync(new URL('../deck/fixtures/deck-v1.json', import.meta.url)));
const scripts = ['/dist/match-lesson.js'];
const button = (page, name) => page.getByRole('button', { name, exact: true });
const isFirstSide = ({ content }) => deck.pairs.some(([side]) => isDeepStrictEqual(side, content));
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
  const wrong = [first.find(isFirstSide), second.find((tile) => !isFirstSide(tile))];
  for (const cell of [...wrong, ...first]) await game.tile(cell).click();
  await assertAccessible(page);
  const tiles = await game.read('tiles');
  await page.reload();
  await button(page, 'resume').click();
  assert.deepEqual(await game.read('tiles'), tiles);
  await game.clickAllPairs();
  await page.getByText('Pairs that will come back: 3').waitFor();
  while ((await page.evaluate(() => lesson.state)) === 'between') {
    await button(page, 'next round').click();
    await game.clickAllPairs();
  }
  await page.getByText('80%').waitFor();
  assert.equal(await page.getByRole('listitem').count(), 1);
  assert.equal(await page.getByRole('link').getAttribute('href'), deck.closing.link);
  await assertAccessible(page);
  await button(page, 'practise these').click();
  assert.equal((await game.read('tiles')).length, 6);
  await game.clickAllPairs();
  const [result, ...more] = await page.evaluate(() => results);
  await page.reload();
  assert.deepEqual([await page.evaluate(() => [lesson.result, results]), more], [[result, []], []]);
});

async function openLongList() {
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
  return { page, assertFits };
}

test('a round fits a phone either way up, and a laptop, with no scrolling', async () => {
  const { page, assertFits } = await openLongList();
  for (const [width, height] of [
    [360, 640],
    [844, 390],
    [1366, 650],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => lesson.restart() && lesson.next());
    await assertFits();
  }
});

test('a phone that is turned in mid-round fits the board again, and keeps the selection', async () => {
  const { page, assertFits } = await openLongList();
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

test('a round shrinks until its texts fit a phone', async () => {
  const page = await pages.open('<match-lesson id="lesson" round-size="18"></match-lesson>', {
    scripts,
    viewport: { width: 360, height: 700 },
  });
  const sizeFor = (words) =>
    page.evaluate((text) => {
      lesson.deck = { pairs: Array.from({ length: 18 }, (_, at) => [`${at}`, `${text} ${at}`]) };
      return lesson.next() && lesson.game.tiles.length / 2;
    }, words);
  const [short, long] = [await sizeFor('dog'), await sizeFor('a long definition '.repeat(6))];
  assert.ok(short === 18 && long >= 2 && long < 8, `${short} and ${long}`);
});

test('a place from a released file outlasts a corrected typo, and then a removed pair', async () => {
  const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url)));
  const released = fixture('saves-v1.json').deck;
  const page = await pages.open('', { scripts: [], isFresh: true });
  await page.evaluate((entry) => Object.assign(localStorage, entry), fixture('entry-v1.json'));
  const open = (pairs) =>
    page.goto(
      pages.site.publish(pageOf({ ...released, id: idOf(released), pairs }, builtRuntime())),
    );
  const corrected = released.pairs
    .with(1, ['the water', 'de l’eau'])
    .map((pair, at) => [...pair, { id: at + 1 }]);
  await open(corrected);
  await button(page, 'resume').click();
  await page.getByRole('gridcell', { name: 'de l’eau' }).waitFor();
  assert.equal((await playRounds(page)).score, 42);
  await open(corrected.slice(1));
  assert.equal((await readLesson(page, 'result')).score, 50);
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
