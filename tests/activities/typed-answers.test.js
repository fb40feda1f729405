import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { differencesOf } from '../../src/activities/type/differences.ts';
import { checkAnswer } from '../../src/activities/type/judge.ts';
import { specialLettersIn } from '../../src/activities/type/letters.ts';
import { forAll } from '../support/properties.js';

const samples = readFileSync(new URL('fixtures/typed-answers.tsv', import.meta.url), 'utf8')
  .split('\n')
  .slice(1, -1)
  .map((line) => line.split('\t'));

/** Each case is `answer | lang | typed`. */
function assertAll(verdict, cases) {
  const others = cases.filter((each) => {
    const [text, lang, typed] = each.split(' | ');
    return checkAnswer(typed, { text, lang: lang.replace('?', '') }) !== verdict;
  });
  assert.deepEqual(others, []);
}

test('the sampled answers get their verdicts', () => {
  const misjudged = samples.filter(([text, lang, typed, wanted]) => {
    const verdict = checkAnswer(typed, { text, lang });
    return wanted === 'not-right' ? verdict === 'right' : verdict !== wanted;
  });
  assert.deepEqual([samples.length, misjudged], [31, []]);
});

test('case, spacing, punctuation, width and optional marks change nothing', () => {
  assertAll('right', [
    '¿Cómo estás? | es | cómo estás',
    'Yes, please. | en | yes please',
    'İstanbul | ? | istanbul',
    'ılık | tr | ILIK',
    'οδός | el | ΟΔΌΣ',
    '„Hallo!“ | de | "Hallo"',
    'コーヒー | ja | ｺｰﾋｰ',
    'ありがとう。 | ja | ありがとう',
    'שָׁלוֹם | he | שלום',
    'می‌روم | fa | ميروم',
    'nǐ hǎo | zh | nǐhǎo',
    '1 000 | fr | 1000',
    '−5 | ? | -5',
    '1, 2, 3 | ? | 1,2,3',
    'Ich wohne in _____ | de | ich wohne in',
    'singen\nsang\ngesungen | de | singen, sang, gesungen',
    '? | ? | ?',
  ]);
});

test('alternatives count in any order, and brackets are optional', () => {
  assertAll('right', [
    'big; large | en | large, big',
    'go, went, gone | en | go/went/gone',
    'go, went, gone | en | go - went - gone',
    'colo(u)r | en | color',
    'colo(u)r | en | colour',
    "l’ami(e) | fr | l'amie",
    'warten (auf + Akk.) | de | warten',
    'der Hund [m] | de | der Hund',
    '(to) run (away) | en | run away',
    '(to) run | en | (to) run',
    '1945 (end of the war) | en | 1945',
    '猫（ねこ） | ja | 猫',
  ]);
  assert.equal(checkAnswer('das rad', { text: 'das Fahrrad', also: ['das Rad'] }), 'right');
});

test('an accent, an article, one slip in a long word or part of a list is almost right', () => {
  assertAll('almost', [
    'élève | fr | éléve',
    'Straße | de | Strasse',
    'Mädchen | de | Maedchen',
    'ёлка | ru | елка',
    'νερό | el | νερο',
    'l’eau | fr | eau',
    'der Hund | ? | Hund',
    'Hund | de | der Hund',
    'to run | en | run',
    'le vélo | fr | velo',
    'das Fahrrad | de | das Farrad',
    'well-known | en | well known',
    'go, went, gone | en | go went',
    'der Hund, -e | de | der Hund',
    'singen\nsang\ngesungen | de | singen',
  ]);
});

test('another number, sign, letter or word is wrong', () => {
  assertAll('wrong', [
    '1.5 | ? | 15',
    '1,5 | de | 1',
    '.5 | ? | 5',
    '1 1/2 | ? | 11/2',
    '3 / 4 | ? | 3',
    '-5 | ? | 5',
    '5! | ? | 5',
    'a + b | ? | a - b',
    'x - y | ? | x',
    '1234567 | ? | 1234568',
    'H₂O | ? | H2O',
    'f(x) | ? | f',
    'sin(x) | ? | sin',
    '2(a + b) | ? | 2',
    '(a + b)² | ? | a + b²',
    'der Hund | de | die Hund',
    'affect | en | effect',
    'horse | en | house',
    'мой | ru | мои',
    'おはようございます | ja | おはようこざいます',
    'काम | hi | कम',
    'ข้าว | th | ขาว',
    'big; large | en | big; small',
    'When I came home, he was fast asleep | en | When I came home',
  ]);
});

test('any side is a right answer to itself, and any text gets a verdict', () => {
  const piece = fc.constantFrom(...'()[];/,.!- _\n²İßé猫ا1a', ' / ', 'word', '\u0301', '\ud800');
  const text = fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(''));
  forAll(
    [text, text, fc.constantFrom('tr', 'de', 'no such', 'constructor')],
    (own, typed, lang) => {
      assert.match(checkAnswer(typed, { text: own, lang }), /^(right|almost|wrong)$/);
      if (own.trim()) assert.equal(checkAnswer(own, { text: own, lang }), 'right');
    },
  );
});

test('the letters that differ are marked in both texts', () => {
  const shown = (runs) => runs.map(({ text, differs }) => (differs ? `[${text}]` : text)).join('');
  assert.deepEqual(differencesOf('die kaze', 'die Kätze').map(shown), [
    'die k[a]ze',
    'die K[ät]ze',
  ]);
});

test("the keys are the special letters of one side's answers, and none that an input method makes", () => {
  const pairs = [
    ['naïve', { text: 'Übung', also: ['groß'] }],
    ['cat', '猫 ねこ'],
    ['milk', 'о́ – “10²”'],
  ];
  assert.deepEqual([specialLettersIn(pairs, 0), specialLettersIn(pairs, 1)], [['ï'], [...'²ßüо']]);
});
