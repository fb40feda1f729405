import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { answersTo, readSource } from '../../../src/deck/read/index.ts';
import { forAll } from '../../support/properties.js';
import { pairsIn, read, wordsIn } from './reading.js';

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
  'dashes of several lengths': 'dog - Hund\nto go, to walk – gehen\ngirl’s € - Mädchen',
  'a title with a comma above dashes': `Unit 3, animals\n\n${clean.replaceAll('\t', ' - ')}`,
  'numbered lines': '1. dog = Hund\n2. to go, to walk = gehen\n3. girl’s € = Mädchen',
  'comments above': `# Exported: 2018-03-09\n# By: me\n${clean}`,
  bullets: clean.replace(/^/gm, '• ').replaceAll('\t', ': '),
  'columns of spaces': 'dog             Hund\nto go, to walk  gehen\ngirl’s €        Mädchen',
  'a Markdown table': `| Word | Meaning |\n| --- | :--- |\n${clean.replace(/^|\t|$/gm, '|')}`,
  'a repeated header': `Term;Definition\n${semicolons.replace('\n', '\nTerm;Definition\n')}`,
  'numbers from 98, with tabs':
    '98.\tdog - Hund\n99.\tto go, to walk - gehen\n100.\tgirl’s € - Mädchen',
  'tabs that line the sides up': 'dog\t\t\tHund\nto go, to walk\tgehen\ngirl’s €\t\tMädchen',
  'commas in a side that nobody quoted': clean.replaceAll('\t', ','),
  'a mark of its own': clean.replaceAll('\t', ' ¤¤ '),
  'the second sides in brackets': clean.replace(/\t(.*)/g, ' ($1)'),
  'an empty line after each pair': clean.replace(/\n/g, '\n\n').replaceAll('\t', '\n'),
  'questions and answers': clean.replace(/^/gm, 'Q: ').replaceAll('\t', '\nA: '),
  'counts and a topic beside the sides': commas.replace(/\n/g, ',0,pets\n'),
  'tabs before a colon': 'dog\t\t: Hund\nto go, to walk : gehen\ngirl’s €\t: Mädchen',
  'an example under each pair': clean.replace(/\t(.*)/g, ' — $1\n  Say it aloud.\n'),
  'bold first sides': clean.replace(/^(.*)\t/gm, '- **$1** '),
  'meanings indented under the words': `# Words\n${clean.replace(/^/gm, '- ').replaceAll('\t', '\n  - ')}`,
  'a heading for each word': clean.replace(/^/gm, '## ').replaceAll('\t', '\n'),
  "Quizlet's semicolons between cards": `${clean.replaceAll('\n', ';')};`,
};
for (const [name, text] of Object.entries(texts))
  test(`text with ${name} gives the same pairs`, () => assert.deepEqual(pairsIn(text), expected));

test('rows of nothing but separators are empty', () => {
  const { table, deck, question } = read(',,\n'.repeat(20_000));
  assert.deepEqual([table, deck, question], [[], null, undefined]);
});

test('a reading has the table, the choices in use, and each line that gave no pair', () => {
  assert.deepEqual(read('Unit 3\nTerm,Definition\n\na,b'), {
    separator: ',',
    columns: [1, 2],
    header: true,
    table: [
      { line: 1, cells: ['Unit 3'] },
      { line: 2, cells: ['Term', 'Definition'] },
      { line: 4, cells: ['a', 'b'] },
    ],
    deck: { version: 1, title: 'Unit 3', pairs: [['a', 'b']] },
    leftOut: [
      { line: 1, text: 'Unit 3', reason: 'it is the title' },
      { line: 2, text: 'Term,Definition', reason: 'it is the header' },
    ],
    notes: ['The separator is taken to be comma.'],
  });
});

test('the header, the separator and the columns can be overruled', () => {
  assert.deepEqual(pairsIn('Animal,Sound\ndog,woof', { header: true }), [['dog', 'woof']]);
  assert.equal(pairsIn('front,back\nup,down', { header: false }).length, 2);
  assert.deepEqual(pairsIn('a,b;c', { separator: ';' }), [['a,b', 'c']]);
  assert.deepEqual(pairsIn('sep=;\na,b;c', { separator: ',' }), [['a', 'b;c']]);
  assert.deepEqual(pairsIn('a,b,c', { columns: [3, 1] }), [['c', 'a']]);
});

test('a list that mixes separators never loses its first pairs as titles', () => {
  const { question } = read('dog - Hund\ncat,Katze\nhouse,Haus\ncow,Kuh');
  assert.equal(question.line, 1);
});

test('quotation marks and markup in a flash-card export stay as typed', () => {
  const pairs = [
    ['"Hi," he said', '<b>6" nail</b>'],
    ['"open', 'a&amp;b'],
    ['inch"', 'Zoll'],
    ['<br>', 'a line break'],
    ['&nbsp;', '</div>'],
  ];
  assert.deepEqual(pairsIn(pairs.map((pair) => pair.join('\t')).join('\n')), pairs);
});

test('a mark that is also inside the sides is cut only where it has room', () => {
  assert.deepEqual(pairsIn('T-shirt - Hemd\ndog - der Hund, -e\nup- auf\nat 9 - um 9 - 10'), [
    ['T-shirt', 'Hemd'],
    ['dog', 'der Hund, -e'],
    ['up', 'auf'],
    ['at 9', 'um 9 - 10'],
  ]);
});

test('sides in two scripts need only a space between them', () => {
  assert.deepEqual(pairsIn('ice cream 冰淇淋\ngive up 放弃，让步\npear梨'), [
    ['ice cream', '冰淇淋'],
    ['give up', '放弃，让步'],
    ['pear', '梨'],
  ]);
});

