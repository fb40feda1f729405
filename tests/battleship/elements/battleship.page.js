import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { DOUBLE_TAP_MS } from '../../../src/dom/double-tap.ts';
import { bookRoom, serve } from '../../server/harness.js';
import { assertAccessible, htmlPage, usePages } from '../../support/pages.js';

const pages = usePages();
const scripts = ['/dist/battleship-game.js'];
const pageWith = (attributes, more = {}) =>
  pages.site.publish(
    htmlPage(`<battleship-game id="g" ${attributes}></battleship-game>${more.after ?? ''}`, {
      scripts,
      ...more,
    }),
  );
const button = (page, name) => page.getByRole('button', { name, exact: true });
const cellOf = (page, sea, index) => page.locator(`[part="${sea}"] [role="gridcell"]`).nth(index);
const reach = (page, ...states) =>
  page.waitForFunction((wanted) => wanted.includes(g.state), states);
const statusOf = (page) => page.locator('[part="status"]');
const otherGame = (page) => page.locator('[part="games"] button');
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const sightIn = (page) => page.evaluate(() => g.sight);

async function enter(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
}

/** The pages are on another origin than the server, as an embed is. */
async function hostAndGuest(server, guestDevice) {
  const host = await pages.visit(pageWith(`server="${server.url}"`));
  await enter(host, '<b>Ada</b>');
  await reach(host, 'placing');
  const guest = await pages.visit(
    await host.getByLabel('Send this link').inputValue(),
    guestDevice,
  );
  await enter(guest, 'ليلى');
  await reach(guest, 'placing');
  return [host, guest];
}

test('two browsers play a whole game by mouse, then a rematch that one resigns', async (t) => {
  const [host, guest] = await hostAndGuest(await serve(t));
  await host.getByRole('grid', { name: 'ليلى' }).waitFor();
  await guest.getByRole('grid', { name: '<b>Ada</b>' }).waitFor();
  for (const page of [host, guest]) await button(page, 'ready').click();
  const ships = await host
    .locator('[part="own"] [role="gridcell"]')
    .evaluateAll((cells) => cells.flatMap((cell, index) => (cell.matches('.hull') ? index : [])));
  for (const [turn, cell] of ships.entries()) {
    await reach(guest, 'aiming');
    await cellOf(guest, 'target', cell).click();
    await reach(host, 'aiming', 'lost');
    if (turn < 16) await cellOf(host, 'target', turn).click();
  }
  await guest.getByText(/\w+ sunk\. You win!/).waitFor();
  assert.equal(await host.locator('[part="own"] .fire').count(), 17);
  assert.equal(
    await host.locator('[part="target"] .miss').count(),
    await guest.locator('[part="own"] .miss').count(),
  );
  await guest.getByText('Scores').click();
  await guest.getByRole('row', { name: '<b>Ada</b> 0 1' }).waitFor();
  await assertAccessible(guest);
  for (const page of [host, guest]) await button(page, 'rematch').click();
  await button(host, 'ready').press('Enter');
  for (const name of ['ready', 'resign', 'really resign']) await button(guest, name).press('Enter');
  await host.getByText('resigned. You win!').waitFor();
  assert.match(
    await host.locator('battleship-game [part="result"]').innerText(),
    /^You win!\s+0 \/ 5/,
  );
});

test('a reload, a closed tab and a restarted server all lead back to the same game', async (t) => {
  const server = await serve(t);
  let [host, guest] = await hostAndGuest(server);
  await button(host, 'shuffle').click();
  await host.evaluate(() => g.ready());
  for (const page of [host, guest]) {
    const before = await sightIn(page);
    await page.reload();
    await reach(page, before.state);
    assert.deepEqual(await sightIn(page), before);
  }
  await guest.evaluate(() => g.ready());
  await server.kill();
  await statusOf(guest).getByText('No connection').waitFor();
  await cellOf(guest, 'target', 5).click();
  assert.equal(
    await statusOf(guest).innerText(),
    'No connection. Trying again… Your shot at F1 is waiting to be sent.',
  );
  assert.equal(await cellOf(guest, 'target', 5).getAttribute('aria-label'), 'F1, waiting');
  await guest.reload();
  await guest.getByText('Your move is waiting to be sent.').waitFor();
  assert.deepEqual(await guest.getByRole('button').allInnerTexts(), ['leave']);
  const [context, url] = [host.context(), host.url()];
  await host.close();
  await server.restart();
  await statusOf(guest).getByText('has lost the connection').waitFor();
  host = await context.newPage();
  await host.goto(url);
  await reach(host, 'aiming');
  assert.deepEqual((await sightIn(host)).incoming, [5]);
  await statusOf(guest).getByText('connection').waitFor({ state: 'hidden' });
});

