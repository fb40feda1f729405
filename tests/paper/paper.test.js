import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import { checkDeck } from '../../src/deck/deck.ts';
import { deckInPage } from '../../src/deck/write/embedded.ts';
import { versionsOf } from '../../src/paper/versions.ts';
import { wordListOf } from '../../src/paper/word-list.ts';
import { wordsFor } from '../../src/paper/words.ts';
import { awkwardDeck, deckOf } from '../deck/write/samples.js';
import { forAll } from '../support/properties.js';
import { KINDS } from './samples.js';

const all = (node, name) =>
  DomUtils.findAll(({ attribs }) => attribs.class?.split(' ').includes(name), node.children);
const textOf = DomUtils.textContent;
const sideIn = (node) => textOf(all(node, 'side')[0]);
const tagIn = (node, tag) => textOf(DomUtils.getElementsByTagName(tag, node));
const printed = (deck, kind, { from = 0, count = 1, paper = 'a4' } = {}) =>
  parseDocument(versionsOf(deck, kind, { paper, from }, count));

/** For each version, each prompt with its options and its line in the key, as the paper has them. */
function read(page) {
  return all(page, 'test').map((version, index) => {
    const entries = all(all(page, 'key')[index], 'entry');
    return all(version, 'question').flatMap((question) =>
      all(question, 'prompt').map((prompt) => {
        const entry = entries.find((each) => tagIn(each, 'b') === tagIn(prompt, 'b'));
        return {
          prompt: sideIn(prompt),
          options: all(question, 'option').map((each) => [tagIn(each, 'i'), sideIn(each)]),
          letter: tagIn(entry, 'i'),
          answers: [sideIn(entry), ...all(entry, 'also').map((each) => tagIn(each, 'bdi'))],
        };
      }),
    );
  });
}

/** So few words that prompts and answers repeat, and some answers have a synonym. */
const wordOf = (start) => fc.nat(14).map((number) => `${start}${number}`);
const sideOf = (start) =>
  fc.record({ text: wordOf(start), also: fc.array(wordOf(start), { maxLength: 1 }) });
const anyDeck = fc
  .record({
    id: fc.uuid(),
    pairs: fc.array(fc.tuple(sideOf('word'), sideOf('Wort')), {
      minLength: 1,
      maxLength: 35,
      size: 'max',
    }),
  })
  .map(checkDeck);
const anyFrom = fc.constantFrom(0, 1);
const rightAnswers = ({ pairs }, from, prompt) =>
  new Set(
    pairs
      .filter((pair) => pair[from].text === prompt)
      .flatMap((pair) => [pair[1 - from].text, ...(pair[1 - from].also ?? [])]),
  );

for (const kind of KINDS) {
  test(`${kind}: every version asks each pair once, and its key has all that is right and no more`, () => {
    forAll(
      [anyDeck, anyFrom],
      (deck, from) => {
        const versions = read(printed(deck, kind, { from, count: 2 }));
        assert.equal(versions.length, 2);
        for (const questions of versions) {
          assert.deepEqual(
            questions.map(({ prompt, answers }) => [prompt, answers[0]]).sort(),
            deck.pairs.map((pair) => [pair[from].text, pair[1 - from].text]).sort(),
          );
          for (const { prompt, options, letter, answers } of questions) {
            const right = rightAnswers(deck, from, prompt);
            if (!options.length) assert.deepEqual(new Set(answers), right);
            else
              assert.deepEqual(
                options.filter(([, text]) => right.has(text)),
                [[letter, answers[0]]],
              );
          }
        }
      },
      40,
    );
  });

  test(`${kind}: a version is the same on any paper and among any others, and like no other`, () => {
    forAll(
      [fc.uuid(), fc.integer({ min: 12, max: 30 })],
      (id, size) => {
        const versions = read(printed(deckOf(size, { id }), kind, { count: 6 }));
        const again = printed(deckOf(size, { id, title: 'New' }), kind, {
          count: 2,
          paper: 'letter',
        });
        assert.deepEqual(read(again), versions.slice(0, 2));
        const [ofAnother] = read(printed(deckOf(size, { id: `${id}+` }), kind));
        const orders = [...versions, ofAnother].map(
          (each) => `${each.map(({ prompt }) => prompt)}`,
        );
        assert.equal(new Set(orders).size, 7);
      },
      8,
    );
  });
}

