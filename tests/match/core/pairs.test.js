import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { checkDeal, dealBoard } from '../../../src/match/core/index.ts';
import { anySeed, forAll } from '../../support/properties.js';

const numbered = (count) => Array.from({ length: count }, (_, index) => [`a${index}`, `b${index}`]);
const cardsOf = (pairs, seed = 2018) => dealBoard(checkDeal({ seed, pairs })).cards;
const faceCount = (pairs) => new Set(cardsOf(pairs).map(({ face }) => face)).size;

test('the board sizes itself to the count', () => {
  const sizes = [1, 2, 3, 4, 5, 7, 12, 13, 18, 509, 512].map((count) => {
    const { rows, columns } = checkDeal({ seed: 1, pairs: numbered(count) });
    return `${rows}×${columns}`;
  });
  assert.equal(sizes.join(' '), '1×2 2×2 3×2 2×4 3×4 4×4 6×4 6×5 6×6 32×32 32×32');
  assert.equal(
    checkDeal({ seed: 1, pairs: [...numbered(24), ['fridge', 'Kühlschrank']] }).columns,
    4,
  );
  assert.equal(checkDeal({ seed: 1, pairs: numbered(7), columns: 3 }).rows, 5);
});

test('a seed keeps its custom board for good', () => {
  assert.equal(
    cardsOf(numbered(5))
      .map(({ content }) => content)
      .join(' '),
    'a1 a2 a4 b3 b2 a3 b1 b0 b4 a0',
  );
});

test('sides that look identical match alike', () => {
  const picture = (alt) => ({ image: 'dog.png', alt });
  const twins = [
    ['café', 'cafe\u0301'],
    [' a  b\n', 'a\u00a0b'],
    ['Hund', '\u200bHu\u00adnd'],
    [7, '7'],
    [picture('dog'), picture('pup')],
  ];
  for (const [one, other] of twins)
    assert.equal(
      faceCount([
        [one, 'x'],
        ['y', other],
      ]),
      1,
      one,
    );
  assert.equal(
    faceCount([
      ['Essen', 'x'],
      ['essen', 'y'],
      ['dog.png', 'z'],
      [picture('a'), 'w'],
    ]),
    4,
  );
});

test('each side is dealt once, and shares a face with its partner and its twins', () => {
  const side = fc.constantFrom(...'abcdefghijklmnop');
  forAll([anySeed, fc.array(fc.tuple(side, side), { minLength: 1 })], (seed, pairs) => {
    const cards = cardsOf(pairs, seed);
    assert.deepEqual(cards.map(({ content }) => content).sort(), pairs.flat().sort());
    for (const pair of pairs) {
      const faces = cards.filter(({ content }) => pair.includes(content)).map(({ face }) => face);
      assert.equal(new Set(faces).size, 1);
    }
  });
});

test('bad pairs are refused by number', () => {
  const good = ['a', 'b'];
  const badPairs = [
    ['a'],
    ['a', 'b', 'c'],
    'ab',
    ['a', ' '],
    ['a', null],
    ['a', { image: 'x.png' }],
    ['a', { alt: 'x' }],
    ['a', 'x'.repeat(1001)],
  ];
  for (const bad of badPairs) {
    assert.throws(() => cardsOf([good, bad]), { code: 'invalid-pairs', message: /pair 2 / });
  }
  for (const pairs of [[], 'a,b', Array(513).fill(good)]) {
    assert.throws(() => cardsOf(pairs), { code: 'invalid-pairs', message: /1 to 512/ });
  }
});

test('a side keeps the parts that it was given, and needs words', () => {
  const sides = [
    'a',
    { image: 'b.png', alt: 'b' },
    { text: 'c', audio: 'c.mp3', lang: 'de' },
    { alt: 'd', audio: 'd.mp3' },
  ];
  const pairs = sides.map((side) => [side, 'x']);
  assert.deepEqual(checkDeal({ seed: 1, pairs }).pairs, pairs);
  for (const side of [
    { audio: 'a.mp3' },
    { alt: 'a' },
    { lang: 'de' },
    { text: 'a'.repeat(1001), image: 'a', alt: 'a' },
  ])
    assert.throws(() => checkDeal({ seed: 1, pairs: [[side, 'x']] }), { code: 'invalid-pairs' });
});

test('a language or a sound does not tell twins apart, but a caption does', () => {
  const countWith = (a, b) =>
    faceCount([
      [a, 'x'],
      [b, 'y'],
    ]);
  assert.equal(countWith('fast', { text: 'fast', lang: 'de', audio: 'fast.mp3' }), 1);
  assert.equal(countWith({ image: 'a.png', text: 'one' }, { image: 'a.png', text: 'two' }), 2);
  assert.equal(
    countWith({ audio: 'a.mp3', alt: 'a sound' }, { audio: 'b.mp3', alt: 'a sound' }),
    2,
  );
});
