import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { serve } from '../../server/harness.js';
import { assertAccessible, htmlPage, usePages } from '../../support/pages.js';

const pages = usePages();
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const button = (page, name) => page.getByRole('button', { name, exact: true });
const listed = (page, text) => page.locator('[part="games"] button', { hasText: text });
const status = (page, text) => page.locator('[part="status"]', { hasText: text });
const facing = (page, name) => page.waitForFunction((it) => g.sight?.opponent === it, name);
const reach = (page, state) => page.waitForFunction((it) => g.state === it, state);

const addressOf = (server) =>
  pages.site.publish(
    htmlPage(
      `<battleship-game id="g" server="${server.url}" storage-key="solo"></battleship-game>`,
      { scripts: ['/dist/battleship-game.js'] },
    ),
  );

async function hostAt(address, name, device) {
  const page = await pages.visit(address, device);
  await page.evaluate((it) => g.host(it), name);
  return page;
}

async function join(page, host, name) {
  await page.goto(await host.evaluate(() => g.inviteUrl));
  await page.getByText('You have been invited').waitFor();
  await page.evaluate((it) => g.join(it), name);
}

async function guestOf(host, name, device) {
  const page = await pages.visit(host.url(), device);
  await join(page, host, name);
  return page;
}

async function begin(host, guest) {
  for (const page of [host, guest]) await page.evaluate(() => g.ready());
  await reach(guest, 'aiming');
}

async function secondTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

/** Cy has fired at Ada, and has then taken up Bea's invitation. */
async function twoGames(t) {
  const address = addressOf(await serve(t));
  const [ada, bea] = [await hostAt(address, 'Ada'), await hostAt(address, 'Bea')];
  const cy = await guestOf(ada, 'Cy', phone);
  await begin(ada, cy);
  await cy.evaluate(() => g.fire(0, 0));
  await join(cy, bea, 'Cy');
  return { address, ada, bea, cy };
}

test('a second game lists the first, and says when its turn has come', async (t) => {
  const { ada, bea, cy } = await twoGames(t);
  await begin(bea, cy);
  await listed(cy, /Waiting for .?Ada/).waitFor();
  await ada.evaluate(() => g.fire(0, 0));
  await listed(cy, /Ada.*Your turn\. 0[23]:\d\d/).waitFor();
  await assertAccessible(cy);
  await listed(cy, 'Ada').tap();
  await facing(cy, 'Ada');
  assert.equal(await cy.evaluate(() => g.fire(0, 1)), true);
});

test('moving to another game and back leaves neither room', async (t) => {
  const { bea, cy } = await twoGames(t);
  await listed(cy, 'Ada').press('Enter');
  await facing(cy, 'Ada');
  await status(bea, 'lost the connection').waitFor();
  await listed(cy, 'Bea').press('Enter');
  await facing(cy, 'Bea');
  await status(bea, 'is here').waitFor();
});

for (const role of ['host', 'guest']) {
  test(`a ${role} in mid-game hosts another game, and goes back to the first`, async (t) => {
    const ada = await hostAt(addressOf(await serve(t)), 'Ada', phone);
    const bea = await guestOf(ada, 'Bea', phone);
    const [page, opponent] = role === 'host' ? [ada, 'Bea'] : [bea, 'Ada'];
    await begin(ada, bea);
    await button(page, 'another game').tap();
    await page.reload();
    await listed(page, opponent).waitFor();
    await page.locator('[part="entry"] button').tap();
    await facing(page, null);
    await listed(page, opponent).press('Enter');
    await facing(page, opponent);
    await listed(page, 'Waiting for your guest.').waitFor();
    assert.equal(await bea.evaluate(() => g.fire(0, 0)), true);
  });
}

test('a game against the computer waits while a friend is invited', async (t) => {
  const page = await pages.visit(addressOf(await serve(t)));
  await page.evaluate(async () => g.playComputer() && (await g.ready()) && g.fire(0, 0));
  await button(page, 'another game').click();
  await page.evaluate(() => g.host('Ada'));
  await page.reload();
  await listed(page, 'Computer').click();
  assert.deepEqual(await page.evaluate(() => g.sight.shots), [0]);
});

test('a shot that is waiting keeps her in its game until it has been sent', async (t) => {
  const { bea, cy } = await twoGames(t);
  await begin(bea, cy);
  await cy.context().setOffline(true);
  await cy.evaluate(() => void g.fire(0, 0));
  await status(cy, 'waiting to be sent').waitFor();
  assert.equal(await button(cy, 'another game').count(), 0);
  await listed(cy, 'Ada').press('Enter');
  await cy.context().setOffline(false);
  await reach(bea, 'aiming');
});

test('a game that ends out of sight stays listed until its end has been seen', async (t) => {
  const { ada, cy } = await twoGames(t);
  await ada.evaluate(() => g.resign());
  await listed(cy, /Ada.*You win!/).press('Enter');
  await reach(cy, 'won');
  await listed(cy, 'Bea').press('Enter');
  await facing(cy, 'Bea');
  assert.equal(await listed(cy).count(), 0);
});

test('each tab keeps its own game through a reload', async (t) => {
  const { address, cy } = await twoGames(t);
  const tab = await secondTab(cy, address);
  await facing(tab, 'Bea');
  await listed(cy, 'Ada').press('Enter');
  await facing(cy, 'Ada');
  const solo = await secondTab(cy, address);
  await facing(solo, 'Ada');
  await solo.goto(`${address}#battleship=elsewhere`);
  await button(solo, 'easy').press('Enter');
  for (const [page, opponent] of [
    [tab, 'Bea'],
    [cy, 'Ada'],
    [solo, ''],
  ]) {
    await page.reload();
    await facing(page, opponent);
  }
});

