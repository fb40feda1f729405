// Any deck, written in each layout, is read back with no question.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import Papa from 'papaparse';
import { readSource } from '../../../src/deck/read/index.ts';
import { spreadsheetOf } from '../../../src/deck/write/index.ts';
import { forAll } from '../../support/properties.js';
import { wordsIn } from './reading.js';

const alphabets = ['bdgkmpaeiou', 'bdgkmpäöüé', 'бгджклаоуя', '山川犬猫たべるの'];
const sideIn = (letters) => {
  const word = fc.string({ unit: fc.constantFrom(...letters), minLength: 5, maxLength: 9 });
  const joint = fc.constantFrom('', '', '', ' ', ' ', ', ', '-', '/', "'");
  return fc
    .tuple(word, joint, word, fc.constantFrom('', '', '', '?', ' (f)'))
    .map((parts) => parts.join(''));
};
const decks = fc
  .tuple(fc.constantFrom(...alphabets), fc.constantFrom(...alphabets))
  .chain((scripts) => fc.array(fc.tuple(...scripts.map(sideIn)), { minLength: 4, maxLength: 30 }));

const lines = (write) => (pairs) => pairs.map(([a, b], at) => write(a, b, at)).join('\n');
const marks = ['\t', ' - ', ' – ', ': ', ' = ', '=', '=>', ' // ', ' ~ ', ' | ', '#', '     '];
const layouts = {
  ...Object.fromEntries(marks.map((mark) => [JSON.stringify(mark), lines((a, b) => a + mark + b)])),
  CSV: (pairs) => Papa.unparse(pairs),
  'CSV with a header': (pairs) =>
    Papa.unparse([['No.', 'Term', 'Meaning'], ...pairs.map((pair, at) => [at, ...pair])], {
      delimiter: ';',
    }),
  'numbers from 21': lines((a, b, at) => `${21 + at}) ${a} - ${b}`),
  bullets: lines((a, b) => `• ${a}: ${b}`),
  sections: lines((a, b, at) => `${at % 3 ? '' : `\nPart ${at}\n`}${a} = ${b}`),
  blocks: lines((a, b) => `${a}\n${b}\n`),
  'a Markdown list': lines((a, b) => `- **${a}** — ${b}`),
  'a Markdown table': (pairs) =>
    `| A | B |\n|---|---|\n${lines((a, b) => `| ${a} | ${b} |`)(pairs)}`,
  Anki: (pairs) =>
    `#separator:tab\n#html:true\n#tags column:3\n${lines((a, b) => `<b>${a}</b>\t${b}\ttag`)(pairs)}`,
  GIFT: (pairs) => `Match. {\n${lines((a, b) => `=${a} -> ${b}`)(pairs)}\n}`,
  'a glossary': (pairs) =>
    `<GLOSSARY>${lines((a, b) => `<ENTRY><CONCEPT>${a}</CONCEPT><DEFINITION>${b}</DEFINITION></ENTRY>`)(pairs)}</GLOSSARY>`,
  'a workbook': (pairs) => spreadsheetOf({ pairs }),
};

for (const [name, write] of Object.entries(layouts)) {
  test(`any deck comes back from ${name}`, () => {
    forAll(
      [decks],
      (pairs) => {
        const { deck, question } = readSource({ name: 'list', bytes: Buffer.from(write(pairs)) });
        assert.deepEqual([question?.message, wordsIn(deck)], [undefined, pairs]);
      },
      40,
    );
  });
}

test("a deck's spreadsheet brings back its languages, other answers, notes and sections", () => {
  const deck = {
    version: 2,
    sections: [
      { title: 'Traffic', from: 1 },
      { title: 'Sums', from: 2 },
    ],
    pairs: [
      [
        { text: 'bike', lang: 'en' },
        { text: 'das Fahrrad', lang: 'de', also: ['das Rad', 'das Velo'] },
        { note: 'Ich fahre.' },
      ],
      [
        { text: '=1+1', lang: 'en' },
        { text: '007', lang: 'de' },
      ],
    ],
  };
  assert.deepEqual(readSource({ name: 'deck.xlsx', bytes: spreadsheetOf(deck) }).deck, deck);
});
