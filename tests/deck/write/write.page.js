import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { linkOf, pageOf, scormOf, snippetOf } from '../../../src/deck/write/index.ts';
import { cardsOf } from '../../../src/paper/cards.ts';
import { assertAccessible, projectRoot, usePages } from '../../support/pages.js';
import { playRounds, readLesson } from './pupil.js';
import { awkwardDeck, builtRuntime, deckOf, fullDeck } from './samples.js';

const pages = usePages();
const runtime = builtRuntime();
const folder = mkdtempSync(join(tmpdir(), 'match-game-'));
const dist = pathToFileURL(join(projectRoot, 'dist')).href;
after(() => rmSync(folder, { recursive: true }));

function saved(name, html) {
  writeFileSync(join(folder, name), html);
  return pathToFileURL(join(folder, name)).href;
}

async function watch(url, options) {
  const page = await pages.visit('about:blank', options);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(url);
  return { page, requests };
}

async function assertTextStaysText(page) {
  assert.deepEqual(await readLesson(page, 'deck'), awkwardDeck);
  assert.equal((await playRounds(page)).score, 100);
  assert.equal(await page.locator('[part~=closing]').innerText(), awkwardDeck.closing.text);
  assert.equal(await page.locator('img[src=x]').count(), 0);
}

test('one file plays offline, and keeps the place of each deck apart', async () => {
  const url = saved('animals.html', pageOf(fullDeck, runtime));
  const { page, requests } = await watch(url, {
    offline: true,
    viewport: { width: 360, height: 640 },
  });
  await assertAccessible(page);
  await playRounds(page, { rounds: 1 });
  assert.deepEqual(requests, [url]);
  await page.goto(saved('awkward.html', pageOf(awkwardDeck, runtime)));
  assert.equal(await page.title(), awkwardDeck.title);
  await assertTextStaysText(page);
  await page.goto(url);
  assert.equal(await readLesson(page, 'state'), 'between');
  assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), 640);
});

test('a snippet reads the same in a page with no charset', async () => {
  const headers = { 'content-type': 'text/html' };
  const page = await pages.visit(
    pages.site.publish(snippetOf(awkwardDeck, '/dist', runtime), { headers }),
  );
  assert.notEqual(await page.evaluate(() => document.characterSet), 'UTF-8');
  await assertTextStaysText(page);
});

test("a link plays and resumes with only the site's own files", async () => {
  const link = linkOf(awkwardDeck, `${pages.site.origin}/dist/site/lesson.html`);
  const { page, requests } = await watch(link);
  await assertTextStaysText(page);
  assert.equal(await page.locator('html').getAttribute('lang'), 'de');
  assert.deepEqual(
    requests
      .map((url) => url.replace(`${pages.site.origin}/dist/`, ''))
      .filter((path) => path !== 'site/icon.svg')
      .sort(),
    ['lang/de.js', 'match-lesson.js', 'site/lesson.html', 'site/lesson.js'],
  );
  await page.reload();
  assert.equal(await readLesson(page, 'state'), 'done');
});

test('a link that is cut short says so, also in a tab that has a lesson open', async () => {
  const link = linkOf(awkwardDeck, `${pages.site.origin}/dist/site/lesson.html`);
  const page = await pages.visit(link);
  await readLesson(page, 'state');
  await page.evaluate((url) => location.assign(url), link.slice(0, -20));
  await page.getByRole('alert').getByText('damaged or cut short').waitFor();
  await assertAccessible(page);
});

test('a manifest is XML whatever the title', async () => {
  const manifest = strFromU8(unzipSync(scormOf(awkwardDeck, runtime))['imsmanifest.xml']);
  const page = await pages.visit('about:blank');
  const titles = await page.evaluate((xml) => {
    const parsed = new DOMParser().parseFromString(xml, 'text/xml');
    return [...parsed.querySelectorAll('item > title, parsererror')].map(
      (node) => node.textContent,
    );
  }, manifest);
  assert.deepEqual(titles, [awkwardDeck.title]);
});