test('a taken name and a full room each say so', async (t) => {
  const [host] = await hostAndGuest(await serve(t));
  const third = await pages.visit(await host.evaluate(() => g.inviteUrl));
  await enter(third, '<B>ADA</B>');
  await third.getByText('already plays under that name').waitFor();
  assert.equal(await third.evaluate(() => g.join('Cal')), false);
  await third.getByText('already has two players').waitFor();
});

test('ships move by drag and by keys, and the keyboard alone finishes a game against the computer', async () => {
  const page = await pages.visit(pageWith('seed="1"'));
  await button(page, 'hard').click();
  const fleet = [0, 1, 2, 3, 4].map((row) => ({ row, column: 0, isDown: false }));
  await page.evaluate((ships) => g.restore({ ...g.save(), fleet: ships }), fleet);
  await cellOf(page, 'own', 33).dragTo(cellOf(page, 'own', 53));
  assert.deepEqual((await sightIn(page)).fleet[4], { row: 6, column: 4, isDown: false });
  await cellOf(page, 'own', 52).focus();
  for (const key of ['Enter', 'ArrowRight', 'r', 'ArrowUp', 'Enter'])
    await page.keyboard.press(key);
  assert.deepEqual((await sightIn(page)).fleet[4], { row: 5, column: 5, isDown: true });
  await button(page, 'ready').press('Enter');
  for (let cell = 0; (await sightIn(page)).state === 'aiming'; cell++) {
    for (const key of ['Enter', ...(cell % 8 < 7 ? ['ArrowRight'] : ['Home', 'ArrowDown'])])
      await page.keyboard.press(key);
  }
  assert.match(await page.locator('[part="status"]').innerText(), /sunk\. You (win|lose)/);
});

test('against the computer each order passes through waiting, so a page can play on `aiming`', async () => {
  const page = await pages.visit(pageWith('seed="1"'));
  const heard = await page.evaluate(async () => {
    const names = [];
    for (const name of ['state-change', 'fire', 'incoming'])
      g.addEventListener(`battleship-${name}`, ({ detail }) => names.push(detail.state ?? name));
    g.actor.send({ type: 'playComputer' });
    g.playComputer();
    await g.ready();
    await g.fire(0, 0);
    g.restore(g.save());
    return names.join(' ');
  });
  assert.equal(heard, 'placing waiting aiming waiting fire incoming aiming');
});

test('on a dark phone the seas stack, and axe finds nothing', async () => {
  const url = pageWith('size="10"', { head: '<meta name="color-scheme" content="dark">' });
  const page = await pages.visit(url, {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
  });
  await assertAccessible(page);
  for (const name of ['easy', 'ready']) await button(page, name).tap();
  await cellOf(page, 'target', 99).tap();
  await assertAccessible(page);
  const [own, target] = await Promise.all(
    ['own', 'target'].map((sea) => cellOf(page, sea, 0).boundingBox()),
  );
  assert.deepEqual([own.x === target.x, (await sightIn(page)).shots], [true, [99]]);
});

test("the inspector drives it, and shows neither the computer's seed nor its fleet", async () => {
  const more = {
    after: '<game-inspector for="g"></game-inspector>',
    scripts: [...scripts, '/dist/game-inspector.js'],
  };
  const page = await pages.visit(pageWith('seed="987654"', more));
  const inspector = page.locator('game-inspector');
  await button(inspector, 'playComputer easy').click();
  await button(inspector, 'ready').click();
  await inspector.getByRole('button', { name: /\bB1$/ }).click();
  await inspector.getByRole('option', { name: 'fire B1' }).waitFor();
  await button(inspector, 'player in playing.aiming').click();
  await inspector.locator('[data-state="playing.aiming"][data-lit]').waitFor();
  const { table, player } = await page.evaluate(() => {
    const { context } = g.actor.getSnapshot();
    return { table: JSON.stringify(context), player: context.player.getSnapshot().context };
  });
  assert.deepEqual(
    [player, player.sight.shots],
    [{ sight: await sightIn(page), asked: null }, [1]],
  );
  assert.doesNotMatch(table, /987654|fleet/);
});

test("an inspector of an online game never sees the player's token", async (t) => {
  const page = await pages.visit(pageWith(`server="${(await serve(t)).url}"`));
  const [seen, token] = await page.evaluate(async () => {
    const texts = [];
    g.inspect = ({ event, snapshot }) => texts.push(JSON.stringify([event, snapshot]));
    await g.host('Ada');
    await g.ready();
    return [texts.join(), JSON.parse(localStorage[`match-game ${g.server}`]).players[0].token];
  });
  assert.deepEqual([seen.includes('Ada'), seen.includes(token)], [true, false]);
});

