import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fingerprintOf } from '../../src/common/fingerprint.ts';
import { checkDeck, pairIdsOf } from '../../src/deck/deck.ts';
import { idOf } from '../../src/deck/identity.ts';

const version1 = JSON.parse(readFileSync(new URL('fixtures/deck-v1.json', import.meta.url)));

test('a version 1 deck opens whole, and pairs alone make a deck', () => {
  assert.deepEqual(checkDeck(version1), version1);
  assert.deepEqual(checkDeck({ title: '', pairs: [['a', 'b']] }), {
    version: 1,
    pairs: [['a', 'b']],
  });
});

test('a version 2 deck opens whole, and a deck has that version once it uses an id', () => {
  const version2 = JSON.parse(readFileSync(new URL('fixtures/deck-v2.json', import.meta.url)));
  assert.deepEqual(checkDeck(version2), version2);
  assert.deepEqual(pairIdsOf(version2.pairs), [1, 7, 3]);
  assert.equal(checkDeck({ version: 1, pairs: [['a', 'b', { id: 4 }]] }).version, 2);
});

test('a fault is named by its key', () => {
  const faults = [
    [{ colors: { back: 'red; x: y' } }, /colors\.back must be a colour/],
    [{ closing: { link: 'javascript:alert(1)' } }, /closing\.link must be an http/],
    [{ roundSize: 19 }, /roundSize must be a whole number from 2 to 18/],
    [{ pairs: [['a']] }, /pair 1 needs two sides/],
    [{ passMark: 101 }, /passMark must be a whole number from 1 to 100/],
    [{ countedTry: 'last' }, /countedTry must be one of: best, first/],
    [{ credits: ['a', 2] }, /credits must be a list of texts/],
    [{ pairs: [['a', 'b', { id: 1.5 }]] }, /the id of pair 1 must be a whole number/],
    [
      {
        pairs: [
          ['a', 'b'],
          ['c', 'd', { id: 1 }],
        ],
      },
      /pairs 1 and 2 both have the id 1/,
    ],
    [{ version: 3 }, /needs a newer script/],
  ];
  for (const [change, message] of faults)
    assert.throws(() => checkDeck({ ...version1, ...change }), message);
});

test('a deck keeps its path, notes, further answers and line breaks, none of which changes its default id', () => {
  const plain = checkDeck({ pairs: [['sing', { text: 'singen sang', lang: 'de' }]] });
  const side = { text: ' singen \r\n\n  sang ', lang: 'de', also: [' besingen ', ''] };
  const deck = checkDeck({
    activities: ['type', 'meet'],
    direction: 'both',
    pairs: [['sing', side, { note: 'Strong.' }]],
  });
  assert.deepEqual(deck, {
    version: 2,
    activities: ['type', 'meet'],
    direction: 'both',
    pairs: [
      ['sing', { text: 'singen\nsang', lang: 'de', also: ['besingen'] }, { note: 'Strong.' }],
    ],
  });
  assert.equal(idOf(deck), fingerprintOf(plain.pairs));
});

test('a bad path, note or further answer is refused by its name', () => {
  const pairs = [['a', 'b']];
  for (const [deck, name] of [
    [{ pairs, activities: [] }, 'activities must be a list'],
    [{ pairs, activities: ['type', 'type'] }, 'activities must be a list'],
    [{ pairs, activities: ['dance'] }, 'activities must be a list'],
    [{ pairs, direction: 'up' }, 'direction must be one of'],
    [{ pairs: [['a', 'b', { note: 1 }]] }, 'the note of pair 1'],
    [{ pairs: [['a', { text: 'b', also: 'c' }]] }, 'also in pair 1 must be a list'],
  ])
    assert.throws(() => checkDeck(deck), new RegExp(name));
});
