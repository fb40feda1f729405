import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { bookRoom, seatAll, serve, sit } from '../../server/harness.js';
import { assertAccessible, htmlPage, usePages } from '../../support/pages.js';
import { gameIn } from '../game-page.js';
import { pairsOf } from '../pairs-of.js';
import { enter, flags, inView, leave, phone, question, running, scripts } from './race-page.js';

const pages = usePages();

/** Ada invites Bea on the served site, each on a phone, and starts the race. */
async function raceOnSite(server) {
  const join = async (url, name) => {
    const page = await pages.visit(url, phone);
    await page.locator('match-race').getByLabel('Your name').fill(name);
    await page.getByRole('button', { name: /^(invite a friend|join)$/ }).click();
    await page.locator('match-race .own').waitFor();
    await inView(page, page.getByLabel('Send this link'));
    return page;
  };
  const host = await join(server.url, 'Ada');
  const guest = await join(await host.getByLabel('Send this link').inputValue(), 'Bea');
  await host.getByRole('button', { name: 'start the race' }).click();
  await Promise.all([host, guest].map(running));
  return { host, guest };
}

/** Opens a page for each address, on a phone, and has them join a room after these others. */
async function joinAfter(server, names, urls, prepare = () => {}) {
  const seats = await bookRoom(server, names, { game: 'race' });
  const [rival] = await seatAll(server, seats);
  const players = [];
  for (const url of urls) {
    const page = await pages.visit(`${url}#race=${seats[0].room}`, phone);
    await prepare(page);
    await enter(page, `Player ${players.push(page)}`);
  }
  return { rival, players };
}

test('two browsers race on the served site, through a reload and a dead server', async (t) => {
  const server = await serve(t, { flags });
  const { host, guest } = await raceOnSite(server);
  const board = gameIn(guest);
  assert.deepEqual(await board.read('tiles'), await gameIn(host).read('tiles'));

  const matchOne = async () => {
    for (const cell of pairsOf(await board.read('tiles'))[0]) await board.tile(cell).click();
  };
  await matchOne();
  await host.getByText('1/18').waitFor();
  assert.equal(await board.call('newGame'), false);
  await running(guest);
  await guest.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await guest.reload();
  await running(guest);
  await inView(guest, board.host);
  await server.kill();
  await matchOne();
  assert.equal((await board.read('tiles')).filter(({ matched }) => matched).length, 4);
  await server.restart();
  await board.clickAllPairs();
  await host.getByText(/Bea.* wins!/).waitFor();
  await guest.locator('match-race').getByText('Scores').click();
  await guest.getByRole('row', { name: 'Bea 1 0' }).waitFor();
  await assertAccessible(guest);
});

test('a share link that is opened in mid-race waits until the player has left', async (t) => {
  const server = await serve(t, { flags });
  const { host: page, guest: rival } = await raceOnSite(server);
  const link = readFileSync('tests/match/fixtures/link-v1.txt', 'utf8').trim();
  await page.goto(`${server.url}#for=game&run=${link}`);
  await page.locator('match-share').waitFor({ state: 'hidden' });
  assert.equal(await gameIn(page).read('currentSeed'), await gameIn(rival).read('currentSeed'));
  await inView(page, gameIn(page).host);
  await leave(page).click();
  await question(page).getByText('leave').click();
  await page.getByText('Beat this run').waitFor();
});

/** Ada races from a page with a route of its own, against Bea on a bare socket. */
async function raceOnRoutedPage(t) {
  const server = await serve(t, { flags });
  const body = `<match-game id="game"></match-game><match-race for="game" server="${server.url}"></match-race>`;
  const page = await pages.visit(`${pages.site.publish(htmlPage(body, { scripts }))}#/unit?tab=2`);
  await enter(page, 'Ada');
  const [, room] = /#\/unit\?tab=2&race=(.+)/.exec(
    await page.getByLabel('Send this link').inputValue(),
  );
  const { token } = await server.call('api/players', { name: 'Bea' });
  const rivalSeat = { game: 'race', room, token };
  await (await sit(server, rivalSeat)).order({ type: 'start' });
  await running(page);
  return { server, page, board: gameIn(page), rivalSeat };
}

