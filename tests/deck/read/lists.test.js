import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readSource } from '../../../src/deck/read/index.ts';
import { readList } from '../../../src/deck/read/list.ts';
import { forAll } from '../../support/properties.js';

const read = (text, choices = {}) => readList(text, choices);

function pairsIn(text, choices) {
  const { deck, question } = read(text, choices);
  assert.equal(question, undefined);
  return deck.pairs;
}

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
  "Quizlet's semicolons between cards": `${clean.replaceAll('\n', ';')};`,
};
for (const [name, text] of Object.entries(texts))
  test(`text with ${name} gives the same pairs`, () => assert.deepEqual(pairsIn(text), expected));

const readBytes = (bytes, choices) => readSource({ name: 'list.txt', bytes }, choices);
const utf16 = (text) => Buffer.from(text, 'utf16le');
const files = [
  ['utf-8', Buffer.from(`\ufeff${commas}`)],
  ['utf-16le', utf16(`\ufeff${clean}`)],
  ['utf-16be', utf16(`\ufeff${clean}`).swap16()],
  ['windows-1252', Buffer.from(semicolons.replace('’', '\x92').replace('€', '\x80'), 'latin1')],
];
for (const [name, bytes] of files) {
  test(`a file in ${name} gives the same pairs`, async () => {
    const { deck, encoding, question, notes } = await readBytes(bytes);
    assert.deepEqual([deck.pairs, encoding, question], [expected, name, undefined]);
    assert.equal(notes.join().includes(name), name === 'windows-1252');
  });
}

test('garbled text asks for the encoding, and any can be chosen', async () => {
  const { question } = await readBytes(utf16(clean));
  assert.deepEqual([question.line, question.choice], [1, 'encoding']);
  assert.deepEqual((await readBytes(utf16(clean), { encoding: 'utf-16le' })).deck.pairs, expected);
  assert.equal((await readBytes(Buffer.from('a,b\ngirl,MÃ¤dchen'))).question.line, 2);
  const polish = Buffer.from('snake;w\xb9\xbf', 'latin1');
  assert.equal((await readBytes(polish, { encoding: 'windows-1250' })).deck.pairs[0][1], 'wąż');
  await assert.rejects(readBytes(polish, { encoding: 'polish' }), { code: 'invalid-encoding' });
});

test('UTF-8 with only one accent, which chardet may mistake, is read rightly or asks', async () => {
  const prose = 'the king of the land\tthe thing that he is\nthe end\tand the ';
  for (const letter of 'äöüßÖÜéèàçñíłśžč’–€°жλ犬') {
    for (const list of [`${prose}${letter}.`, `cheese - K${letter}se\n`]) {
      const { deck, question } = await readBytes(Buffer.from(list));
      assert.ok(question?.choice === 'encoding' || deck.pairs.at(-1)[1].includes(letter), list);
    }
  }
});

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
    deck: { version: 1, pairs: [['a', 'b']] },
    leftOut: [
      { line: 1, text: 'Unit 3', reason: 'it is a title' },
      { line: 2, text: 'Term,Definition', reason: 'it is the header' },
    ],
    notes: ['The separator is taken to be comma.'],
  });
});

test('the header, the separator and the columns can be overruled', () => {
  for (const row of ['word,Wort', 'left,right', 'German,Deutsch'])
    assert.match(read(`${row}\na,b`).notes.at(-1), /^Line 1, .* is read as a pair/);
  assert.deepEqual(pairsIn('Animal,Sound\ndog,woof', { header: true }), [['dog', 'woof']]);
  assert.equal(pairsIn('front,back\nup,down', { header: false }).length, 2);
  assert.deepEqual(pairsIn('a,b;c', { separator: ';' }), [['a,b', 'c']]);
  assert.deepEqual(pairsIn('sep=;\na,b;c', { separator: ',' }), [['a', 'b;c']]);
  assert.deepEqual(pairsIn('a,b,c', { columns: [3, 1] }), [['c', 'a']]);
});

