import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { bookRoom, seatAll, serve, sit } from '../../server/harness.js';
import { assertAccessible, htmlPage, usePages } from '../../support/pages.js';
import { gameIn } from '../game-page.js';
import { pairsOf } from '../pairs-of.js';

const pages = usePages();
// A script clears a board faster than the server believes of a person.
const flags = ['--limit=fastestPairMs=1'];
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true };

async function inView(page, locator) {
  await page.waitForFunction(
    (node) => {
      const { top, bottom } = node.getBoundingClientRect();
      return top > -1 && bottom > top && bottom < innerHeight + 1;
    },
    await locator.elementHandle(),
    { timeout: 5000 },
  );
}

const again = (page) => page.getByRole('button', { name: 'race again' });
const leave = (page) => page.getByRole('button', { name: 'leave' });
const question = (page) => page.getByRole('group', { name: 'Give up the game in progress?' });
const running = (page) => page.waitForFunction(() => game.state === 'running');
const scripts = ['/dist/match-game.js', '/dist/match-extras.js'];

test('two browsers race on the served site, through a reload and a dead server', async (t) => {
  const server = await serve(t, { flags });
  const enter = async (url, name) => {
    const page = await pages.visit(url, phone);
    await page.locator('match-race').getByLabel('Your name').fill(name);
    await page.getByRole('button', { name: /^(invite a friend|join)$/ }).click();
    await page.locator('match-race .own').waitFor();
    await inView(page, page.getByLabel('Send this link'));
    return page;
  };
  const host = await enter(server.url, 'Ada');
  const guest = await enter(await host.getByLabel('Send this link').inputValue(), 'Bea');
  await host.getByRole('button', { name: 'start the race' }).click();
  await Promise.all([host, guest].map(running));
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

  assert.equal(await again(host).count(), 0);
  await again(guest).click();
  await guest.getByText('Another race follows').waitFor();
  await leave(host).click();
  await question(host).getByText('leave').click();
  await guest.getByText('Waiting for a second player.').waitFor();
  assert.equal(await guest.getByLabel('Send this link').inputValue(), guest.url());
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

test('with the server down, a race keeps its misses, hints and finish through reloads and a new deal', async (t) => {
  const server = await serve(t, { flags });
  const body = `<match-game id="game"></match-game><match-race for="game" server="${server.url}"></match-race>`;
  const page = await pages.visit(`${pages.site.publish(htmlPage(body, { scripts }))}#/unit?tab=2`);
  await page.getByLabel('Your name').fill('Ada');
  await page.keyboard.press('Enter');
  await page.locator('.own').waitFor();
  const [, room] = /#\/unit\?tab=2&race=(.+)/.exec(
    await page.getByLabel('Send this link').inputValue(),
  );
  const { token } = await server.call('api/players', { name: 'Bea' });
  await (await sit(server, { game: 'race', room, token })).order({ type: 'start' });
  const board = gameIn(page);
  const reload = async () => {
    await page.reload();
    await page.waitForFunction(() => game.state === 'running');
    const { attempts, hints } = await board.call('save');
    return [attempts.length, hints];
  };
  await page.waitForFunction(() => game.state === 'running');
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
  await sit(await server.restart(), { game: 'race', room, token });
  await page.getByText(/Ada.* wins!/).waitFor();
  assert.equal(await question(page).count(), 0);
  assert.equal(await board.read('state'), 'idle');
  await leave(page).click();
  await page.getByLabel('Your name').waitFor();
});

/** Opens a page for each address, on a phone, and has them join a room after these others. */
async function joinAfter(server, names, urls, prepare = () => {}) {
  const seats = await bookRoom(server, names, { game: 'race' });
  const [rival] = await seatAll(server, seats);
  const players = [];
  for (const url of urls) {
    const page = await pages.visit(`${url}#race=${seats[0].room}`, phone);
    await prepare(page);
    await page.getByLabel('Your name').fill(`Player ${players.push(page)}`);
    await page.keyboard.press('Enter');
    await page.locator('.own').waitFor();
  }
  return { rival, players };
}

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
  const enter = async (page, name) => {
    await page.getByLabel('Your name').fill(name);
    await page.keyboard.press('Enter');
    await page.locator('.own').waitFor();
  };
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

test('a share link that is opened in mid-race waits until the player has left', async (t) => {
  const server = await serve(t, { flags });
  const page = await pages.visit(server.url, phone);
  await page.locator('match-race').getByLabel('Your name').fill('Ada');
  await page.getByRole('button', { name: 'invite a friend' }).click();
  await page.locator('match-race .own').waitFor();
  const rival = await pages.visit(await page.getByLabel('Send this link').inputValue(), phone);
  await rival.locator('match-race').getByLabel('Your name').fill('Bea');
  await rival.getByRole('button', { name: 'join' }).click();
  await page.getByRole('button', { name: 'start the race' }).click();
  await running(page);
  const link = readFileSync('tests/match/fixtures/link-v1.txt', 'utf8').trim();
  await page.goto(`${server.url}#for=game&run=${link}`);
  await page.locator('match-share').waitFor({ state: 'hidden' });
  assert.equal(await gameIn(page).read('currentSeed'), await gameIn(rival).read('currentSeed'));
  await inView(page, gameIn(page).host);
  await leave(page).click();
  await question(page).getByText('leave').click();
  await page.getByText('Beat this run').waitFor();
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