test('a race keeps its misses and hints through a reload, also with the server down', async (t) => {
  const { server, page, board } = await raceOnRoutedPage(t);
  const reload = async () => {
    await page.reload();
    await running(page);
    const { attempts, hints } = await board.call('save');
    return [attempts.length, hints];
  };
  const [one, ...rest] = pairsOf(await board.read('tiles'));
  // They are in order of colour, so the last has another.
  const other = rest.at(-1);
  for (const cell of [one[0], other[0], ...one]) await board.tile(cell).click();
  await board.call('hint');
  await page.getByText('1/18').waitFor();
  assert.deepEqual(await reload(), [2, 1]);
  await server.kill();
  for (const cell of other) await board.tile(cell).click();
  assert.deepEqual(await reload(), [3, 1]);
});

test('a finish with the server down outlasts a new deal and a reload, and leaving asks until it has arrived', async (t) => {
  const { server, page, board, rivalSeat } = await raceOnRoutedPage(t);
  await server.kill();
  for (const { row, column } of pairsOf(await board.read('tiles')).flat())
    await board.call('pick', row, column);
  for (const method of ['exit', 'newGame']) assert.equal(await board.call(method), true);
  await page.reload();
  await page.getByText('Your moves are kept').waitFor();
  await leave(page).dblclick();
  await question(page).getByText('keep playing').click();
  await leave(page).click();
  await question(page).waitFor();
  // Until the rival is back, the status is about her and not about the winner.
  await sit(await server.restart(), rivalSeat);
  await page.getByText(/Ada.* wins!/).waitFor();
  assert.equal(await question(page).count(), 0);
  assert.equal(await board.read('state'), 'idle');
  await leave(page).click();
  await page.getByLabel('Your name').waitFor();
});

test("a name waits for an input method's word, and its refusal comes into view", async (t) => {
  const server = await serve(t);
  await bookRoom(server, ['Ada']);
  const page = await pages.visit(server.url, phone);
  const field = page.getByLabel('Your name');
  await field.fill('unfinished');
  await field.evaluate((input) => {
    input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', keyCode: 229 }));
    input.scrollIntoView({ block: 'end' });
    input.value = 'Ada';
  });
  await page.keyboard.press('Enter');
  await inView(page, page.getByText('already plays under that name'));
});

test('a full race shows its status, the own standing and the board together on a phone', async (t) => {
  const server = await serve(t);
  const game = '<match-game id="game"></match-game>';
  const race = `<match-race for="game" server="${server.url}"></match-race>`;
  const text = '<p style="height: 700px">Other things</p>';
  const plain = [race + game, game + race].map((body) =>
    pages.site.publish(htmlPage(text + body + text, { scripts })),
  );
  const { rival, players } = await joinAfter(server, [...'ABCDE'], [server.url, ...plain]);
  const showsAll = (status) =>
    Promise.all(
      players.map(async (page) => {
        const panel = page.locator('match-race');
        for (const part of [panel.getByText(status), gameIn(page).host]) await inView(page, part);
        // Found and measured in one step, since each render makes new lanes.
        const isUncovered = await panel.evaluate(({ shadowRoot }) => {
          const lane = shadowRoot.querySelector('.own');
          const { x, top, bottom } = lane.getBoundingClientRect();
          return [top + 2, bottom - 2].every((y) =>
            lane.contains(shadowRoot.elementFromPoint(x + 9, y)),
          );
        });
        assert.ok(isUncovered, 'The own lane is out of sight.');
      }),
    );
  await rival.order({ type: 'start' });
  await Promise.all(players.map((page) => inView(page, page.getByText(/Starting in \d/))));
  await server.kill();
  await showsAll('No connection');
  for (const page of players) assert.equal(await gameIn(page).read('inert'), true);
  const restarted = await server.restart();
  await Promise.all(players.map(running));
  await showsAll('Go!');

  await restarted.kill();
  for (const page of players) {
    const board = gameIn(page);
    const before = await board.host.boundingBox();
    for (const cell of pairsOf(await board.read('tiles'))[0]) await board.tile(cell).tap();
    assert.deepEqual(await board.host.boundingBox(), before);
  }
  await showsAll('Your moves are kept');
  await assertAccessible(players[1]);
});

