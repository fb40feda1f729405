import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { range } from '../../src/common/numbers.ts';
import { SIGNS } from '../../src/results/bits.ts';
import { checkOf, codeOf, MISSES } from '../../src/results/code.ts';
import { tidyName } from '../../src/results/names.ts';
import { codesIn, textOfCodes } from '../../src/results/read-codes.ts';
import { forAll } from '../support/properties.js';

const anyHandIn = fc
  .record({
    deckId: fc.oneof(
      fc.stringMatching(/^[\da-z.]{1,15}$/),
      fc.string({ unit: 'grapheme', minLength: 1 }),
    ),
    name: fc.string({ unit: 'grapheme' }).map(tidyName).filter(Boolean),
    mark: fc.nat(32_767),
    tries: fc.integer({ min: 1, max: 500 }),
    pairs: fc.uniqueArray(
      fc.record({
        id: fc.oneof(fc.nat(40), fc.maxSafeNat()),
        outcome: fc.constantFrom('known', ...MISSES),
      }),
      { selector: ({ id }) => id, minLength: 1, maxLength: 40 },
    ),
  })
  .map((handIn) => ({
    ...handIn,
    pairs: handIn.pairs.map((pair) => ({ ...pair })).sort((a, b) => a.id - b.id),
  }));
const read = (text) => codesIn(text).flatMap(({ handIn }) => handIn ?? []);

const wrapped = (code, at, gap) => code.slice(0, at) + gap + code.slice(at);
const journeys = [
  (code) => `[12:03] Mum: here is "${code}". Thanks! omg q u rock`,
  (code) => `**${code}**, _sent_ from my phone`,
  (code) => `“${code.toLowerCase()}”…`,
  (code, at) => wrapped(code, at, '\r\n> > '),
  (code, at) => `<p>${wrapped(code, at, '<wbr>')}</p>`,
  (code, at) => wrapped(code, at, '=\n'),
  (code, at) => `see${wrapped(code, at, '\u00ad')}and more`,
  (code) => textOfCodes(Buffer.from(`\ufeffПривет ${code}`, 'utf16le')),
];

test('a code comes whole through chats, emails and wrapped lines', () => {
  forAll([anyHandIn, fc.nat(), fc.constantFrom(...journeys)], (handIn, at, journey) => {
    const code = codeOf(handIn);
    const found = codesIn(`Hello\n${journey(code, 1 + (at % (code.length - 1)))}`);
    assert.deepEqual(found, [{ code, handIn, line: 2 }]);
  });
});

test('a damaged code is never misread, and spoils none beside it', () => {
  const damages = [
    (code, at, sign) => code.slice(0, at) + sign + code.slice(at + 1),
    (code, at) => code.slice(0, at) + code.slice(at + 1),
    (code, at, sign) => wrapped(code, at, sign),
    (code, at) => code.slice(0, at),
  ];
  forAll(
    [anyHandIn, anyHandIn, fc.nat(), fc.constantFrom(...SIGNS), fc.constantFrom(...damages)],
    (one, other, at, sign, damage) => {
      const code = codeOf(one);
      const damaged = damage(code, 1 + (at % (code.length - 2)), sign);
      fc.pre(!damaged.includes(code));
      assert.deepEqual(read(`${damaged}\n${codeOf(other)}`), [other]);
    },
  );
});

const { code, handIn } = JSON.parse(
  readFileSync(new URL('fixtures/code-v1.json', import.meta.url)),
);

test('a code of version 1 is read whole', () => assert.deepEqual(read(code), [handIn]));

test('a change to any sign of a code is noticed once, with its line', () => {
  for (const at of range(code.length)) {
    const damaged = code.slice(0, at) + (code[at] === '7' ? '8' : '7') + code.slice(at + 1);
    assert.deepEqual(codesIn(`Hi\n\nIt is ${damaged}.`), [{ fault: 'damaged', line: 3 }], `${at}`);
  }
});

test('a sound code of a later version is told from a damaged one', () => {
  const checked = `2${code.slice(5, -6)}`;
  assert.equal(codesIn(`MGQU${checked}${checkOf(checked)}`)[0].fault, 'newer');
});

test('a code for 30 pairs and a first name is under 80 signs, even with half of them missed', () => {
  const pairs = range(30).map((at) => ({
    id: at + 1,
    outcome: at % 2 ? 'missed' : 'known',
    takenFor: 1,
  }));
  assert.ok(
    codeOf({ deckId: 'k3x9q2mv', name: 'Alexandra', mark: 1, tries: 3, pairs }).length < 80,
  );
});
