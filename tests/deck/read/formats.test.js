// Anki, Markdown and Moodle, as their own programs write and read them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pairsIn, read, wordsIn } from './reading.js';

test("Anki's deck and tags columns are no sides, and its first note is no header", () => {
  const notes = 'Spanish\tgato\tcat\tenglish\nSpanish\tperro\tdog\tenglish\nFrench\tchat\tcat\t';
  const { deck } = read(`#deck column:1\n#tags column:4\n${notes}`);
  assert.deepEqual(deck.pairs, [
    ['gato', 'cat'],
    ['perro', 'dog'],
    ['chat', 'cat'],
  ]);
  assert.deepEqual(deck.sections, [
    { title: 'Spanish', from: 1 },
    { title: 'French', from: 3 },
  ]);
});

test("Anki's comments may stand anywhere, but not inside a quoted field", () => {
  const text =
    '# my "words\n#separator:Semicolon\n#deck:Pets\ndog;Hund\n# cat;Katze\nsharp;"C\n# major"';
  const { deck } = read(text);
  assert.deepEqual(
    [deck.title, deck.pairs],
    [
      'Pets',
      [
        ['dog', 'Hund'],
        ['sharp', 'C # major'],
      ],
    ],
  );
});

test("Anki's readings go, with the space that marks their start, and other brackets stay", () => {
  assert.deepEqual(pairsIn('#html:false\nお 金[かね]\tmoney [noun]'), [['お金', 'money [noun]']]);
});

test("the back of one of Anki's cards doesn't repeat its front", () => {
  assert.deepEqual(pairsIn('#html:true\ndog\t"dog\n\n<hr id=answer>\n\nHund"'), [['dog', 'Hund']]);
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

test("Markdown's tables are read by their own headers, and the prose around them is left out", () => {
  const { deck, leftOut } = read(`---
title: "Fruit"
---
Learn these: all of them.

| English | German |
| - | - |
| [pear](https://example.com) | *Birne* |
| a \\| b | \`<b>\` &amp; x<sup>2</sup> |

| German | IPA | English |
| - | - | - |
| Pflaume | ˈpflaʊmə | plum |`);
  assert.deepEqual(wordsIn(deck), [
    ['pear', 'Birne'],
    ['a | b', '<b> & x²'],
    ['plum', 'Pflaume'],
  ]);
  assert.equal(deck.title, 'Fruit');
  assert.equal(leftOut.find(({ line }) => line === 4).reason, 'it is outside the tables');
});

test("an example under a Markdown list's item is no pair", () => {
  const text =
    '# Fruit\n1. **pear**: Birne\n   - Example: Ich esse sie.\n2. **plum**: Pflaume\n   - Example: Sie ist blau.\n3. **fig**: Feige';
  assert.deepEqual(pairsIn(text).join(' '), 'pear,Birne plum,Pflaume fig,Feige');
});

test('GIFT gives the pairs of its matching questions, and names the other questions', () => {
  const { deck, leftOut } = read(`$CATEGORY: $course$/Unit

// question: 1
::Signs::[html]<p>Match</p>{
\t=<p>2 \\= 1+1</p> -> sum \\#1
\t= -> spare
\t=C -> C#
}

Two is even.{T}

::Fruit:: Match. {=pear->Birne#Good! =plum->Pflaume}`);
  assert.deepEqual(deck.pairs, [
    ['2 = 1+1', 'sum #1'],
    ['C', 'C#'],
    ['pear', 'Birne'],
    ['plum', 'Pflaume'],
  ]);
  assert.deepEqual(
    deck.sections.map(({ title }) => title),
    ['Signs', 'Fruit'],
  );
  assert.match(leftOut.find(({ line }) => line === 10).reason, /not a matching question/);
});

test("a glossary's name is the title, and its keywords are right answers too", () => {
  const entry = `<CONCEPT>bike</CONCEPT><DEFINITION><![CDATA[<p>das&nbsp;Rad</p>]]></DEFINITION>
    <ALIASES><ALIAS><NAME>bicycle</NAME></ALIAS><ALIAS><NAME>cycle</NAME></ALIAS></ALIASES>
    <CATEGORIES><CATEGORY><NAME>Traffic</NAME></CATEGORY></CATEGORIES>`;
  const { deck } = read(
    `<GLOSSARY><INFO><NAME>Q &amp; A</NAME><ENTRIES><ENTRY>${entry}</ENTRY></ENTRIES></INFO></GLOSSARY>`,
  );
  assert.deepEqual(
    [deck.title, deck.pairs],
    ['Q & A', [[{ text: 'bike', also: ['bicycle', 'cycle'] }, 'das Rad']]],
  );
});