test('a reload returns to the online game, not to an older one against the computer', async (t) => {
  const page = await pages.visit(pageWith(`server="${(await serve(t)).url}" storage-key="solo"`));
  await page.evaluate(() => g.playComputer() && g.leave() && g.host('Ada'));
  await page.reload();
  await reach(page, 'placing');
  assert.equal((await sightIn(page)).name, 'Ada');
});

test('names and seats stored in version 1 still open', async (t) => {
  const server = await serve(t);
  const [{ room, token }] = await bookRoom(server, ['Ada']);
  const stored = readFileSync(new URL('../fixtures/seats-v1.json', import.meta.url), 'utf8')
    .replaceAll('TOKEN', token)
    .replace('ROOM', room);
  const page = await pages.visit(pageWith(`server="${server.url}"`));
  await page.evaluate(
    ([key, value]) => localStorage.setItem(key, value),
    [`match-game ${server.url}`, stored],
  );
  await page.goto(`${page.url()}#battleship=${room}`);
  await reach(page, 'placing');
  assert.equal((await sightIn(page)).name, 'Ada');
});

test('a guest who goes on to host returns to the new room, also in a new tab', async (t) => {
  const server = await serve(t);
  const [{ room }] = await bookRoom(server, ['Ada']);
  const page = await pages.visit(`${server.url}#battleship=${room}`);
  const game = page.locator('battleship-game');
  await game.getByText('You have been invited').waitFor();
  const hosted = await game.evaluate(async (element) => {
    await element.join('Bea');
    element.leave();
    await element.host('Bea');
    return element.room;
  });
  const reopened = await page.context().newPage();
  await reopened.goto(page.url());
  assert.equal(
    await reopened
      .getByLabel('Send this link')
      .last()
      .and(reopened.locator(':visible'))
      .inputValue(),
    `${server.url}dist/site/battleship.html#battleship=${hosted}`,
  );
});

test('a double click or a held Enter presses one button once', async () => {
  const page = await pages.visit(pageWith('seed="1"'), { viewport: { width: 360, height: 740 } });
  const now = () => page.evaluate(() => [g.state, g.sight.shots.length]);
  await page.evaluate(() => g.playComputer());
  await button(page, 'ready').dblclick();
  assert.deepEqual(await now(), ['aiming', 0]);
  await page.waitForTimeout(DOUBLE_TAP_MS);
  await button(page, 'resign').dblclick();
  assert.deepEqual(await now(), ['aiming', 0]);
  await page.waitForTimeout(DOUBLE_TAP_MS);
  await button(page, 'really resign').dblclick();
  assert.deepEqual(await now(), ['lost', 0]);
  await page.waitForTimeout(DOUBLE_TAP_MS);
  await button(page, 'rematch').dblclick();
  assert.deepEqual(await now(), ['placing', 0]);
  await button(page, 'ready').focus();
  for (const _ of [0, 1]) await page.keyboard.down('Enter');
  assert.deepEqual(await now(), ['aiming', 0]);
});

test('an invite and a game against the computer never cost each other', async (t) => {
  const server = await serve(t);
  const [{ room }] = await bookRoom(server, ['Ada']);
  const address = `${pageWith(`server="${server.url}" storage-key="solo"`)}#/unit/3`;
  const link = `${address}?battleship=${room}`;
  const page = await pages.visit(link);
  const invited = () => page.getByText('You have been invited').waitFor();
  const play = () => page.evaluate(() => g.playComputer() && g.ready() && g.fire(0, 3));
  const isPlaying = async () => assert.deepEqual((await sightIn(page)).shots, [3]);
  await play();
  assert.equal(page.url(), address);
  await page.reload();
  await isPlaying();

  await page.goto(link);
  await page.reload();
  await invited();
  await otherGame(page).click();
  await isPlaying();
  await page.evaluate(() => g.resign() && g.leave());
  await invited();
  await page.goto(link);
  await page.evaluate(() => g.join('Bea'));
  assert.equal(await page.evaluate(() => g.inviteUrl), link);
  await button(page, 'leave').click();
  await play();
  await page.reload();
  await isPlaying();
});

test('an old invite link leaves the way back to an online game, also after a reload', async (t) => {
  const server = await serve(t);
  const page = await pages.visit(pageWith(`server="${server.url}"`));
  const [old, room] = await page.evaluate(async () => {
    await g.host('Ada');
    const link = g.inviteUrl;
    g.leave();
    await g.host('Ada');
    return [link, g.room];
  });
  await page.getByText('npm start -- --host 0.0.0.0').waitFor();
  await page.goto(old);
  await page.waitForFunction((link) => g.sight && g.inviteUrl === link, old);
  await page.reload();
  await reach(page, 'placing');
  await otherGame(page).click();
  await page.reload();
  await reach(page, 'placing');
  assert.equal(await page.evaluate(() => g.room), room);
});

