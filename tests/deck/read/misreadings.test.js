// Lists whose marks, lines or columns look like something that they aren't.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { answersTo, readSource } from '../../../src/deck/read/index.ts';
import { pairsIn, read, wordsIn } from './reading.js';

/** `¦` marks where each line is to be cut, and `joint` is what the list has there. */
const cuts = [
  ['times', ' ', "7:30¦half past seven\n8:15¦quarter past eight\n10:00¦ten o'clock"],
  ['times after their words', ' ', 'half past seven¦7:30\nnoon¦12:00\nten to six¦5:50'],
  ['times before a colon', ':', '7:30¦half past seven\n8:15¦quarter past eight'],
  ['fractions', ' ', '1/2¦one half\n1/4¦one quarter\n1 1/2¦one and a half'],
  ['thousands', ' ', '1,000¦one thousand\n2,500¦two thousand five hundred\n1,000,000¦a million'],
  ['thousands in CSV', ',', '1,000¦one thousand\n2,000¦two thousand\n3,000¦three thousand'],
  ['decimals', ' ', '0.5¦a half\n0.25¦a quarter\n1.5¦one and a half'],
  ['years', ' ', '1914-1918¦First World War\n1939-1945¦Second World War\n1066¦Hastings'],
  ['numbers in CSV', ',', '2+2¦4\n25*4¦100\n9-3¦6'],
  ['equations', ', ', 'x + 2 = 5¦x = 3\n2x = 8¦x = 4\nx - 1 = 6¦x = 7'],
  ['equations that all add', '; ', 'x + 2 = 5¦x = 3\nx + 1 = 8¦x = 7\nx + 4 = 6¦x = 2'],
  ['differences', ' = ', '7 - 3¦4\n9 - 2¦7\n10 - 5¦5'],
  ['quotients', ' = ', '12 : 3¦4\n20 : 4¦5\n42 : 7¦6'],
  ['products', ' = ', '2 x 3¦6\n4 x 5¦20\n6 x 7¦42'],
  ['formulas', ': ', 'Force¦F = ma\nEnergy¦E = mc²\nVoltage¦V = IR'],
  ['colour codes', ',', '#FF0000¦red\n#00FF00¦green\nrgb(0 0 0)¦black'],
  ['directives', ' - ', '#include¦adds a file\n#define¦names a macro\nint¦a whole number'],
  ['questions', ' ', 'Who wrote Hamlet?¦Shakespeare\nWhat is 7 - 3?¦4\nWhere is Rome?¦In Italy'],
  ['questions before a dash', ' - ', 'Who? Me?¦Wer? Ich?\nHow are you?¦Wie geht es?'],
  ['parts of speech', ' ', 'abandon (v)¦to leave\nbrave (adj)¦showing courage\nwax (n)¦a fat'],
  ['genders', ' ', 'der Hund (m.)¦dog\ndie Katze (f.)¦cat\ndas Haus (n.)¦house'],
  ['gaps in sentences', ': ', 'I ____ tall¦am\nShe is ____¦happy\nThey ____¦are'],
];
for (const [name, joint, marked] of cuts) {
  test(`${name} are cut between their sides`, () => {
    const pairs = marked.split('\n').map((line) => line.split('¦'));
    assert.deepEqual(pairsIn(marked.replaceAll('¦', joint)), pairs);
  });
}

/** The pairs of each reading that a list's question offers. */
const offered = (text) =>
  answersTo(read(text).question, { text }, {}).map(({ deck }) => wordsIn(deck));
const firstsOffered = (text) => offered(text).map(([first]) => first.join('¦'));

test('a comma that may be in a number or between cells is asked about', () => {
  assert.deepEqual(firstsOffered('60,1 minute\n24,1 day\n14,2 weeks').sort(), [
    '60,1¦minute',
    '60¦1 minute',
  ]);
});

