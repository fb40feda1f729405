import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { readSource } from '../../../src/deck/read/index.ts';
import { readSaved } from '../../../src/deck/read/saved.ts';
import { linkOf, pageOf, scormOf, snippetOf } from '../../../src/deck/write/index.ts';
import { cardsOf } from '../../../src/paper/cards.ts';

const deck = { version: 1, title: 'Größen', pairs: [['<b>', { text: '犬', lang: 'ja' }]] };
const runtime = { lesson: '', page: '', scorm: '', languages: {}, licence: '' };
const texts = {
  'deck.json': JSON.stringify(deck),
  'chat.txt': `\`\`\`json\n${JSON.stringify(deck)}\n\`\`\`\n`,
  'page.html': pageOf(deck, runtime),
  'cards.html': cardsOf(deck, 'a4'),
  'snippet.txt': snippetOf(deck, 'dist', runtime),
  'link.txt': `${linkOf(deck, 'https://example.com/lesson.html')}\n`,
};
for (const [name, text] of Object.entries(texts)) {
  test(`${name} gives its deck back, pasted or as a file`, () => {
    const table = [{ line: 1, cells: ['<b>', '犬'] }];
    for (const source of [{ text }, { name, bytes: Buffer.from(`\ufeff${text}`) }])
      assert.deepEqual(readSource(source), {
        deck,
        table,
        leftOut: [],
        notes: [],
        isSaved: true,
      });
  });
}

test('a SCORM package and a page from the embed builder give their decks back', () => {
  assert.deepEqual(readSource({ name: 'a', bytes: scormOf(deck, runtime) }).deck, deck);
  const bytes = readFileSync('tests/deck/write/fixtures/builder-page.html');
  const { pairs } = readSource({ name: 'a.html', bytes }).deck;
  assert.equal(pairs.length, bytes.toString().match(/^\s*<dt>/gm).length);
});

test('a deck with media may be larger than a list', () => {
  const pairs = [['dog', { image: `data:image/png;base64,${'A'.repeat(3e6)}`, alt: 'A dog' }]];
  const bytes = Buffer.from(JSON.stringify({ pairs }));
  assert.deepEqual(readSource({ name: 'a.json', bytes }).deck.pairs, pairs);
});

test('a damaged or newer deck, and a page with none, are refused and not read as lists', () => {
  const refused = [
    ['{"pairs": [["a", "b"],\n["c", "d"]', /JSON is damaged/],
    ['// Mine\n{"pairs": [["a", "b"]]}', /JSON is damaged/],
    ['{"version": 3}', /needs a newer script/],
    ['{"pairs": [["a"]]}', /pair 1 needs two sides/],
    ['<html>\n<p>dog, Hund</p>\n</html>', /holds no deck/],
  ];
  for (const [text, message] of refused) assert.throws(() => readSource({ text }), { message });
});

test('JSON or a page with far more in it than a deck is refused before it is parsed', () => {
  const brackets = `{"pairs": ${'['.repeat(1e6)}`;
  const refused = [
    [brackets, /far more items/],
    [`<script type="application/json" data-match-deck>${brackets}`, /far more items/],
    [`<match-game>${'<dt>a</dt><dd>b</dd>'.repeat(513)}</match-game>`, /larger than a deck/],
    [`<match-game><dt>${'&lt;'.repeat(2e6)}</dt><dd>b</dd></match-game>`, /larger than a deck/],
  ];
  for (const [text, message] of refused) assert.throws(() => readSaved(text), { message });
});