test('a game in progress comes back paused after a race, and with a storage key after a reload too', async (t) => {
  const server = await serve(t);
  const race = `<match-race for="game" server="${server.url}"></match-race>`;
  const urls = ['rows="4"', 'storage-key="own"'].map((setting) =>
    pages.site.publish(
      htmlPage(`<match-game id="game" ${setting}></match-game>${race}`, { scripts }),
    ),
  );
  const playOf = async (page) => {
    const { seed, rows, attempts } = await gameIn(page).call('save');
    return { seed, rows, attempts, storageKey: await gameIn(page).read('storageKey') };
  };
  const before = new Map();
  const { rival, players } = await joinAfter(server, ['Bea'], urls, async (page) => {
    const board = gameIn(page);
    await board.call('start');
    for (const cell of pairsOf(await board.read('tiles'))[0]) await board.tile(cell).tap();
    before.set(page, await playOf(page));
  });
  await rival.order({ type: 'start' });
  await rival.until(() => rival.sight.phase === 'racing');
  const racing = (page) =>
    page.waitForFunction((dealt) => game.currentSeed === dealt, rival.sight.seed);
  await Promise.all(players.map(racing));
  await players[1].reload();
  for (const page of players) {
    await racing(page);
    await leave(page).tap();
    await inView(page, question(page));
    await question(page).getByText('leave').tap();
    await page.getByLabel('Your name').waitFor();
    assert.deepEqual(await playOf(page), before.get(page));
    assert.equal(await gameIn(page).read('state'), 'paused');
  }
  await players[1].reload();
  assert.deepEqual(await playOf(players[1]), before.get(players[1]));
});

test('a board cleared faster than a person can is shown as no win', async (t) => {
  const server = await serve(t, { flags: ['--limit=fastestPairMs=10000'] });
  const [seat] = await bookRoom(server, ['Bea'], { game: 'race' });
  const rival = await sit(server, seat);
  const page = await pages.visit(`${server.url}#race=${seat.room}`);
  await page.getByLabel('Your name').fill('Ada');
  await page.keyboard.press('Enter');
  await rival.until(() => rival.sight.racers.length === 2);
  await rival.order({ type: 'start' });
  await page.waitForFunction(() => game.state === 'running');
  await page.evaluate(
    (cells) => cells.map(({ row, column }) => game.pick(row, column)),
    pairsOf(await gameIn(page).read('tiles')).flat(),
  );
  await page.getByText('so your time doesn’t count').waitFor();
  assert.match(await page.locator('match-race .own').innerText(), /Ada\s+too fast/);
});

test('the inspector draws the chart of a race, and starts it', async (t) => {
  const server = await serve(t);
  const body = `<match-game id="game"></match-game>
    <match-race id="race" for="game" server="${server.url}"></match-race>
    <game-inspector for="race"></game-inspector>`;
  const url = pages.site.publish(
    htmlPage(body, { scripts: [...scripts, '/dist/game-inspector.js'] }),
  );
  const { players } = await joinAfter(server, ['Bea'], [url]);
  const inspector = players[0].locator('game-inspector');
  await inspector.getByRole('button', { name: 'start', exact: true }).click();
  await inspector.locator('[data-state$="racing"][data-lit]').waitFor({ state: 'attached' });
  await running(players[0]);
});
