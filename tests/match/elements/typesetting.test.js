import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { fitOf, needsOf } from '../../../src/match/elements/typesetting.ts';
import { forAll } from '../../support/properties.js';

test('any text gets a finite size, and a wider tile never needs more height', () => {
  forAll(
    [fc.string({ unit: 'grapheme', minLength: 1, maxLength: 300, size: 'max' })],
    (text) => {
      const { width, narrow, phone, wide } = needsOf([text]);
      assert.ok(Object.values(fitOf(text)).every(Number.isFinite));
      assert.ok(width >= 24 && narrow >= phone && phone >= wide && wide >= 24);
    },
    60,
  );
});

test('a narrow word has the size of other words, and only a symbol is larger', () => {
  const { size } = fitOf('dog');
  for (const word of ['big', 'it', 'ill', 'في']) assert.equal(fitOf(word).size, size, word);
  for (const symbol of ['A', '12', '犬', '🐶']) assert.ok(fitOf(symbol).size > size, symbol);
});