test('headings pick the columns', () => {
  assert.deepEqual(pairsIn('Chinese,Pinyin,English\n狗,gǒu,dog'), [['狗', 'dog']]);
  assert.deepEqual(pairsIn('Unit,English,German\n3,dog,Hund'), [['dog', 'Hund']]);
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

test("Anki's raised and lowered letters keep their meaning, and what can't be played is named", () => {
  const { deck, leftOut, notes } = read(
    '#html:true\nH<sub>2</sub>O\te<sup><i>x</i>+1</sup>\n{{c1::a}}\tb\n<img src="a.png">\tdog',
  );
  assert.deepEqual(deck.pairs, [['H₂O', 'e^(x+1)']]);
  assert.deepEqual(
    leftOut.map(({ line }) => line),
    [1, 3, 4],
  );
  assert.match(leftOut[1].reason, /cloze/);
  assert.match(notes.join(), /Pictures and sounds are left out/);
});

const unclear = [
  ['a,b\n\n"two\nlines",c\nlone\nd,e', 5, 'separator', /“lone”.* only one side/],
  ['a,b\nc,d,e\nf,g', 2, 'columns', /has 3 columns/],
  ['a\tb\tc\nd, e\tf\tg', 1, 'columns', /has 3 columns/],
  ['Term,Definition\nbig,groß, riesig', 2, 'columns', /has 3 columns/],
  ['English,German,French\ndog,Hund,chien', 1, 'columns', /more than two languages/],
  ['a,b\nc,"d\ne,f', 2, 'separator', /opens a quotation mark/],
  ['dog,"Hund\ncat,Katze\nhorse,"Pferd"\ncow,Kuh', 1, 'separator', /opens a quotation mark/],
  ['dog\tHund\t\ncat\t\t', 2, 'columns', /only one side/],
  ['Term,Definition\n,a\n,b\n,c\nd,e\n,f\n,g\n,h', 2, 'columns', /only one side/],
  ['a,b;c\nd;e,f', 1, 'separator', /at semicolon or at comma/],
  ['big: groß, riesig\nfast: schnell, rasch', 1, 'separator', /at comma or at colon/],
  ['dog\nHund\nbig\ngroß, riesig', 1, 'separator', /alternate lines/],
  [`a,b\nc,${'d'.repeat(1001)}`, 2, 'columns', /over 1000 characters/],
];
for (const [text, line, choice, message] of unclear) {
  test(`${JSON.stringify(text.slice(0, 40))} asks about line ${line}, until it is answered`, () => {
    const reading = read(text);
    assert.deepEqual([reading.question.line, reading.question.choice], [line, choice]);
    assert.match(reading.question.message, message);
    assert.deepEqual(pairsIn(text, { [choice]: reading[choice] }), reading.deck.pairs);
  });
}

test('a source past a limit is refused, and one at the limit is read', async () => {
  const refused = [
    [{ text: 'a,b\n'.repeat(513) }, /at most 512 pairs. Remove line 513/],
    [{ text: 'a,\n'.repeat(10_002) }, /over 5,000 rows/],
    [{ text: ',\n'.repeat(100_001) }, /over 100,000 lines/],
    [{ text: 'a,'.repeat(257) }, /Line 1 has over 256 columns/],
    [{ text: 'x'.repeat(2_000_001) }, /over 2 MB/],
    [{ name: 'a.csv', bytes: new Uint8Array(2_000_001) }, /over 2 MB/],
    [{ name: 'a.h5p', bytes: new Uint8Array(64_000_001) }, /over 64 MB/],
  ];
  for (const [source, message] of refused)
    await assert.rejects(readSource(source), { code: 'source-too-large', message });
  assert.equal(pairsIn('a,b\n'.repeat(512)).length, 512);
  assert.deepEqual(pairsIn(`a,b\n${',\n'.repeat(99_998)}c,d\n`).at(-1), ['c', 'd']);
});

test('a choice that can never apply is refused', async () => {
  for (const separator of ['', '"'])
    await assert.rejects(readSource({ text: 'a,b' }, { separator }), { code: 'invalid-separator' });
  for (const columns of [
    [0, 1],
    [2, 2],
    [1, 1.5],
  ])
    await assert.rejects(readSource({ text: 'a,b' }, { columns }), { code: 'invalid-columns' });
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
      assert.deepEqual(pairsIn(text, { separator }), pairs);
      // Where " = " is on every line too, the reading asks.
      const { deck, question } = read(text);
      if (!question || !text.includes(' = '))
        assert.deepEqual([deck.pairs, question], [pairs, undefined]);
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
      const letters = (words) => words.replace(/[^ab1]/g, '');
      const shown = table.flatMap(({ cells }) => cells).join('');
      if (!text.includes('<br>')) assert.equal(letters(shown), letters(text));
    },
    1000,
  );
});