test('numbers that are sides stay', () => {
  assert.deepEqual(pairsIn('1. Mai - May 1st\n2. Mai - May 2nd')[0], ['1. Mai', 'May 1st']);
  assert.deepEqual(pairsIn('1\tone\n2\ttwo, a pair\n3\tthree')[1], ['2', 'two, a pair']);
  assert.deepEqual(pairsIn('1. Mai - May Day\n3. Oktober - Unity Day')[1][0], '3. Oktober');
});

test('a few stray lines in a long list are shown, and raise no question', () => {
  const lines = [...'abcdefghijkl'].map((letter) => `${letter}o - ${letter}a`);
  const { deck, question, leftOut } = read(lines.toSpliced(4, 0, 'pear').join('\n'));
  assert.deepEqual([deck.pairs.length, question], [12, undefined]);
  assert.deepEqual(leftOut, [{ line: 5, text: 'pear', reason: 'it has only one side' }]);
});

const unclear = [
  ['a,b\n\n"two\nlines",c\nlone\nd,e', 5, /“lone”.* only one side/],
  ['a,b\nc,d,e\nf,g', 2, /has 3 columns/],
  ['a\tb\tc\nd, e\tf\tg', 1, /has 3 columns/],
  ['English,German,French\ndog,Hund,chien', 1, /more than two languages/],
  ['a,b\nc,"d\ne,f', 2, /opens a quotation mark/],
  ['dog,"Hund\ncat,Katze\nhorse,"Pferd"\ncow,Kuh', 1, /opens a quotation mark/],
  ['dog\tHund\t\ncat\t\t', 2, /only one side/],
  ['a,b;c\nd;e,f', 1, /at comma or at semicolon/],
  ['dog\nHund\nbig\ngroß, riesig', 1, /a line of its own/],
  ['der Hund\nder Baum\ndie Katze\ndie Maus', 1, /no clear separator/],
  ['Animal,Sound\ndog,woof\ncat,miaow\ncow,moo\npig,oink', 1, /may be a header/],
  [`a,b\nc,${'d'.repeat(1001)}`, 2, /over 1000 characters/],
];
for (const [text, line, message] of unclear) {
  test(`${JSON.stringify(text.slice(0, 40))} asks about line ${line}, until it is answered`, () => {
    const { question, deck } = read(text);
    assert.equal(question.line, line);
    assert.match(question.message, message);
    assert.deepEqual(pairsIn(text, question.answers[0]), wordsIn(deck));
  });
}

test('a question offers each reading with its pairs', () => {
  const source = { text: 'go,went,gone\nsee,saw,seen' };
  const answers = answersTo(readSource(source).question, source, {});
  assert.deepEqual(
    answers.map(({ choices, deck }) => `${choices.columns}: ${deck.pairs[0]}`),
    ['1,2: go,went', '1,3: go,gone', '2,3: went,gone'],
  );
});

test('a source past a limit is refused, and one at the limit is read', () => {
  const refused = [
    [{ text: 'a,\n'.repeat(50_001) }, /over 50,000 rows/],
    [{ text: ',\n'.repeat(100_001) }, /over 100,000 lines/],
    [{ text: `${'a,'.repeat(257)}\n`.repeat(2) }, /Line 1 has over 256 columns/],
    [{ text: 'x'.repeat(2_000_001) }, /over 2 MB/],
    [{ name: 'a.md', bytes: Buffer.from(`${'> '.repeat(5000)}a`) }, /marks before its words/],
    [{ name: 'a.csv', bytes: new Uint8Array(2_000_001) }, /over 2 MB/],
    [{ name: 'a.h5p', bytes: new Uint8Array(64_000_001) }, /over 64 MB/],
  ];
  for (const [source, message] of refused)
    assert.throws(() => readSource(source), { code: 'source-too-large', message });
  assert.deepEqual(pairsIn(`a,b\n${',\n'.repeat(99_998)}c,d\n`).at(-1), ['c', 'd']);
});

test('a choice that can never apply is refused', () => {
  for (const separator of ['', '"'])
    assert.throws(() => readSource({ text: 'a,b' }, { separator }), { code: 'invalid-separator' });
  for (const columns of [
    [0, 1],
    [2, 2],
    [1, 1.5],
  ])
    assert.throws(() => readSource({ text: 'a,b' }, { columns }), { code: 'invalid-columns' });
});

test('any pairs that a spreadsheet quotes come back as they were', () => {
  const side = fc
    .string({ unit: fc.constantFrom(...'aé犬,;"\' <&='), minLength: 1 })
    .map((text) => text.replace(/ +/g, ' ').trim())
    .filter(Boolean);
  const list = fc.array(fc.tuple(side, side), { minLength: 1 });
  forAll(
    [list, fc.constantFrom(...'\t,;'), fc.constantFrom('\n', '\r\n', '\r')],
    (pairs, separator, end) => {
      const cell = (text) => (/[,;"]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
      const text = pairs.map((pair) => pair.map(cell).join(separator)).join(end);
      assert.deepEqual(pairsIn(text, { separator, header: false, columns: [1, 2] }), pairs);
    },
    500,
  );
});

test('in any text, each row is a pair or is shown as left out', () => {
  const unit = fc.constantFrom(...'ab1,;\t\n\n" :#|', ' - ', 'Term', 'Definition', '---', '<br>');
  forAll(
    [fc.string({ unit, maxLength: 40, size: 'max' })],
    (text) => {
      const { table, deck, leftOut } = read(text);
      assert.equal((deck?.pairs.length ?? 0) + leftOut.length, table.length);
    },
    1000,
  );
});
