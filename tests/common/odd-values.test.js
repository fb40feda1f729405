// Whatever stands in any field of stored or given data, it opens or gets an error with a code.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { loadSolo } from '../../src/battleship/core/solo.ts';
import { indexOf } from '../../src/common/grid.ts';
import { checkDeck } from '../../src/deck/deck.ts';
import { loadSave as loadLesson } from '../../src/lesson/core/save.ts';
import { checkDeal, loadSave } from '../../src/match/core/index.ts';
import { decodeRun } from '../../src/match/extras/run-link.ts';
import { planOf } from '../lesson/pupils.js';
import { forAll, oddJson, oddValue, spoilt } from '../support/properties.js';

const fixture = (path) => JSON.parse(readFileSync(new URL(`../${path}`, import.meta.url)));
const matchSave = fixture('match/fixtures/save-v1-options.json');
const deck = fixture('deck/fixtures/deck-v1.json');
const plan = planOf();
const lessonCodes = /^save-(damaged|newer|other-deck)$/;

/** A deck that is taken must also be taken unchanged the next time. */
function checkTwice(data) {
  const checked = checkDeck(data);
  assert.doesNotThrow(() => assert.deepEqual(checkDeck(checked), checked));
}

const readers = {
  'a match save': [matchSave, loadSave, /^save-(damaged|newer)$/],
  'a lesson save': [
    fixture('lesson/fixtures/save-v2.json'),
    (data) => loadLesson(data, plan),
    lessonCodes,
  ],
  'a lesson save of version 1': [
    fixture('lesson/fixtures/save-v1.json'),
    (data) => loadLesson(data, plan),
    lessonCodes,
  ],
  'a Battleship save': [
    fixture('battleship/fixtures/save-v1.json'),
    loadSolo,
    /^save-(damaged|newer)$/,
  ],
  'a deck': [deck, checkTwice, /^(invalid-deck|invalid-pairs|deck-newer)$/],
  'a deck with ids': [
    fixture('deck/fixtures/deck-v2.json'),
    checkTwice,
    /^(invalid-deck|invalid-pairs|deck-newer)$/,
  ],
  "a game's settings": [checkDeal(matchSave), (data) => checkDeal({ ...data }), /^invalid-/],
};

for (const [name, [sound, read, codes]] of Object.entries(readers)) {
  test(`an odd value anywhere in ${name} gets a clear refusal or does no harm`, () => {
    read(sound);
    let refusals = 0;
    const tryToRead = (data) => {
      try {
        read(data);
      } catch (error) {
        assert.match(error.code ?? error.stack, codes);
        refusals++;
      }
    };
    forAll([spoilt(sound)], tryToRead, 1000);
    assert.ok(refusals > 400, `${refusals} refusals`);
  });
}

test('an odd value anywhere in a link gets a clear refusal, or a run that a game takes', async () => {
  const moves = [
    [0, 3, 1],
    [1, 2, 1],
  ];
  const run = [2018, 2, 2, 'classic', 0, moves, null];
  const opens = fc.asyncProperty(spoilt(run, oddJson), (data) =>
    decodeRun(`1.${deflateSync(JSON.stringify(data)).toString('base64url')}`).then(
      ({ save }) => assert.equal(loadSave(save).state, 'cleared'),
      ({ code }) => assert.equal(code, 'link-damaged'),
    ),
  );
  await fc.assert(opens, { seed: 2018, numRuns: 150 });
});

test('an odd row or column is off the board', () => {
  forAll([oddValue.filter((value) => !Number.isInteger(value))], (odd) => {
    assert.throws(() => indexOf({ row: odd, column: 0 }, 2, 4), RangeError);
    assert.throws(() => indexOf({ row: 0, column: odd }, 2, 4), RangeError);
  });
});
