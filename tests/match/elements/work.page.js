import assert from 'node:assert/strict';
import { test } from 'node:test';
import { usePages } from '../../support/pages.js';
import { gameIn } from '../game-page.js';

const pages = usePages();
const classic = '<match-game seed="2018"></match-game>';

test('a pick changes no tile but its own, and animates only transform and opacity', async () => {
  const game = gameIn(await pages.open(classic));
  const { touched, animated } = await game.host.evaluate((host) => {
    host.start();
    const board = host.shadowRoot.querySelector('match-board').shadowRoot;
    const roots = [
      board,
      ...[...board.querySelectorAll('match-tile')].map((tile) => tile.shadowRoot),
    ];
    const observer = new MutationObserver(() => {});
    const everything = { subtree: true, attributes: true, childList: true, characterData: true };
    for (const root of roots) observer.observe(root, everything);
    const touched = [
      [3, 1],
      [3, 2],
      [0, 0],
      [0, 1],
    ].map((cell) => {
      host.pick(...cell);
      return [
        ...new Set(observer.takeRecords().map(({ target }) => `${target.row},${target.column}`)),
      ];
    });
    const frames = roots
      .flatMap((root) => root.getAnimations())
      .flatMap(({ effect }) => effect.getKeyframes());
    return { touched, animated: [...new Set(frames.flatMap(Object.keys))] };
  });
  assert.deepEqual(touched, [['3,1'], ['3,1', '3,2'], ['0,0'], ['0,0']]);
  const timing = ['offset', 'computedOffset', 'easing', 'composite'];
  assert.deepEqual(animated.filter((name) => !timing.includes(name)).sort(), [
    'opacity',
    'transform',
  ]);
});

test('a running game wakes once a second, and any other never', async () => {
  const page = await pages.open(classic);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.evaluate(() => {
    window.wakes = 0;
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
      const schedule = window[name];
      window[name] = (callback, delay) => schedule(() => callback(window.wakes++), delay);
    }
  });
  const wakes = [];
  for (const action of ['restart', 'start', 'pause']) {
    await gameIn(page).call(action);
    await page.clock.runFor(10_500);
    wakes.push(await page.evaluate(() => window.wakes));
  }
  assert.deepEqual(wakes, [0, 10, 10]);
});
