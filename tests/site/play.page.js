import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gameIn } from '../match/game-page.js';
import { usePages } from '../support/pages.js';

const pages = usePages();

test('the whole board fits a laptop, and the page offers variants, hints and the daily board', async () => {
  const page = await pages.visit('/', { viewport: { width: 1366, height: 650 } });
  const [game, play] = [gameIn(page), page.locator('#play')];
  const { y, height } = await game.host.boundingBox();
  assert.ok(y + height <= 650, `the game ends at ${y + height}`);
  await play.getByRole('radio', { name: 'Connect' }).check();
  await play.getByRole('button', { name: 'Daily board' }).click();
  await game.button.click();
  await play.getByRole('button', { name: 'Hint' }).click();
  await play.getByRole('button', { name: 'Daily board' }).click();
  const { variant, hints } = await game.call('save');
  assert.deepEqual([variant, hints, await game.read('seed')], ['connect', 1, 'daily']);
});

test('the rules on the page follow a restored game, and can be changed back', async () => {
  const page = await pages.visit('/');
  const game = gameIn(page);
  await game.call('restore', { ...(await game.call('save')), variant: 'memory' });
  assert.equal(await page.getByRole('radio', { name: 'Memory' }).isChecked(), true);
  await page.getByRole('radio', { name: 'Classic' }).check();
  const { variant, seed } = await game.call('save');
  assert.deepEqual([variant, seed], ['classic', 2018]);
});