test('cards print ten pairs to a sheet of either paper, and every text fits its card', async () => {
  const long = [
    ['🐘', '象'],
    ['Donaudampfschifffahrtsgesellschaftskapitän', 'W'.repeat(1000)],
    ['a long definition '.repeat(55).trim(), '犬'.repeat(300)],
  ];
  const deck = {
    ...awkwardDeck,
    pairs: [...awkwardDeck.pairs, ...long, ...fullDeck.pairs, ...deckOf(10).pairs],
  };
  const page = await pages.visit('about:blank');
  for (const [paper, points] of [
    ['a4', [595, 842]],
    ['letter', [612, 792]],
  ]) {
    await page.goto(saved('cards.html', cardsOf(deck, paper)));
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
    const sheets = [...pdf.matchAll(/\/MediaBox \[0 0 (\S+) (\S+)\]/g)];
    assert.deepEqual(
      sheets.map((box) => box.slice(1).map(Math.round)),
      [points, points],
    );
  }
  assert.equal(await page.locator('.card').first().innerText(), awkwardDeck.pairs[0][0]);
  assert.equal(await page.locator('footer').innerText(), awkwardDeck.credits[0]);
  assert.equal(await page.locator('img').count(), 1);
  const spilt = await page
    .locator('.card p')
    .evaluateAll((texts) =>
      texts
        .filter(
          (text) =>
            text.offsetHeight > text.parentNode.offsetHeight ||
            text.scrollWidth > text.clientWidth + 2,
        )
        .map((text) => text.textContent),
    );
  assert.deepEqual(spilt, []);
});

test("<match-xapi> reports each pair of a lesson, and nothing of a file's path", async () => {
  const picture = {
    image: saved('dog.svg', '<svg xmlns="http://www.w3.org/2000/svg"/>'),
    alt: 'a dog',
  };
  const deck = {
    title: 'Pets',
    pairs: [
      [picture, 'Hund'],
      ['cat', 'Katze'],
      ['cow', 'Kuh'],
    ],
  };
  const html = `${snippetOf(deck, dist, runtime).replace('<match-lesson', '$& id="unit"')}
    <match-xapi for="unit" activity-id="file:///unit"></match-xapi>
    <script src="${dist}/match-extras.js"></script>
    <script>var statements = []; addEventListener('match-xapi', ({ detail }) => statements.push(detail.statement))</script>`;
  const page = await pages.visit(saved('private-name.html', html));
  await page.getByText("not a file's path").waitFor();
  const { score, pairs } = await playRounds(page, { errs: true });
  await page.locator('match-lesson').evaluate((lesson) => lesson.restart());
  await playRounds(page);
  const statements = await page.evaluate(() => window.statements);
  assert.deepEqual(
    statements.map(({ result }) => result.score.raw),
    [score, 100],
  );
  assert.ok(score < 100);
  assert.deepEqual(statements[0].result.extensions['urn:match-game:pairs'], [
    { sides: ['a dog', 'Hund'], ...pairs[0] },
    { sides: ['cat', 'Katze'], ...pairs[1] },
    { sides: ['cow', 'Kuh'], ...pairs[2] },
  ]);
  assert.notEqual(statements[0].id, statements[1].id);
  assert.deepEqual(statements[0].object.definition.name, { und: 'Pets' });
  assert.match(statements[0].object.id, /^https:\/\/match-game\.invalid\/#unit\/[\w.]+$/);
  assert.doesNotMatch(JSON.stringify(statements), /file:|private-name|\.svg/);
});

test('<match-xapi> gives each deck at one address its own activity id, which an edit keeps', async () => {
  const html = `<match-lesson id="unit"></match-lesson><match-xapi for="unit"></match-xapi>
    <script src="${dist}/match-lesson.js"></script><script src="${dist}/match-extras.js"></script>
    <script>var ids = []; addEventListener('match-xapi', ({ detail }) => ids.push(detail.statement.object.id))</script>`;
  const page = await pages.visit(saved('many-decks.html', html));
  for (const deck of [
    { pairs: [['cat', 'Katze']] },
    { pairs: [['cow', 'Kuh']] },
    { id: 'pets', pairs: [['dog', 'Hunt']] },
    { id: 'pets', pairs: [['dog', 'Hund']] },
  ]) {
    await page.locator('match-lesson').evaluate((lesson, given) => {
      lesson.deck = given;
      lesson.restart();
    }, deck);
    await playRounds(page);
  }
  const [cat, cow, dog, corrected] = await page.evaluate(() => window.ids);
  assert.equal(new Set([cat, cow, dog]).size, 3);
  assert.equal(corrected, dog);
});
