import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { createActor, waitFor } from 'xstate';
import { begin, generate, sudokuMachine } from '../../../src/sudoku/core/index.ts';
import { loadSave, saveOf } from '../../../src/sudoku/core/save.ts';
import { forAll } from '../../support/properties.js';
import { nameOf, transitionsOf } from '../../support/transitions.js';
import { solution } from '../puzzles.js';

const version1 = JSON.parse(readFileSync(new URL('../fixtures/save-v1.json', import.meta.url)));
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

test('a replaced puzzle can be brought back until the player writes in the new one', () => {
  const after = (...events) => {
    const actor = createActor(sudokuMachine, {
      input: { ...begin(nearlyDone), replaced: version1 },
    }).start();
    for (const event of [...events, { type: 'bringBack', at: 9000 }]) actor.send(event);
    const { value: state, context: progress } = actor.getSnapshot();
    return saveOf({ state, progress }, 9000);
  };
  assert.deepEqual(after({ type: 'start', at: 0 }), { ...version1, state: 'paused' });
  assert.equal(after({ type: 'mark', cell: 0, digit: 1 }).puzzle, nearlyDone);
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
  ];
  for (const [field, value] of faults) {
    assert.throws(() => loadSave({ ...version1, [field]: value }), {
      code: 'save-damaged',
      message: new RegExp(`"${field}"`),
    });
  }
  assert.throws(() => loadSave({ ...version1, version: 2 }), { code: 'save-newer' });
});