test('a column of years is offered as a side, and a count of the rows is not', () => {
  const rows = '1066,Hastings,England\n1789,Revolution,France\n1492,Voyage,Spain';
  const readings = ['Hastings¦England', '1066¦Hastings', '1066¦England'];
  for (const header of ['Year,Event,Country\n', 'Date,Event,Country\n', ''])
    assert.deepEqual(firstsOffered(header + rows), readings);
  assert.deepEqual(pairsIn('Row,Event,Country\n1,Hastings,England\n2,Revolution,France'), [
    ['Hastings', 'England'],
    ['Revolution', 'France'],
  ]);
});

test('Markdown keeps the stars of a product and a tag that is a side', () => {
  const table = '| A | B |\n|-|-|\n| 2*3*4 | *24* |\n| a*b*c | un*real*ly |\n| <p> | <b>text</b> |';
  assert.deepEqual(pairsIn(table), [
    ['2*3*4', '24'],
    ['a*b*c', 'unreally'],
    ['<p>', 'text'],
  ]);
});

test('a list beside a Markdown table is offered with it', () => {
  const text =
    '| No. | Term | Meaning |\n|-|-|-|\n| 1 | dog | Hund |\n\n- go – gehen\n- see – sehen';
  assert.deepEqual(
    offered(text).map((pairs) => pairs.join(' ')),
    ['dog,Hund go,gehen see,sehen', 'dog,Hund'],
  );
  for (const answer of read(text).question.answers)
    assert.equal(read(text, answer).question, undefined);
});

test("a line that starts with # is still a comment in Anki's export", () => {
  assert.deepEqual(pairsIn('#separator:tab\n#old\tnote\ndog\tHund'), [['dog', 'Hund']]);
});

test('a comment about the file is no pair, though it holds the separator', () => {
  assert.deepEqual(pairsIn('#title: Pets\n#author: Jo\ndog: Hund\ncat: Katze')[0], ['dog', 'Hund']);
});

const glossary = [...'abcdefghijkl'].map((letter) => `${letter}ase: an enzyme`);

test('a definition that is wrapped at the edge of the page is joined', () => {
  const wrapped = ['osmosis: movement of water from a weak solution', 'to a strong one'];
  assert.deepEqual(pairsIn(glossary.toSpliced(5, 0, ...wrapped).join('\n'))[5], [
    'osmosis',
    'movement of water from a weak solution to a strong one',
  ]);
});

test('a line that only may finish a definition is asked about, even in a long list', () => {
  const { question } = read(
    glossary.toSpliced(5, 0, 'pox: was first seen in', 'South Asia').join('\n'),
  );
  assert.equal(question.line, 7);
});

test("a worksheet's blanks are neither pairs nor the title", () => {
  for (const top of [
    'Name: ____\nDate: ____',
    'Name ______  Date: __/__/__',
    'Name: ......',
    'Name:',
  ]) {
    const { deck, question } = read(`${top}\n\ndog: perro\ncat: gato`);
    assert.deepEqual(
      [deck.title, deck.pairs.join(' '), question],
      [undefined, 'dog,perro cat,gato', undefined],
      top,
    );
  }
});

test('a header is known over a few rows', () => {
  const rows = 'go\twent\nsee\tsaw\neat\tate';
  assert.deepEqual(pairsIn(`Infinitive\tPast\n${rows}`)[0], ['go', 'went']);
  assert.match(read(`Today\tYesterday\n${rows}`).question.message, /may be a header/);
  assert.deepEqual(pairsIn('past\tpresent\nold\tnew')[0], ['past', 'present']);
});

test('a word above a column of times is not dropped as a header unasked', () => {
  const text = 'noon - Mittag\n7:30 - halb acht\n8:15 - Viertel nach acht\n9:45 - Viertel vor zehn';
  assert.match(
    readSource({ name: 'times.txt', bytes: Buffer.from(text) }).question.message,
    /header/,
  );
});