test('a worksheet comes in even blocks of up to ten, and none reads straight across', () => {
  const sizes = (count) =>
    all(printed(deckOf(count), 'matching'), 'block').map((block) => all(block, 'prompt').length);
  assert.deepEqual([sizes(10), sizes(12), sizes(21)], [[10], [6, 6], [7, 7, 7]]);
  forAll(
    [fc.uuid()],
    (id) => {
      const [questions] = read(printed(deckOf(3, { id }), 'matching'));
      assert.notEqual(questions.map(({ letter }) => letter).join(''), 'a)b)c)');
    },
    40,
  );
});

test('what looks the same on paper is never offered side by side', () => {
  const bell = (audio) => ({ audio, alt: 'a bell' });
  // The second of these words is Cyrillic.
  const pairs = [
    ['one', bell('1.mp3')],
    ['two', bell('2.mp3')],
    ['three', 'COP'],
    ['four', 'СОР'],
  ];
  for (const kind of ['matching', 'choices'])
    for (const { options } of read(printed(checkDeck({ pairs }), kind))[0])
      assert.deepEqual(options.map(([, text]) => text === '♪ a bell').sort(), [false, true]);
});

test("no note, heading, description or credit tells the pupil a blank's answer", () => {
  const deck = checkDeck({
    sections: [{ title: 'Hund und Katze', from: 1 }],
    credits: ['katze.jpg by Ada'],
    pairs: [
      [{ audio: 'dog.mp3', alt: 'Ein Hund bellt' }, 'Hund', { note: 'Der Hund' }],
      [{ image: 'cat.jpg', alt: 'Katze' }, 'Katze'],
    ],
  });
  const page = printed(deck, 'blanks');
  const [sheet, key] = ['test', 'key'].map((name) => textOf(all(page, name)));
  assert.doesNotMatch(sheet, /hund|katze/i);
  assert.match(sheet, /♪ Ein … bellt.*…\.jpg by Ada/s);
  assert.match(key, /♪ Ein Hund bellt.*katze\.jpg by Ada/s);
});

test('among blanks, a picture is chosen from pictures, and the file has each only once', () => {
  const pictured = ['cat', 'cow'].map((name) => [name, { image: `${name}.jpg`, alt: name }]);
  const page = printed(checkDeck({ pairs: [...pictured, ['dog', 'Hund']] }), 'blanks', {
    count: 2,
  });
  assert.deepEqual(
    read(page)[0]
      .map(({ prompt, options }) => `${prompt} ${options.length}`)
      .sort(),
    ['cat 2', 'cow 2', 'dog 0'],
  );
  assert.equal(DomUtils.getElementsByTagName('image', page).length, 2);
});

test('the word list has the sections in order, and notes on the half with the answers', () => {
  const deck = checkDeck({
    sections: [{ title: 'Farm', from: 2 }],
    pairs: [
      ['dog', 'Hund', { note: 'It barks' }],
      ['cow', 'Kuh'],
    ],
  });
  const rows = all(parseDocument(wordListOf(deck, { paper: 'a4', from: 1 })), 'row');
  assert.deepEqual(
    rows.map(({ children }) => children.map(textOf)),
    [
      ['Hund', 'dogIt barks'],
      ['Kuh', 'cow'],
    ],
  );
  assert.equal(textOf(rows[1].prev), 'Farm');
});

test('every kind keeps text as text, and gives its deck back', () => {
  const [markup] = awkwardDeck.credits;
  const deck = checkDeck({
    ...awkwardDeck,
    sections: [{ title: markup, from: 1 }],
    pairs: [
      ...awkwardDeck.pairs,
      [{ image: markup, alt: markup }, { text: 'a', also: [markup] }, { note: markup }],
    ],
  });
  const layout = { paper: 'a4', from: 0 };
  for (const html of [
    wordListOf(deck, layout),
    ...KINDS.map((kind) => versionsOf(deck, kind, layout, 2)),
  ]) {
    assert.doesNotMatch(html, /<img|"><b>"|<!--/);
    assert.deepEqual(deckInPage(html), deck);
  }
});

test("the words on paper follow the deck's language, in each that a lesson has", () => {
  const codes = readdirSync('src/languages').flatMap((name) => /(.+)\.json$/.exec(name)?.[1] ?? []);
  const tasks = ['en', ...codes].map((lang) => wordsFor(lang).choose);
  assert.equal(new Set(tasks).size, codes.length + 1);
  const mainIn = (lang) =>
    DomUtils.getElementsByTagName('main', printed(deckOf(2, { lang }), 'blanks'))[0];
  assert.match(textOf(mainIn('de-AT')), /Datum.*Lösungen · Version A/s);
  assert.deepEqual(
    ['ar', 'he', 'de', 'fa'].map((lang) => mainIn(lang).attribs.dir),
    ['rtl', 'rtl', 'ltr', 'ltr'],
  );
});