test('Back and Forward move between a hosted game and a joined one', async (t) => {
  const address = addressOf(await serve(t));
  const [ada, bea] = [await hostAt(address, 'Ada'), await hostAt(address, 'Bea')];
  await join(ada, bea, 'Ada');
  await ada.goBack();
  await facing(ada, null);
  await ada.goForward();
  await facing(ada, 'Bea');
});

test('a room that the server no longer has drops out of the list', async (t) => {
  const page = await hostAt(addressOf(await serve(t)), 'Ada');
  const refused = page.waitForResponse((response) => response.status() === 404);
  await page.evaluate(() => {
    const key = `match-game ${g.server}`;
    const { seats, ...rest } = JSON.parse(localStorage[key]);
    localStorage[key] = JSON.stringify({ ...rest, seats: [...seats, { ...seats[0], room: 'x' }] });
    return g.ready();
  });
  assert.match((await refused).url(), /api\/sight$/);
  await listed(page).waitFor({ state: 'detached' });
});

test('a stored bookmark opens its game, and the newer seat is listed', async (t) => {
  const { address, ada, cy } = await twoGames(t);
  const [room, server] = await ada.evaluate(() => [g.room, g.server]);
  const stored = readFileSync(new URL('../fixtures/bookmark-v1.json', import.meta.url), 'utf8')
    .replace('SERVER', server)
    .replace('PATH', new URL(address).pathname)
    .replace('ROOM', room);
  await cy.evaluate((items) => Object.assign(localStorage, items), JSON.parse(stored));
  const tab = await secondTab(cy, address);
  await facing(tab, 'Ada');
  await listed(tab, 'Bea').waitFor();
});

test('seats from before there were bookmarks open at the newest, with the rest listed', async (t) => {
  const { address, cy } = await twoGames(t);
  await cy.evaluate(() => {
    for (const key of Object.keys(localStorage))
      if (key.includes(' battleship ')) localStorage.removeItem(key);
  });
  const tab = await secondTab(cy, address);
  await facing(tab, 'Bea');
  await listed(tab, 'Ada').waitFor();
});

test('a host who leaves in a second tab is still there for the guest', async (t) => {
  const host = await hostAt(addressOf(await serve(t)), 'Ada');
  const guest = await guestOf(host, 'Bea');
  const tab = await host.context().newPage();
  const [socket] = await Promise.all([tab.waitForEvent('websocket'), tab.goto(host.url())]);
  await facing(tab, 'Bea');
  await Promise.all([socket.waitForEvent('close'), button(tab, 'leave').click()]);
  await begin(host, guest);
  assert.equal(await guest.evaluate(() => 'opponentLeft' in g.sight), false);
});

test('a room that was left in one tab is listed once the other tab moves on', async (t) => {
  const host = await hostAt(addressOf(await serve(t)), 'Ada');
  await button(await secondTab(host, host.url()), 'leave').click();
  await host.goto(`${host.url()}#battleship=elsewhere`);
  await listed(host, 'Waiting for your guest.').waitFor();
});

test('on a phone, the host sees that the guest has come without scrolling', async (t) => {
  const host = await hostAt(addressOf(await serve(t)), 'Ada', phone);
  await guestOf(host, 'Bea');
  const { y, height } = await status(host, /Bea.? is here/).boundingBox();
  assert.ok(y >= 0 && y + height < phone.viewport.height);
});

test('a tap meant for "really resign" resigns, although the opponent has just moved', async (t) => {
  const host = await hostAt(addressOf(await serve(t)), 'Ada', phone);
  const guest = await guestOf(host, 'Bea');
  await begin(host, guest);
  await button(host, 'resign').press('Enter');
  const { x, y, width, height } = await button(host, 'really resign').boundingBox();
  await guest.evaluate(() => g.fire(0, 0));
  await reach(host, 'aiming');
  await host.touchscreen.tap(x + width / 2, y + height / 2);
  await reach(host, 'lost');
  assert.deepEqual(await host.evaluate(() => g.sight.shots), []);
});

test('no rematch is offered once the opponent has left', async (t) => {
  const host = await hostAt(addressOf(await serve(t)), 'Ada');
  const guest = await guestOf(host, 'Bea');
  await guest.evaluate(() => g.resign());
  await button(host, 'rematch').waitFor();
  await button(guest, 'leave').click();
  await status(host, 'has left the room').waitFor();
  assert.deepEqual(await host.getByRole('button').allInnerTexts(), ['leave']);
  assert.equal(await host.evaluate(() => g.rematch()), false);
});

for (const opponent of ['a friend', 'the computer']) {
  test(`a finished game against ${opponent} stays left after a reload`, async (t) => {
    const address = addressOf(await serve(t));
    const page = await pages.visit(address);
    if (opponent === 'a friend') await join(page, await hostAt(address, 'Ada'), 'Bea');
    else await page.evaluate(() => g.playComputer());
    await page.evaluate(() => g.resign());
    await page.reload();
    await button(page, 'leave').click();
    await page.reload();
    for (const tab of [page, await secondTab(page, address)])
      assert.deepEqual(await tab.evaluate(() => [g.room, g.state]), [null, 'lobby']);
  });
}

test('a game against the computer that was stored under an invite link still opens', async (t) => {
  const address = addressOf(await serve(t));
  const page = await pages.visit(address);
  await page.evaluate(async () => {
    await (g.playComputer() && g.ready());
    const save = JSON.parse(localStorage.solo);
    localStorage.solo = JSON.stringify({
      ...save,
      settings: save.settings.replace(/null]$/, '"old"]'),
    });
  });
  const tab = await secondTab(page, `${address}#battleship=old`);
  await listed(tab, /Computer.*Your turn/).click();
  await reach(tab, 'aiming');
});
