import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { gameIn } from '../../match/game-page.js';
import { pairsOf } from '../../match/pairs-of.js';
import { launchChrome, serveFolder } from '../../support/pages.js';
import { probe } from '../probe.js';
import { medians, printFigures, printTarget } from '../report.js';
import { peerPage } from './peer-page.js';
import { worst } from './worst-cases.js';

const script = '<script src="/dist/match-game.js"></script>';
const tag = (side = 6) => `<match-game seed="2018" rows="${side}" columns="${side}"></match-game>`;

/** Twelve matches and four misses. */
function clicksFor(pairs) {
  const misses = [0, 1, 2, 3].flatMap((index) => [pairs[index][0], pairs.at(-1 - index)[0]]);
  return [...misses, ...pairs.slice(0, 12).flat()];
}

async function ourClick({ page, msPerClick }) {
  const game = gameIn(page);
  await game.call('start');
  const centres = await game.part('board').evaluate((board) =>
    [...board.shadowRoot.querySelectorAll('match-tile')].map((tile) => {
      const { x, y, width, height } = tile.getBoundingClientRect();
      return { face: tile.face, x: x + width / 2, y: y + height / 2 };
    }),
  );
  const ms = await msPerClick(clicksFor(pairsOf(centres)));
  assert.equal((await game.read('tiles')).filter(({ matched }) => matched).length, 24);
  return ms;
}

async function calmClick(probed) {
  await probed.page.emulateMedia({ reducedMotion: 'reduce' });
  return ourClick(probed);
}

async function peerClick({ page, msPerClick }) {
  const centres = await page.evaluate(() =>
    [...document.querySelectorAll('[data-pattern]')].map((tile) => {
      const { x, y } = tile.getBoundingClientRect();
      return { face: Number(tile.dataset.pattern), x: x + 50, y: y + 50 };
    }),
  );
  const ms = await msPerClick(clicksFor(pairsOf(centres)));
  assert.equal(await page.evaluate(() => document.querySelector('.count').textContent), '16');
  return ms;
}

const blankClick = ({ msPerClick }) =>
  msPerClick(Array.from({ length: 32 }, (_, index) => ({ x: 20 * index, y: 100 })));

const addGames = (page, count) =>
  page.evaluate(async (html) => {
    document.body.insertAdjacentHTML('beforeend', html);
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
  }, tag().repeat(count));

async function start(measure) {
  const boardMs = (body) => measure(body, (page) => page.boardMs);
  const ms = await medians(21, {
    ours: boardMs(script + tag()),
    peer: boardMs(peerPage(true)),
    'blank page': boardMs(''),
  });
  printFigures('Script start to painted board, ms', ms);
  printFigures('Ours as a multiple', { 'of the peer': ms.ours / ms.peer });
}

async function click(measure) {
  const ms = await medians(5, {
    ours: measure(script + tag(), ourClick),
    peer: measure(peerPage(true), peerClick),
    'ours with reduced motion': measure(script + tag(), calmClick),
    'peer with no animation': measure(peerPage(false), peerClick),
    'blank page': measure('', blankClick),
    'ours, 32×32': measure(script + tag(32), ourClick),
    'ours, among 100 games': measure(script + tag().repeat(100), ourClick),
  });
  printFigures('Main-thread time a click, ms', ms);
  const calm = ms['ours with reduced motion'] / ms['peer with no animation'];
  printFigures('Ours as a multiple', {
    'of the peer': ms.ours / ms.peer,
    'with no animation': calm,
  });
  printTarget('32×32 ÷ 6×6', ms['ours, 32×32'] / ms.ours, { atMost: 2 });
}

async function rest(measure) {
  const msPerSecond = (...actions) =>
    measure(script + tag(), async ({ page, mainThreadMs }) => {
      for (const action of actions) await gameIn(page).call(action);
      return (await mainThreadMs(() => sleep(3000))) / 3;
    });
  const ms = await medians(1, {
    idle: msPerSecond(),
    paused: msPerSecond('start', 'pause'),
    running: msPerSecond('start'),
  });
  printFigures('Main-thread time with no input, ms a second', ms);
}

async function many(measure) {
  // One game is there already, so that the script's own start-up doesn't flatter the hundred.
  const time = (count) =>
    measure(script + tag(), async ({ page, mainThreadMs }) => {
      return (await mainThreadMs(() => addGames(page, count))) / count;
    });
  const memory = (count) =>
    measure(script + tag(), async ({ page, heapBytes }) => {
      const before = await heapBytes();
      await addGames(page, count);
      return ((await heapBytes()) - before) / count / 1000;
    });
  for (const [title, cost] of [
    ['Main-thread time to add a game, ms', time],
    ['Heap a game, kB', memory],
  ]) {
    const each = await medians(3, { 'one game': cost(1), 'each of 100': cost(100) });
    printFigures(title, each);
    printTarget('each of 100 ÷ one', each['each of 100'] / each['one game'], { atMost: 1 });
  }
}

/** Picks through the API, with a `storage-key`, on decks of 12 pictures that differ only in their bytes. */
async function deck(measure) {
  const msPerPick = (bytes) =>
    measure(`${script}<match-game seed="2018" storage-key="k"></match-game>`, ({ page }) =>
      gameIn(page).host.evaluate((game, length) => {
        const svg = (id) =>
          `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" id="${id}"/>`;
        game.pairs = [...'abcdefghijkl'].map((alt) => [
          { image: svg(alt.repeat(length)), alt },
          alt,
        ]);
        game.start();
        const start = performance.now();
        for (let pick = 0; pick < 100; pick++) game.pick(0, 0);
        return (performance.now() - start) / 100;
      }, bytes / 12),
    );
  const ms = await medians(5, { '1 kB': msPerPick(1200), '1.6 MB': msPerPick(1_600_000) });
  printFigures('A stored pick by the size of the deck, ms', ms);
  printTarget('1.6 MB ÷ 1 kB', ms['1.6 MB'] / ms['1 kB'], { atMost: 1.5 });
}

const parts = { start, click, deck, rest, many, worst };

/** Runs the named parts, or all of them. */
export async function run(...names) {
  const [browser, site] = await Promise.all([launchChrome(), serveFolder()]);
  console.log(`Chromium ${browser.version()}`);
  const measure = (body, action) => () => probe({ browser, site }, body, action);
  try {
    for (const name of names.length ? names : Object.keys(parts)) await parts[name](measure);
  } finally {
    await browser.close();
    site.close();
  }
}
