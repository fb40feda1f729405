import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { decode } from '../../../src/site/builder/decode.ts';
import { readPairs } from '../../../src/site/builder/read-pairs.ts';
import { forAll } from '../../support/properties.js';

const expected = [
  ['dog', 'Hund'],
  ['to go, to walk', 'gehen'],
  ['girl’s €', 'Mädchen'],
];
const clean = 'dog\tHund\nto go, to walk\tgehen\ngirl’s €\tMädchen';
const commas = 'dog,Hund\n"to go, to walk",gehen\ngirl’s €,Mädchen\n';
const semicolons = clean.replaceAll('\t', ';');

const texts = {
  tabs: clean,
  commas,
  semicolons,
  'spaces after commas': 'dog, Hund\n "to go, to walk", gehen \ngirl’s €, "Mädchen"',
  'Windows line ends': commas.replaceAll('\n', '\r\n'),
  'old Mac line ends': commas.replaceAll('\n', '\r'),
  'a header': `Term,Definition\n${commas}`,
  'languages as a header': `English;Deutsch\n${semicolons}`,
  'a title and empty rows': `Unit 3, animals;\n;\n\nFront;Back\n${semicolons.replace('\n', '\n;\n \n')}\n;\n`,
  'a two-cell title above a header': `Exported\t2018-03-09\n\nWord\tMeaning\n${clean}`,
  'a column of remarks': `Term;Definition;Remarks\n${semicolons};noun`,
  'code fences and control characters': `\`\`\`csv\n${commas.replace('dog', 'dog\0')}\`\`\`\n\x1a`,
  'plural headings': `Questions,Answers\n${commas}`,
  'headings of two words': `Spanish Term\tEnglish Definition\n${clean}`,
  'a title with a comma': `Vocabulary, week 3\nEnglish word,German word\n${commas}`,
  'numbered rows': `No.,English,German\n1,dog,Hund\n2,"to go, to walk" , "gehen"\n3,girl’s €,Mädchen`,
  'named entities from Anki': `#html:true\n${clean.replace('ä', '&auml;')}`,
  'empty columns': clean.replace(/^|$/gm, '\t'),
  "Excel's separator line": `sep=;\n${semicolons}`,
  'a line break in a cell': commas.replace('go, to', 'go,\r\nto'),
  'an Anki export': `#separator:tab\n#html:true\n#deck column:1\n#tags column:4\n${clean.replace('Hund', '<b>Hund</b>&nbsp;[sound:a.mp3]').replace(/^.*$/gm, 'German\t$&\tnoun')}`,
};
for (const [name, text] of Object.entries(texts)) {
  test(`text with ${name} gives the same pairs`, () =>
    assert.deepEqual(readPairs(text).pairs, expected));
}

const utf16 = (text) => Buffer.from(text, 'utf16le');
const files = {
  'UTF-8 with a mark': Buffer.from(`\ufeff${commas}`),
  'UTF-16 LE': utf16(`\ufeff${clean}`),
  'UTF-16 BE': utf16(`\ufeff${clean}`).swap16(),
  'UTF-16 with no mark': utf16(clean),
  'Windows-1252': Buffer.from(semicolons.replace('’', '\x92').replace('€', '\x80'), 'latin1'),
};
for (const [name, bytes] of Object.entries(files)) {
  test(`a file in ${name} gives the same pairs`, () => {
    const { text, isGuess } = decode(bytes);
    assert.deepEqual([readPairs(text).pairs, isGuess], [expected, name === 'Windows-1252']);
  });
}

test('another Windows encoding can be chosen, and a workbook is refused', () => {
  assert.equal(decode(Uint8Array.of(0xe4, 0xe0), 'windows-1251').text, 'да');
  assert.throws(() => decode(Buffer.from('PK\x03\x04rest')), /workbook.*CSV/);
});

test('every guess about the top of the list is named, and can be overruled', () => {
  assert.deepEqual(readPairs('Unit 3\nTerm,Definition\na,b').notes, [
    'Line 1, “Unit 3”, is left out as a title.',
    'Line 2, “Term / Definition”, is left out as a header.',
  ]);
  for (const row of ['word,Wort', 'left,right', 'German,Deutsch']) {
    assert.match(readPairs(`${row}\na,b`).notes[0], /^Line 1, .* is read as a pair/);
  }
  assert.equal(readPairs('Animal,Sound\ndog,woof', { hasHeader: true }).pairs.length, 1);
  assert.equal(readPairs('front,back\nup,down', { hasHeader: false }).pairs.length, 2);
  assert.deepEqual(readPairs('a,b;c', { separator: ';' }).pairs, [['a,b', 'c']]);
});

test('quotation marks and markup in a flash-card export stay as typed', () => {
  const pairs = [
    ['"Hi," he said', '<b>6" nail</b>'],
    ['"open', 'a&amp;b'],
    ['inch"', 'Zoll'],
  ];
  assert.deepEqual(readPairs(pairs.map((pair) => pair.join('\t')).join('\n')).pairs, pairs);
});

test('a fault is named by its line', () => {
  const faults = [
    ['a,b\n\n"two\nlines",c\nlone\nd,e', /^Line 5, “lone”, has only one side/],
    ['a,b\nc,d,e\nf,g', /^Line 2, .* has 3 columns/],
    ['a\tb\tc\nd, e\tf\tg', /^Line 1, .* has 3 columns/],
    ['a,b\nc,"d\ne,f', /^Line 2 opens a quotation mark/],
    ['dog,"Hund\ncat,Katze\nhorse,"Pferd"\ncow,Kuh', /^Line 1 opens a quotation mark/],
    ['dog\tHund\t\ncat\t\tanimals', /^Line 2, .* has only one side/],
    ['a,b;c\nd;e,f', /^Line 1 could be split at its semicolon or at its comma/],
    ['just words\nmore words', /^Line 1, .* has only one side/],
    [`a,${'b'.repeat(1001)}`, /^Line 1 has a side of over 1000/],
    ['a,b\n'.repeat(513), /at most 512 pairs. Remove line 513/],
    ['x'.repeat(2_000_001), /over 2 MB/],
  ];
  for (const [text, message] of faults) assert.throws(() => readPairs(text), { message });
  assert.equal(readPairs('a,b\n'.repeat(512)).pairs.length, 512);
});

test('any pairs that a spreadsheet quotes come back as they were', () => {
  const side = fc
    .string({ unit: fc.constantFrom(...'aé犬,;"\' <&#='), minLength: 1 })
    .map((text) => text.replace(/ +/g, ' ').trim())
    .filter(Boolean);
  const list = fc.array(fc.tuple(side, side), { minLength: 1 });
  forAll(
    [list, fc.constantFrom(...'\t,;'), fc.constantFrom('\n', '\r\n', '\r')],
    (pairs, separator, end) => {
      const cell = (text) => (/[,;"]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
      const text = pairs.map((pair) => pair.map(cell).join(separator)).join(end);
      assert.deepEqual(readPairs(text).pairs, pairs);
    },
    500,
  );
});
