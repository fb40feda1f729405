import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serve } from '../../server/harness.js';
import { assertAccessible, usePages } from '../../support/pages.js';
import { gameIn } from '../game-page.js';
import { pairsOf } from '../pairs-of.js';

const pages = usePages();

test('two browsers race on the served site, through a reload and a dead server', async (t) => {
  const server = await serve(t);
  const enter = async (url, name) => {
    const page = await pages.visit(url, { viewport: { width: 360, height: 740 } });
    await page.locator('match-race').getByLabel('Your name').fill(name);
    await page.keyboard.press('Enter');
    await page.locator('match-race .own').waitFor();
    return page;
  };
  const host = await enter(server.url, 'Ada');
  const guest = await enter(await host.getByLabel('Send this link').inputValue(), 'Bea');
  await host.getByRole('button', { name: 'start the race' }).click();
  const countdown = await guest.getByText(/Starting in \d/).boundingBox();
  assert.ok(countdown.y + countdown.height < 740, 'The countdown is below the screen.');
  const running = (page) => page.waitForFunction(() => game.state === 'running');
  await Promise.all([host, guest].map(running));
  const board = gameIn(guest);
  assert.deepEqual(await board.read('tiles'), await gameIn(host).read('tiles'));

  const matchOne = async () => {
    for (const cell of pairsOf(await board.read('tiles'))[0]) await board.tile(cell).click();
  };
  await matchOne();
  await host.getByText('1/18').waitFor();
  await board.call('newGame');
  await running(guest);
  await guest.reload();
  await running(guest);
  await server.kill();
  await matchOne();
  assert.equal((await board.read('tiles')).filter(({ matched }) => matched).length, 4);
  await server.restart();
  await board.clickAllPairs();
  await host.getByText(/Bea.* wins!/).waitFor();
  await host.locator('match-race').getByText('Scores').click();
  await host.getByRole('row', { name: 'Bea 1 0' }).waitFor();
  await assertAccessible(host);

  const another = (page) => page.getByRole('button', { name: 'host another race' });
  const oldLink = guest.url();
  assert.equal(await another(host).count(), 0);
  await another(guest).click();
  await guest.getByText('Waiting for a second player.').waitFor();
  assert.notEqual(await guest.getByLabel('Send this link').inputValue(), oldLink);
});
