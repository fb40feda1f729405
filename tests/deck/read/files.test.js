import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { GameError } from '../../../src/common/game-error.ts';
import { readSource } from '../../../src/deck/read/index.ts';
import { forAll } from '../../support/properties.js';
import { workbookOf, zipOf } from './archives.js';
import { pairsIn, wordsIn } from './reading.js';

const read = (bytes, choices) => readSource({ name: 'file', bytes }, choices);

const workbook = workbookOf({
  Notes: [['Read me first']],
  Words: [
    ['Unit 3'],
    [],
    ['No.', 'English', 'German'],
    [1, 'dog', 'Hund'],
    [2, 'big', 'groß, riesig'],
  ],
  More: [['cat', 'Katze']],
});

test("a workbook's first sheet with two columns is read, and the rest is named", () => {
  const { deck, notes, columns, sheet, sheets } = read(workbook);
  assert.deepEqual(wordsIn(deck), [
    ['dog', 'Hund'],
    ['big', 'groß, riesig'],
  ]);
  assert.deepEqual(
    [deck.title, columns, sheet, sheets],
    ['Unit 3', [2, 3], 'Words', ['Notes', 'Words', 'More']],
  );
  assert.match(notes[0], /“Words” is read, and not “Notes”, “More”/);
});

test('a sheet is chosen by its name', () => {
  assert.deepEqual(read(workbook, { sheet: 'more' }).deck.pairs, [['cat', 'Katze']]);
  assert.throws(() => read(workbook, { sheet: 'Marks' }), /“Notes”, “Words”, “More”/);
});

const list = 'dog;Hund\nto go, to walk;gehen\ngirl’s €;Mädchen';
const encodings = [
  ['utf-8', 'dog;Hund'],
  ['utf-8', list],
  ['utf-8', `\ufeff${list}`],
  ['utf-16le', `\ufeff${list}`],
  ['utf-16le', list],
  ['utf-16be', `\ufeff${list}`],
  ['windows-1252', list],
  ['windows-1251', 'dog;собака\ncat;кошка'],
  ['cp932', 'dog;犬\nto eat;たべる\ncat;猫'],
  ['cp949', 'dog;개\ncat;고양이'],
];
for (const [name, text] of encodings) {
  test(`${JSON.stringify(text.slice(0, 12))} in ${name} gives its pairs`, () => {
    const { deck, encoding, question, notes } = read(iconv.encode(text, name));
    assert.deepEqual([deck.pairs, encoding, question], [pairsIn(text), name, undefined]);
    assert.equal(notes.join().includes(name), !name.startsWith('utf'));
  });
}

test('UTF-8 with one accent is read at once, however late it comes', () => {
  for (const letter of 'äöüßÖÜéèàçñíłśžč’–€°жλ犬') {
    const { deck, question } = read(Buffer.from(`the end\tand the K${letter}se\n`));
    assert.deepEqual([deck.pairs[0][1], question], [`and the K${letter}se`, undefined]);
  }
  const late = Buffer.from(`${'the dog,der Hund\n'.repeat(15_000)}cheese,Käse`);
  assert.deepEqual(read(late).deck.pairs.at(-1), ['cheese', 'Käse']);
});

test('any encoding can be chosen', () => {
  const polish = Buffer.from('snake;w\xb9\xbf', 'latin1');
  assert.equal(read(polish, { encoding: 'windows-1250' }).deck.pairs[0][1], 'wąż');
  assert.throws(() => read(polish, { encoding: 'polish' }), { code: 'invalid-encoding' });
});

const samples = 'tests/deck/read/fixtures/word-lists';
const expected = JSON.parse(readFileSync(`${samples}/expected.json`));
for (const [name, { pairs, refusal, orRefusal }] of Object.entries(expected)) {
  const isAsked = refusal || /^(alternating|quizlet-two)/.test(name);
  test(`${name} ${isAsked ? 'names what is unclear' : 'is read at once'}`, () => {
    const { deck, question, leftOut } = readSource({
      name,
      bytes: readFileSync(`${samples}/${name}`),
    });
    if (!isAsked) return assert.deepEqual([wordsIn(deck), question], [pairs, undefined]);
    assert.match(question?.message ?? leftOut.at(-1).reason, new RegExp(refusal ?? orRefusal, 'i'));
  });
}

test('a file that is something else or damaged is refused by name', () => {
  const refused = [
    [Buffer.from('%PDF-1.7'), /a PDF/],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), /older Office file/],
    [Buffer.from('<?xml version="1.0"?>\n<quiz></quiz>'), /GIFT format/],
    [Buffer.from('[{"word": "dog", "meaning": "Hund"}]'), /pair 1 needs two sides/],
    [zipOf({ 'collection.anki21': '' }), /Anki package.*Plain Text/],
    [zipOf({ 'word/document.xml': '' }), /Word document/],
    [zipOf({ 'a.txt': 'a,b' }), /an archive with no workbook/],
    [workbook.subarray(0, 300), /damaged, cut short/],
  ];
  for (const [bytes, message] of refused)
    assert.throws(
      () => read(bytes),
      (error) => error instanceof GameError && message.test(error.message),
    );
});

test('a workbook with any byte changed is read or refused, and nothing else', () => {
  forAll(
    [fc.nat(workbook.length - 1), fc.nat(255)],
    (at, byte) => {
      try {
        assert.ok(Array.isArray(read(workbook.with(at, byte)).table));
      } catch (error) {
        assert.ok(error instanceof GameError, error.stack);
      }
    },
    200,
  );
});
