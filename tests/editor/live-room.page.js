import assert from 'node:assert/strict';
import { test } from 'node:test';
import { enrol, takeStep } from '../server/classroom.js';
import { serve, sit } from '../server/harness.js';
import { isCi } from '../support/ci.js';
import { assertAccessible, usePages } from '../support/pages.js';
import { editorIn, ONE_FILE, SITE_PAGE } from './editor-page.js';

const pages = usePages();
const LIST = 'dog\tHund\ncat\tKatze\nfox\tFuchs';

/** Silence, as a WAV file. */
function soundOf(bytes) {
  const wav = Buffer.alloc(bytes);
  wav.write('RIFF....WAVEfmt ');
  return `data:audio/wav;base64,${wav.toString('base64')}`;
}

async function openDeck(editor, deck) {
  const buffer = Buffer.from(JSON.stringify(deck));
  await editor.choose('Open a file', { name: 'deck.json', mimeType: 'application/json', buffer });
  await editor.accept();
  await editor.press('Share');
}

async function openRoom(editor, click = 'click') {
  const opened = editor.page.waitForEvent('popup');
  await editor.button('Open a live room')[click]();
  return opened;
}

async function codeOn(projector) {
  await projector.locator('[part=code]').waitFor();
  return projector.locator('match-class').evaluate(({ code }) => code);
}

test('a deck with sound opens one room, and its missed pairs come back as a new deck', async (t) => {
  const server = await serve(t);
  const editor = editorIn(await pages.visit(server.url + SITE_PAGE.slice(1)));
  const pairs = [
    [{ text: 'dog', audio: soundOf(isCi ? 7_500_000 : 30_000) }, 'Hund'],
    ['cat', 'Katze'],
    ['fox', 'Fuchs'],
  ];
  await openDeck(editor, { title: 'Animals', pairs });
  const projector = await openRoom(editor, 'dblclick');
  const code = await codeOn(projector);
  assert.equal(await editor.field('Game server’s address').isVisible(), false);
  await projector.reload();
  assert.equal(await codeOn(projector), code);
  assert.equal(projector.context().pages().length, 2);

  const seat = await enrol(server, code, 'Ada');
  const deck = await (await fetch(`${server.url}api/rooms/${seat.room}/deck`)).json();
  assert.ok(deck.pairs[0][0].audio === pairs[0][0].audio, 'The sound is not the same.');
  const pupil = await sit(server, seat);
  const press = (name) => projector.getByRole('button', { name, exact: true }).last().click();
  await press('start');
  await pupil.until(() => pupil.sight.seeds);
  while (!pupil.sight.misses) await takeStep(pupil, deck, { isWrong: true });
  await press('end game');
  await projector.locator('[part=question]').getByRole('button', { name: 'end game' }).click();
  await press('report');
  const opening = projector.context().waitForEvent('page');
  await press('new deck of missed pairs');
  const next = editorIn(await opening);
  await next.page.waitForURL(/make\.html/);
  const missed = await next.pairs();
  assert.ok(missed.length && missed.length < 3, String(missed));
  assert.equal(await next.field('Lesson title').inputValue(), 'Animals: missed pairs');
  await next.press('My decks');
  await next.sees(/^3 pairs/);
  assert.equal(await next.page.locator('#deck-list li').count(), 2);
  await projector.locator('match-class').getByText('Ada').locator('visible=true').first().waitFor();
});

test('the one-file editor opens a room on a server that the teacher names, and then another', async (t) => {
  const server = await serve(t);
  const editor = editorIn(await pages.visit(ONE_FILE, { viewport: { width: 360, height: 740 } }));
  await editor.addList(LIST);
  await editor.press('Share');
  await editor.press('Open a live room');
  await editor.sees('Type the game server’s address first');
  await assertAccessible(editor.page);
  await editor.field('Game server’s address').fill(`${new URL(server.url).host}/join`);
  // The first upload is lost, and a reload brings the deck again.
  await editor.page.context().route('**/api/classes', (route) => route.abort(), { times: 1 });
  const first = await openRoom(editor);
  await first.getByText('The server doesn’t answer.').waitFor();
  await first.reload();
  const code = await codeOn(first);

  await editor.page.reload();
  await editor.press('Share');
  assert.notEqual(await codeOn(await openRoom(editor)), code);
  await first.reload();
  assert.equal(await codeOn(first), code);
});

async function shareOnStaticSite(deck = { pairs: [['dog', 'Hund']] }) {
  const editor = editorIn(await pages.visit(SITE_PAGE));
  await editor.page.clock.install();
  await openDeck(editor, deck);
  await editor.sees('No game server answers here.');
  await editor.field('Game server’s address').fill(`${pages.site.origin}/nothing`);
  return editor;
}

test('the editor on a static site names the address at which no server answered', async () => {
  const editor = await shareOnStaticSite();
  await openRoom(editor);
  await editor.page.clock.fastForward(10_000);
  await editor.sees(`No game server answered at ${pages.site.origin}/nothing/.`);
});

test("the editor says when the browser blocks a room's tab", async () => {
  const editor = await shareOnStaticSite();
  await editor.page.evaluate(() => Object.assign(window, { open: () => null }));
  await editor.press('Open a live room');
  await editor.sees('The browser blocked the new tab.');
});

test('the editor opens no room for a deck of more than 10 MB', async () => {
  const editor = await shareOnStaticSite({
    pairs: [[{ text: 'owl', audio: soundOf(8_000_000) }, 'Eule']],
  });
  await editor.press('Open a live room');
  await editor.sees('A room takes a deck of at most 10 MB.');
});

test("a room's tab that no editor opened says that its deck did not arrive", async () => {
  const page = await pages.visit('/dist/site/class.html#handed-deck');
  await page.getByText('The deck didn’t arrive.').waitFor();
});

test("on the server's own computer, a lesson's link names its network address", async (t) => {
  const server = await serve(t);
  const editor = editorIn(await pages.visit(server.url + SITE_PAGE.slice(1)));
  const json = { networkUrls: ['http://192.168.1.20:8000/'] };
  await editor.page.route('**/api/addresses', (route) => route.fulfill({ json }));
  await editor.addList(LIST);
  await editor.press('Share');
  await editor.sees('works only on this network');
  const link = await editor.page.locator('#link').inputValue();
  assert.ok(link.startsWith('http://192.168.1.20:8000/dist/site/lesson.html#deck='), link);
});
