import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { test } from 'node:test';
import fc from 'fast-check';
import { GameError } from '../../../src/common/game-error.ts';
import { readH5p } from '../../../src/deck/read/h5p.ts';
import { forAll, oddJson, spoilt } from '../../support/properties.js';
import { claiming, h5pOf } from './archives.js';

const picture = (name, copyright = { license: 'U' }) => ({ path: `images/${name}`, copyright });
const sound = [{ path: 'audios/bark.mp3' }];
const [dog, cat] = ['data:image/png;base64,ZG9n', 'data:image/jpeg;base64,/9iA'];
const bark = 'data:audio/mpeg;base64,YmFyaw==';
const pairOf = (card) => readH5p(h5pOf({ cards: [card] })).deck.pairs[0];

const copyright = { title: 'Dog', author: 'A. O&#039;Neil', license: 'CC BY', version: '4.0' };
const content = {
  cards: [
    {
      image: picture('dog.png', copyright),
      imageAlt: 'A dog&#039;s head',
      audio: sound,
      match: picture('cat.JPG#tmp'),
      matchAlt: 'A cat',
    },
    { image: picture('dog.png', copyright), description: 'Dogs &amp; wolves are kin.' },
    { image: { path: 'https://example.com/cow.png' }, imageAlt: 'A cow' },
  ],
  behaviour: { numCardsToUse: 2 },
  lookNFeel: { themeColor: '#909090', cardBack: picture('cat.JPG') },
  l10n: { feedback: 'Good work!' },
};

test('a Memory Game comes with its pictures, sounds, descriptions, looks and credits', () => {
  const about = { license: 'CC0 1.0', authors: [{ name: 'B. Teacher' }] };
  const { deck, leftOut, notes } = readH5p(h5pOf(content, {}, about));
  assert.deepEqual(deck, {
    version: 2,
    title: 'Pets & more',
    variant: 'memory',
    colors: { accent: '#909090' },
    backImage: cat,
    closing: { text: 'Good work!' },
    credits: ["Dog, A. O'Neil, CC BY 4.0", 'Pets & more, B. Teacher, CC0 1.0'],
    pairs: [
      [
        { image: dog, alt: "A dog's head", audio: bark },
        { image: cat, alt: 'A cat' },
      ],
      [
        { image: dog, alt: 'Card 2' },
        { image: dog, alt: 'Card 2' },
        { note: 'Dogs & wolves are kin.' },
      ],
    ],
  });
  assert.deepEqual(
    leftOut.map(({ line }) => line),
    [3],
  );
  assert.match(notes.join('\n'), /cow\.png.*\n.*no alt text.*: 2\.$/);
});

test('a picture with a matching sound and no matching picture pairs with the sound alone', () => {
  const card = { image: picture('dog.png'), imageAlt: 'Dog', matchAudio: sound, matchAlt: 'Bark' };
  assert.deepEqual(pairOf(card), [
    { image: dog, alt: 'Dog' },
    { audio: bark, alt: 'Bark' },
  ]);
});

test('a card with no match pairs with a copy of itself, sound and all', () => {
  const side = { image: dog, alt: 'Dog', audio: bark };
  const card = { image: picture('dog.png'), imageAlt: 'Dog', audio: sound, matchAudio: [] };
  assert.deepEqual(pairOf(card), [side, side]);
});

test('the first versions, whose cards are only pictures, are read', () => {
  assert.equal(pairOf(picture('dog.png'))[1].image, dog);
});

test('the number of cards to use becomes the size of a round, where H5P heeds it', () => {
  const cards = Array(30).fill(picture('dog.png'));
  const sizeOf = (numCardsToUse) =>
    readH5p(h5pOf({ cards, behaviour: { numCardsToUse } })).deck.roundSize;
  assert.deepEqual([2, 4, '5', 20, 30].map(sizeOf), [undefined, 4, 5, 18, undefined]);
});

test('a package of another kind, damaged or too large is refused with its cause', () => {
  const cards = Array(512).fill(picture('large.png'));
  const refused = [
    [h5pOf({}, {}, { mainLibrary: 'H5P.Blanks' }), /H5P\.Blanks. Only a Memory Game/],
    [h5pOf('{'), /content\.json is damaged/],
    [h5pOf('['.repeat(1e6)), /far more items/],
    [h5pOf({ cards: Array(513).fill({}) }), /over 512 cards/],
    [
      claiming(h5pOf({}, { 'content/images/large.png': randomBytes(300_000) }), 129e6),
      /Unpacked, the file is over/,
    ],
    [h5pOf({ cards }, { 'content/images/large.png': new Uint8Array(2e5) }), /media is over/],
  ];
  for (const [bytes, message] of refused) assert.throws(() => readH5p(bytes), { message });
});

test('a package with any byte or value changed is read or refused, and nothing else', () => {
  const zip = h5pOf(content);
  const changed = fc.oneof(
    fc.tuple(fc.nat(zip.length - 1), fc.nat(255)).map(([at, byte]) => zip.with(at, byte)),
    spoilt(content, oddJson).map((each) => h5pOf(each)),
  );
  forAll([changed], (bytes) => {
    try {
      readH5p(bytes);
    } catch (error) {
      assert.ok(error instanceof GameError, error.stack);
    }
  });
});