test('on an invite page, a level asks before it ends a game against the computer', async (t) => {
  const server = await serve(t);
  const [{ room }] = await bookRoom(server, ['Ada']);
  const address = pageWith(`server="${server.url}" storage-key="solo"`);
  const page = await pages.visit(address, phone);
  const saved = await page.evaluate(async () => {
    g.playComputer('hard');
    await g.ready();
    for (const column of [0, 1, 2]) await g.fire(0, column);
    return g.save();
  });
  await page.goto(`${address}#battleship=${room}`);
  await button(page, 'easy').tap();
  await page.getByText('It cannot be brought back.').waitFor();
  await assertAccessible(page);
  await button(page, 'keep playing').press('Enter');
  await page.reload();
  await otherGame(page).press('Enter');
  assert.deepEqual(await page.evaluate(() => g.save()), saved);
  await page.goto(`${address}#battleship=${room}`);
  for (const _ of ['asks', 'agrees']) await button(page, 'easy').press('Enter');
  assert.equal(await page.evaluate(() => g.save().level), 'easy');
});

test('a reload leads to the game played last, and a hosted room stays within reach', async (t) => {
  const server = await serve(t);
  const [{ room }] = await bookRoom(server, ['Ada']);
  const address = pageWith(`server="${server.url}" storage-key="solo"`);
  const page = await pages.visit(address);
  const hosted = await page.evaluate(async () => (await g.host('Bea')) && g.room);
  await page.goto(`${address}#battleship=${room}`);
  for (const name of ['hard', 'ready']) await button(page, name).press('Enter');
  await page.evaluate(() => g.fire(0, 3));
  const afterReload = async () => {
    await page.reload();
    await reach(page, 'placing', 'aiming');
    return page.evaluate(() => [g.room, g.sight.shots]);
  };
  assert.deepEqual(await afterReload(), [null, [3]]);
  await otherGame(page).click();
  await reach(page, 'placing');
  assert.deepEqual(await afterReload(), [hosted, []]);
  await otherGame(page).click();
  assert.deepEqual(await afterReload(), [null, [3]]);
});

test('a shot into a silent connection ends "Your turn", and the loss shows beside either sea', async (t) => {
  const server = await serve(t);
  const [host, guest] = await hostAndGuest(server, phone);
  await guest.clock.install();
  for (const page of [host, guest]) await page.evaluate(() => g.ready());
  await statusOf(guest).getByText('Your turn.').waitFor();
  server.signal('SIGSTOP');
  await cellOf(guest, 'target', 5).tap();
  assert.doesNotMatch(await statusOf(guest).innerText(), /Your turn/);
  await guest.clock.fastForward(5000);
  assert.match(await statusOf(guest).innerText(), /^No connection.*F1 is waiting/);
  await guest.evaluate(() => scrollTo(0, 9999));
  assert.ok((await guest.evaluate(() => scrollY)) > 200);
  assert.ok((await statusOf(guest).boundingBox()).y >= 0);
  server.signal('SIGCONT');
  await statusOf(guest).getByText('You fired at F1').waitFor();
});

test('an offer to resign is called off by its button, by Escape and by time, and moves no sea', async () => {
  const page = await pages.visit(pageWith('seed="1"'), phone);
  await page.clock.install();
  await page.evaluate(() => g.playComputer() && g.ready());
  const sea = () => page.locator('[part="target"]').boundingBox();
  const looks = (name) => button(page, name).evaluate((node) => getComputedStyle(node).color);
  const [place, plain] = [await sea(), await looks('resign')];
  const { x, y, height } = await button(page, 'resign').boundingBox();
  for (const callOff of [
    () => button(page, 'keep playing').tap(),
    // The tap lands where "resign" was, and takes the focus away.
    () => page.touchscreen.tap(x + 20, y + 20).then(() => page.keyboard.press('Escape')),
    () => page.clock.fastForward(10_000),
  ]) {
    await button(page, 'resign').press('Enter');
    assert.notEqual(await looks('really resign'), plain);
    assert.deepEqual(await sea(), place);
    assert.ok((await button(page, 'really resign').boundingBox()).y > y + height);
    await callOff();
    assert.deepEqual(await page.getByRole('button').allInnerTexts(), ['another game', 'resign']);
  }
  assert.equal(await page.evaluate(() => g.state), 'aiming');
});
