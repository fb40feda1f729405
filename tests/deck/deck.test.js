import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { checkDeck } from '../../src/deck/deck.ts';
import { forAll } from '../support/properties.js';

const version1 = JSON.parse(readFileSync(new URL('fixtures/deck-v1.json', import.meta.url)));

test('a version 1 deck opens whole, and pairs alone make a deck', () => {
  assert.deepEqual(checkDeck(version1), version1);
  assert.deepEqual(checkDeck({ title: '', pairs: [['a', 'b']] }), {
    version: 1,
    pairs: [['a', 'b']],
  });
});

test('a fault is named by its key', () => {
  const faults = [
    [{ colors: { back: 'red; x: y' } }, /colors\.back must be a colour/],
    [{ closing: { link: 'javascript:alert(1)' } }, /closing\.link must be an http/],
    [{ roundSize: 19 }, /roundSize must be a whole number from 2 to 18/],
    [{ pairs: [['a']] }, /pair 1 needs two sides/],
    [{ version: 2 }, /needs a newer script/],
  ];
  for (const [change, message] of faults)
    assert.throws(() => checkDeck({ ...version1, ...change }), message);
});

test('a deck with any one key changed is refused by code, or is stable', () => {
  forAll([fc.constantFrom(...Object.keys(version1)), fc.jsonValue()], (key, value) => {
    let deck;
    try {
      deck = checkDeck({ ...version1, [key]: value });
    } catch ({ code }) {
      return assert.match(code, /^(invalid-(deck|pairs)|deck-newer)$/);
    }
    assert.deepEqual(checkDeck(deck), deck);
  });
});
