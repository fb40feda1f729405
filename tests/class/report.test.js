import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import Papa from 'papaparse';
import { checkKeptGame, reportCsv, reportOf } from '../../src/class/core/report.ts';
import { englishMessages } from '../../src/class/elements/messages.ts';
import { checkDeck } from '../../src/deck/deck.ts';
import { csvOf } from '../../src/results/csv.ts';
import { deckOfMissed, missedPairs } from '../../src/results/missed.ts';

const picture = { image: 'https://example.org/cat.png', alt: 'a cat' };
const deck = checkDeck({
  variant: 'memory',
  pairs: [
    ['dog', 'Hund'],
    [picture, 'Katze'],
    ['bird', 'Vogel'],
    ['half', '1/2'],
  ],
});
const results = {
  pupils: [
    {
      id: 1,
      name: 'Ann',
      score: 25,
      outcomes: ['1021'],
      pairs: 2,
      misses: 3,
      finishedMs: null,
      isAway: true,
    },
    {
      id: 2,
      name: 'Zoë "Z", Jr',
      score: 75,
      outcomes: ['0100'],
      pairs: 4,
      misses: 1,
      finishedMs: 61_900,
      isAway: false,
    },
  ],
  tally: [
    { misses: 1, confusedWith: { 1: 1 } },
    { misses: 4, confusedWith: { 0: 1, 3: 2 } },
    { misses: 0, confusedWith: {} },
    { misses: 2, confusedWith: { 1: 2 } },
  ],
};
const rowsIn = (csv, delimiter = ',') => Papa.parse(csv.slice(0, -2), { delimiter }).data;
const cellFor = (text, locale = 'en') => rowsIn(csvOf([[text]], locale))[0][0];

test('the report has the pupils best first, and the pairs in the order of the deck', () => {
  assert.deepEqual(reportOf(results), {
    pupils: [
      { name: 'Zoë "Z", Jr', place: 1, score: 75, pairs: 4, misses: 1, finishedMs: 61_900 },
      { name: 'Ann', place: 2, score: 25, pairs: 2, misses: 3, finishedMs: null },
    ],
    pairs: results.tally,
  });
});

test('the missed pairs make a deck with the same media and settings, most missed first', () => {
  const missed = deckOfMissed(deck, results.tally, 'x'.repeat(2000));
  assert.deepEqual(checkDeck(missed).pairs, [deck.pairs[1], deck.pairs[3], deck.pairs[0]]);
  assert.equal(missed.variant, 'memory');
  assert.deepEqual(missedPairs([], []), []);
});

test('the CSV has the pupils, and then each missed pair with what it was taken for', () => {
  const csv = reportCsv(results, deck.pairs, englishMessages, 'en-GB');
  assert.equal(csv[0], '\ufeff');
  assert.deepEqual(
    rowsIn(csv).map((row) => row.join('|').replace(/\|+$/, '')),
    [
      'Pupil|Place|Pairs|Misses|Seconds|Score|dog – Hund|a cat – Katze|bird – Vogel|half – 1/2',
      'Zoë "Z", Jr|1|4|1|61|75|1|0|1|1',
      'Ann|2|2|3||25|0|1||0',
      '',
      'Missed pair||Misses|Confused with',
      'a cat|Katze|4|half – 1/2 (2) · dog – Hund (1)',
      "half|'1/2|2|a cat – Katze (2)",
      'dog|Hund|1|a cat – Katze (1)',
    ],
  );
  const german = reportCsv(results, deck.pairs, englishMessages, 'de');
  assert.deepEqual(rowsIn(german, ';'), rowsIn(csv));
});

test('only a text that a spreadsheet would calculate or convert gets an apostrophe', () => {
  const formulas = ['=1+1', '+A1', '-A1', '@SUM(A1)', '\t=A1', ' =A1', '＝A1', '\u200b=A1', '#N/A'];
  const values = ['007', '1-2', '1e5', '.5', '$5', '(5)', '12:30', '٠٠٧', 'TRUE', 'May 2', 'SEPT2'];
  for (const text of [...formulas, ...values]) assert.equal(cellFor(text), `'${text}`);
  for (const text of ['Ann', 'Ann 2', 'May', 'O’Neil', 'Jo-Ann', '¿Qué?', '李明', '🙂', 'Okt 2'])
    assert.equal(cellFor(text), text);
  assert.equal(cellFor('Okt 2', 'de'), "'Okt 2");
});

test('any texts come back in their own cells, and none starts a formula', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@"\',;\r\n\t a1é') });
  fc.assert(
    fc.property(fc.array(fc.tuple(text, text), { minLength: 1 }), (rows) => {
      const cells = rowsIn(csvOf(rows, 'en')).flat();
      assert.deepEqual(
        cells.map((cell) => cell.replace(/^'/, '')),
        rows.flat(),
      );
      for (const cell of cells) assert.doesNotMatch(cell, /^\s*[=+@-]/);
    }),
    { seed: 16 },
  );
});

test('in the CSV, a pupil who tried nothing has no place', () => {
  const idle = {
    id: 3,
    name: 'Idle',
    score: 0,
    outcomes: ['0000'],
    pairs: 0,
    misses: 0,
    finishedMs: null,
  };
  const csv = reportCsv({ ...results, pupils: [idle] }, deck.pairs, englishMessages, 'en');
  assert.deepEqual(rowsIn(csv)[1].slice(0, 3), ['Idle', '', '0']);
});

test('a report that was kept as version 1 opens whole, and a newer one is refused', () => {
  const kept = JSON.parse(readFileSync(new URL('fixtures/report-v1.json', import.meta.url)));
  assert.deepEqual(checkKeptGame(kept), kept);
  assert.deepEqual(
    reportOf(kept).pupils.map(({ name, score }) => `${name} ${score}`),
    ['Ben 100', 'Ann 75'],
  );
  assert.throws(() => checkKeptGame({ ...kept, version: 2 }), /newer/);
});

test('a report that was kept before its game was settled still says so', () => {
  const file = new URL('fixtures/report-v1-unsettled.json', import.meta.url);
  assert.equal(checkKeptGame(JSON.parse(readFileSync(file))).isUnsettled, true);
});
