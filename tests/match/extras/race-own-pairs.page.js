// Races and rematches on a host's own pairs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serve } from '../../server/harness.js';
import { assertAccessible, htmlPage, usePages } from '../../support/pages.js';
import { gameIn } from '../game-page.js';
import { pairsOf } from '../pairs-of.js';
import { again, enter, flags, leave, phone, question, running, scripts } from './race-page.js';

const pages = usePages();

const lanes = async (page, part) =>
  (await page.locator(`[part=${part}] .racer`).allInnerTexts()).map((text) =>
    text.replace(/\s+/, ' '),
  );

async function setupIn(page) {
  const { variant, columns, pairs, timeLimit, players } = await gameIn(page).call('save');
  return [variant, columns, pairs?.length, timeLimit, players].join();
}

/** It works face down too. */
async function clear(page) {
  const board = gameIn(page);
  const faces = await page.evaluate(() => game.actor.getSnapshot().context.board.cards);
  const tiles = (await board.read('tiles')).map((tile, at) => ({ ...tile, ...faces[at] }));
  for (const cell of pairsOf(tiles).flat()) await board.tile(cell).click();
}

/** Ada hosts three pairs of her own, and Bea joins from a page that has other pairs and rules. */
async function meetOnOwnPairs(t, prepareGuest = () => {}) {
  const server = await serve(t, { flags });
  const race = `<match-race for="game" server="${server.url}"></match-race>`;
  const urlOf = (game) => pages.site.publish(htmlPage(game + race, { scripts }));
  const host = await pages.visit(
    urlOf(
      '<match-game id="game" variant="memory" columns="3" time-limit="90" players="2"></match-game>',
    ),
  );
  await host.evaluate(async () => {
    const image = URL.createObjectURL(await (await fetch('/dist/site/icon.svg')).blob());
    game.pairs = [
      [{ image, alt: 'tiles' }, 'logo'],
      [{ image: 'dist/site/icon.svg', alt: 'more tiles' }, 'icon'],
      ['dog', 'Hund'],
    ];
  });
  await enter(host, 'Ada');
  const { hash } = new URL(await host.getByLabel('Send this link').inputValue());
  const guest = await pages.visit(
    urlOf(`<match-game id="game" storage-key="own" attempt-limit="9">
      <dl><dt>one</dt><dd>eins</dd><dt>two</dt><dd>zwei</dd></dl></match-game>`) + hash,
    phone,
  );
  await prepareGuest(guest);
  await enter(guest, 'Bea');
  const start = async () => {
    await host.getByRole('button', { name: 'start the race' }).click();
    await Promise.all([host, guest].map(running));
  };
  return { server, host, guest, start };
}

test("a guest races the host's pairs, though their first download fails", async (t) => {
  const { host, guest, start } = await meetOnOwnPairs(t, (page) =>
    page.route('**/deck', (route) => route.abort(), { times: 1 }),
  );
  await guest.getByText('Loading the board…').waitFor();
  await start();
  for (const page of [host, guest]) assert.equal(await setupIn(page), 'memory,3,3,,');
  const { pairs } = await gameIn(guest).call('save');
  assert.match(pairs[0][0].image, /^data:image\/svg\+xml/);
  assert.equal(pairs[1][0].image, `${pages.site.origin}/dist/site/icon.svg`);
});

test('a player who sleeps through a rematch joins it without her old hint', async (t) => {
  const { host, guest, start } = await meetOnOwnPairs(t);
  await start();
  await gameIn(host).call('hint');
  await clear(guest);
  await host.getByText(/Bea.* wins!/).waitFor();
  assert.deepEqual(await lanes(host, 'standings'), ['1 Bea', '2 Ada']);
  const hostUrl = host.url();
  await host.goto('about:blank');
  await again(guest).dblclick();
  await guest.getByText('Last race').waitFor();
  assert.deepEqual(await lanes(guest, 'results'), ['1 Bea', '2 Ada']);
  assert.deepEqual(await lanes(guest, 'standings'), ['Ada', 'Bea']);
  await assertAccessible(guest);
  await guest.getByRole('button', { name: 'start the race' }).click();
  await running(guest);
  await host.goto(hostUrl);
  const seed = await gameIn(guest).read('currentSeed');
  await host.waitForFunction((dealt) => game.currentSeed === dealt, seed);
  assert.equal((await gameIn(host).call('save')).hints, 0);
});

test("a new game after a race is the page's own again", async (t) => {
  const { host, start } = await meetOnOwnPairs(t);
  await start();
  await clear(host);
  for (const method of ['exit', 'newGame']) await gameIn(host).call(method);
  assert.equal(await setupIn(host), 'memory,3,3,90,2');
});

test('two players who ask for a rematch at once meet in one lobby', async (t) => {
  const { server, host, guest, start } = await meetOnOwnPairs(t);
  await start();
  for (const page of [host, guest]) await clear(page);
  await Promise.all([host, guest].map((page) => again(page).waitFor()));
  server.signal('SIGSTOP');
  for (const page of [host, guest]) await again(page).click();
  server.signal('SIGCONT');
  for (const page of [host, guest]) {
    await page.getByText('Anyone may start.').waitFor();
    assert.deepEqual(await lanes(page, 'results'), ['1 Ada', '2 Bea']);
  }
});

test('a guest who comes back to a room that has gone gets her own game', async (t) => {
  const { server, guest, start } = await meetOnOwnPairs(t);
  await start();
  await server.kill();
  await guest.goto('about:blank');
  await serve(t, { port: new URL(server.url).port });
  await guest.goBack();
  await guest.getByLabel('Your name').waitFor();
  const own = await gameIn(guest).call('save');
  assert.deepEqual([own.variant, own.pairs[0], own.attemptLimit], ['classic', ['one', 'eins'], 9]);
});

test('one who asks for a rematch waits for a rival who is still racing, until the rival leaves', async (t) => {
  const { host, guest, start } = await meetOnOwnPairs(t);
  await start();
  await clear(guest);
  await host.getByText(/Bea.* wins!/).waitFor();
  assert.equal(await again(host).count(), 0);
  await again(guest).click();
  await guest.getByText('Another race follows').waitFor();
  await leave(host).click();
  await question(host).getByText('leave').click();
  await guest.getByText('Waiting for a second player.').waitFor();
  assert.equal(await guest.getByLabel('Send this link').inputValue(), guest.url());
});
