import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { fingerprintOf } from '../../src/common/fingerprint.ts';
import { checkDeck } from '../../src/deck/deck.ts';
import { boundedJson } from '../../src/deck/json.ts';
import { deckInLink, linkOf } from '../../src/deck/write/link.ts';
import { forAll } from '../support/properties.js';

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

test('the fullest deck passes, however it is spaced', () => {
  const also = Array(20).fill('[{,"\\');
  const side = { text: 'a', image: 'a', alt: 'a', audio: 'a', lang: 'de', also };
  const pairs = Array.from({ length: 512 }, (_, id) => [side, side, { id, note: 'a' }]);
  const deck = checkDeck({ pairs, credits: Array(2048).fill('a') });
  assert.deepEqual(boundedJson(JSON.stringify(deck, null, 8)), deck);
});

test('deep or countless items are refused', () => {
  for (const json of [nested(33), `[${'0,'.repeat(200_000)}0]`, '""'.repeat(200_001)])
    assert.throws(() => boundedJson(json), { code: 'too-large' });
});

test('brackets count only outside a text, whatever is escaped in it', () => {
  const text = fc.string({ unit: fc.constantFrom(...'"\\[{a\n'), maxLength: 3000, size: 'max' });
  forAll([text], (each) => {
    assert.deepEqual(boundedJson(JSON.stringify([each, nested(40)])), [each, nested(40)]);
    assert.throws(() => boundedJson(`[${JSON.stringify(each)},${nested(40)}]`), /far more/);
  });
});

test('a text may hold millions of escapes', () => {
  const text = '"'.repeat(5e6);
  assert.ok(boundedJson(JSON.stringify(text)) === text);
});

test('JSON that is cut short is a syntax error', () => {
  for (const json of ['', '["a', '["a\\', '"']) assert.throws(() => boundedJson(json), SyntaxError);
});

test('a link with nested brackets is refused, even with a sound deck and check', () => {
  const data = { pairs: [['a', 'b']], more: JSON.parse(nested(100)) };
  const body = deflateRawSync(JSON.stringify(data)).toString('base64url');
  const link = `#deck=1.${body}.${fingerprintOf(data).replace('.', '')}`;
  assert.throws(() => deckInLink(link), { code: 'link-damaged' });
});

test('a link whose sound deck unpacks to megabytes still opens', () => {
  const text = 'a'.repeat(1000);
  const side = { text, also: Array(20).fill(text) };
  const deck = checkDeck({ pairs: Array(60).fill([side, side]) });
  assert.deepEqual(deckInLink(linkOf(deck, 'https://example.com/')), deck);
});
