// Headers, titles, sections and ranges.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from '../../../src/common/numbers.ts';
import { evenParts, spansIn } from '../../../src/deck/sections.ts';
import { pairsIn, read } from './reading.js';

const body = 'pear,груша\nplum,слива';

test('a header is known in any language, by its words or by how it differs', () => {
  for (const header of [
    'Kelime,Anlamı',
    'Englisch,Russisch',
    '英語,ロシア語',
    'en,ru',
    'Fruit,Name',
    'word_a,word_b',
  ])
    assert.equal(pairsIn(`${header}\n${body}`).length, 2, header);
});

test('a first pair that only mentions a language or a heading stays a pair', () => {
  const rows = [
    'I speak English,Ich spreche Deutsch',
    'word,Wort',
    'German,Deutsch',
    'it,es',
    'back,zurück',
    'name,Name',
  ];
  for (const row of rows)
    assert.deepEqual(pairsIn(`${row}\npear,Birne\nplum,Pflaume`)[0], row.split(','));
});

test("a header names the columns' languages, and an example becomes the note", () => {
  assert.deepEqual(
    read('Nr.;Englisch;Wortart;Deutsch;Beispielsatz\n1;go;verb;gehen;Ich gehe.').deck.pairs,
    [[{ text: 'go', lang: 'en' }, { text: 'gehen', lang: 'de' }, { note: 'Ich gehe.' }]],
  );
});

test('a pronunciation is passed over, with a header or without', () => {
  for (const text of [
    'Hanzi,Pinyin,English\n狗,gou,dog',
    '狗,gǒu,dog\n猫,māo,cat',
    '狗\tいぬ\tdog\n猫\tねこ\tcat',
  ])
    assert.deepEqual(pairsIn(text)[0], ['狗', 'dog']);
});

test('a word with no kanji is taken from the column of its reading', () => {
  assert.deepEqual(pairsIn('Kanji,Kana,Meaning\n犬,いぬ,dog\n,あなた,you')[1], ['あなた', 'you']);
});

const outlines = {
  'plain lines': 'Week 3\n\nFruit\npear - Birne\nplum - Pflaume\n\nTrees\noak - Eiche',
  'colons and capitals': 'Week 3\n\nFruit:\npear - Birne\nplum - Pflaume\nTrees:\noak - Eiche',
  'Markdown headings':
    '# Week 3\n## Fruit\n- pear - Birne\n- plum - Pflaume\n## Trees\n- oak - Eiche',
  'rows of a spreadsheet':
    'Week 3,\nTerm,Definition\n,\nFruit,\npear,Birne\nplum,Pflaume\n,\nTrees,\noak,Eiche',
  'a column of topics':
    'Week 3\nTopic,Term,Definition\nFruit,pear,Birne\nFruit,plum,Pflaume\nTrees,oak,Eiche',
};
for (const [name, text] of Object.entries(outlines)) {
  test(`${name} give a title and sections`, () => {
    const { deck, question } = read(text);
    const sections = [
      { title: 'Fruit', from: 1 },
      { title: 'Trees', from: 3 },
    ];
    assert.deepEqual(
      [deck.title, deck.sections, deck.pairs.length, question],
      ['Week 3', sections, 3, undefined],
    );
  });
}

test('a heading may hold the separator', () => {
  const { deck } = read(
    'Unit 1: Fruit\npear: Birne\nplum: Pflaume\n\nUnit 2: Trees\noak: Eiche\nash: Esche',
  );
  assert.deepEqual(
    deck.sections.map(({ title }) => title),
    ['Unit 1: Fruit', 'Unit 2: Trees'],
  );
});

test('a long list asks for a part, and a range keeps its headings', () => {
  const lines = range(1100).map(
    (at) => `${at % 100 ? '' : `\n## Unit ${at / 100}\n`}word ${at} - Wort ${at}`,
  );
  const { question } = read(lines.join('\n'));
  assert.deepEqual(
    question.answers.map(({ range }) => `${range}`),
    ['1,367', '368,734', '735,1100'],
  );
  const { deck, whole } = read(lines.join('\n'), { range: spansIn('150-151, 1100-') });
  assert.deepEqual(
    deck.pairs.map(([first]) => first),
    ['word 149', 'word 150', 'word 1099'],
  );
  assert.deepEqual(deck.sections, [
    { title: 'Unit 1', from: 1 },
    { title: 'Unit 10', from: 3 },
  ]);
  assert.equal(whole.pairs.length, 1100);
});

test("a range of a saved deck is another lesson, so it hasn't the deck's id", () => {
  const text = JSON.stringify({
    id: 'pets',
    pairs: [
      ['a', 'b'],
      ['c', 'd'],
    ],
  });
  assert.deepEqual(
    [read(text, { range: [[2, 2]] }).deck.id, read(text, { range: [[1, 9]] }).deck.id],
    [undefined, 'pets'],
  );
});

test('even parts cover a span, and none is over the size', () => {
  assert.deepEqual(evenParts([11, 51], 20), [
    [11, 24],
    [25, 38],
    [39, 51],
  ]);
});
