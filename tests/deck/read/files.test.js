import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { GameError } from '../../../src/common/game-error.ts';
import { readSource } from '../../../src/deck/read/index.ts';
import { claiming, workbookOf, zipOf } from './archives.js';

const read = (bytes, choices) => readSource({ name: 'file', bytes }, choices);
const noise = (length) => Uint8Array.from({ length }, (_, at) => Math.sin(at) * 2 ** 24);

const workbook = workbookOf({
  Notes: [['Read me first']],
  Words: [
    ['Unit 3'],
    [],
    ['No.', 'English', 'German'],
    [1, 'dog', 'Hund'],
    [2, 'big', 'groß, riesig'],
  ],
});

test("a workbook's first sheet with two columns is read, and the rest is named", async () => {
  const { deck, leftOut, notes, table, ...choices } = await read(workbook);
  assert.deepEqual(deck.pairs, [
    ['dog', 'Hund'],
    ['big', 'groß, riesig'],
  ]);
  assert.deepEqual(choices, { columns: [2, 3], header: true });
  assert.deepEqual(
    [table, leftOut].map((rows) => rows.map(({ line }) => line)),
    [
      [1, 3, 4, 5],
      [1, 3],
    ],
  );
  assert.match(notes[0], /“Notes” is left out/);
  assert.deepEqual((await read(workbook, { columns: [3, 1] })).deck.pairs[0], ['Hund', '1']);
});

test('numbers, dates, times and truth values become text', async () => {
  const rows = [
    [0.1 + 0.2, true],
    [{ days: 43168 }, { days: 0.4375 }],
    [0, false],
  ];
  const { deck, notes } = await read(workbookOf({ Sheet: rows }));
  assert.deepEqual(deck.pairs, [
    ['0.3', 'TRUE'],
    ['2018-03-09', '10:30'],
    ['0', 'FALSE'],
  ]);
  assert.match(notes[0], /lose their format/);
});

test('a workbook with a cell in the far corner is refused, but not for formatting there', async () => {
  const pair = '<row r="1"><c r="A1"><v>1</v></c><c r="B1"><v>2</v></c></row>';
  const withCorner = (cell) => workbookOf({ Sheet: `${pair}<row r="9000">${cell}</row>` });
  await assert.rejects(read(withCorner('<c r="XFD9000"><v>1</v></c>')), /over 2,000,000 cells/);
  assert.deepEqual((await read(withCorner('<c r="XFD9000" s="1"/>'))).deck.pairs, [['1', '2']]);
});

const picture = (name, copyright = { license: 'U' }) => ({ path: `images/${name}`, copyright });
const h5pOf = (content, files = {}, about = {}) =>
  zipOf({
    'h5p.json': { title: 'Pets &amp; more', mainLibrary: 'H5P.MemoryGame', license: 'U', ...about },
    'content/content.json': content,
    'content/images/dog.png': 'dog',
    'content/images/cat.JPG': Uint8Array.of(255, 216, 128),
    'content/audios/bark.mp3': 'bark',
    ...files,
  });
const [dog, cat] = ['data:image/png;base64,ZG9n', 'data:image/jpeg;base64,/9iA'];

test('an H5P Memory Game comes with its pictures, sounds, looks and credits', async () => {
  const copyright = { title: 'Dog', author: 'A. O&#039;Neil', license: 'CC BY', version: '4.0' };
  const content = {
    cards: [
      {
        image: picture('dog.png', copyright),
        imageAlt: 'A dog&#039;s head',
        audio: [{ path: 'audios/bark.mp3' }],
        match: picture('cat.JPG#tmp'),
        matchAlt: 'A cat',
      },
      { image: picture('dog.png', copyright), description: 'Well done' },
      { image: { path: 'https://example.com/cow.png' }, imageAlt: 'A cow' },
    ],
    lookNFeel: { themeColor: '#909090', tileBack: picture('cat.JPG') },
    l10n: { feedback: 'Good work!' },
  };
  const about = { license: 'CC0 1.0', authors: [{ name: 'B. Teacher' }] };
  const { deck, leftOut, notes } = await read(h5pOf(content, {}, about));
  assert.deepEqual(deck, {
    version: 1,
    title: 'Pets & more',
    variant: 'memory',
    colors: { accent: '#909090' },
    backImage: cat,
    closing: { text: 'Good work!' },
    credits: ["Dog, A. O'Neil, CC BY 4.0", 'Pets & more, B. Teacher, CC0 1.0'],
    pairs: [
      [
        { image: dog, alt: "A dog's head", audio: 'data:audio/mpeg;base64,YmFyaw==' },
        { image: cat, alt: 'A cat' },
      ],
      [
        { image: dog, alt: 'Card 2' },
        { image: dog, alt: 'Card 2' },
      ],
    ],
  });
  assert.deepEqual(
    leftOut.map(({ line }) => line),
    [3],
  );
  assert.match(notes.join('\n'), /cow\.png.*\n.*no alt text.*: 2\.\n.*descriptions/);
});

test('the first H5P versions, whose cards are only pictures, are read', async () => {
  const { deck } = await read(h5pOf({ cards: [picture('dog.png')] }));
  assert.equal(deck.pairs[0][1].image, dog);
});

test('a file that is something else, damaged or too large unpacked is refused by name', async () => {
  const large = { 'content/images/large.png': noise(300_000) };
  const refused = [
    [Buffer.from('%PDF-1.7'), /a PDF/],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), /older Office file/],
    [zipOf({ 'collection.anki21': '' }), /Anki package.*Plain Text/],
    [zipOf({ 'word/document.xml': '' }), /Word document/],
    [zipOf({ 'a.txt': 'a,b' }), /an archive with no workbook/],
    [workbook.subarray(0, 300), /damaged, cut short/],
    [zipOf({ 'xl/workbook.xml': '<a' }), /workbook can't be read/],
    [h5pOf({}, {}, { mainLibrary: 'H5P.Blanks' }), /H5P\.Blanks. Only a Memory Game/],
    [h5pOf('{'), /content\.json is damaged/],
    [h5pOf({ cards: Array(513).fill({}) }), /over 512 cards/],
    [claiming(h5pOf({}, large), 129e6), /Unpacked, the file is over 128 MB/],
    [claiming(zipOf({ 'xl/workbook.xml': noise(50_000) }), 33e6), /over 32 MB/],
  ];
  for (const [bytes, message] of refused)
    await assert.rejects(
      read(bytes),
      (error) => error instanceof GameError && message.test(error.message),
    );
});

test('a file with any byte changed is read or refused, and nothing else', async () => {
  const samples = [workbook, h5pOf({ cards: [{ image: picture('dog.png'), imageAlt: 'dog' }] })];
  const change = async (sample, at, byte) => {
    const result = await read(sample.with(at % sample.length, byte)).catch((error) => error);
    assert.ok(result instanceof GameError || Array.isArray(result.table), result.stack);
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...samples), fc.nat(), fc.nat(255), change), {
    seed: 2018,
    numRuns: 200,
  });
});
