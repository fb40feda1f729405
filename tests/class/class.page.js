import assert from 'node:assert/strict';
import { copyFile, readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { enrol, finish, openClass, takeStep } from '../server/classroom.js';
import { scratchDatabase, serve, sit } from '../server/harness.js';
import { assertAccessible } from '../support/pages.js';
import { classIn } from './class-page.js';
import { deckOf } from './player.js';
import {
  atSchool,
  deck,
  downloadBy,
  hostOn,
  newTab,
  pages,
  phone,
  pupilAt,
  SCHOOL,
  seatPupils,
  until,
  visit,
} from './school.js';

test('over plain HTTP pupils join by link and by code, and a name is text and is given once', async (t) => {
  const server = await serve(t);
  const teacher = await hostOn(atSchool(server));
  const [code, joinUrl] = [await teacher.read('code'), await teacher.read('joinUrl')];
  assert.equal(joinUrl, `${atSchool(server)}join#${code}`);
  assert.equal(await teacher.page.evaluate(() => isSecureContext), false);
  const ann = await visit(joinUrl, phone);
  await assertAccessible(ann.page);
  await ann.join('<b>Ann</b>');
  await ann.shows('Wait for your teacher');
  const bond = await visit(`${atSchool(server)}join`, phone);
  await bond.join('<B>ann</B>', code.toLowerCase());
  await bond.shows('already has that name');
  await bond.join('007');
  await until(teacher.names, ['<b>Ann</b>', '007']);
  await assertAccessible(teacher.page);
});

test('a reload in mid-game costs neither the pupil nor the teacher anything, and nobody can pause', async (t) => {
  const server = await serve(t);
  const teacher = await hostOn(server.url);
  const ann = await pupilAt(server.url, await teacher.read('code'), 'Ann');
  await teacher.button('start').click();
  await ann.pick(...(await ann.wrongTiles()));
  await ann.shows('Pairs that will come back: 1');
  await ann.pick(...(await ann.nextPairs())[0]);
  await ann.page.reload();
  assert.equal((await ann.nextPairs()).length, 1);
  assert.equal(await ann.button('pause').count(), 0);
  await ann.game.call('pause');
  assert.equal(await ann.game.read('state'), 'running');
  await teacher.page.reload();
  await teacher.shows('Finished: 0');
  await ann.clearRound();
  await ann.nextPairs();
  assert.equal(await ann.page.locator('[role="gridcell"]:focus').count(), 1);
  await ann.finish();
  await ann.shows('Score: 75%');
  assert.equal(await ann.read('report'), null);
});

test('a pupil who finishes while the server is dead reaches the podium once it is back', async (t) => {
  const server = await serve(t);
  const teacher = await hostOn(server.url);
  const ann = await pupilAt(server.url, await teacher.read('code'), 'Ann');
  await teacher.press('start');
  await ann.nextPairs();
  await server.kill();
  await ann.finish();
  await ann.shows('No connection');
  await server.restart();
  await ann.shows('Place: 1');
  assert.match(await teacher.part('podium').innerText(), /Ann\s+100%/);
});

test('the teacher picks typing for a quick game, and a pupil errs, corrects and is marked', async (t) => {
  const server = await serve(t);
  const pairs = [
    ['bear', 'Bär'],
    ['dog', 'Hund'],
  ];
  const teacher = await hostOn(server.url, { pairs, activities: ['meet', 'match'] });
  const ann = await pupilAt(server.url, await teacher.read('code'), 'Ann');
  await teacher.host.getByLabel('Activity').selectOption('Type the answer');
  await teacher.press('start');
  const tries = { bear: ['Bar', 'Bär'], dog: ['Katze', 'Hund'] };
  while (tries.bear.length + tries.dog.length) {
    await ann.button('check').waitFor();
    const typed = tries[await ann.host.locator('.prompt:visible').innerText()].shift();
    await ann.host.getByRole('textbox').fill(typed);
    await ann.host.getByRole('textbox').press('Enter');
    if (typed === 'Bar') await ann.shows('Check the accents');
    else if (tries.bear.length + tries.dog.length) await ann.press('continue');
    await assertAccessible(ann.page);
  }
  await teacher.part('podium').waitFor();
  assert.deepEqual(
    (await teacher.read('report')).pairs.map(({ misses }) => misses),
    [0, 1],
  );
});

test('the teacher makes teams, moves a pupil by hand, and the projector shows only the winner’s place', async (t) => {
  const server = await serve(t);
  const teacher = await hostOn(server.url);
  const pupils = await seatPupils(server, teacher, ['Ann', 'Ben', 'Cem', 'Dua']);
  await teacher.host.getByLabel('Teams').selectOption('2');
  const [ann] = pupils;
  await ann.until(() => ann.sight.team);
  const team = 3 - ann.sight.team;
  await teacher.press('Ann');
  await until(() => teacher.part('teams').locator(`[data-team="${team}"] bdi`).count(), 3);
  await assertAccessible(teacher.page);
  await teacher.press('start');
  await finish(ann, deck);
  await teacher.press('end game');
  await teacher.answer('end game');
  assert.match(await teacher.part('podium').innerText(), new RegExp(`^1\\s+Team ${team}\\s+33%$`));
  assert.equal(await teacher.host.locator('[data-place="2"]').count(), 0);
});

test('after a pupil has left, the next one at the device cannot get her seat by her name', async (t) => {
  const server = await serve(t);
  const { code, teacher } = await openClass(server, deck);
  const device = await pupilAt(server.url, code, 'Ann');
  await teacher.order({ type: 'start' });
  await device.clearRound();
  await teacher.until(() => teacher.sight.pupils[0].hasPicked);
  await device.press('leave');
  await device.answer('leave');
  await device.join('ann', code);
  await device.shows('already has that name');
  assert.equal(await device.host.getByRole('button', { name: /go on as/ }).count(), 0);
});

test('a new tab cannot take a seat that another tab is sitting in', async (t) => {
  const server = await serve(t);
  const { code } = await openClass(server, deck);
  const tab = await newTab(await pupilAt(server.url, code, 'Ann'), `${server.url}join#${code}`);
  await tab.join('Ann');
  await tab.shows('already has that name');
  assert.equal(await tab.host.getByRole('button', { name: /go on as/ }).count(), 0);
});

test('each tab and each pupil at one device has their own seat, and a new link wins', async (t) => {
  const server = await serve(t);
  const teacher = await hostOn(server.url);
  await teacher.shows('Only this computer can join');
  const joinUrl = await teacher.read('joinUrl');
  const tab = await newTab(teacher, joinUrl);
  await tab.join('Ann');
  await tab.shows('Wait for your teacher');
  const json = { networkUrls: [atSchool(server)] };
  await teacher.page.route('**/api/addresses', (route) => route.fulfill({ json }));
  await teacher.page.reload();
  await until(teacher.names, ['Ann']);
  await teacher.shows(`Join at ${new URL(atSchool(server)).host}/join`);
  assert.equal(await teacher.read('joinUrl'), joinUrl.replace('127.0.0.1', SCHOOL));

  await tab.page.close();
  const next = await newTab(teacher, joinUrl);
  await next.join('Ben');
  await until(teacher.names, ['Ann', 'Ben']);
  const back = await newTab(teacher, joinUrl);
  await back.host.getByRole('button', { name: /go on as .Ann/ }).click();
  await back.shows('Wait for your teacher');
  assert.equal(await back.host.locator('.head bdi').textContent(), 'Ann');

  const other = await openClass(server);
  await next.page.goto(`${server.url}join#${other.code}`);
  await next.join('Ben');
  await other.teacher.until(({ sight }) => sight?.pupils.length === 1);
  // The server has the seat before the page does.
  await until(() => next.read('code'), other.code);
  await next.page.reload();
  await until(() => next.read('code'), other.code);
  await back.press('leave');
  await back.answer('leave');
  await until(teacher.names, ['Ben']);
});

async function gameOfThree(t) {
  const server = await serve(t);
  const teacher = await hostOn(server.url);
  const pupils = await seatPupils(server, teacher, ['Ann', 'Ben', 'Cem']);
  assert.equal(await teacher.call('start'), true);
  await Promise.all(pupils.map((pupil) => pupil.until(() => pupil.sight.seeds)));
  await teacher.shows('Finished: 0');
  return { server, teacher, pupils };
}

test('when one pupil overtakes another, only their two lines are drawn again', async (t) => {
  const { teacher, pupils } = await gameOfThree(t);
  const [, ben, cem] = pupils;
  await teacher.press('show all places');
  await teacher.part('standings').evaluate((list) => {
    window.touched = new Set();
    const note = (records) => {
      for (const { target, addedNodes } of records)
        for (const row of target === list ? addedNodes : [target.closest('li')])
          touched.add(row.querySelector('bdi').textContent);
    };
    new MutationObserver(note).observe(list, {
      subtree: true,
      childList: true,
      attributes: true,
    });
  });
  await finish(cem, deck);
  await until(teacher.names, ['Cem', 'Ann', 'Ben']);
  await teacher.page.evaluate(() => touched.clear());
  for (const _ of ['deal', 'attempt']) await takeStep(ben, deck);
  await until(teacher.names, ['Cem', 'Ben', 'Ann']);
  assert.deepEqual(await teacher.page.evaluate(() => [...touched].sort()), ['Ann', 'Ben']);
});

test('with ranks and names hidden, neither is on the projector or in its report', async (t) => {
  const { teacher, pupils } = await gameOfThree(t);
  await finish(pupils[2], deck);
  await teacher.press('hide ranks');
  await until(() => teacher.part('pupil').allInnerTexts(), ['Ann', 'Ben', 'Cem']);
  await teacher.press('hide names');
  await until(teacher.names, ['Pupil 1', 'Pupil 2', 'Pupil 3']);
  await teacher.press('end game');
  await teacher.answer('end game');
  await teacher.press('report');
  assert.equal(await teacher.part('podium').count(), 0);
  assert.doesNotMatch(await teacher.part('card').innerText(), /Ben|Cem|Place/);
});

test('a pupil who is removed from a locked room stays out', async (t) => {
  const { server, teacher, pupils } = await gameOfThree(t);
  await teacher.press('lock room');
  await teacher.press('remove: Ann');
  await teacher.answer('remove');
  await pupils[0].closed;
  const request = { code: await teacher.read('code'), name: 'Ann' };
  assert.equal((await server.call('api/pupils', request)).code, 'room-locked');
});

test('a double tap on "end game" skips no question', async (t) => {
  const { teacher } = await gameOfThree(t);
  await teacher.button('end game').dblclick();
  await teacher.shows('End the game for everyone?');
  await assertAccessible(teacher.page);
  assert.equal(await teacher.read('state'), 'racing');
});

test('embedded, it asks nothing of the network by itself, and reports each refusal', async (t) => {
  const server = await serve(t);
  const page = await pages.open('', { scripts: ['/dist/match-class.js'] });
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.evaluate((url) => {
    window.codes = [];
    addEventListener('class-error', ({ detail }) => codes.push(detail.code));
    document.querySelector('main').innerHTML = `<match-class server="${url}"></match-class>`;
  }, server.url);
  const room = classIn(page);
  assert.equal(await room.call('start'), false);
  await room.set({ deck: { pairs: [] } });
  assert.equal(await room.call('host'), false);
  assert.deepEqual(requests, []);
  await room.set({ deck });
  assert.equal(await room.call('join', 'BBBBBB', 'Ann'), false);
  await room.shows('No room has that code');
  assert.equal(await room.call('host'), true);
  assert.equal(await room.call('start'), false);
  assert.deepEqual(await page.evaluate(() => codes), [
    'not-allowed',
    'invalid-pairs',
    'invalid-pairs',
    'no-room',
    'not-allowed',
  ]);

  const pupil = await sit(server, await enrol(server, await room.read('code'), 'Ann'));
  await room.call('start');
  await pupil.until(() => pupil.sight.seeds);
  for (const isWrong of [false, true]) await takeStep(pupil, deck, { isWrong });
  await finish(pupil, deck);
  await room.press('report');
  const file = await downloadBy(room, 'new deck of missed pairs');
  assert.equal(file.name, 'Words-missed-pairs.json');
  assert.equal(JSON.parse(file.text).pairs.length, 1);
});

for (const [name, given] of Object.entries({
  'with no deck, one board of colours': null,
  'a connect deck with its own looks': deckOf(4, { variant: 'connect', speak: true, lang: 'de' }),
})) {
  test(`a latecomer plays ${name}, and loses no step that was offline at a reload`, async (t) => {
    const server = await serve(t);
    const { code, teacher } = await openClass(server, given ?? undefined);
    await enrol(server, code, 'Early');
    await teacher.order({ type: 'start' });
    await teacher.until(() => teacher.sight.phase === 'racing');
    const page = await pages.open(`<match-class server="${server.url}"></match-class>`, {
      scripts: ['/dist/match-class.js'],
      colorScheme: 'dark',
      ...phone,
    });
    const late = classIn(page);
    await late.join('Late', code);
    const { length } = await late.nextPairs();
    assert.equal(length, given ? 4 : 18);
    assert.equal(await late.game.read('speak'), Boolean(given));
    assert.equal(await late.part('card').first().getAttribute('lang'), given?.lang ?? null);
    await assertAccessible(page);

    await server.kill();
    await late.pick(...(await late.game.call('hint')));
    await page.reload();
    await late.shows('No connection');
    await server.restart();
    assert.equal((await late.nextPairs()).length, length - 1);
    for (let left = length - 1; left; left--) await late.pick(...(await late.game.call('hint')));
    await late.shows(given ? '0 / 4' : 'finished');
  });
}

test('a pupil who only misses sees each pair come back once, their whole name and no place', async (t) => {
  const server = await serve(t);
  const { code, teacher } = await openClass(server, deck);
  const [pupil, idle] = await Promise.all(
    ['Maximilian', 'Idle'].map(async (name) => {
      const room = await visit(`${server.url}join#${code}`, phone);
      await room.join(name);
      await room.shows('Wait for your teacher');
      return room;
    }),
  );
  await teacher.order({ type: 'start' });
  const [first, other] = await pupil.wrongTiles();
  await pupil.pick(first, other, first, other);
  await until(() => pupil.game.read('misses'), 2);
  await pupil.shows('Pairs that will come back: 1');
  const name = pupil.host.locator('.head bdi');
  assert.equal(await name.evaluate((node) => node.scrollWidth - node.clientWidth), 0);
  await teacher.order({ type: 'end' });
  await pupil.shows('Misses: 2');
  assert.equal(await pupil.part('score').count(), 0);
  await idle.shows('The game is over');
  assert.equal(await idle.host.getByText('Misses').count(), 0);
});

test('a deck that fails to download is tried again, and the pupil then plays', async (t) => {
  const server = await serve(t);
  const { code, teacher } = await openClass(server, deck);
  const pupil = await visit(`${server.url}join#${code}`, phone);
  await pupil.page.route('**/deck', (route) => route.abort(), { times: 1 });
  await pupil.join('Ann');
  await pupil.shows('The server doesn’t answer');
  await teacher.order({ type: 'start' });
  await pupil.finish();
  await pupil.shows('Place: 1');
  assert.equal(await pupil.part('error').count(), 0);
});

test('a pupil of a released room sends the steps that their seat had kept, and plays on', async (t) => {
  const fixture = (path) => new URL(path, import.meta.url);
  const frozen = JSON.parse(await readFile(fixture('../server/fixtures/class-in-mid-lesson.json')));
  const database = scratchDatabase();
  await copyFile(fixture('../server/fixtures/class-in-mid-lesson.db'), database);
  const server = await serve(t, { database });
  const ben = await visit(`${server.url}join`, phone);
  const seats = await readFile(fixture('fixtures/seats-v1-unanswered.json'), 'utf8');
  await ben.page.evaluate(
    (entry) => sessionStorage.setItem(...entry),
    [`match-game ${server.url}`, seats],
  );
  await ben.page.reload();
  const teacher = await sit(server, frozen.teacher);
  await teacher.until(() => teacher.sight.pupils[1].pairs === 3);
  assert.deepEqual(teacher.sight.tally, frozen.withUnanswered.tally);
  await ben.shows('3 / 7');
  await ben.finish();
  await teacher.until(() => teacher.sight.pupils[1].finishedMs !== null);
});

test('the inspector draws the chart of a class, and starts its game', async (t) => {
  const server = await serve(t);
  const page = await pages.open(
    `<match-class id="room" server="${server.url}"></match-class><game-inspector for="room"></game-inspector>`,
    {
      scripts: ['/dist/match-class.js', '/dist/game-inspector.js'],
      viewport: { width: 1400, height: 2400 },
    },
  );
  const teacher = classIn(page);
  await teacher.call('host');
  await enrol(server, await teacher.read('code'), 'Ann');
  await until(teacher.names, ['Ann']);
  await page.locator('game-inspector').getByRole('button', { name: /start/ }).click();
  await page.locator('game-inspector [data-state$="racing"][data-lit]').waitFor();
});
