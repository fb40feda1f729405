// A step of Undo that grows as files arrive.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { draftOf, isBlank, withIds } from '../../src/editor/model/draft.ts';
import { addPairs } from '../../src/editor/model/edits.ts';
import {
  begin,
  finish,
  grow,
  historyOf,
  record,
  redo,
  stateOf,
  undo,
} from '../../src/editor/model/history.ts';

const adding = (text) => addPairs([[{ text }, { text }]]);
const type = (history, text) =>
  record(
    history,
    withIds(adding(text)(history.draft), () => 'own'),
  );
const arrive = (history, text) => grow(history, 'photos', adding(text), () => 'own');
const shown = ({ draft }) =>
  draft.rows
    .filter((row) => !isBlank(row))
    .map(({ cells, pairId }) => cells[0].text + pairId)
    .join(' ');
const typed = type(historyOf(draftOf({ version: 1, pairs: [['a', 'a']] })), 'b');
const begun = begin(typed, 'photos');

test('Undo takes back a batch, whether or not some of it has arrived, and Redo has all of it', () => {
  for (const partly of [arrive(undo(begun), 'x'), undo(arrive(begun, 'x'))]) {
    const undone = finish(arrive(partly, 'y'), 'photos');
    assert.deepEqual([undone, redo(undone)].map(shown), ['a1 b2', 'a1 b2 x3 y4']);
  }
});

test('what is typed during a batch is a step of its own, and no id names two pairs', () => {
  const done = finish(arrive(type(arrive(begun, 'x'), 'c'), 'y'), 'photos');
  assert.deepEqual([done, undo(done), undo(undo(done))].map(shown), [
    'a1 b2 x3 c4 y5',
    'a1 b2 x3 y5',
    'a1 b2',
  ]);
});

test('a file that arrives leaves the Redo of other changes', () => {
  assert.equal(shown(redo(arrive(undo(type(begun, 'c')), 'x'))), 'a1 b2 c3 x4');
});

test('a change after the Undo of a batch ends it', () => {
  const changed = type(undo(begun), 'c');
  assert.deepEqual(
    [begun, undo(begun), changed].map((each) => stateOf(each, 'photos')),
    ['done', 'undone', 'gone'],
  );
  assert.equal(shown(arrive(changed, 'x')), 'a1 b2 c3');
});

test('a batch that comes to nothing leaves no step', () => {
  assert.equal(shown(undo(finish(begun, 'photos'))), 'a1');
  assert.deepEqual(finish(undo(begun), 'photos').future, []);
});
