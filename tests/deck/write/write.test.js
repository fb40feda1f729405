import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { fingerprintOf } from '../../../src/common/fingerprint.ts';
import { checkDeck } from '../../../src/deck/deck.ts';
import { deckInPage } from '../../../src/deck/write/embedded.ts';
import {
  fileNameOf,
  linkOf,
  pageOf,
  qrOf,
  scormOf,
  snippetOf,
} from '../../../src/deck/write/index.ts';
import { deckInLink } from '../../../src/deck/write/link.ts';
import { cardsOf } from '../../../src/paper/cards.ts';
import { awkwardDeck, builtRuntime, deckOf, fullDeck, read } from './samples.js';

const runtime = builtRuntime();
const site = 'https://school.example/dist/site/lesson.html';
const filesOf = (deck) =>
  Object.fromEntries(
    Object.entries(unzipSync(scormOf(deck, runtime))).map(([name, bytes]) => [
      name,
      strFromU8(bytes),
    ]),
  );
const noise = (seed) => createHash('sha1').update(String(seed)).digest('hex');

test('every page and snippet gives its deck back whole', () => {
  for (const deck of [fullDeck, awkwardDeck, deckOf(512)]) {
    const pages = [
      pageOf(deck, runtime),
      filesOf(deck)['index.html'],
      snippetOf(deck, '', runtime),
      cardsOf(deck, 'a4'),
    ];
    for (const html of pages) assert.deepEqual(deckInPage(html), deck);
  }
});

test('any text survives a snippet and a link, and a snippet is ASCII that no template expands', () => {
  const unit = fc.oneof(
    fc.constantFrom(...'\\"\'<>/&{}[]$%u', '\ud800'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  );
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const deck = checkDeck({ title: text, closing: { text }, pairs: [[`a${text}`, 'b']] });
      const snippet = snippetOf(deck, text, runtime);
      assert.doesNotMatch(snippet, /[^\n -~]|\{\{|\}\}|\[\S|[$%`]/);
      assert.deepEqual(deckInPage(snippet), deck);
      assert.deepEqual(deckInLink(linkOf(deck, site)), deck);
    }),
  );
});

test("a version 1 page and a page of the old builder's open", () => {
  assert.deepEqual(deckInPage(read('fixtures/page-v1.html')), fullDeck);
  assert.deepEqual(deckInPage(read('fixtures/builder-page.html')), {
    version: 1,
    title: 'Unit 3 <& more>',
    lang: 'de',
    variant: 'memory',
    pairs: [
      ['big', 'groß, riesig'],
      ['a < b & "c"', '{{x}} [y] $1'],
      ["it's", '&amp; 犬'],
    ],
  });
});

test('a page with no deck has none, and one with part of a deck says so', () => {
  const [page, old] = [read('fixtures/page-v1.html'), read('fixtures/builder-page.html')];
  assert.equal(deckInPage('<dl><dt>a</dt><dd>b</dd></dl>'), undefined);
  assert.throws(() => deckInPage(page.slice(0, page.indexOf('Katze'))), /cut short/);
  assert.throws(() => deckInPage(page.replace('"version": 1', '"version": 3')), {
    code: 'deck-newer',
  });
  assert.throws(() => deckInPage(old.slice(0, old.lastIndexOf('<dt>'))), /cut short/);
  assert.throws(() => deckInPage(old.replace('big', '<b>big</b>')), /not all plain text/);
  assert.throws(() => deckInPage(old.replace(/<dl>.*<\/dl>/s, '')), /no pairs/);
});

test('an export holds only its own language', () => {
  const held = (lang) =>
    Object.keys(runtime.languages).filter((code) =>
      pageOf(deckOf(2, { lang }), runtime).includes(runtime.languages[code]),
    );
  assert.deepEqual(['pt-BR', 'zh-TW', 'en', 'fi', undefined].map(held), [
    ['pt'],
    ['zh-Hant'],
    [],
    [],
    [],
  ]);
  assert.match(pageOf(deckOf(2, { lang: 'ar' }), runtime), /<html lang="ar" dir="rtl">/);
});

test("an export holds its libraries' licence", () => {
  assert.match(pageOf(fullDeck, runtime), /== xstate .*Permission is hereby granted/s);
});

test('a package has its manifest at the root, with a title that Moodle reads rightly', () => {
  const files = filesOf(deckOf(2, { title: 'Größe & <犬>\u0001' }));
  assert.deepEqual(Object.keys(files), ['imsmanifest.xml', 'index.html']);
  assert.match(files['imsmanifest.xml'], /<title>Größe &amp; &lt;犬&gt; <\/title>/);
  assert.match(files['imsmanifest.xml'], /<item identifier="lesson" /);
});

test('a version 1 link opens, even with the end of a sentence stuck to it', () => {
  const link = read('fixtures/link-v1.txt').trim();
  for (const given of [link, ` ${link}).\n`]) assert.deepEqual(deckInLink(given), awkwardDeck);
  assert.equal(deckInLink(site), undefined);
  assert.throws(() => deckInLink(link.replace('#deck=1', '#deck=2')), { code: 'link-newer' });
});

test('a link that is cut or changed anywhere never gives another deck', () => {
  const link = linkOf(awkwardDeck, site);
  for (let at = link.indexOf('=') + 3; at < link.length; at++) {
    assert.throws(() => deckInLink(link.slice(0, at)), { code: 'link-damaged' });
    let deck = awkwardDeck;
    try {
      deck = deckInLink(link.slice(0, at) + (link[at] === 'a' ? 'b' : 'a') + link.slice(at + 1));
    } catch (error) {
      assert.equal(error.code, 'link-damaged');
    }
    assert.deepEqual(deck, awkwardDeck);
  }
});

test('a link with media is neither made nor opened', () => {
  const byHand = (data) =>
    `#deck=1.${deflateRawSync(JSON.stringify(data)).toString('base64url')}.${fingerprintOf(data).replace('.', '')}`;
  for (const [deck, message] of [
    [
      {
        pairs: [
          ['a', 'b'],
          ['c', { image: 'x.png', alt: 'd' }],
        ],
      },
      /pair 2 has a picture/,
    ],
    [{ pairs: [[{ text: 'a', audio: 'x.mp3' }, 'b']] }, /pair 1 has a picture or a sound/],
    [deckOf(2, { backImage: 'x.png' }), /the card back/],
  ]) {
    assert.throws(() => linkOf(deck, site), { code: 'link-media', message });
    assert.throws(() => deckInLink(byHand(deck)), { code: 'link-media' });
  }
  const closing = { link: 'javascript:void 0' };
  assert.throws(() => deckInLink(byHand({ ...deckOf(2), closing })), /closing.link must be/);
});

test('a long deck gets no QR code, and a longer one no link', () => {
  const noisy = (length) => ({ pairs: Array.from({ length }, (_, at) => [noise(at), noise(-at)]) });
  assert.equal(qrOf('x'.repeat(1273)).length, 4 + 117 + 4);
  assert.equal(qrOf(linkOf(noisy(30), site)), undefined);
  assert.throws(() => linkOf(noisy(512), site), { code: 'link-too-long' });
  assert.throws(() => deckInLink(`#deck=1.${'A'.repeat(16_001)}.a`), { code: 'link-too-long' });
});

test('a file name is safe on every system', () => {
  const names = ['../Größe: 3/4?', '', '!!!', 'CON', '𠀀'.repeat(99)].map((title) =>
    fileNameOf({ title }),
  );
  assert.deepEqual(names, ['Größe-3-4', 'lesson', 'lesson', 'CON-lesson', '𠀀'.repeat(60)]);
});
