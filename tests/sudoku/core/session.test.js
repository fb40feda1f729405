import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { createActor, waitFor } from 'xstate';
import { begin, generate, sudokuMachine } from '../../../src/sudoku/core/index.ts';
import { MAX_MOVES, sheetAfter, withinLimit } from '../../../src/sudoku/core/moves.ts';
import { hint, play } from '../../../src/sudoku/core/rules.ts';
import { loadSave, saveOf } from '../../../src/sudoku/core/save.ts';
import { forAll } from '../../support/properties.js';
import { nameOf, transitionsOf } from '../../support/transitions.js';
import { solution } from '../puzzles.js';

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url)));
const version1 = fixture('save-v1');
const stored = (progress, state = 'running', now = 0) =>
  JSON.parse(JSON.stringify(saveOf({ state, progress }, now)));
/** Cells 0 and 80 are open and don't see each other. */
const nearlyDone = `.${solution.slice(1, 80)}.`;

/** The rules as plainly as they can be written: a list of sheets, and a place in it. */
function step(model, { type, cell, digit }) {
  const sheet = model.sheets[model.at];
  const next = { 'idle start': 'running', 'running pause': 'paused', 'paused resume': 'running' };
  model.state = next[`${model.state} ${type}`] ?? model.state;
  if (
    model.state === 'paused' ||
    model.state === 'won' ||
    (['enter', 'mark'].includes(type) && cell === 1)
  )
    return;
  if (['enter', 'mark', 'hint'].includes(type)) model.state = 'running';
  if (type === 'undo') model.at = Math.max(0, model.at - 1);
  if (type === 'redo') model.at = Math.min(model.sheets.length - 1, model.at + 1);
  if (type === 'enter' || type === 'mark') {
    const [value, marks] = sheet[cell];
    if (type === 'mark' && value) return;
    const after =
      type === 'mark' ? [0, marks ^ (1 << (digit - 1))] : [digit, digit || value ? marks : 0];
    if (String(after) !== String(sheet[cell]))
      model.sheets.splice(++model.at, Infinity, { ...sheet, [cell]: after });
  }
  if ([0, 80].every((open) => model.sheets[model.at][open][0] === Number(solution[open])))
    model.state = 'won';
}

test('random play follows a simple model through every transition of play, and always saves whole', () => {
  const input = fc
    .record({
      type: fc.constantFrom(
        ...'start pause resume resume undo redo hint enter enter enter mark'.split(' '),
      ),
      cell: fc.constantFrom(0, 1, 80),
      digit: fc.constantFrom(0, Number(solution[0]), Number(solution[80]), 5),
    })
    .filter(({ type, digit }) => type !== 'mark' || digit);
  const taken = new Set();
  forAll([fc.array(input, { maxLength: 60, size: 'max' })], (inputs) => {
    const model = { state: 'idle', sheets: [{ 0: [0, 0], 80: [0, 0] }], at: 0 };
    const inspect = ({ _transitions = [] }) =>
      _transitions.map((transition) => taken.add(nameOf(transition)));
    const actor = createActor(sudokuMachine, { input: begin(nearlyDone), inspect }).start();
    for (const [at, event] of inputs.entries()) {
      actor.send({ ...event, at });
      step(model, event);
      const { value, context } = actor.getSnapshot();
      const sheet = Object.fromEntries(
        [0, 80].map((cell) => [cell, [context.values[cell], context.marks[cell]]]),
      );
      assert.deepEqual([value, sheet], [model.state, model.sheets[model.at]]);
    }
    const { value: state, context } = actor.getSnapshot();
    const save = saveOf({ state, progress: context }, 100);
    const { progress } = loadSave(JSON.parse(JSON.stringify(save)));
    for (const key of ['values', 'marks', 'moves', 'cursor', 'hints'])
      assert.deepEqual(progress[key], context[key]);
  });
  const inPlay = transitionsOf(sudokuMachine.root).filter(
    (name) => !/generating|bringBack/.test(name),
  );
  assert.deepEqual([...taken].sort(), inPlay.sort());
});

test('a recipe is generated in a state of its own, by itself or in a hurry', async () => {
  const recipe = { seed: 2018, difficulty: 'easy' };
  const [patient, hurried] = [1, 2].map(() =>
    createActor(sudokuMachine, { input: recipe }).start(),
  );
  assert.deepEqual(
    [patient.getSnapshot().value, patient.getSnapshot().can({ type: 'start' })],
    ['generating', false],
  );
  hurried.send({ type: 'hurry' });
  const dealt = [hurried.getSnapshot(), await waitFor(patient, (now) => now.matches('idle'))];
  for (const { context } of dealt)
    assert.deepEqual(context, { ...begin(generate(recipe), recipe), replaced: null });
});

test('a replaced puzzle comes back once every move in the new one is undone', () => {
  const after = (...events) => {
    const actor = createActor(sudokuMachine, {
      input: { ...begin(nearlyDone), replaced: version1 },
    }).start();
    for (const event of [...events, { type: 'bringBack', at: 9000 }]) actor.send(event);
    const { value: state, context: progress } = actor.getSnapshot();
    return saveOf({ state, progress }, 9000);
  };
  assert.deepEqual(after({ type: 'start', at: 0 }), { ...version1, state: 'paused' });
  assert.equal(after({ type: 'enter', cell: 0, digit: 0 }).puzzle, version1.puzzle);
  const mark = { type: 'mark', cell: 0, digit: 1 };
  assert.deepEqual([after(mark).puzzle, after(mark).replaced], [nearlyDone, version1]);
  assert.deepEqual(after(mark, { type: 'undo' }), { ...version1, state: 'paused' });
});

test('a save with puzzles replaced in turn opens whole', () => {
  const save = fixture('save-v1-replaced-twice');
  const { progress, state } = loadSave(save);
  assert.deepEqual(stored(progress, state), save);
});

test('a save keeps the ten latest puzzles that it replaced', () => {
  let save;
  for (let hints = 20; hints >= 0; hints--) save = { ...version1, hints, replaced: save };
  const kept = [];
  for (let { replaced } = loadSave(save).progress; replaced; { replaced } = replaced)
    kept.push(replaced.hints);
  assert.deepEqual(kept, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

test('a version 1 save opens whole', () => {
  const { progress, state } = loadSave(version1);
  const [[, entered], [, marked]] = version1.moves;
  assert.deepEqual(
    [
      state,
      progress.values[entered],
      progress.marks[marked],
      progress.moves.length,
      progress.cursor,
    ],
    ['paused', 4, 0b100, 3, 2],
  );
});

test('a damaged save is refused by the name of its field', () => {
  const given = version1.puzzle.search(/\d/);
  const odd = { toString: 1, valueOf: 1 };
  const faults = [
    ['puzzle', '.'.repeat(81)],
    ['recipe', { seed: 'x' }],
    ['recipe', undefined],
    ['moves', [['enter', given, 1]]],
    ['moves', [['mark', 99, 1]]],
    ['cursor', 4],
    ['elapsedMs', '1'],
    ['hints', -1],
    ['state', 'won'],
    ['moves', Array(3)],
    ['hinted', [1]],
    ['replaced', { ...version1, cursor: 4 }],
    ...[...Object.keys(version1), 'hinted', 'replaced'].map((field) => [field, odd]),
    ['recipe', { seed: odd }],
    ['recipe', { seed: 1, difficulty: odd }],
    ['moves', [[odd, 0, 1]]],
    ['moves', [['enter', odd, odd]]],
  ];
  for (const [field, value] of faults) {
    assert.throws(() => loadSave({ ...version1, [field]: value }), {
      code: 'save-damaged',
      message: new RegExp(`"${field}"`),
    });
  }
  assert.throws(() => loadSave({ ...version1, version: 2 }), { code: 'save-newer' });
});

test('a save keeps the puzzle that it replaced, and the hints that it counted', () => {
  const save = fixture('save-v1-replaced');
  const { progress, state } = loadSave(save);
  assert.deepEqual(stored(progress, state), save);
  const actor = createActor(sudokuMachine, { input: progress }).start();
  actor.send({ type: 'bringBack' });
  const { context } = actor.getSnapshot();
  assert.deepEqual([stored(context, 'paused'), hint(context).hints], [save.replaced, 1]);
});

test('a hint counts once, whatever comes between two looks at it', () => {
  const first = hint(begin(version1.puzzle));
  const [cell] = first.advice.cells;
  const again = [first, play(first, ['mark', cell, 1]), loadSave(stored(first)).progress];
  assert.deepEqual(
    again.map((progress) => hint(progress).hints),
    [1, 1, 1],
  );
  assert.equal(hint(play(first, ['enter', cell, Number(solution[cell])])).hints, 2);
});

test('a stored mark on an entry still takes its place', () => {
  const moves = [
    ['enter', 0, 4],
    ['mark', 0, 3],
  ];
  const { values, marks } = loadSave({ ...version1, moves }).progress;
  assert.deepEqual([values[0], marks[0]], [0, 0b100]);
});

test('play past every limit still makes a save that opens', () => {
  const most = Number.MAX_SAFE_INTEGER;
  const moves = Array(MAX_MOVES).fill(['mark', 2, 3]);
  const { progress } = loadSave({
    ...version1,
    moves,
    cursor: MAX_MOVES,
    hints: most,
    elapsedMs: most,
  });
  const played = {
    ...hint(play(progress, ['enter', 0, 8])),
    stopwatch: { bankedMs: most, since: 0 },
  };
  assert.equal(loadSave(stored(played, 'running', 5000)).progress.values[0], 8);
});

test('a history that is cut to the limit leaves the same sheet', () => {
  const { givens } = begin(version1.puzzle);
  const move = fc
    .tuple(fc.constantFrom('enter', 'mark'), fc.constantFrom(0, 2, 3, 9, 80), fc.nat(3))
    .filter(([type, , digit]) => type === 'enter' || digit);
  const padding = Array(MAX_MOVES).fill(['mark', 40, 1]);
  forAll(
    [fc.array(move, { minLength: 30, maxLength: 40 })],
    (start) => {
      const moves = start.concat(padding);
      const cut = withinLimit(givens, moves);
      assert.ok(cut.length < MAX_MOVES);
      assert.deepEqual(sheetAfter(givens, cut), sheetAfter(givens, moves));
    },
    20,
  );
});
